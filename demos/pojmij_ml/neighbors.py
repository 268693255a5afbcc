"""Metoda k najbliższych sąsiadów: klasyfikacja przez głosowanie i regresja przez uśrednianie.

Każdy nowy punkt porównujemy ze wszystkimi zapamiętanymi, bez drzew przyspieszających szukanie.
Z jednakowo odległych przykładów wygrywa ten, który w zbiorze treningowym stoi wcześniej.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import repeat
from math import dist, inf, isqrt
from operator import sub
from typing import Any

from pojmij_ml.base import Estimator, ProbabilisticClassifier, Regressor
from pojmij_ml.checks import Data, Labels, check_choice, check_integer, check_number
from pojmij_ml.vectors import Vector, dot


class _Neighbours(Estimator):
    """`p` wybiera odległość: 1 to miejska, 2 euklidesowa, `inf` to największa z różnic."""

    def __init__(self, n_neighbors: int = 5, *, weights: str = "uniform", p: float = 2):
        self.n_neighbors = n_neighbors
        self.weights = weights
        self.p = p

    def _fit(self, X: Sequence[Vector], y: Labels) -> None:
        """Całe uczenie polega na zapamiętaniu przykładów."""
        self._rows_ = [tuple(map(float, row)) for row in X]  # na takich `dist` działa najszybciej
        self._targets_ = list(y)
        self.n_samples_fit_ = len(X)

    def kneighbors(
        self, X: Data, n_neighbors: int | None = None, return_distance: bool = True
    ) -> Any:
        """Odległości i numery sąsiadów każdego wiersza, od najbliższego, albo same numery."""
        found = self._search(X, self.n_neighbors if n_neighbors is None else n_neighbors)
        pairs = [([distances[i] for i in nearest], nearest) for distances, nearest in found]
        distances, numbers = map(list, zip(*pairs, strict=True))
        return (distances, numbers) if return_distance else numbers

    def _search(self, X: Data, k: int) -> Iterator[tuple[list[float], list[int]]]:
        """Dla każdego wiersza: odległości od wszystkich przykładów i numery k najbliższych."""
        rows = self._new_rows(X)
        self._check_params()
        k, n = check_integer("n_neighbors", k, 1), self.n_samples_fit_
        if k > n:
            raise ValueError(f"n_neighbors is {k}, but the model was fitted on only {n} rows")
        distance = _distance(self.p)
        for row in rows:
            distances = list(map(distance, repeat(tuple(row)), self._rows_))
            yield distances, _smallest(distances, k)

    def _ballots(self, X: Data) -> Iterator[tuple[list[Any], list[float]]]:
        """Dla każdego wiersza: etykiety jego sąsiadów i wagi ich głosów."""
        for distances, nearest in self._search(X, self.n_neighbors):
            if self.weights == "distance":
                weights = _inverses([distances[i] for i in nearest])
            else:
                weights = [1.0] * len(nearest)
            yield [self._targets_[i] for i in nearest], weights

    def _check_params(self) -> None:
        check_integer("n_neighbors", self.n_neighbors, 1)
        check_choice("weights", self.weights, ("uniform", "distance"))
        if self.p != inf:
            check_number("p", self.p, 1)


class KNeighborsClassifier(_Neighbours, ProbabilisticClassifier):
    """Prawdopodobieństwo klasy to jej udział w głosach. Remis wygrywa pierwsza z `classes_`."""

    def predict_proba(self, X: Data) -> list[list[float]]:
        shares = []
        for labels, weights in self._ballots(X):
            votes, total = dict.fromkeys(self.classes_, 0.0), 0.0
            for label, weight in zip(labels, weights, strict=True):
                votes[label] += weight
                total += weight
            shares.append([vote / total for vote in votes.values()])
        return shares

    def predict(self, X: Data) -> list[Any]:
        if self.weights == "distance":
            return super().predict(X)
        return [max(self.classes_, key=labels.count) for labels, _ in self._ballots(X)]


class KNeighborsRegressor(_Neighbours, Regressor):
    """Przewiduje średnią z etykiet sąsiadów."""

    def predict(self, X: Data) -> list[float]:
        return [dot(values, weights) / sum(weights) for values, weights in self._ballots(X)]


def _inverses(distances: list[float]) -> list[float]:
    """Wagi proporcjonalne do 1 / odległość. Sąsiedzi w odległości 0 biorą wszystko."""
    return [distances[0] / distance if distance else 1.0 for distance in distances]


def _smallest(values: list[float], k: int) -> list[int]:
    """Pozycje k najmniejszych wartości."""
    positions: Sequence[int] = range(len(values))
    if len(values) > 16 * k + 50:
        # Żadna z szukanych nie przekracza k-tej wartości w próbce, więc większych nie sortujemy.
        bound = sorted(values[:: isqrt(len(values) // k)])[k - 1]
        positions = [i for i, value in enumerate(values) if value <= bound]
    return sorted(positions, key=values.__getitem__)[:k]


def _distance(p: float) -> Callable[[Vector, Vector], float]:
    return dist if p == 2 else _manhattan if p == 1 else partial(_minkowski, p)


def _manhattan(a: Vector, b: Vector) -> float:
    total: float = sum(map(abs, map(sub, a, b)))
    return total


def _minkowski(p: float, a: Vector, b: Vector) -> float:
    """(Σ |a − b|^p)^(1/p). Największą różnicę wyłączamy przed nawias, żeby potęgi nie urosły."""
    gaps: list[float] = list(map(abs, map(sub, a, b)))
    largest = max(gaps)
    if largest == 0 or p == inf:
        return largest
    return float(largest * sum((gap / largest) ** p for gap in gaps) ** (1 / p))
