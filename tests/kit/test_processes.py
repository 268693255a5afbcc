"""A process remembers its states, and a step's state never depends on what was asked before."""

import random
from typing import Annotated

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pojmij_kit as kit
from pojmij_kit import processes


def noisy_walk(length):
    path = []
    for _ in range(length + 1):
        yield path
        path.append(random.random() + np.random.random())


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.lists(st.tuples(st.integers(5, 7), st.integers(0, 9)), min_size=1, max_size=12))
def test_any_order_of_asking_gives_the_same_moments(requests):
    walk = kit.process(noisy_walk)
    for length, step in requests:
        random.seed(step)
        now, fresh = walk(length).at(step), kit.process(noisy_walk)(length).at(step)
        assert (now.step, now.is_last) == (min(step, length), step >= length)
        assert now.history == fresh.history
        assert [len(state) for state in now.history] == list(range(now.step + 1))
        assert random.random() == random.Random(step).random()


def test_a_step_costs_one_step_also_in_slices():
    computed = []

    @kit.process
    def count():
        while True:
            computed.append(len(computed))
            yield computed[-1]

    @kit.demo("")
    def counter(step: Annotated[int, kit.Play("", 0, 99)] = 0):
        return [kit.note(str(count().at(step).state))]

    request = {"op": "view", "values": {"step": 40}, "budget": -1}
    answers = [counter.demo.answer(request) for _ in range(42)]
    assert answers[20] == {"unfinished": 0.5}
    assert answers[-1][0]["text"] == "40"
    for step in (41, 3, 42):
        counter.demo.view({"step": step})
    assert len(computed) == 44


@pytest.mark.parametrize(
    ("step", "draft", "milliseconds", "shown"),
    [(6, True, 24, "6"), (90, True, 6, "1"), (90, False, 27, None)],
)
def test_a_draft_comes_early_only_if_the_run_cannot_end_in_time(
    monkeypatch, step, draft, milliseconds, shown
):
    clock = [0]
    monkeypatch.setattr(processes, "perf_counter", lambda: clock[0] / 1000)

    @kit.process
    def count():
        for state in range(100):
            clock[0] += 3
            yield state

    def draw(now):
        return [kit.note(str(now.state))]

    @kit.demo("")
    def counter(step: Annotated[int, kit.Play("", 0, 99)] = 0):
        return draw(count().at(step, meanwhile=draw))

    request = {"op": "view", "values": {"step": step}, "budget": 0.025, "draft": draft}
    answer = counter.demo.answer(request)
    view = answer if isinstance(answer, list) else answer.get("draft")
    assert (clock[0], view and view[0]["text"]) == (milliseconds, shown)


def test_a_failure_stays_at_its_step():
    @kit.process
    def falling():
        yield from (1 / each for each in (2, 1, 0))

    for _ in range(2):
        assert not falling().at(1).is_last
        with pytest.raises(ZeroDivisionError):
            falling().at(2)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: kit.process(noisy_walk)([1]), "numbers, text and tuples"),
        (lambda: kit.process(noisy_walk)(-1).at(0), "at least one state"),
        (lambda: kit.process(noisy_walk)(3).at(-1), "no step -1"),
    ],
)
def test_an_authors_mistakes(mistake, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        mistake()
