"""Laboratorium: wyciek przez dwie kolumny, np. gdy etykieta jest ich różnicą albo porównaniem.

Wynik działania na dwóch kolumnach sprawdzamy tak jak zwykłą kolumnę. Par są tysiące, więc
najpierw odsiewa je krótka próba: czy wynik rośnie (albo maleje) zawsze, gdy rośnie etykieta?
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from itertools import combinations
from math import inf
from operator import add, eq, mul, sub
from random import Random
from typing import Any

from pojmij_kit import number, percent
from pojmij_lab.features import Feature
from pojmij_lab.leaks import TELLING, slips
from pojmij_lab.rules import guessing_errors, rank_correlation, threshold_errors
from pojmij_lab.targets import Target
from pojmij_lab.wording import quoted

Operation = Callable[[Any, Any], float]
Step = tuple[Any, Any]
"""Wartości cechy w dwóch wierszach, z których drugi ma większą etykietę."""

EQUALITY = "zgodność"
OPERATIONS: dict[str, Operation] = {
    "różnica": sub,
    "suma": add,
    "iloczyn": mul,
    "iloraz": lambda a, b: a / b if abs(b) > 1e-30 else 0,
    EQUALITY: eq,
}
STEPS = 100
EXCEPTIONS = 2
CHECKED_PAIRS = 12
FEWEST_ROWS = 20
SAME_ORDER = 0.995


def leaking_pairs(features: Sequence[Feature], target: Target) -> dict[tuple[str, str], str]:
    """Nazwy obu kolumn i zdanie o tym, jak zdradzają etykietę."""
    found: dict[tuple[str, str], str] = {}
    for _, name, a, b in nlargest(CHECKED_PAIRS, _suspects(features, target), lambda it: it[0]):
        pair = a.name, b.name
        if pair not in found and (reason := _why_leak(a, b, name, target)):
            found[pair] = f"{name} kolumn {quoted([a.name])} i {quoted([b.name])} {reason}"
    return found


def _suspects(
    features: Sequence[Feature], target: Target
) -> Iterator[tuple[float, str, Feature, Feature]]:
    rows = _rising_rows(target)
    steps = {each: [(each.values[i], each.values[j]) for i, j in rows] for each in features}
    numbers = [each for each in features if each.is_numeric]
    categories = [each for each in features if each.kind == "category"]
    for group, names in ((numbers, list(OPERATIONS)), (categories, [EQUALITY])):
        for a, b in combinations(group, 2):
            for name in names:
                if agreement := _agreement(OPERATIONS[name], steps[a], steps[b]):
                    yield agreement, name, a, b


def _rising_rows(target: Target) -> list[Step]:
    """Pary wierszy z dwóch największych klas albo z rosnącą liczbą."""
    y, rows, random = target.y, target.sample, Random(0)
    if target.is_number:
        # Bliskie sobie liczby uporządkuje tylko wzór, a nie cecha po prostu dobra.
        ordered = sorted(rows, key=y.__getitem__)
        pairs = zip(ordered, ordered[len(rows) // 20 + 1 :], strict=False)
        rising = [(i, j) for i, j in pairs if y[i] < y[j]]
        return random.sample(rising, min(STEPS, len(rising)))
    largest = Counter(y[row] for row in rows).most_common(2)
    groups = [[row for row in rows if y[row] == label] for label, _ in largest]
    return [(random.choice(groups[0]), random.choice(groups[-1])) for _ in range(STEPS) if groups]


def _agreement(operation: Operation, a: list[Step], b: list[Step]) -> float:
    """Jak zgodnie z etykietą zmienia się wynik działania. Zero, gdy tylko widać, że wcale."""
    rises = falls = ties = 0
    for (a0, a1), (b0, b1) in zip(a, b, strict=True):
        if a0 is None or a1 is None or b0 is None or b1 is None:
            continue
        change = operation(a1, b1) - operation(a0, b0)
        if change > 0:
            rises += 1
        elif change < 0:
            falls += 1
        else:
            ties += 1
        if ties > EXCEPTIONS or (rises > EXCEPTIONS and falls > EXCEPTIONS):
            return 0
    return abs(rises - falls) / (rises + falls + ties + 1)


def _why_leak(a: Feature, b: Feature, name: str, target: Target) -> str:
    rows = [row for row in target.sample if None not in (a.values[row], b.values[row])]
    first, second, y = ([each[row] for row in rows] for each in (a.values, b.values, target.y))
    if len(rows) < max(FEWEST_ROWS, len(target.sample) / 4) or len(set(y)) < 2:
        return ""
    joined = list(map(float, map(OPERATIONS[name], first, second)))
    if target.is_number:
        agreement = abs(rank_correlation(joined, y))
        reason = f"to niemal przeliczona etykieta (korelacja rang {number(agreement, 3)})"
        return reason if agreement >= SAME_ORDER else ""
    if (slipped := slips(joined, y)) == inf:
        return ""
    # Dwa dobre pomiary też bywają razem bezbłędne, ale wtedy już jeden z nich myli się rzadko.
    most = TELLING * guessing_errors(y)
    if a.is_numeric and any(threshold_errors(each, y, most) < inf for each in (first, second)):
        return ""
    return f"wyznacza etykietę w {percent(1 - slipped / len(y))} wierszy"
