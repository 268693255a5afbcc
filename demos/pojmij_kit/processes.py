"""Processes: a generator's states are remembered, so that step n costs one step, not n."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import lru_cache, wraps
from math import inf
from time import perf_counter
from typing import Any, Generic, ParamSpec, TypeVar

from pojmij_kit.adjustments import Adjustment, adjust
from pojmij_kit.views import View

State = TypeVar("State")
Arguments = ParamSpec("Arguments")
RUNS_KEPT = 8
# Seconds of steps that tell how long the rest will take.
_SAMPLE = 0.004
_deadline, _wants_draft = inf, False


class Unfinished(BaseException):
    """Time is up. The states so far are kept, so asking again goes on from them."""

    def __init__(self, done: float) -> None:
        self.done = done
        self.draft: Callable[[], View] | None = None


@contextmanager
def time_limit(seconds: float, *, wants_draft: bool = False) -> Iterator[None]:
    """Lets the page cancel a long run between slices, and other demos take their turn."""
    global _deadline, _wants_draft
    _deadline, _wants_draft = perf_counter() + seconds, wants_draft
    try:
        yield
    finally:
        _deadline, _wants_draft = inf, False


class Moment(Generic[State]):
    """Where a process stands after `step` steps; its first state is step 0."""

    def __init__(self, history: list[State], *, is_last: bool) -> None:
        self.history, self.is_last = history, is_last
        self.step, self.state = len(history) - 1, history[-1]

    def playback(self, control: str) -> Adjustment:
        """Put it in the view: it stops the named `Play` where the process ends."""
        return adjust(control, value=self.step, ended=self.is_last)


class Run(Generic[State]):
    def __init__(self, steps: Iterator[State]) -> None:
        self._steps: Iterator[State] | None = steps
        self._states: list[State] = []
        self._failure: Exception | None = None
        self._randomness: dict[Any, Any] = {}

    def at(
        self,
        step: int,
        *,
        meanwhile: Callable[[Moment[State]], View] | None = None,
        at_once: bool = False,
    ) -> Moment[State]:
        """The moment after `step` steps, or the last one if the process ends sooner.

        If that takes long, the page shows what `meanwhile` draws of the moments on the way.
        A run that is always long shows its first moment `at_once`.
        """
        if step < 0:
            raise ValueError(f"a process has no step {step}; its first state is step 0")
        # One state ahead, to know whether this one is the last.
        if self._steps and len(self._states) < step + 2:
            try:
                with self._own_randomness():
                    pauses = at_once and not self._states and _deadline < inf
                    drafts = _wants_draft and bool(meanwhile)
                    self._advance(self._steps, step + 2, pauses=pauses, drafts=drafts)
            except Unfinished as pause:
                if meanwhile:
                    pause.draft = lambda: meanwhile(Moment(self._states[:], is_last=False))
                raise
        if self._failure and len(self._states) <= step:
            raise self._failure
        if not self._states:
            raise ValueError("a process must yield at least one state")
        is_last = len(self._states) <= step + 1 and not self._failure
        return Moment(self._states[: step + 1], is_last=is_last)

    def _advance(self, steps: Iterator[State], count: int, *, pauses: bool, drafts: bool) -> None:
        start = perf_counter()
        try:
            for made, state in enumerate(steps, 1):
                # The generator may go on changing what it has yielded, such as a model.
                self._states.append(deepcopy(state))
                if len(self._states) == count:
                    return
                now = perf_counter()
                # If the run cannot end in time anyway, its draft need not wait.
                foresees = drafts and now - start > _SAMPLE
                rest = (now - start) / made * (count - len(self._states)) if foresees else 0
                if pauses or now + rest > _deadline:
                    raise Unfinished(len(self._states) / count)
        except Exception as error:
            self._failure = error
        self._steps = None

    @contextmanager
    def _own_randomness(self) -> Iterator[None]:
        """A step draws the same numbers whatever ran between it and the one before."""
        outside = _random_states()
        for generator in outside:
            generator.seed(0)
        _restore(self._randomness)
        try:
            yield
        finally:
            self._randomness = _random_states()
            _restore(outside)


def _random_states() -> dict[Any, Any]:
    numpy = sys.modules.get("numpy.random")
    return {random: random.getstate(), **({numpy: numpy.get_state()} if numpy else {})}


def _restore(states: dict[Any, Any]) -> None:
    for generator, state in states.items():
        (random.setstate if generator is random else generator.set_state)(state)


def process(generator: Callable[Arguments, Iterator[State]]) -> Callable[Arguments, Run[State]]:
    """Make a generator of states a process: `lloyd(points, k).at(step).state`."""

    @lru_cache(maxsize=RUNS_KEPT, typed=True)
    def remembered(*arguments: Any, **options: Any) -> Run[State]:
        return Run(generator(*arguments, **options))

    @wraps(generator)
    def run(*arguments: Any, **options: Any) -> Run[State]:
        try:
            hash((arguments, *options.values()))
        except TypeError:
            raise TypeError(
                f"the process `{generator.__name__}` is remembered by its arguments: pass it "
                "numbers, text and tuples, and make lists and arrays inside it"
            ) from None
        return remembered(*arguments, **options)

    return run
