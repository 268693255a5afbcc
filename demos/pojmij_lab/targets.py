"""Laboratorium: kolumna, którą przewidujemy, jako klasy albo jako liczba."""

from collections import Counter
from collections.abc import Sequence
from typing import Any
from unicodedata import normalize

from pojmij_kit import number, plural
from pojmij_kit.polish import write_number
from pojmij_lab.columns import Column
from pojmij_lab.features import Feature, sample_rows, spellings
from pojmij_lab.grids import count_rows, tidy
from pojmij_lab.numerals import read_number
from pojmij_lab.wording import Refusal, quoted

MIN_ROWS = 8
MAX_CLASSES = 50
USUAL_CODES = 10
LARGEST_NUMBER = 1e30


def alphabetically(name: str) -> tuple[float, str]:
    """Liczby według wartości, a „łagodny” przed „złośliwy”."""
    return read_number(name) or 0, normalize("NFD", name.lower()).replace("ł", "l~")


def tasks_for(label: Feature) -> list[str]:
    """Jak można rozumieć tę kolumnę. Pierwszy sposób jest domyślny."""
    values = set(label.known)
    if label.kind != "number" or len(values) <= 2:
        return ["classes"]
    if len(values) > min(MAX_CLASSES, len(label.known) / 2):
        return ["number"]
    are_codes = len(values) <= USUAL_CODES and all(value % 1 == 0 for value in values)
    return ["classes", "number"] if are_codes else ["number", "classes"]


def check_numbers(column: Column, lines: Sequence[int]) -> list[str]:
    """Uwagi o komórkach, których nie dało się odczytać jako liczb."""
    if column.kind == "unclear":
        line = lines[column.cells.index(column.ambiguous)]
        raise Refusal(
            f"Nie wiadomo, czy „{column.ambiguous}” (kolumna „{column.name}”, wiersz {line}) "
            "to ułamek, czy tysiące. Wybierz typ tej kolumny w podglądzie."
        )
    if not (odd := column.unreadable()):
        return []
    return [
        f"Kolumna „{column.name}” ma {count_rows([lines[at] for at in odd])} z czymś "
        f"innym niż liczba, np. {quoted([column.cells[odd[0]]])}. Uznano to za brak."
    ]


class Target:
    """`y` to dla każdego wiersza liczba albo pozycja w `classes`. Uczymy się z wierszy `rows`."""

    def __init__(self, label: Feature, task: str, lines: Sequence[int]) -> None:
        self.name, self.column, self.lines = label.name, label.column, lines
        self.is_number = task == "number"
        self.classes: list[str] = []
        self.remarks: list[str] = []
        self.y: Sequence[Any] = self._numbers() if self.is_number else self._classes()
        self.rows = [at for at, value in enumerate(self.y) if value is not None]
        if len(self.rows) < MIN_ROWS:
            cause = (
                f"Za mało wierszy z etykietą: {number(len(self.rows))}. "
                f"Potrzeba co najmniej {MIN_ROWS}."
            )
            raise Refusal(" ".join([cause, *self.remarks]))
        self.sample = [self.rows[at] for at in sample_rows(len(self.rows))]

    def beside(self, feature: Feature) -> tuple[list[Any], list[Any]]:
        """Wartości cechy i etykiety w próbce wierszy."""
        values, y = feature.values, self.y
        return [values[row] for row in self.sample], [y[row] for row in self.sample]

    def _numbers(self) -> Sequence[float | None]:
        self.remarks += check_numbers(self.column, self.lines)
        values = self.column.numbers
        if any(value and abs(value) > LARGEST_NUMBER for value in values):
            raise Refusal(f"Kolumna „{self.name}” ma liczby ponad 30-cyfrowe. Zmień jej jednostkę.")
        self._skip_unlabelled(values)
        return values

    def _classes(self) -> list[int | None]:
        if self.column.kind == "unclear":
            check_numbers(self.column, self.lines)
        labels = self._labels()
        sizes = Counter(filter(None, labels))
        self._check(sizes)
        self._skip_unlabelled([label or None for label in labels])
        lonely = [at for at, label in enumerate(labels) if sizes[label] == 1]
        names = quoted([labels[at] for at in lonely])
        self._skip(lonely, f"z klas, które mają tylko jeden przykład: {names}")
        self.classes = sorted((name for name in sizes if sizes[name] > 1), key=alphabetically)
        if len(self.classes) < 2:
            raise Refusal(" ".join(["Do nauki została tylko jedna klasa.", *self.remarks]))
        return list(map({name: at for at, name in enumerate(self.classes)}.get, labels))

    def _labels(self) -> list[str]:
        cells = self.column.cells
        if self.column.numbers:
            gaps = set(range(len(cells))).difference(self.column.unreadable())
            cells = [
                write_number(value) if value is not None else "" if at in gaps else cells[at]
                for at, value in enumerate(self.column.numbers)
            ]
        names = spellings(cells)
        if merged := {name for cell, name in names.items() if name and name != tidy(cell)}:
            self.remarks.append(
                "Połączono etykiety, które różnią się tylko wielkością liter: "
                f"{quoted(sorted(merged))}."
            )
        return [names[cell] for cell in cells]

    def _check(self, sizes: Counter[str]) -> None:
        name, other = f"Kolumna „{self.name}”", "Wybierz inną etykietę."
        if not sizes:
            raise Refusal(f"{name} jest pusta. {other}")
        if len(sizes) == 1:
            gaps = [
                cell for cell, text in spellings(self.column.cells).items() if cell and not text
            ]
            raise Refusal(
                f"{name} ma tylko jedną klasę, {quoted([*sizes])}. Potrzebne są choć dwie."
                + (f" Wpisy {quoted(sorted(gaps))} uznano za brak danych." if gaps else "")
            )
        if len(sizes) == sizes.total():
            raise Refusal(
                f"{name} ma w każdym wierszu inną wartość, więc nie dzieli ich na klasy. {other}"
            )
        if sum(size > 1 for size in sizes.values()) > MAX_CLASSES:
            values = plural(len(sizes), "różną wartość", "różne wartości", "różnych wartości")
            raise Refusal(f"{name} ma {values}, a limit to {MAX_CLASSES} klas. {other}")

    def _skip_unlabelled(self, values: Sequence[Any]) -> None:
        rows = [at for at, value in enumerate(values) if value is None]
        self._skip(rows, "bez etykiety. Przewidywania znajdziesz w pliku do pobrania")

    def _skip(self, rows: Sequence[int], reason: str) -> None:
        if rows:
            lines = [self.lines[at] for at in rows]
            self.remarks.append(f"W nauce pominięto {count_rows(lines)} {reason}.")
