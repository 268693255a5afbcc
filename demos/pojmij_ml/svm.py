"""Maszyna wektorów nośnych: z(x) = Σ βᵢ · k(xᵢ, x) + b, gdzie k jest funkcją jądrową.

Współczynniki β znajduje algorytm SMO. Pomijamy wagi klas i prawdopodobieństwa.
"""

from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, combinations, repeat
from math import dist, exp
from typing import Any, NamedTuple

from pojmij_ml.base import Classifier
from pojmij_ml.checks import Data, Labels, check_choice, check_integer, check_number, two_classes_of
from pojmij_ml.stats import columns_of, mean, variance
from pojmij_ml.vectors import Vector, dot

Kernel = Callable[[Vector, Sequence[Vector]], list[float]]
"""Podobieństwa jednego punktu do każdego z podanych."""
MOST_ROWS, REMEMBERED_VALUES, REVIEW_EVERY = 20_000, 8_000_000, 10


def smo(
    X: Sequence[Vector], signs: Vector, kernel: Kernel, *, C: float, tol: float, max_iter: int
) -> tuple[list[float], float]:
    """Współczynniki β i wyraz wolny b dla etykiet −1 i +1.

    Każde β ma znak swojej etykiety i moduł najwyżej C, a ich suma wynosi zero. Nie da się więc
    zmienić jednego: w każdym kroku jedno β rośnie, a drugie o tyle samo maleje.
    """

    @lru_cache(maxsize=REMEMBERED_VALUES // len(X))
    def similarities(i: int) -> Vector:
        return array("d", kernel(X[i], X))

    own = [kernel(row, [row])[0] for row in X]
    lows, highs = [min(0, C * sign) for sign in signs], [max(0, C * sign) for sign in signs]
    betas, everyone = [0.0] * len(X), range(len(X))
    # Takiego b chciałby każdy punkt, żeby leżeć dokładnie na brzegu marginesu.
    wanted = list(signs)
    active: Sequence[int] = everyone
    for done in range(max_iter):
        # Zwykle szukamy tylko wśród punktów, które ostatnio mogły się ruszyć. Koniec ogłaszamy
        # dopiero po przejrzeniu wszystkich.
        for pool in (active if done % REVIEW_EVERY else everyone, everyone):
            rising = [n for n in pool if betas[n] < highs[n]]
            falling = [n for n in pool if betas[n] > lows[n]]
            i, lowest = max(rising, key=wanted.__getitem__), min(map(wanted.__getitem__, falling))
            if wanted[i] - lowest >= tol:
                break
        else:
            on_margin = [wanted[n] for n in falling if betas[n] < highs[n]]
            return betas, mean(on_margin) if on_margin else (wanted[i] + lowest) / 2
        gaps = {n: wanted[i] - wanted[n] for n in falling if wanted[n] < wanted[i]}
        if pool is everyone:
            active = sorted({*gaps, *(n for n in rising if wanted[n] > lowest)})
        # Do pary bierzemy punkt, z którym krok da najwięcej. `apart` to kwadraty odległości.
        to_i = similarities(i)
        apart = {n: max(own[i] + own[n] - 2 * to_i[n], 1e-12) for n in gaps}
        _, j = max((gaps[n] ** 2 / squared, n) for n, squared in apart.items())
        room_up, room_down = highs[i] - betas[i], betas[j] - lows[j]
        step = min(gaps[j] / apart[j], room_up, room_down)
        betas[i] = highs[i] if step == room_up else betas[i] + step
        betas[j] = lows[j] if step == room_down else betas[j] - step
        changes = zip(wanted, to_i, similarities(j), strict=True)
        wanted = [b - step * (up - down) for b, up, down in changes]
    raise ValueError(f"No convergence in {max_iter} steps: standardise the features or lower C")


class Duel(NamedTuple):
    """Maszyna dla jednej pary klas. Dodatni wynik wskazuje klasę `winner`."""

    winner: int
    loser: int
    betas: dict[int, float]
    intercept: float


class SVC(Classifier):
    """Przy wielu klasach każda para ma własną maszynę, a o wyniku rozstrzyga głosowanie."""

    def __init__(
        self,
        *,
        C: float = 1.0,
        kernel: str = "rbf",
        gamma: float | str = "scale",
        tol: float = 1e-3,
        max_iter: int = 100_000,
    ):
        self.C = C
        self.kernel = kernel
        self.gamma = gamma
        self.tol = tol
        self.max_iter = max_iter

    def _fit(self, X: Sequence[Vector], y: Labels) -> None:
        self._is_linear_ = self.kernel == "linear"
        if len(self.classes_) < 2:
            two_classes_of(self.classes_)
        if len(X) > MOST_ROWS:
            raise ValueError(f"SVC takes at most {MOST_ROWS} rows, got {len(X)}: fit a sample")
        self.gamma_ = self._gamma(X)
        members = [[n for n, label in enumerate(y) if label == each] for each in self.classes_]
        # Tak jak w scikit-learn: z dwóch klas dodatnia jest druga, a przy wielu pierwsza z pary.
        pairs = [(1, 0)] if len(members) == 2 else combinations(range(len(members)), 2)
        self._duels_ = [self._duel(X, members, *pair) for pair in pairs]
        used = {n for duel in self._duels_ for n in duel.betas}
        self.support_ = [n for rows in members for n in rows if n in used]
        self.n_support_ = [len(used.intersection(rows)) for rows in members]
        self.support_vectors_ = [list(X[n]) for n in self.support_]
        self.intercept_ = [duel.intercept for duel in self._duels_]
        self._betas_ = [[duel.betas.get(n, 0.0) for n in self.support_] for duel in self._duels_]
        self.dual_coef_ = self._by_opponent([self.classes_.index(y[n]) for n in self.support_])
        if self._is_linear_:
            columns = columns_of(self.support_vectors_)
            self.coef_ = [[dot(betas, column) for column in columns] for betas in self._betas_]

    def _duel(self, X: Sequence[Vector], members: list[list[int]], winner: int, loser: int) -> Duel:
        rows = members[winner] + members[loser]
        signs = [1.0] * len(members[winner]) + [-1.0] * len(members[loser])
        points = [tuple(X[n]) for n in rows]
        betas, intercept = smo(
            points, signs, self._kernel, C=self.C, tol=self.tol, max_iter=self.max_iter
        )
        support = {n: beta for n, beta in zip(rows, betas, strict=True) if beta}
        return Duel(winner, loser, support, intercept)

    def _kernel(self, point: Vector, others: Sequence[Vector]) -> list[float]:
        if self._is_linear_:
            return list(map(dot, others, repeat(point)))
        gamma = self.gamma_
        return [exp(-gamma * d * d) for d in map(dist, others, repeat(point))]

    def decision_function(self, X: Data) -> list[Any]:
        """Dla dwóch klas z(x). Dla wielu: głosy klasy plus ułamek, który rośnie z przewagą."""
        scores = self._scores(X)
        if len(self.classes_) == 2:
            return [z for [z] in scores]
        return [
            [vote + lead / (3 * (abs(lead) + 1)) for vote, lead in zip(*tally, strict=True)]
            for tally in map(self._tally, scores)
        ]

    def predict(self, X: Data) -> list[Any]:
        return self._best_classes([votes for votes, _ in map(self._tally, self._scores(X))])

    def _scores(self, X: Data) -> list[list[float]]:
        """Wynik każdej maszyny dla każdego wiersza."""
        rows = self._new_rows(X)
        if self._is_linear_:
            machines = list(zip(self.coef_, self.intercept_, strict=True))
        else:
            machines = list(zip(self._betas_, self.intercept_, strict=True))
            vectors = list(map(tuple, self.support_vectors_))
            rows = (self._kernel(tuple(row), vectors) for row in rows)
        return [[dot(weights, row) + b for weights, b in machines] for row in rows]

    def _tally(self, scores: Vector) -> tuple[list[float], list[float]]:
        votes, leads = [0.0] * len(self.classes_), [0.0] * len(self.classes_)
        for duel, z in zip(self._duels_, scores, strict=True):
            votes[duel.winner if z > 0 else duel.loser] += 1
            leads[duel.winner] += z
            leads[duel.loser] -= z
        return votes, leads

    def _by_opponent(self, classes: list[int]) -> list[list[float]]:
        """W kolumnie stoją współczynniki jednego wektora nośnego przeciw kolejnym obcym klasom."""
        table = [[0.0] * len(classes) for _ in self.classes_[1:]]
        for duel, betas in zip(self._duels_, self._betas_, strict=True):
            for at, (own, beta) in enumerate(zip(classes, betas, strict=True)):
                if beta:
                    other = duel.loser if own == duel.winner else duel.winner
                    table[other - (other > own)][at] = beta
        return table

    def _gamma(self, X: Sequence[Vector]) -> float:
        if not isinstance(self.gamma, str):
            return self.gamma
        if self.gamma == "auto":
            return 1 / self.n_features_in_
        spread = variance(list(chain.from_iterable(X)))
        return 1 / (self.n_features_in_ * spread) if spread > 1e-300 else 1.0

    def _check_params(self) -> None:
        check_number("C", self.C, 1e-12, 1e12)
        check_choice("kernel", self.kernel, ["linear", "rbf"])
        if isinstance(self.gamma, str):
            check_choice("gamma", self.gamma, ["scale", "auto"])
        else:
            check_number("gamma", self.gamma, 0)
        check_number("tol", self.tol, 1e-14, 1)
        check_integer("max_iter", self.max_iter, 1)
