"""Modele liniowe: przewidują na podstawie ważonej sumy cech."""

from collections.abc import Sequence
from math import hypot, sqrt

from pojmij_ml.base import Regressor
from pojmij_ml.checks import LARGEST, Data, check_choice, check_integer, check_number
from pojmij_ml.coordinate_descent import CoordinateDescent
from pojmij_ml.least_squares import LeastSquares
from pojmij_ml.linalg import Cholesky, gram
from pojmij_ml.logistic import LogisticRegression
from pojmij_ml.logspace import sigmoid
from pojmij_ml.stats import columns_of, mean
from pojmij_ml.vectors import Vector, dot

__all__ = ["Lasso", "LinearRegression", "LogisticRegression", "Ridge", "sigmoid"]

WELL_POSED = 1e-6


class LinearModel(Regressor):
    """Prognoza = wagi · wiersz + wyraz wolny. Odmiany różnią się tylko metodą `_weights`."""

    fit_intercept: bool

    def _fit(self, X: Sequence[Vector], y: Vector) -> None:
        # Najlepszy model przechodzi przez punkt średnich. Gdy przeniesiemy tam początek układu,
        # zostaną do znalezienia same wagi, a kara nie obejmie wyrazu wolnego.
        table = [*columns_of(X), y]
        centres = [mean(column) if self.fit_intercept else 0.0 for column in table]
        *columns, targets = (
            [value - centre for value in column]
            for column, centre in zip(table, centres, strict=True)
        )
        self.coef_ = self._weights(columns, targets, [hypot(*column) for column in table[:-1]])
        if not hypot(*self.coef_) <= LARGEST**2:
            raise ValueError("The weights overflow: the columns of X are too small beside y")
        self.intercept_ = centres[-1] - dot(self.coef_, centres[:-1])

    def _weights(self, columns: Sequence[Vector], y: Vector, sizes: Vector) -> list[float]:
        raise NotImplementedError

    def predict(self, X: Data) -> list[float]:
        return [dot(row, self.coef_) + self.intercept_ for row in self._new_rows(X)]

    def _check_params(self) -> None:
        check_choice("fit_intercept", self.fit_intercept, [True, False])


class LinearRegression(LinearModel):
    """Minimalizuje sumę kwadratów reszt. Gdy rozwiązań jest wiele, wybiera najmniejsze wagi."""

    def __init__(self, *, fit_intercept: bool = True):
        self.fit_intercept = fit_intercept

    def _weights(self, columns: Sequence[Vector], y: Vector, sizes: Vector) -> list[float]:
        return LeastSquares(columns, sizes).weights(y)


class Ridge(LinearModel):
    """Regresja grzbietowa: minimalizuje sumę kwadratów reszt + alpha · Σw²."""

    def __init__(self, alpha: float = 1.0, *, fit_intercept: bool = True):
        self.alpha = alpha
        self.fit_intercept = fit_intercept

    def _weights(self, columns: Sequence[Vector], y: Vector, sizes: Vector) -> list[float]:
        n, d, root = len(y), len(columns), sqrt(self.alpha)
        if self.alpha > WELL_POSED * dot(sizes, sizes):
            # Przy takiej karze układ (XᵀX + alpha · I) w = Xᵀy nie gubi cyfr, a jest szybszy.
            if d <= n:
                return self._solve(columns, [dot(column, y) for column in columns])
            # Te same wagi daje mniejszy układ: w = Xᵀu, gdzie (XXᵀ + alpha · I) u = y.
            shares = self._solve(columns_of(columns), y)
            return [dot(column, shares) for column in columns]
        extra = [[root * (i == j) for j in range(min(n, d))] for i in range(min(n, d))]
        if d > n:
            # Każdy przykład dostaje własną kolumnę, która przejmuje jego resztę. Najkrótszy
            # wektor wag ma wtedy najmniejszą sumę Σw² + Σreszta² / alpha.
            return LeastSquares([*columns, *extra], [*sizes, *[root] * n]).weights(y)[:d]
        # Kara to kwadraty reszt d zmyślonych przykładów: jedna cecha równa √alpha, etykieta 0.
        longer = [[*column, *tail] for column, tail in zip(columns, extra, strict=True)]
        return LeastSquares(longer, [hypot(size, root) for size in sizes]).weights([*y, *[0.0] * d])

    def _solve(self, vectors: Sequence[Vector], b: Vector) -> list[float]:
        lower_triangle = gram(vectors)
        for row in lower_triangle:
            row[-1] += self.alpha
        return Cholesky(lower_triangle).solve(b)

    def _check_params(self) -> None:
        super()._check_params()
        check_number("alpha", self.alpha, 0)


class Lasso(LinearModel):
    """Minimalizuje połowę błędu średniokwadratowego + alpha · Σ|w|, co zeruje część wag."""

    def __init__(self, alpha: float = 1.0, *, fit_intercept: bool = True, max_iter: int = 1000):
        self.alpha = alpha
        self.fit_intercept = fit_intercept
        self.max_iter = max_iter

    def _weights(self, columns: Sequence[Vector], y: Vector, sizes: Vector) -> list[float]:
        if self.alpha == 0:
            self.n_iter_ = 0
            return LeastSquares(columns, sizes).weights(y)
        descent = CoordinateDescent(columns, y, self.alpha * len(y))
        self.n_iter_ = descent.run(self.max_iter)
        return descent.weights

    def _check_params(self) -> None:
        super()._check_params()
        check_number("alpha", self.alpha, 0)
        check_integer("max_iter", self.max_iter, 1)
