"""Runs a page's cells from top to bottom, and proves its exercises."""

import ast
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from operator import or_
from typing import Any

from pojmij.live.interpreter import Interpreter, PythonError, Supplied
from pojmij.live.modules import Module, Modules, scan
from pojmij.live.supplies import PARCEL, Files, source_archive
from pojmij.markup.rendered import CellBlock
from pojmij.problems import Mistake
from pojmij_kit.importer import SITE_PACKAGES

CELL_FIX = (
    "A page's cells run from top to bottom, on the standard library, numpy, pojmij_ml and "
    "pojmij_kit."
)
_NO_FORM: dict[str, Any] = {"controls": [], "presets": [], "folded": [], "values": {}}


@dataclass(frozen=True)
class LiveCell:
    block: CellBlock
    needs: list[str]
    """The supplies that running it takes."""
    output: str = ""
    view: list[Any] = field(default_factory=list)
    view_html: str = ""
    draws: str = ""
    """Tells the browser whether its run drew the same random numbers."""
    place: tuple[int, int] = (1, 1)
    """Its number among the page's cells, and their count."""


Outcome = tuple[list[LiveCell], list[Mistake]]


class _Uncacheable(Exception):
    """Carries outcomes with a timeout or a crash, which may be a busy machine's fault."""


def _scanned(code: str) -> Module:
    return scan("cell.py", "", code.encode())


def _share_a_name(blocks: Sequence[CellBlock]) -> bool:
    above: set[object] = set()
    for cell in (_scanned(block.code) for block in blocks):
        nodes = list(ast.walk(cell.tree))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        defined = {node.id for node in names if not isinstance(node.ctx, ast.Load)} | {
            *cell.aliases
        }
        defined |= {getattr(node, "name", None) or getattr(node, "arg", "") for node in nodes}
        if ({node.id for node in names} - defined) & above:
            return True
        above |= defined
    return False


def _site_packages(cell: Module, site: Modules) -> set[str]:
    return {module.name.partition(".")[0] for module in site.closure([cell])} & {*SITE_PACKAGES}


def _run(interpreter: Interpreter, requests: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each request's outcome, in one new Python, with what had been supplied by then."""
    supplies = interpreter.supplies
    cells = [_scanned(each.get(part, "")) for each in requests for part in ("code", "checks")]
    imported = supplies.modules.closure(cells)[len(cells) :]
    files: Files = {PARCEL: source_archive(PARCEL, imported) if imported else None}
    packages = list(accumulate((_site_packages(cell, supplies.modules) for cell in cells), or_))
    first_asked_by: dict[str, int] = {}
    failures: list[PythonError] = []

    def needs(at: int) -> list[str]:
        asked = (name for name, first in first_asked_by.items() if first <= at and files[name])
        return sorted({*packages[2 * at + 1], *asked})

    def outcome(at: int) -> dict[str, Any]:
        if not (at and interpreter.runtime):
            interpreter.start(supplies.runtimes.sandbox, is_whole=True)
        try:
            found = dict(interpreter.ask({"op": "run", **requests[at]}, files))
            if "view" in found:
                found["html"] = interpreter.call("frame", spec=_NO_FORM, view=found["view"])["view"]
        except PythonError as error:
            failures.append(error)
            found = {"error": error.details}
        except Supplied:
            first_asked_by[[*files][-1]] = at
            raise
        return found | {"needs": needs(at)}

    def compute() -> list[dict[str, Any]]:
        while True:
            with suppress(Supplied):
                outcomes = [outcome(at) for at in range(len(requests))]
                if failures:
                    raise _Uncacheable(outcomes)
                return outcomes

    try:
        return interpreter.remember((supplies.runtimes.sandbox.url, requests), files, compute)
    except _Uncacheable as uncacheable:
        return list(uncacheable.args[0])


def run_cells(blocks: Sequence[CellBlock], interpreter: Interpreter) -> Outcome:
    # Cells that share nothing each start the generators anew, so none depends on those above.
    share = _share_a_name(blocks)
    requests = [
        {"code": block.code, "name": f"komórka {at + 1}"} | ({} if at and share else {"seed": 0})
        for at, block in enumerate(blocks)
    ]
    cells: list[LiveCell] = []
    mistakes: list[Mistake] = []
    for at, (block, found) in enumerate(zip(blocks, _run(interpreter, requests), strict=True)):
        error = found.get("error")
        # A name that a failed cell did not define is no mistake of its own.
        if error and not (mistakes and error["message"].startswith("NameError")):
            names = [request["name"] for request in requests]
            source = blocks[names.index(error["file"])] if error.get("file") in names else None
            line = source.line + (error["line"] or 0) if source else block.line
            mistakes.append((line, f"the cell fails: {error['message']}", CELL_FIX))
        place = at + 1, len(blocks)
        shown = found.get("output", ""), found.get("view", []), found.get("html", "")
        cells.append(LiveCell(block, found["needs"], *shown, found.get("draws", ""), place))
    return cells, mistakes


def prove_exercise(block: CellBlock, interpreter: Interpreter) -> Outcome:
    request = {"checks": block.checks, "solution": block.solution, "seed": 0}
    attempts = [{**request, "code": code} for code in (block.code, block.solution)]
    started, solved = _run(interpreter, attempts)
    mistakes = []
    if started.get("passed"):
        fix = "Leave the reader something to do, or add a check."
        mistakes.append((block.line, "the exercise's starter already passes its checks", fix))
    if not solved.get("passed"):
        why = solved.get("feedback") or solved["error"]["message"]
        fix = "Correct the solution or the checks."
        mistakes.append((block.line, f"the exercise's solution does not pass: {why}", fix))
    return [LiveCell(block, started["needs"])], mistakes
