"""Algebra dla modeli liniowych: dwa rodzaje macierzy i dwa sposoby na układ Ax = b."""

from collections.abc import Callable, Sequence
from itertools import compress, repeat
from math import sqrt
from operator import itemgetter, mul

from pojmij_ml.vectors import Vector, add_scaled, dot

Solver = Callable[[Vector], Vector]
"""Dla wektora b podaje rozwiązanie układu Ax = b, dokładne albo przybliżone."""


class DenseMatrix:
    def __init__(self, values: Sequence[Vector]):
        self.values = values

    def __matmul__(self, vector: Vector) -> list[float]:
        return list(map(dot, self.values, repeat(vector)))

    def squared(self) -> "DenseMatrix":
        return DenseMatrix([list(map(mul, row, row)) for row in self.values])


class SparseMatrix:
    """Każdy wiersz to numery zapisanych kolumn i wartości w tych kolumnach."""

    def __init__(self, columns: Sequence[Sequence[int]], values: Sequence[Vector]):
        self.columns = columns
        self.values = values
        self.pickers = list(map(_picker, columns))

    def __matmul__(self, vector: Vector) -> list[float]:
        return list(map(dot, self.values, [pick(vector) for pick in self.pickers]))

    def squared(self) -> "SparseMatrix":
        return SparseMatrix(self.columns, [list(map(mul, row, row)) for row in self.values])

    def transposed(self, width: int) -> "SparseMatrix":
        rows: list[list[int]] = [[] for _ in range(width)]
        values: list[list[float]] = [[] for _ in range(width)]
        for row, stored in enumerate(zip(self.columns, self.values, strict=True)):
            for column, value in zip(*stored, strict=True):
                rows[column].append(row)
                values[column].append(value)
        return SparseMatrix(rows, values)


Matrix = DenseMatrix | SparseMatrix


def _picker(indices: Sequence[int]) -> Callable[[Vector], Vector]:
    """Funkcja, która jednym wywołaniem w C wybiera z wektora wartości o tych numerach."""
    if len(indices) > 1:
        return itemgetter(*indices)
    # Dla jednego numeru itemgetter zwraca samą liczbę, a bez numerów zgłasza błąd: stąd wycinek.
    return itemgetter(slice(indices[0], indices[0] + 1) if indices else slice(0))


def gram(vectors: Sequence[Vector]) -> list[list[float]]:
    """Iloczyny skalarne każdej pary. Ich macierz jest symetryczna, więc to tylko dolny trójkąt."""
    return [[dot(a, b) for b in vectors[: i + 1]] for i, a in enumerate(vectors)]


def weighted_products(columns: Sequence[Vector], weights: Vector) -> list[list[float]]:
    """Dolny trójkąt macierzy Xᵀ diag(wagi) X. Każdą parę kolumn mnożymy bez zer tej rzadszej."""
    filled = [list(compress(range(len(weights)), column)) for column in columns]
    densest_first = sorted(range(len(columns)), key=lambda i: -len(filled[i]))
    triangle = [[0.0] * (i + 1) for i in range(len(columns))]
    for done, i in enumerate(densest_first, 1):
        pick = _picker(filled[i]) if len(filled[i]) < 0.7 * len(weights) else tuple
        weighted = list(map(mul, pick(columns[i]), pick(weights)))
        for j in densest_first[:done]:
            triangle[max(i, j)][min(i, j)] = dot(weighted, pick(columns[j]))
    return triangle


def thinned(weights: Vector, sizes: Vector, count: int) -> list[float]:
    """Wagi, z których najwyżej około `count` nie jest zerem, a ważone sumy wychodzą podobne.

    Wiersz o dużym wkładzie (waga · rozmiar) zostaje. Z drobnych co któryś zastępuje pozostałe.
    """
    portion = dot(weights, sizes) / count
    kept, owed = [], portion / 2
    for weight, size in zip(weights, sizes, strict=True):
        if (part := weight * size) >= portion:
            kept.append(weight)
        elif (owed := owed + part) >= portion:
            kept.append(portion / size)
            owed -= portion
        else:
            kept.append(0.0)
    return kept


class Cholesky:
    """Symetryczna, nieujemnie określona macierz A zapisana jako L · Lᵀ, z trójkątną macierzą L."""

    def __init__(self, lower_triangle: Sequence[Vector]):
        self.below_diagonal: list[list[float]] = []
        self.diagonal: list[float] = []
        for given in lower_triangle:
            row = self._solve_lower(given)
            # Gdy kolumny się powtarzają, zaokrąglenia mogą wyzerować element na przekątnej.
            pivot = max(given[-1] - dot(row, row), given[-1] * 1e-13)
            self.below_diagonal.append(row)
            self.diagonal.append(sqrt(pivot) or 1.0)

    def solve(self, b: Vector) -> list[float]:
        """Rozwiązuje Ax = b: w dół po wierszach L, a potem w górę po wierszach Lᵀ."""
        x = self._solve_lower(b)
        for i in reversed(range(len(x))):
            x[i] /= self.diagonal[i]
            x[:i] = add_scaled(x[:i], -x[i], self.below_diagonal[i])
        return x

    def _solve_lower(self, b: Vector) -> list[float]:
        x: list[float] = []
        for row, pivot, value in zip(self.below_diagonal, self.diagonal, b, strict=False):
            x.append((value - dot(row, x)) / pivot)
        return x


def solve_conjugate_gradient(
    multiply: Callable[[Vector], Vector], guess: Solver, b: Vector, tolerance: float
) -> list[float]:
    """Rozwiązuje Ax = b w przybliżeniu, znając mnożenie przez A i zgrubne rozwiązania `guess`."""
    x = [0.0] * len(b)
    residual = b
    direction = guess(residual)
    error = dot(residual, direction)
    good_enough = tolerance**2 * error
    for _ in range(min(10 * len(b), 500)):
        image = multiply(direction)
        curvature = dot(direction, image)
        if curvature <= 0:
            break
        x = add_scaled(x, error / curvature, direction)
        residual = add_scaled(residual, -error / curvature, image)
        scaled = guess(residual)
        previous, error = error, dot(residual, scaled)
        if error <= good_enough:
            break
        direction = add_scaled(scaled, error / previous, direction)
    return x
