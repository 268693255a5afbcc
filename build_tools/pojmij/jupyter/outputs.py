"""A cell's stored output, as Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from bs4 import BeautifulSoup, Tag

from pojmij.jupyter.baggage import IMAGE_TYPES, Baggage, fenced, literal
from pojmij.jupyter.reading import Cell, printable
from pojmij.jupyter.text import convert_text

MAX_LINES, MAX_WIDTH = 60, 500
MAX_ROWS, MAX_COLUMNS = 60, 30
_OBJECT = re.compile(
    r"\[?<[\w.]+(?: at 0x\w+| object.*| size .*|: ?.*)?>(?:,\s*<.*>)*\]?", re.DOTALL
)
_PLAIN_TYPES = {
    "text/plain",
    "application/json",
    "application/vnd.google.colaboratory.intrinsic+json",
}


def has_more_than_text(cell: Cell) -> bool:
    return any(each.get("data", {}).keys() - _PLAIN_TYPES for each in cell.outputs)


def convert_outputs(cell: Cell, baggage: Baggage) -> Iterator[str]:
    has_picture = has_more_than_text(cell)
    for stream, outputs in groupby(cell.outputs, lambda each: each.get("name")):
        if stream == "stderr":
            baggage.note("Warnings and progress bars were left out of the output")
        elif stream:
            yield from _text("".join(each.get("text", "") for each in outputs), baggage)
        else:
            for output in outputs:
                if output["output_type"] == "error":
                    # Its traceback holds the paths of the author's computer.
                    message = f"{output.get('ename')}: {output.get('evalue')}"
                    yield from _text(message, baggage, "Błąd")
                else:
                    yield from _rich(output.get("data", {}), has_picture, baggage)


def _text(text: str, baggage: Baggage, title: str = "Wynik") -> Iterator[str]:
    lines = printable(text).rstrip().lstrip("\n").split("\n")
    shown = [line if len(line) <= MAX_WIDTH else f"{line[:MAX_WIDTH]}…" for line in lines]
    if len(shown) > MAX_LINES:
        shown[MAX_LINES - 20 : -19] = ["…"]
    if shown != lines:
        baggage.note(f"A long output was cut to {MAX_LINES} lines of {MAX_WIDTH} characters")
    if any(shown):
        yield fenced("\n".join(shown), f'text title="{title}"')


def _rich(data: dict[str, Any], has_picture: bool, baggage: Baggage) -> Iterator[str]:
    plain = data.get("text/plain", "")
    if tables := _tables(data.get("text/html", ""), baggage):
        yield from tables
    elif typed := data.get("text/markdown") or data.get("text/latex"):
        formula = re.fullmatch(r"(?s)\$\\displaystyle (.*)\$", typed.strip())
        yield convert_text(f"$${formula[1]}$$" if formula else printable(typed), {}, baggage)
    elif data.keys() & IMAGE_TYPES and (path := baggage.keep_stored(data)):
        yield f"![{baggage.described('')}]({path})"
    else:
        if data.keys() - _PLAIN_TYPES:
            baggage.note(
                "An output that is a widget, a script, other HTML or a damaged image was left out"
            )
        if not (has_picture and _OBJECT.fullmatch(plain)):  # such as `<Figure size 640x480>`
            yield from _text(plain, baggage)


def _tables(html: str, baggage: Baggage) -> list[str]:
    if "<table" not in html or "sk-container" in html:  # scikit-learn's diagram of a model
        return []
    soup = BeautifulSoup(_without_late_rows(html), "html.parser")
    if soup.select("table table, table img"):
        return []
    return [text for table in soup.select("table") if (text := _table(table, baggage))]


def _without_late_rows(html: str) -> str:
    """They would be parsed only to be cut. One row too many stays, to tell that there were more."""
    tables = (each.split("<tr") for each in html.split("</table>"))
    return "</table>".join("<tr".join(rows[: MAX_ROWS + 3]) for rows in tables)


def _span(cell: Tag, name: str, most: int) -> range:
    typed = str(cell.get(name, ""))
    return range(min(int(typed), most) or 1 if typed.isdecimal() else 1)


def _table(table: Tag, baggage: Baggage) -> str:
    """A merged cell is repeated, and pandas' several rows of headings become one."""
    rows = table.select("tr")
    grid: list[dict[int, str]] = [{} for _ in rows[: MAX_ROWS + 1]]
    for at, (row, filled) in enumerate(zip(rows, grid, strict=False)):
        for cell in row.select("th, td")[: MAX_COLUMNS + 1]:
            column = next(each for each in range(len(filled) + 1) if each not in filled)
            for down in _span(cell, "rowspan", len(grid) - at):
                for right in _span(cell, "colspan", MAX_COLUMNS):
                    grid[at + down][column + right] = literal(cell.get_text(" "))
    width = max((column + 1 for row in grid for column in row), default=0)
    if len(rows) > len(grid) or width > MAX_COLUMNS:
        baggage.note(f"A large table was cut to {MAX_ROWS} rows and {MAX_COLUMNS} columns")
    columns = range(min(width, MAX_COLUMNS))
    heads = len(table.select("thead tr")) or int(bool(rows and not rows[0].find("td")))
    head = [" ".join(filter(None, (row.get(at) for row in grid[:heads]))) for at in columns]
    body = [[row.get(at, "") for at in columns] for row in grid[heads:]]
    lines = (f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))
    return "\n".join(lines) if width else ""
