"""Runs every demo and cell of a site, and reports those that fail."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol, TypeVar

from pojmij.cache import Cache
from pojmij.front_matter.document import Document
from pojmij.live.frames import Frame, Frames, Step, Values
from pojmij.live.interpreter import Interpreter, PythonError
from pojmij.live.lessons import Lesson, Lessons, standard_imports
from pojmij.live.notebooks import LiveCell, prove_exercise, run_cells
from pojmij.live.pool import spread
from pojmij.live.supplies import Supplies
from pojmij.markup.rendered import CellBlock, DemoBlock, Rendered
from pojmij.problems import Problem, suggest
from pojmij.project import Project
from pojmij.toolchain.node import NodeTool
from pojmij.toolchain.runtimes import Runtimes

__all__ = ["BlockRunner", "LiveCell", "LiveDemo"]
T = TypeVar("T")


@dataclass(frozen=True)
class LiveDemo:
    block: DemoBlock
    lesson: Lesson
    frame: Frame
    early_views: dict[str, bytes] = field(default_factory=dict)
    steps: tuple[Step, ...] = ()


class Page(Protocol):
    document: Document
    rendered: Rendered
    live: dict[int, LiveDemo | LiveCell]


@dataclass(frozen=True)
class _Drawn:
    """All that the build computes for one placement of a demo."""

    frame: Frame | PythonError
    steps: list[Step | PythonError]
    early_views: dict[str, bytes | PythonError]


def _or_error(compute: Callable[..., T], *arguments: Any) -> T | PythonError:
    try:
        return compute(*arguments)
    except PythonError as error:
        return error


def _draw(block: DemoBlock, lesson: Lesson, early_views: bool, interpreter: Interpreter) -> _Drawn:
    """In one go, while the interpreter has the lesson imported and its models fitted."""
    frames = Frames(interpreter, lesson)
    frame = _or_error(frames.first, block.values)
    controls = frame.spec["values"] if early_views and isinstance(frame, Frame) else ()
    steps = [_or_error(frames.step, step.values) for step in block.steps]
    early = {name: _or_error(frames.early_views, frame, name) for name in controls}
    return _Drawn(frame, steps, {name: views for name, views in early.items() if views})


def _placement(block: DemoBlock) -> str:
    return repr((block.name, block.values, [step.values for step in block.steps]))


class BlockRunner:
    def __init__(
        self, project: Project, datasets: dict[str, str], node: NodeTool, cache: Cache
    ) -> None:
        self.lessons, self.runtimes = Lessons(project), Runtimes(node)
        self.supplies = Supplies(self.lessons.site, datasets, self.runtimes)
        self.interpreter = Interpreter(node, self.supplies, cache, project.timeout)
        self.problems = list(self.lessons.problems)
        if modules := self.lessons.site.lessons:
            unavailable = self.runtimes.beyond_base(standard_imports(modules)).unavailable
            self.problems += self.lessons.import_problems(unavailable)
        self._broken_files = {problem.path for problem in self.problems}

    def frames(self, lesson: Lesson) -> Frames:
        """For more frames of a demo: `runner.frames(lesson).at(values)`."""
        return Frames(self.interpreter, lesson)

    def run(self, pages: Sequence[Page], *, early_views: bool) -> None:
        """Fill in each page's `live`."""
        demos = [
            (page, index, block, lesson)
            for page in pages
            for index, block in page.rendered.blocks.items()
            if isinstance(block, DemoBlock) and (lesson := self._lesson(page.document, block))
        ]
        self.supplies.pack(lesson for *_, lesson in demos)
        placements = {
            _placement(block): partial(_draw, block, lesson, early_views)
            for *_, block, lesson in demos
        }
        notebooks = [(page, *job) for page in pages for job in self._notebooks(page)]
        jobs: list[Callable[[Interpreter], Any]] = [
            *placements.values(),
            *(job for *_, job in notebooks),
        ]
        results = spread(jobs, self.interpreter, "Running demos and cells")
        all_drawn = dict(zip(placements, results, strict=False))

        for (page, indices, _), (cells, mistakes) in zip(
            notebooks, results[len(placements) :], strict=True
        ):
            page.live |= zip(indices, cells, strict=True)
            self.problems += [
                page.document.problem(line, " ".join(cause.split()), fix)
                for line, cause, fix in mistakes
            ]
        for page, index, block, lesson in demos:
            drawn = all_drawn[_placement(block)]
            outcomes = [*zip(block.steps, drawn.steps, strict=True)]
            outcomes += [(block, each) for each in (drawn.frame, *drawn.early_views.values())]
            failed = {at.line: (at, e) for at, e in outcomes[::-1] if isinstance(e, PythonError)}
            for place, error in failed.values():
                self._report(page.document, place, lesson, place.values, error)
            if not failed:
                page.live[index] = LiveDemo(
                    block, lesson, drawn.frame, drawn.early_views, tuple(drawn.steps)
                )
        for page in pages:
            page.live = dict(sorted(page.live.items()))

    def _notebooks(self, page: Page) -> Iterator[tuple[list[int], Callable[[Interpreter], Any]]]:
        """The page's cells together, and each exercise alone."""
        blocks = {at: b for at, b in page.rendered.blocks.items() if isinstance(b, CellBlock)}
        if cells := {at: block for at, block in blocks.items() if not block.checks}:
            yield [*cells], partial(run_cells, [*cells.values()])
        for at in sorted(blocks.keys() - cells):
            yield [at], partial(prove_exercise, blocks[at])

    def _lesson(self, document: Document, block: DemoBlock) -> Lesson | None:
        lesson = self.lessons.demos.get(block.name)
        if lesson is None:
            unreadable = (module for module in self.lessons.modules.values() if module.problem)
            if not any(f"def {block.name}(" in module.source for module in unreadable):
                fix = suggest(block.name, self.lessons.demos, "Define it in demos/lessons.")
                line = block.key_lines["name"]
                self.problems.append(document.problem(line, f"unknown demo `{block.name}`", fix))
            return None
        return None if self._is_broken(lesson) else lesson

    def _is_broken(self, lesson: Lesson) -> bool:
        return any(module.path in self._broken_files for module in lesson.modules)

    def _report(
        self,
        document: Document,
        block: DemoBlock,
        lesson: Lesson,
        values: Values,
        error: PythonError,
    ) -> None:
        control = error.details.get("control")
        if control not in values or error.details.get("file"):
            self.report_lesson(lesson, error)
            return
        cause = f"demo `{block.name}`, {str(error).removeprefix('ControlError: ')}"
        fix = "Correct the starting value, or remove it to use the default."
        self.problems.append(document.problem(block.key_lines[control], cause, fix))
        # The other starting values may be wrong too.
        others = {key: value for key, value in values.items() if key != control}
        try:
            self.frames(lesson).first(others)
        except PythonError as another:
            self._report(document, block, lesson, others, another)

    def report_lesson(self, lesson: Lesson, error: PythonError) -> None:
        """Once for each file, at the line that failed."""
        if self._is_broken(lesson):
            return
        paths = {module.file: module.path for module in lesson.modules}
        path, line = lesson.module.path, lesson.line
        if error.details.get("file") in paths:
            path, line = paths[error.details["file"]], error.details["line"]
        cause = f"the demo `{lesson.name}` fails: {error}"
        fix = error.details.get("fix", "Correct the lesson.")
        self.problems.append(Problem(path, line, cause, fix))
        self._broken_files.add(lesson.module.path)
