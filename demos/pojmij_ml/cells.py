"""Tabele, w których komórkach stoją nie tylko liczby, ale też napisy i braki."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from pojmij_ml.base import Transformer
from pojmij_ml.checks import Data, as_column, as_sequence, check_number, surely_valid
from pojmij_ml.native import NUMBERS, all_of, is_missing, plain

Cell = str | float | None
Cells = Sequence[Sequence[Cell]]


def as_cell(name: str, value: Any) -> Cell:
    """Napis, liczba albo None, które zastępuje każdy zapis braku, także NaN i `pandas.NA`."""
    if isinstance(value, str):
        return value
    return None if is_missing(value) else check_number(name, value)


def as_cells(X: Data, name: str = "X") -> list[list[Cell]]:
    rows = list(map(plain, as_sequence(name, X)))
    for index, row in enumerate(rows):
        if not isinstance(row, (list, tuple)):
            raise ValueError(f"{name}[{index}] must be a row of values, got {row!r}")
        if len(row) != len(rows[0]):
            raise ValueError(
                f"{name} is ragged: row {index} has {len(row)} columns, not {len(rows[0])}"
            )
    if not rows[0]:
        raise ValueError(f"{name} has no columns")
    if _are_cells(list(chain.from_iterable(rows))):
        return list(map(list, rows))
    return [
        [as_cell(f"{name}[{i}][{j}]", value) for j, value in enumerate(row)]
        for i, row in enumerate(rows)
    ]


def _are_cells(values: list[Any]) -> bool:
    """Najczęstszy przypadek: same napisy, None i zwykłe, skończone liczby."""
    numbers = [value for value in values if value is not None and type(value) is not str]
    return all_of(NUMBERS, numbers) and surely_valid(numbers)


def distinct(column: Sequence[Cell], at: int) -> list[Cell]:
    """Różne wartości kolumny numer `at`, posortowane. Brak stoi na końcu."""
    values: set[Any] = set(column)
    try:
        return sorted(values - {None}) + [None] * (None in values)
    except TypeError:
        raise ValueError(f"Column {at} mixes strings with numbers") from None


class NamingTransformer(Transformer):
    """Przekształcenie, które potrafi nazwać kolumny wyniku."""

    def get_feature_names_out(self, input_features: Data = None) -> list[str]:
        self._require_fitted()
        if input_features is None:
            numbered = [f"x{at}" for at in range(self.n_features_in_)]
            input_features = vars(self).get("feature_names_in_", numbered)
        names = list(map(str, as_column("input_features", input_features)))
        if len(names) != self.n_features_in_:
            raise ValueError(
                f"input_features has {len(names)} names for {self.n_features_in_} columns"
            )
        return self._names_out(names)

    def _names_out(self, names: list[str]) -> list[str]:
        return names


class CellTransformer(NamingTransformer):
    """Przyjmuje tabelę z napisami i brakami."""

    def _read_rows(self, X: Data) -> Cells:
        return as_cells(X)
