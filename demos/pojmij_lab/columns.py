"""A table's columns: which hold numbers or dates, and what those are."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from pojmij_lab.dates import Dates
from pojmij_lab.dates import readings as date_readings
from pojmij_lab.numerals import LARGEST, is_number, readings

Kind = Literal["number", "text", "unclear"]
# What programs write for a missing value, in lower case.
MISSING = frozenset({"", "?", "na", "n/a", "nan", "null", "#n/a", "#n/d", "#n/d!", "\\n"})
MISSING |= {"#div/0!", "#dziel/0!", "#value!", "#arg!", "#ref!", "#adr!", "#num!", "#liczba!"}
# These could name a class, so they mean "missing" only among numbers.
MISSING_NUMBER = MISSING | {"-", "–", "—", ".", "none", "brak", "brak danych", "b.d.", "b/d", "bd"}
NUMERIC_SHARE = 0.8
SAMPLE_SIZE = 500


class Scan(NamedTuple):
    certain: list[float | None]
    ambiguous: dict[str, dict[str, float]]
    """Cell -> its value under each decimal mark."""
    marks: set[str]
    """The decimal marks that the other cells prove."""


class Cells:
    """A column as the file has it. It outlives changes of type, so it is scanned once."""

    def __init__(self, name: str, texts: list[str], position: int = 0, types: str = "") -> None:
        self.name, self.texts, self.position, self.types = name, texts, position, types

    @cached_property
    def _sample(self) -> Counter[str]:
        present = list(filter(None, self.texts))
        spread = present[:: len(present) // SAMPLE_SIZE + 1]
        return Counter(text for text in spread if text.lower() not in MISSING_NUMBER)

    def _mostly(self, fits: Callable[[str], object]) -> bool:
        total = left = self._sample.total()
        for text, count in self._sample.items():
            if not fits(text) and (left := left - count) < NUMERIC_SHARE * total:
                return False
        return total > 0

    @cached_property
    def look_numeric(self) -> bool:
        return self._mostly(is_number)

    @cached_property
    def dates(self) -> Dates | None:
        is_dated = not self.look_numeric and self._mostly(date_readings)
        return Dates(self.texts) if is_dated else None

    @cached_property
    def scan(self) -> Scan:
        # A workbook's number has no spelling to doubt.
        typed = {at for at, code in enumerate(self.types) if code == "n"}
        written = (text for at, text in enumerate(self.texts) if at not in typed)
        values: dict[str, float | None] = dict.fromkeys(written if typed else self.texts)
        ambiguous, marks = {}, set()
        for text in values:
            comma, point = readings(text)
            if comma == point:
                values[text] = comma
            elif comma is None or point is None:
                values[text] = point if comma is None else comma
                marks.add("." if comma is None else ",")
            else:
                ambiguous[text] = {",": comma, ".": point}
        certain = list(map(values.get, self.texts))
        for at in typed:
            value = float(self.texts[at].replace(",", "."))
            certain[at] = value if abs(value) <= LARGEST else None
        return Scan(certain, ambiguous, marks)


class Column:
    """`cells` is the text. `numbers` has None for a gap, and is empty unless `kind` is "number".

    A column is "unclear" until the reader says whether its `ambiguous` cell has a fraction.
    Dates are "text" with `days`: each row's `date.toordinal()`, with a fraction for a time. While
    day and month could be either way round, `days` is None.
    """

    def __init__(self, source: Cells, *, numeric: bool, mark: str = "", order: str = "") -> None:
        self.name, self.cells, self.mark = source.name, source.texts, mark
        self.kind: Kind = "text"
        self.numbers: list[float | None] = []
        self.ambiguous = ""
        self.position, self.order = source.position, ""
        self.days: list[float | None] | None = None
        self.dates = None if numeric else source.dates
        if self.dates and order != "text":
            self._read_dates(self.dates, order)
        if not numeric:
            return
        certain, ambiguous, _ = source.scan
        self.ambiguous = next(iter(ambiguous), "")
        if not ambiguous:
            self.kind, self.numbers = "number", certain
        elif mark:
            self.kind = "number"
            self.numbers = [
                ambiguous[text][mark] if text in ambiguous else value
                for text, value in zip(self.cells, certain, strict=True)
            ]
        else:
            self.kind = "unclear"

    def _read_dates(self, found: Dates, chosen: str) -> None:
        if len(found.orders) > 1 and chosen not in found.orders:
            self.ambiguous = found.example()
            return
        self.order = chosen if chosen in found.orders else next(iter(found.orders), "")
        self.days = [*map(found.days(self.order).get, self.cells)]

    def unreadable(self) -> list[int]:
        """Positions of the cells that are neither a value nor a usual sign of a gap."""
        gaps = [at for at, value in enumerate(self.days or self.numbers) if value is None]
        return [at for at in gaps if self.cells[at].lower() not in MISSING_NUMBER]


def _only(marks: set[str]) -> str:
    return next(iter(marks)) if len(marks) == 1 else ""


def type_columns(
    sources: Sequence[Cells], chosen: Mapping[str, str], separator: str
) -> list[Column]:
    """`chosen` maps a column's position to "text", "number", a decimal mark or a date's order."""
    choices = [chosen.get(str(at), "") for at in range(len(sources))]
    numeric = [
        choice in ("number", ",", ".") if choice else source.look_numeric
        for source, choice in zip(sources, choices, strict=True)
    ]
    scans = [source.scan for source, wanted in zip(sources, numeric, strict=True) if wanted]
    proven = {mark for scan in scans for mark in scan.marks}
    table_mark = _only(proven or ({"."} if separator == "," else set()))
    readers_mark = _only({*choices} & {",", "."})

    def mark_of(scan: Scan, choice: str) -> str:
        if choice in (",", "."):
            return choice
        if scan.marks:
            return _only(scan.marks)
        # Other columns can vouch for a fraction. Thousands are too big a leap: the reader is asked.
        if table_mark and all(table_mark in text for text in scan.ambiguous):
            return table_mark
        return readers_mark

    return [
        Column(
            source,
            numeric=wanted,
            mark=mark_of(source.scan, choice) if wanted else "",
            order=choice,
        )
        for source, wanted, choice in zip(sources, numeric, choices, strict=True)
    ]
