"""Laboratorium: kolumny, które tylko odliczają wiersze, czyli numery kolejne i daty wpisów."""

from itertools import pairwise

from pojmij_lab.features import Feature
from pojmij_lab.rules import rank_correlation
from pojmij_lab.targets import MIN_ROWS

FOLLOWS_ROWS = 0.95


def is_running(feature: Feature) -> bool:
    """Czy to data albo numer kolejny? Pomiar, według którego posortowano tabelę, nie jest nim."""
    if is_date(feature):
        return _follows_rows(feature.known)
    if not counts_up(feature):
        return False
    # Numery rosną równym krokiem, a pomiary są gęste w środku zakresu i rzadkie na jego końcach.
    steps = sorted(abs(b - a) for a, b in pairwise(feature.known))
    regular = 3 if len(feature.sample) == len(feature.values) else 5  # próbka też gubi rytm
    return bool(steps[len(steps) * 19 // 20] <= regular * steps[len(steps) // 2])


def counts_up(feature: Feature) -> bool:
    known = feature.known
    is_whole = all(value % 1 == 0 for value in known)
    return is_whole and len(set(known)) >= 0.9 * len(known) and _follows_rows(known)


def is_date(feature: Feature) -> bool:
    """Także zapisana liczbą, jak 20240102."""
    return feature.kind == "date" or all(
        19000101 <= value <= 21001231 and value % 100 <= 31 and value % 10000 <= 1231
        for value in feature.known
    )


def _follows_rows(values: list[float]) -> bool:
    positions = list(range(len(values)))
    return len(values) >= MIN_ROWS and abs(rank_correlation(values, positions)) >= FOLLOWS_ROWS
