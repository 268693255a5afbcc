"""Laboratorium: jak dobrze etykietę odgaduje prosta reguła, która zna tylko jedną kolumnę."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import accumulate
from math import ceil, inf, log2
from operator import ne

from pojmij_ml.stats import correlation
from pojmij_ml.tree import DecisionTreeClassifier


def guessing_errors(y: Sequence[int]) -> int:
    return len(y) - max(Counter(y).values())


def lookup_errors(codes: Sequence[Hashable], y: Sequence[int]) -> tuple[int, Counter[int]]:
    """Pomyłki reguły „najczęstsza klasa tego kodu”: wszystkie i dla każdej klasy wobec reszty."""
    groups = defaultdict(list)
    for (code, label), size in Counter(zip(codes, y, strict=True)).items():
        groups[code].append((size, label))
    errors, by_class = len(y), Counter(y)
    for group in groups.values():
        hits, label = max(group)
        if hits > 1:  # kod widziany raz niczego nie dowodzi
            false_alarms = sum(size for size, _ in group) - hits
            errors -= hits
            by_class[label] -= max(hits - false_alarms, 0)
    return errors, by_class


def threshold_errors(values: Sequence[float | None], y: Sequence[int], most: float) -> float:
    """Pomyłki płytkiego drzewa albo nieskończoność, jeśli jest ich więcej niż `most`."""
    depth = ceil(log2(len(set(y)))) + 1
    lowest = min((value for value in values if value is not None), default=0)
    column = [lowest - abs(lowest) - 1 if value is None else value for value in values]
    # Wzdłuż kolumny klasa zmienia się tylko między liśćmi oraz po obu stronach pomyłki.
    # Zwykle zmian jest tyle, że drzewa nie trzeba nawet uczyć.
    ordered = [y[at] for at in sorted(range(len(y)), key=column.__getitem__)]
    if sum(map(ne, ordered, ordered[1:])) > 2**depth + 2 * most:
        return inf
    tree = DecisionTreeClassifier(criterion="entropy", max_depth=depth, min_samples_leaf=3)
    tree.classes_ = list(range(max(y) + 1))
    tree.grow([column], y, range(len(y)))
    errors = sum(node.samples - max(node.counts) for node in tree.nodes_ if node.is_leaf)
    return errors if errors <= most else inf


def rank_correlation(x: Sequence[float], y: Sequence[float]) -> float:
    return correlation(_ranks(x), _ranks(y)) if min(x) < max(x) and min(y) < max(y) else 0.0


def _ranks(values: Sequence[float]) -> list[float]:
    """Równe wartości dostają średnią ze swoich miejsc."""
    sizes = Counter(sorted(values))
    ends = accumulate(sizes.values())
    rank = {value: end - size / 2 for (value, size), end in zip(sizes.items(), ends, strict=True)}
    return [rank[value] for value in values]
