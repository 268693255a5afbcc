"""Entropia krzyżowa modelu liniowego z karą za duże wagi: wartość, gradient i krok Newtona.

Krok rozwiązuje układ `hesjan @ krok = gradient`. Przy niewielu gęstych kolumnach hesjan
wypisujemy w całości. Dla tekstów miałby miliony elementów, więc tylko mnożymy przez niego wektory.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import compress
from math import exp, hypot, log1p
from operator import add, mul, sub, truediv

from pojmij_ml.linalg import (
    Cholesky,
    DenseMatrix,
    Matrix,
    Solver,
    SparseMatrix,
    solve_conjugate_gradient,
    thinned,
    weighted_products,
)
from pojmij_ml.stats import columns_of
from pojmij_ml.vectors import Rows, SparseRow, Vector, dot, nonzero, width_of

WIDEST_EXPLICIT_HESSIAN = 101
WIDEST_CHEAP_HESSIAN = 8  # taki kosztuje mniej niż reszta kroku, więc na nim nie oszczędzamy
# Każdy kolejny hesjan szacujemy z dwa razy większej próbki wierszy, a po tylu bierzemy wszystkie.
SAMPLED_HESSIANS = 14


class CrossEntropy:
    """Suma po wierszach, dla celów od 0 do 1, plus kara · |wagi|² / 2.

    Wyraz wolny to jeszcze jedna waga, przy kolumnie jedynek. Kara go nie dotyczy.
    """

    rows: Matrix
    columns: Matrix
    solve: Solver
    n_blocks = 1  # tyle kompletów wag szukamy; dwóm klasom wystarcza jeden

    def __init__(self, X: Rows, targets: Vector, penalty: float):
        width = width_of(X[0])
        self.penalties = [penalty] * width + [0.0]
        self.solved_for: Vector = []
        self.n_hessians = 0
        self.promised = 0.0
        if any(isinstance(row, SparseRow) for row in X):
            stored = [row if isinstance(row, SparseRow) else dict(nonzero(row)) for row in X]
            self.targets, self.counts = targets, [1.0] * len(X)
            self.centres = [0.0] * width
            self.rows = SparseMatrix(
                [[*row, width] for row in stored],
                [[*map(float, row.values()), 1.0] for row in stored],
            )
            self.columns = self.rows.transposed(width + 1)
        else:
            # Jednakowe przykłady, częste przy cechach kategorycznych, liczymy raz, z krotnością.
            examples = Counter(zip(map(tuple, X), targets, strict=True))
            dense, self.targets = zip(*examples, strict=True)
            self.counts = list(map(float, examples.values()))
            # Centrowanie zmienia tylko wyraz wolny, a ratuje kolumny takie jak data. Odejmujemy
            # medianę, bo jedna odstająca wartość przesunęłaby średnią tak, że reszta straci cyfry.
            self.centres = [float(sorted(column)[len(dense) // 2]) for column in columns_of(dense)]
            self.rows = DenseMatrix([[*map(sub, row, self.centres), 1.0] for row in dense])
            self.columns = DenseMatrix(columns_of(self.rows.values))
        self.sizes = [hypot(*row) ** 2 for row in self.rows.values]

    def loss(self, weights: Vector, scores: Vector) -> float:
        # −t log(p) − (1 − t) log(1 − p) dla p = sigmoid(z), w postaci, która nie przepełni exp
        losses = [
            (1 - t) * z + log1p(exp(-z)) if z > 0 else log1p(exp(z)) - t * z
            for z, t in zip(scores, self.targets, strict=True)
        ]
        return dot(self.counts, losses) + dot(self._pull(weights), weights) / 2

    def derivatives(self, weights: Vector, scores: Vector) -> tuple[list[float], list[float]]:
        """Gradient Xᵀ(p − t) + kara · wagi oraz krzywizna p(1 − p) każdego wiersza."""
        errors, curvatures = [], []
        for z, t, count in zip(scores, self.targets, self.counts, strict=True):
            # Mniejsza z liczb p i 1 − p zachowuje cyfry, gdy większa zaokrągla się do 1.
            odds = exp(-abs(z))
            doubt = odds / (1 + odds)
            errors.append(count * (1 - t - doubt if z > 0 else doubt - t))
            curvatures.append(count * doubt * (1 - doubt))
        return list(map(add, self.columns @ errors, self._pull(weights))), curvatures

    def newton_step(self, gradient: Vector, curvatures: Vector, tolerance: float) -> Vector:
        """Rozwiązuje układ (Xᵀ diag(krzywizny) X + kary) @ krok = gradient."""
        # Wypisanie hesjanu kosztuje najwięcej, a blisko minimum prawie się on nie zmienia.
        if not self._still_serves(gradient, curvatures):
            self.solve, self.solved_for = self._solver(curvatures), curvatures
            self.n_hessians += 1
        step = self.solve(gradient)
        self.promised = dot(gradient, step)
        if self._is_explicit(self.n_blocks):
            return step

        def times_hessian(vector: Vector) -> Vector:
            weighted = self._bend(self.scores(vector), curvatures)
            return list(map(add, self._times(self.columns, weighted), self._pull(vector)))

        return solve_conjugate_gradient(times_hessian, self.solve, gradient, tolerance)

    def scores(self, weights: Vector) -> list[float]:
        return self._times(self.rows, weights)

    def coefficients(self, weights: Vector) -> tuple[list[list[float]], list[float]]:
        """Komplety wag i ich wyrazy wolne, dla kolumn sprzed centrowania."""
        sets = self._weight_sets(weights)
        slopes = [list(each[:-1]) for each in sets]
        return slopes, [each[-1] - dot(each[:-1], self.centres) for each in sets]

    def _weight_sets(self, weights: Vector) -> Sequence[Vector]:
        return [weights]

    def _is_explicit(self, n_blocks: int) -> bool:
        size = n_blocks * len(self.penalties)
        return isinstance(self.rows, DenseMatrix) and size <= WIDEST_EXPLICIT_HESSIAN

    def _is_cheap(self) -> bool:
        return self.n_blocks * len(self.penalties) <= WIDEST_CHEAP_HESSIAN

    def _solver(self, curvatures: Vector) -> Solver:
        """Dzieli wektor przez hesjan, a jeśli ten jest za duży, przez samą jego przekątną."""
        if self._is_explicit(1):
            return Cholesky(self._hessian(curvatures, 1)).solve
        diagonal = [value or 1.0 for value in map(add, self._squares @ curvatures, self.penalties)]
        return lambda vector: list(map(truediv, vector, diagonal))

    def _hessian(self, curvatures: Vector, penalty_share: float) -> list[list[float]]:
        """Dolny trójkąt. Pierwszym krokom wystarcza oszacowanie z próbki wierszy."""
        width = len(self.penalties)
        first_sample = max(150, 4 * width)
        is_large = len(curvatures) > first_sample and not self._is_cheap()
        if is_large and self.n_hessians < SAMPLED_HESSIANS:
            curvatures = thinned(curvatures, self.sizes, first_sample * 2**self.n_hessians)
        columns = columns_of(compress(self.rows.values, curvatures)) or [()] * width
        lower_triangle = weighted_products(columns, list(filter(None, curvatures)))
        for row, penalty in zip(lower_triangle, self.penalties, strict=True):
            row[-1] += penalty_share * penalty
        return lower_triangle

    def _still_serves(self, gradient: Vector, curvatures: Vector) -> bool:
        """Czy krzywizny są podobne do dawnych, a dawny hesjan szybko prowadził do celu?"""
        if not self.solved_for or self._is_cheap():
            return False
        # Krzywizna odstającego wiersza gaśnie. Gdyby została w hesjanie, kroki byłyby za krótkie.
        if any(new < old / 10 for new, old in zip(curvatures, self.solved_for, strict=True)):
            return False
        changes = map(abs, map(sub, curvatures, self.solved_for))
        sizes = self.sizes * (len(curvatures) // len(self.sizes))
        return (
            dot(changes, sizes) < dot(curvatures, sizes) / 4
            and dot(gradient, self.solve(gradient)) < self.promised / 20
        )

    @cached_property
    def _squares(self) -> Matrix:
        return self.columns.squared()

    def _bend(self, changes: Vector, curvatures: Vector) -> list[float]:
        """Jak zmienią się prawdopodobieństwa po małych zmianach wyników."""
        return list(map(mul, changes, curvatures))

    def _times(self, matrix: Matrix, vector: Vector) -> list[float]:
        return matrix @ vector

    def _pull(self, weights: Vector) -> list[float]:
        return list(map(mul, self.penalties, weights))
