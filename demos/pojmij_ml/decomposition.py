"""Analiza głównych składowych: osie, wzdłuż których dane mają największą wariancję.

Pomijamy wybielanie, macierze rzadkie i metody przybliżone dla bardzo dużych danych.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from operator import add, sub

from pojmij_ml.base import Transformer
from pojmij_ml.checks import Data, as_dense_rows, check_integer
from pojmij_ml.eigen import eigenpairs, spanning_axes
from pojmij_ml.linalg import gram
from pojmij_ml.stats import columns_of, mean
from pojmij_ml.vectors import Vector, dot


class PCA(Transformer):
    """`n_components` to liczba składowych albo ułamek wariancji, który mają razem przekroczyć."""

    def __init__(self, n_components: float | None = None):
        self.n_components = n_components

    def _fit(self, X: Sequence[Vector], y: None) -> None:
        if len(X) < 2:
            raise ValueError("PCA needs at least 2 rows, got 1")
        self.mean_ = list(map(mean, columns_of(X)))
        variances, axes = zip(*_principal_axes(self._centred(X)), strict=True)
        total = sum(variances) or 1.0
        shares = [variance / total for variance in variances]
        self.n_components_ = kept = self._count(shares)
        self.components_ = list(map(_signed, axes[:kept]))
        self.explained_variance_ = list(variances[:kept])
        self.explained_variance_ratio_ = shares[:kept]
        self.singular_values_ = [sqrt(variance * (len(X) - 1)) for variance in variances[:kept]]

    def transform(self, X: Data) -> list[list[float]]:
        """Współrzędne każdego wiersza na nowych osiach."""
        return _products(self._centred(self._new_rows(X)), self.components_)

    def inverse_transform(self, X: Data) -> list[list[float]]:
        """Rekonstrukcja: średnia plus składowe pomnożone przez współrzędne."""
        self._require_fitted()
        rows = as_dense_rows(X)
        if len(rows[0]) != self.n_components_:
            raise ValueError(
                f"X has {len(rows[0])} columns, but there are {self.n_components_} components"
            )
        offsets = _products(rows, columns_of(self.components_))
        return [list(map(add, self.mean_, offset)) for offset in offsets]

    def _centred(self, rows: Sequence[Vector]) -> list[list[float]]:
        return [list(map(sub, row, self.mean_)) for row in rows]

    def _count(self, shares: Vector) -> int:
        wanted, most = self.n_components, len(shares)
        if wanted is None:
            return most
        if wanted < 1:
            return min(bisect_right(list(accumulate(shares)), wanted) + 1, most)
        if wanted > most:
            raise ValueError(
                f"n_components is {wanted}, but the rows and columns of X allow at most {most}"
            )
        return int(wanted)

    def _check_params(self) -> None:
        wanted = self.n_components
        if isinstance(wanted, float):
            if not 0 < wanted < 1:
                raise ValueError(f"As a share, n_components lies between 0 and 1, got {wanted!r}")
        elif wanted is not None:
            check_integer("n_components", wanted, 1)


def _principal_axes(centred: Sequence[Vector]) -> list[tuple[float, list[float]]]:
    """Pary (wariancja, kierunek), czyli wartości i wektory własne macierzy kowariancji."""
    if len(centred) < len(centred[0]):
        # Kilka długich wierszy mieści się w kilku wymiarach, więc wystarczy mniejsza macierz.
        basis = spanning_axes(centred)
        variances, axes = zip(*_principal_axes(_products(centred, basis)), strict=True)
        return list(zip(variances, _products(axes, columns_of(basis)), strict=True))
    lower = [[each / (len(centred) - 1) for each in row] for row in gram(columns_of(centred))]
    covariance = [row + [below[i] for below in lower[i + 1 :]] for i, row in enumerate(lower)]
    return [(max(variance, 0.0), axis) for variance, axis in eigenpairs(covariance)]


def _products(rows: Sequence[Vector], axes: Sequence[Vector]) -> list[list[float]]:
    return [[dot(row, axis) for axis in axes] for row in rows]


def _signed(axis: list[float]) -> list[float]:
    """Zwrot osi jest umowny. Jak w scikit-learn, największa co do modułu liczba jest dodatnia."""
    return axis if max(axis, key=abs) > 0 else [-value for value in axis]
