"""Tędy dane wchodzą do każdego modelu i każdej miary. Każdy błąd nazywa swoją przyczynę.

Funkcje `as_…` sprawdzają dane i zwracają je jako zwykłe wartości Pythona, więc dalszy kod nie musi
wiedzieć, czy dostał listę, tablicę NumPy czy tabelę pandas.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence, Sized
from itertools import chain, pairwise, starmap
from math import hypot
from typing import Any, cast

from pojmij_ml.native import SCALARS, all_of, is_missing, parameter, plain, unwrap
from pojmij_ml.vectors import Row, Rows, SparseRow, Vector, plain_row, width_of

Data = Any
"""Dane takie, jakie podał użytkownik: lista, krotka, tablica NumPy albo obiekt pandas."""
Labels = Sequence[Any]

# Poniżej tej granicy kwadraty i ich sumy mieszczą się w liczbie zmiennoprzecinkowej.
LARGEST = 1e100
_SEQUENCES = frozenset({list, tuple})


def check_number(name: str, value: Any, low: float = -LARGEST, high: float = LARGEST) -> float:
    value = parameter(value)
    if not (isinstance(value, (int, float)) and low <= value <= high):
        raise ValueError(f"{name} must be a finite number from {low:g} to {high:g}, got {value!r}")
    return value


def check_integer(name: str, value: object, low: int) -> int:
    value = parameter(value)
    if not isinstance(value, int) or value < low:
        raise ValueError(f"{name} must be an integer of at least {low}, got {value!r}")
    return value


def check_choice(name: str, value: object, choices: Iterable[object]) -> None:
    if value not in list(choices):
        raise ValueError(f"{name} must be one of {list(choices)}, got {value!r}")


def check_lengths(**sequences: Sized) -> None:
    """Wszystkie ciągi opisują te same przykłady, więc są równie długie."""
    lengths = {name: len(sequence) for name, sequence in sequences.items()}
    if len(set(lengths.values())) > 1:
        found = ", ".join(f"{name} has {length}" for name, length in lengths.items())
        raise ValueError(f"The lengths differ: {found}")


def as_sequence(name: str, values: Data, *, allow_empty: bool = False) -> Sequence[Any]:
    """Ciąg, w którym `[i]` oznacza pozycję. Samych elementów nie sprawdza."""
    values = unwrap(values)
    if hasattr(values, "tocsr"):
        values = _sparse_rows(values.tocsr())
    if not isinstance(values, (list, tuple)):
        if isinstance(values, (str, bytes, Mapping, set)) or not isinstance(values, Iterable):
            found = "a single string" if isinstance(values, str) else f"{values!r:.60}"
            raise ValueError(f"{name} must be a list or an array, got {found}")
        values = list(values)
    if not (values or allow_empty):
        raise ValueError(f"{name} is empty")
    return cast("Sequence[Any]", values)


def _sparse_rows(matrix: Any) -> list[SparseRow]:
    """Wiersze macierzy rzadkiej SciPy, jaką zwracają na przykład wektoryzatory scikit-learn."""
    matrix = matrix.copy()
    matrix.sum_duplicates()
    entries = list(zip(matrix.indices.tolist(), matrix.data.tolist(), strict=True))
    return [SparseRow(entries[a:b], matrix.shape[1]) for a, b in pairwise(matrix.indptr.tolist())]


def as_column(name: str, values: Data) -> Sequence[Any]:
    """Po jednej wartości na przykład. Może to być także tabela o jednej kolumnie."""
    column = as_sequence(name, values)
    if all_of(SCALARS, column):
        return column
    column = list(map(plain, column))
    if all_of(_SEQUENCES, column) and set(map(len, column)) == {1}:
        return [value for [value] in column]
    return column


def as_text(name: str, text: object) -> str:
    if not isinstance(text, str):
        raise ValueError(f"{name} must be a string, got {text!r}")
    return text


def as_texts(X: Data) -> list[str]:
    return [as_text(f"X[{index}]", text) for index, text in enumerate(as_column("X", X))]


def surely_valid(values: Collection[float]) -> bool:
    """Jedno wywołanie w C wykrywa NaN, nieskończoność, ogromne liczby i to, co liczbą nie jest."""
    try:
        return hypot(*values) <= LARGEST
    except (TypeError, OverflowError):
        return False


def as_numbers(name: str, values: Data) -> Vector:
    numbers = as_column(name, values)
    if not surely_valid(numbers):
        for index, value in enumerate(numbers):
            check_number(f"{name}[{index}]", value)
    return numbers


def as_label_pairs(y_true: Data, y_pred: Data) -> tuple[Labels, Labels]:
    y_true, y_pred = as_column("y_true", y_true), as_column("y_pred", y_pred)
    check_lengths(y_true=y_true, y_pred=y_pred)
    classes_of(chain(y_true, y_pred))
    return y_true, y_pred


def as_number_pairs(y_true: Data, y_pred: Data) -> tuple[Vector, Vector]:
    y_true, y_pred = as_numbers("y_true", y_true), as_numbers("y_pred", y_pred)
    check_lengths(y_true=y_true, y_pred=y_pred)
    return y_true, y_pred


def as_probabilities(name: str, values: Data) -> Vector:
    numbers = as_column(name, values)
    if not (surely_valid(numbers) and min(numbers) >= 0 and max(numbers) <= 1):
        for index, value in enumerate(numbers):
            check_number(f"{name}[{index}]", value, 0, 1)
    return numbers


def as_distribution(name: str, values: Data, n_classes: int) -> Vector:
    shares = as_probabilities(name, values)
    if len(shares) != n_classes:
        raise ValueError(f"{name} has {len(shares)} probabilities for {n_classes} classes")
    if abs(sum(shares) - 1) > 1e-5:
        raise ValueError(f"{name} must add up to 1, got {sum(shares)!r}")
    return shares


def as_distributions(name: str, table: Data, n_classes: int) -> Sequence[Vector]:
    rows = as_dense_rows(table, name)
    for index, row in enumerate(rows):
        if len(row) != n_classes or min(row) < 0 or abs(sum(row) - 1) > 1e-5:
            as_distribution(f"{name}[{index}]", row, n_classes)
    return rows


def as_rows(X: Data, name: str = "X") -> Rows:
    """Tabela skończonych liczb, o wierszach gęstych lub rzadkich."""
    rows = as_sequence(name, X)
    if not _surely_valid_table(rows):
        rows = [_as_row(name, index, row) for index, row in enumerate(rows)]
        first = width_of(rows[0])
        for index, width in enumerate(map(width_of, rows)):
            if width != first:
                raise ValueError(f"{name} is ragged: row {index} has {width} columns, not {first}")
    if width_of(rows[0]) == 0:
        raise ValueError(f"{name} has no columns")
    return rows


def as_dense_rows(X: Data, name: str = "X") -> Sequence[Vector]:
    rows = as_rows(X, name)
    if any(issubclass(kind, SparseRow) for kind in set(map(type, rows))):
        raise ValueError("Sparse rows are not supported here: convert each with vectors.to_dense")
    return cast("Sequence[Vector]", rows)


def _surely_valid_table(rows: Sequence[Any]) -> bool:
    """Najczęstszy przypadek, czyli poprawną tabelę zwykłych liczb, rozpoznaje bez pętli."""
    if all_of(_SEQUENCES, rows):
        values, widths = rows, set(map(len, rows))
    elif all_of(frozenset({SparseRow}), rows):
        values, widths = list(map(dict.values, rows)), {row.width for row in rows}
        if not _within(set().union(*rows), min(widths)):
            return False
    else:
        return False
    try:
        return (
            len(widths) == 1
            and hypot(*starmap(hypot, values)) <= LARGEST
            # Wystarczy jedna liczba NumPy, by cała suma przyjęła jej typ.
            and type(sum(chain.from_iterable(values), 0.0)) is float
        )
    except (TypeError, OverflowError):
        return False


def _within(columns: Collection[int], width: int) -> bool:
    return not columns or (min(columns) >= 0 and max(columns) < width)


def _as_row(name: str, index: int, given: Any) -> Row:
    row = plain_row(given)
    if isinstance(row, (str, bytes, Mapping, set)) or not isinstance(row, Collection):
        if not isinstance(row, SparseRow):
            raise ValueError(
                f"{name}[{index}] must be a row of numbers or a SparseRow, got {row!r}"
            )
        if not _within(row, row.width):
            raise ValueError(f"{name}[{index}] stores a column outside its width of {row.width}")
    if not surely_valid(row.values() if isinstance(row, SparseRow) else row):
        for column, value in row.items() if isinstance(row, SparseRow) else enumerate(row):
            check_number(f"{name}[{index}][{column}]", value)
    return row


def classes_of(labels: Iterable[Any]) -> list[Any]:
    """Różne etykiety, posortowane."""
    try:
        distinct = set(labels)
    except TypeError:
        raise ValueError("Labels must be one column: all integers or all strings") from None
    for label in distinct:
        if is_missing(label) or (isinstance(label, float) and not label.is_integer()):
            raise ValueError(f"Labels must name classes, got {label!r}")
    try:
        return sorted(distinct)
    except TypeError:
        raise ValueError("Labels must be all integers or all strings") from None


def two_classes_of(labels: Iterable[Any]) -> list[Any]:
    classes = classes_of(labels)
    if len(classes) != 2:
        found = f"only one class, {classes[0]!r}" if len(classes) == 1 else len(classes)
        raise ValueError(f"Exactly two classes are needed, got {found}")
    return classes


def is_positive(labels: Labels, pos_label: Any = None) -> list[bool]:
    """Które przykłady należą do klasy pozytywnej: `pos_label` albo większej z dwóch etykiet."""
    classes, pos_label = classes_of(labels), plain(pos_label)
    if len(classes) > 1 or (pos_label is None and classes[0] not in (-1, 0, 1)):
        classes = two_classes_of(classes)
        pos_label = classes[1] if pos_label is None else pos_label
        check_choice("pos_label", pos_label, classes)
    elif pos_label is None:
        pos_label = 1
    return [label == pos_label for label in labels]
