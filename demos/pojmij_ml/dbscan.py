"""DBSCAN: skupienie rozlewa się z punktu na punkt, dopóki wokół jest dość gęsto.

Pomijamy wagi przykładów i odległości inne niż euklidesowa.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

from pojmij_ml.base import Clusterer
from pojmij_ml.checks import check_integer, check_number
from pojmij_ml.stats import columns_of
from pojmij_ml.vectors import Vector

NOISE = -1
MOST_PAIRS = 5_000_000


class Wave(NamedTuple):
    """Punkty, które w jednym kroku dołączyły do skupienia."""

    cluster: int
    reached: dict[int, int]
    """Numer punktu → numer rdzeniowego, który go wciągnął. Pierwszy punkt wskazuje sam siebie."""


def _spread(neighbours: Sequence[Sequence[int]], min_samples: int) -> Iterator[Wave]:
    is_core = [len(near) >= min_samples for near in neighbours]
    taken: set[int] = set()
    cluster = 0
    for start in range(len(neighbours)):
        if start in taken or not is_core[start]:
            continue
        reached = {start: start}
        while reached:
            taken.update(reached)
            yield Wave(cluster, reached)
            # Dalej sięgają tylko punkty rdzeniowe. Na brzegowych fala się zatrzymuje.
            cores = [point for point in reached if is_core[point]]
            reached = {new: core for core in cores for new in neighbours[core] if new not in taken}
        cluster += 1


class DBSCAN(Clusterer):
    """Punkt jest rdzeniowy, gdy w promieniu `eps` leży, razem z nim, `min_samples` punktów."""

    def __init__(self, eps: float = 0.5, *, min_samples: int = 5):
        self.eps = eps
        self.min_samples = min_samples

    def _fit(self, X: Sequence[Vector], y: None) -> None:
        neighbours = neighbours_within(X, self.eps)
        self.n_neighbours_ = list(map(len, neighbours))
        self.core_sample_indices_ = [
            point for point, count in enumerate(self.n_neighbours_) if count >= self.min_samples
        ]
        self.components_ = [list(X[point]) for point in self.core_sample_indices_]
        self.waves_ = list(_spread(neighbours, self.min_samples))
        self.labels_ = [NOISE] * len(X)
        for wave in self.waves_:
            for point in wave.reached:
                self.labels_[point] = wave.cluster

    def _check_params(self) -> None:
        check_number("eps", self.eps, 1e-100)
        check_integer("min_samples", self.min_samples, 1)


def neighbours_within(X: Sequence[Vector], eps: float) -> list[list[int]]:
    """Dla każdego punktu numery punktów odległych najwyżej o `eps`, z nim samym włącznie."""
    # Idziemy wzdłuż najdłuższej osi i pamiętamy pas ostatnich punktów, szeroki na `eps`.
    # Jest ułożony według drugiej osi, więc odległości mierzymy tylko w jego krótkim odcinku.
    axes = sorted(columns_of(X), key=lambda column: min(column) - max(column))[:2]
    along, across = axes[0], axes[-1].__getitem__
    order, rows = sorted(range(len(X)), key=along.__getitem__), list(map(tuple, X))
    neighbours = [[point] for point in range(len(X))]
    strip: list[int] = []
    first = pairs = 0
    reach = 1.001 * eps  # z zapasem na zaokrąglenia
    for point in order:
        while along[point] - along[order[first]] > eps:
            del strip[bisect_left(strip, across(order[first]), key=across)]
            first += 1
        here, level = rows[point], across(point)
        low = bisect_left(strip, level - reach, key=across)
        high = bisect_right(strip, level + reach, low, key=across)
        near = [other for other in strip[low:high] if dist(here, rows[other]) <= eps]
        strip.insert(bisect_right(strip, level, low, high, key=across), point)
        neighbours[point] += near
        for other in near:
            neighbours[other].append(point)
        if (pairs := pairs + len(near)) > MOST_PAIRS:
            raise ValueError(f"Over {MOST_PAIRS} pairs of rows are neighbours: lower eps")
    return neighbours
