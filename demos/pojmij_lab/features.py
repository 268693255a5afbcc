"""Laboratorium: kolumna tabeli jako cecha, czyli liczba, data, kategoria albo tekst."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import cached_property, lru_cache
from random import Random
from typing import Any, Literal

from pojmij_kit.polish import write_number
from pojmij_lab.columns import MISSING, Column
from pojmij_lab.grids import tidy
from pojmij_lab.sheets import Sheet

Kind = Literal["number", "date", "category", "text"]
SAMPLE = 2000
FEW_VALUES = 20


@lru_cache(maxsize=2)
def sample_rows(count: int) -> Sequence[int]:
    """Wiersze, po których poznajemy dużą tabelę. Losowe, bo co drugi mógłby trafić w jej rytm."""
    return range(count) if count <= SAMPLE else sorted(Random(0).sample(range(count), SAMPLE))


def spellings(cells: Sequence[str]) -> dict[str, str]:
    """Każdej komórce przypisuje jej najczęstszą pisownię: „Tak”, „tak” i „ TAK” to jedno."""
    usual = dict.fromkeys(MISSING, "")
    texts = {cell: tidy(cell) for cell, _ in Counter(cells).most_common()}
    return {cell: usual.setdefault(text.casefold(), text) for cell, text in texts.items()}


class Feature:
    """`values` ma wartość dla każdego wiersza, a `None` tam, gdzie jest brak."""

    def __init__(self, column: Column) -> None:
        self.column, self.name = column, column.name
        cells = [column.cells[at] for at in sample_rows(len(column.cells))]
        self.filled = [cell for cell in cells if cell.lower() not in MISSING]
        self.words_per_cell = len(" ".join(self.filled).split()) / (len(self.filled) or 1)
        self.kind = self._kind()
        self.is_numeric = self.kind in ("number", "date")

    def _kind(self) -> Kind:
        if self.column.kind != "text":
            return "number"
        if self.column.days:
            return "date"
        count = len(set(self.filled))
        is_varied = count > len(self.filled) / 2
        is_long = self.words_per_cell >= 3 and count > FEW_VALUES
        return "text" if is_long or (is_varied and self.words_per_cell >= 1.5) else "category"

    @cached_property
    def values(self) -> Sequence[Any]:
        cells = self.column.cells
        if self.is_numeric:
            return self.column.days or self.column.numbers or [None] * len(cells)
        if self.kind == "text":
            return [None if cell.lower() in MISSING else cell for cell in cells]
        names = spellings(cells)
        return [names[cell] or None for cell in cells]

    @cached_property
    def sample(self) -> list[Any]:
        return list(map(self.values.__getitem__, sample_rows(len(self.values))))

    @cached_property
    def known(self) -> list[Any]:
        """Próbka bez braków."""
        return [value for value in self.sample if value is not None]

    @cached_property
    def span(self) -> tuple[float, float]:
        numbers = [value for value in self.values if value is not None] or [0]
        return min(numbers), max(numbers)

    def write(self, value: Any) -> str:
        if value is None:
            return ""
        if self.kind == "date":
            return f"{date.fromordinal(int(value)):%d.%m.%Y}"
        return write_number(float(f"{value:.12g}")) if self.is_numeric else str(value)


@lru_cache(maxsize=1)
def features_of(data: Sheet) -> dict[str, Feature]:
    return {column.name: Feature(column) for column in data.columns}
