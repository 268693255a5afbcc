"""Laboratorium: szukanie kolumn, które zdradzają etykietę. Patrzymy na dane, a nie na nazwy.

Cecha po prostu dobra też przewiduje etykietę, ale myli się tam, gdzie klasy na siebie zachodzą.
Za wyciek uznajemy więc dopiero kolumnę, która sama prawie się nie myli, oraz taką, która
o etykiecie wie tyle, co numer wiersza.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import inf
from typing import Any

from pojmij_kit import number, percent
from pojmij_lab.features import Feature
from pojmij_lab.row_order import counts_up, is_date, is_running
from pojmij_lab.rules import guessing_errors, lookup_errors, rank_correlation, threshold_errors
from pojmij_lab.targets import MAX_CLASSES, MIN_ROWS, Target
from pojmij_lab.wording import quoted

# Jaka część pomyłek modelu odniesienia może zostać. Najlepszy pomiar irysów zostawia 7%.
MEASUREMENT_ERRORS = 0.05
CODE_ERRORS = 0.15
CODE_ACCURACY = 0.96
SAME_ORDER = 0.99
TELLING = 0.25


def why_leaks(feature: Feature, target: Target) -> str:
    """Dokończenie zdania „Kolumna…” albo pusty napis, jeśli nic nie wskazuje na wyciek."""
    values, y = target.beside(feature)
    if len(set(y)) < 2 or len(set(values)) < 2:
        return ""
    if target.is_number:
        return _leaks_number(feature, values, y)
    return _leaks_class(feature, values, y, target.classes)


def slips(values: Sequence[float | None], y: Sequence[int]) -> float:
    """Pomyłki pomiaru, który zdradza klasę. Dla każdego innego nieskończoność."""
    # Jedna pomyłka na zapas, bo w małej tabeli dobra cecha bywa bezbłędna przypadkiem.
    return threshold_errors(values, y, MEASUREMENT_ERRORS * guessing_errors(y) - 1)


def _leaks_class(feature: Feature, values: list[Any], y: list[int], classes: list[str]) -> str:
    guessing, sizes, one_class = guessing_errors(y), Counter(y), ""
    for codes, way in _as_codes(feature, values, classes):
        errors, by_class = lookup_errors(codes, y)
        if errors <= CODE_ERRORS * guessing and 1 - errors / len(y) >= CODE_ACCURACY:
            return f"{way} zdradza etykietę w {percent(1 - errors / len(y))} wierszy"
        for label, size in sizes.items():
            fewer = min(size, len(y) - size)
            if fewer >= MIN_ROWS and by_class[label] <= MEASUREMENT_ERRORS * fewer:
                name = quoted([classes[label]])
                one_class = one_class or f"{way} zdradza, które wiersze należą do klasy {name}"
    if feature.is_numeric:
        if threshold_errors(values, y, (1 - _order_limit(feature)) * guessing) < inf:
            return _gives_order(feature)
        if (slipped := slips(values, y)) < inf:
            return f"sama wyznacza etykietę w {percent(1 - slipped / len(y))} wierszy"
    return one_class


def _leaks_number(feature: Feature, values: list[Any], y: list[float]) -> str:
    truths = [truth for value, truth in zip(values, y, strict=True) if value is not None]
    known = [value for value in values if value is not None]
    if len(known) < MIN_ROWS or feature.kind == "text":
        return ""
    if feature.is_numeric:
        agreement = abs(rank_correlation(known, truths))
        if agreement**2 >= _order_limit(feature):
            return _gives_order(feature)
        if agreement >= SAME_ORDER:
            return f"to niemal przeliczona etykieta (korelacja rang {number(agreement, 3)})"
    levels = {value: at for at, value in enumerate(dict.fromkeys(known))}
    is_few = 1 < len(levels) <= min(MAX_CLASSES, len(known) / 4)
    # Przedziały etykiety poznajemy od drugiej strony: to ona wyznacza wtedy kolumnę.
    if is_few and slips(truths, [levels[value] for value in known]) < inf:
        return "to niemal dokładnie etykieta podzielona na przedziały"
    return ""


def _as_codes(
    feature: Feature, values: list[Any], classes: list[str]
) -> Iterator[tuple[Sequence[Hashable], str]]:
    """Sposoby, na jakie kolumna może być inaczej zapisaną etykietą."""
    sizes = Counter(values)
    if sizes[None] > 1:
        yield [value is None for value in values], "samymi pustymi komórkami"
    if feature.kind == "category" or len(sizes) <= 2 * len(classes) + 1:
        yield values, "swoimi wartościami"
    if feature.kind == "text":
        names = [name.casefold() for name in classes if len(name) > 2]
        texts = [(value or "").casefold() for value in values]
        yield [tuple(name in text for name in names) for text in texts], "nazwą klasy w tekście"
    # Na przykład kwota zwrotu, równa zeru u każdego, kto nie zrezygnował.
    [(usual, count)] = sizes.most_common(1)
    if count > 1:
        yield [value == usual for value in values], "jedną swoją wartością"


def _order_limit(feature: Feature) -> float:
    """Jaką część błędu modelu odniesienia musi usunąć kolumna, żeby zdradzała go kolejnością."""
    return TELLING if is_running(feature) else 0.9 if counts_up(feature) else inf


def _gives_order(feature: Feature) -> str:
    what = "datą, która" if is_date(feature) else "numerem, który"
    return f"jest {what} podąża za kolejnością wierszy, a ta kolejność zdradza etykietę"
