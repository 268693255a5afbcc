"""The reader's whole table as a download: every row and cell as it was, with new columns."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from pojmij_kit import View, download, note, progress
from pojmij_kit.downloads import Verbatim, csv_cell
from pojmij_kit.polish import write_number
from pojmij_lab.grids import Grid, count_rows, distinct_names
from pojmij_lab.sheets import Sheet
from pojmij_lab.workbooks import Cell, Typed, workbook

Values = Sequence[str | float | None]
Added = Mapping[str, Values]
REPORT_EVERY = 2000
# A sign before a number, a telephone number or more signs can do no more than arithmetic.
_RUNS = re.compile(r"(?![-+0-9.,eE]+\Z)\s*(?:[=@＝＠].|[+\-＋－].*[^\W\d_])", re.S)
# What a spreadsheet shows unchanged as a number: no zero to lose, and at most 15 digits.
_is_shortest = re.compile(r"(?=.{1,15}\Z)(?!-0\Z)-?(?:0|[1-9][0-9]*)(?:[.,][0-9]*[1-9])?").fullmatch
GUARDED = (
    "Tabela ma {} z tekstem, który arkusz wykonałby jako formułę. W pliku CSV taki tekst dostaje "
    "na początku apostrof, a w skoroszycie zostaje bez zmian."
)


@lru_cache(maxsize=1)
def _rows_with_formulas(grid: Grid) -> list[int]:
    has_sign = re.compile(r"\0\s*(?:[=@＝＠]|[+\-＋－][^\0]*?[^\W\d_])").search
    return [
        line
        for line, row in enumerate(grid.rows, 1)
        if has_sign("\0" + "\0".join(row)) and any(map(_RUNS.match, row))
    ]


def _rows(grid: Grid, added: Added) -> Iterator[tuple[int, list[str], Values]]:
    """Each row's number, its own cells, and the new ones, which start right of all others."""
    names = [column.name for column in grid.columns]
    headings = distinct_names([*names, *added], longest=None)[len(names) :]
    new = dict(zip(grid.lines, zip(*added.values(), strict=True), strict=True)) if added else {}
    width, nothing = grid.widest, [None] * len(headings)
    named = {column.position: column.name for column in grid.columns}
    for line, row in enumerate(grid.rows, 1):
        if line % REPORT_EVERY == 0:
            progress(line / len(grid.rows))
        if not grid.header and line == grid.lines[0]:
            yield 0, [named.get(at, "") for at in range(width)], headings
        own = ["", *row] if line == grid.header and grid.lacks_first_name else row
        ours = headings if line == grid.header else new.get(line, nothing)
        yield line, own[:width] + [""] * (width - len(own)), ours


def _csv(grid: Grid, added: Added) -> Verbatim:
    risky = set(_rows_with_formulas(grid))

    def as_text(line: int, cells: list[str]) -> list[str]:
        if line and line not in risky:
            return cells
        return [f"'{cell}" if _RUNS.match(cell) else cell for cell in cells]

    rows = _rows(grid, added)
    return Verbatim([*as_text(line, own), *map(csv_cell, ours)] for line, own, ours in rows)


def _plain_numbers(sheet: Sheet) -> list[int]:
    """The columns of a text file that can be numbers without any cell looking different."""
    return [
        column.position
        for column in sheet.columns
        if column.kind == "number"
        and all(
            value is None or (_is_shortest(text) and text.replace(".", ",") == write_number(value))
            for text, value in dict(zip(column.cells, column.numbers, strict=True)).items()
        )
    ]


def _cells(sheet: Sheet, grid: Grid, added: Added) -> Iterator[list[Cell]]:
    numeric, kept = [] if grid.types else _plain_numbers(sheet), set(grid.lines)
    for line, own, ours in _rows(grid, added):
        cells: list[Cell] = [*own]
        if grid.types and line:
            for at, code in enumerate(grid.types[line - 1][: len(own)]):
                if code != "s":
                    cells[at] = Typed(code, own[at])
        elif line in kept:
            for at in numeric:
                if _is_shortest(own[at]):
                    cells[at] = Typed("n", own[at])
        yield [*cells, *ours]


def downloads(sheet: Sheet, added: Callable[[], Added], name: str = "przewidywania") -> View:
    """Buttons for a CSV file and a workbook.

    `added` is called on the click. It gives each new column a value for each of `sheet.lines`.
    """
    if not (grid := sheet.grid):
        return []
    text = download(f"Pobierz {name} (CSV)", f"{name}.csv", lambda: _csv(grid, added()))
    book = download(
        f"Pobierz {name} (XLSX)", f"{name}.xlsx", lambda: workbook(_cells(sheet, grid, added()))
    )
    if not (lines := _rows_with_formulas(grid)):
        return [text, book]
    return [text, book, note(GUARDED.format(count_rows(lines)))]
