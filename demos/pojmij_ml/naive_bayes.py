"""Naiwny klasyfikator Bayesa: log P(klasa) plus logarytm wiarygodności każdej cechy.

Każdy wariant podaje tylko tę sumę, a klasa bazowa zamienia ją na prawdopodobieństwa.
Pomijamy wagi przykładów i uczenie porcjami.
"""

from collections import Counter
from collections.abc import Sequence
from math import dist, exp, inf, isinf, log, pi, sqrt
from operator import add, sub
from typing import Any

from pojmij_ml.base import ProbabilisticClassifier
from pojmij_ml.checks import Data, Labels, as_distribution, check_number, two_classes_of
from pojmij_ml.logspace import log_normalise, log_ratio
from pojmij_ml.stats import columns_of, mean
from pojmij_ml.vectors import Row, Rows, SparseRow, Vector, dot, nonzero, to_dense, z_scores


class NaiveBayes(ProbabilisticClassifier):
    def _fit(self, X: Rows, y: Labels) -> None:
        groups: dict[Any, list[Row]] = {label: [] for label in self.classes_}
        for row, label in zip(X, y, strict=True):
            groups[label].append(row)
        self.class_count_ = [len(rows) for rows in groups.values()]
        self._estimate(list(groups.values()))

    def predict_joint_log_proba(self, X: Data) -> list[list[float]]:
        """log P(klasa) + log P(wiersz | klasa), dla każdego wiersza i każdej klasy."""
        return self._joint_log_proba(self._new_rows(X))

    def predict_log_proba(self, X: Data) -> list[list[float]]:
        return [log_normalise(joint) for joint in self._comparable_joints(X)]

    def predict_proba(self, X: Data) -> list[list[float]]:
        return [list(map(exp, row)) for row in self.predict_log_proba(X)]

    def predict(self, X: Data) -> list[Any]:
        return self._best_classes(self._comparable_joints(X))

    def predict_log_odds(self, X: Data) -> list[float]:
        """log(P(druga klasa) / P(pierwsza)). Różnicuje też wiersze, którym P zaokrągla się do 1."""
        joints = self._comparable_joints(X)
        two_classes_of(self.classes_)
        return [second - first for first, second in joints]

    def _comparable_joints(self, X: Data) -> list[list[float]]:
        joints = self.predict_joint_log_proba(X)
        for index, joint in enumerate(joints):
            if isinf(best := max(joint)) and joint.count(best) > 1:
                raise ValueError(
                    f"Zero likelihoods leave X[{index}] with a posterior of 0/0: "
                    "raise the smoothing (alpha or var_smoothing)"
                )
        return joints

    def _estimate(self, groups: list[list[Row]]) -> None:
        """Z wierszy każdej klasy wyznacza prawdopodobieństwa a priori i wiarygodności."""
        raise NotImplementedError

    def _joint_log_proba(self, X: Rows) -> list[list[float]]:
        raise NotImplementedError


def _priors(name: str, given: Vector | None, sizes: list[int]) -> list[float]:
    if given is None:
        return [size / sum(sizes) for size in sizes]
    return list(as_distribution(name, given, len(sizes)))


class GaussianNB(NaiveBayes):
    """W obrębie klasy każda cecha ma własny rozkład normalny."""

    def __init__(self, *, priors: Vector | None = None, var_smoothing: float = 1e-9):
        self.priors = priors
        self.var_smoothing = var_smoothing

    def _estimate(self, groups: list[list[Any]]) -> None:
        self.class_prior_ = _priors("priors", self.priors, self.class_count_)
        tables = list(map(columns_of, groups))
        self.theta_ = [list(map(mean, columns)) for columns in tables]
        variances = [list(map(_variance, *each)) for each in zip(tables, self.theta_, strict=True)]
        self.epsilon_ = self._smoothing(variances)
        self.var_ = [[variance + self.epsilon_ for variance in row] for row in variances]
        _require_spread(self.var_)

    def _joint_log_proba(self, X: Sequence[Any]) -> list[list[float]]:
        by_class = []
        for prior, means, variances in zip(self.class_prior_, self.theta_, self.var_, strict=True):
            spreads = list(map(sqrt, variances))
            at_peak = log_ratio(prior) - sum(log(2 * pi * var) for var in variances) / 2
            standardised = (z_scores(row, means, spreads) for row in X)
            by_class.append([at_peak - dot(z, z) / 2 for z in standardised])
        return [list(joint) for joint in zip(*by_class, strict=True)]

    def _smoothing(self, variances: list[list[float]]) -> float:
        """Odrobina dodawana do każdej wariancji, aby żaden dzwon nie miał zerowej szerokości."""
        shares, widest = _priors("priors", None, self.class_count_), 0.0
        for means, within in zip(columns_of(self.theta_), columns_of(variances), strict=True):
            # Wariancja całej cechy to wariancja wewnątrz klas plus wariancja ich średnich.
            centre = dot(shares, means) if min(means) < max(means) else means[0]
            between = [(each - centre) ** 2 for each in means]
            widest = max(widest, dot(shares, within) + dot(shares, between))
        # Gdy wszystkie cechy są stałe, każda wspólna wariancja daje to samo: rozkład a priori.
        return self.var_smoothing * widest if widest else 1.0

    def _check_params(self) -> None:
        check_number("var_smoothing", self.var_smoothing, 0, 1e30)


def _variance(values: Vector, centre: float) -> float:
    return dist(values, (centre,) * len(values)) ** 2 / len(values)


def _require_spread(variances: list[list[float]]) -> None:
    for row in variances:
        if 0 in row:
            raise ValueError(
                f"Column {row.index(0)} has no variance within a class: raise var_smoothing"
            )


class CountingNB(NaiveBayes):
    """Warianty, które zliczają cechy. Do każdego wyniku dodają `alpha`, aby uniknąć zer."""

    _accepts_sparse_rows = True

    def __init__(
        self, *, alpha: float = 1.0, fit_prior: bool = True, class_prior: Vector | None = None
    ):
        self.alpha = alpha
        self.fit_prior = fit_prior
        self.class_prior = class_prior

    def _check_params(self) -> None:
        check_number("alpha", self.alpha, 0)

    def _estimate(self, groups: list[list[Row]]) -> None:
        self._estimate_priors()
        counts = [[0.0] * self.n_features_in_ for _ in groups]
        for totals, rows in zip(counts, groups, strict=True):
            for row in rows:
                for column, count in self._counts(row):
                    totals[column] += count
        self.feature_count_ = counts
        self._estimate_likelihoods(self.class_count_)

    def _estimate_priors(self) -> None:
        weights = self.class_count_ if self.fit_prior else [1] * len(self.classes_)
        priors = _priors("class_prior", self.class_prior, weights)
        self.class_log_prior_ = list(map(log_ratio, priors))

    def _counts(self, row: Row) -> list[tuple[int, float]]:
        # Zera pomijamy: tak jest szybciej, a 0 · (−inf) dałoby NaN.
        counts = nonzero(row)
        for column, count in counts:
            if count < 0:
                raise ValueError(f"Counts cannot be negative, got {count!r} in column {column}")
        return counts

    def _log_shares(self, counts: Vector) -> list[float]:
        total = sum(counts) + self.alpha * len(counts)
        return [log_ratio(count + self.alpha, total) for count in counts]

    def _estimate_likelihoods(self, sizes: list[int]) -> None:
        raise NotImplementedError


def _evidence(counts: list[tuple[int, float]], weights: Vector) -> float:
    total = 0.0
    for column, count in counts:
        total += count * weights[column]
    return total


class MultinomialNB(CountingNB):
    """Każde słowo tekstu jest losowane z worka słów jego klasy."""

    def _estimate_likelihoods(self, sizes: list[int]) -> None:
        self.feature_log_prob_ = [self._log_shares(counts) for counts in self.feature_count_]

    def _joint_log_proba(self, X: Rows) -> list[list[float]]:
        classes = list(zip(self.class_log_prior_, self.feature_log_prob_, strict=True))
        return [
            [log_prior + _evidence(counts, log_probs) for log_prior, log_probs in classes]
            for counts in map(self._counts, X)
        ]


class ComplementNB(CountingNB):
    """Słowo przemawia za klasą, gdy jest rzadkie w pozostałych. Rozkład a priori nie gra roli."""

    def _estimate_likelihoods(self, sizes: list[int]) -> None:
        totals = [sum(column) for column in columns_of(self.feature_count_)]
        complements = [list(map(sub, totals, counts)) for counts in self.feature_count_]
        self.feature_log_prob_ = [
            [-log_share for log_share in self._log_shares(counts)] for counts in complements
        ]

    def _joint_log_proba(self, X: Rows) -> list[list[float]]:
        return [
            [_evidence(counts, weights) for weights in self.feature_log_prob_]
            for counts in map(self._counts, X)
        ]


class BernoulliNB(CountingNB):
    """Cecha jest obecna (powyżej `binarize`) albo nieobecna. Jedno i drugie jest przesłanką."""

    def __init__(
        self,
        *,
        alpha: float = 1.0,
        binarize: float = 0.0,
        fit_prior: bool = True,
        class_prior: Vector | None = None,
    ):
        super().__init__(alpha=alpha, fit_prior=fit_prior, class_prior=class_prior)
        self.binarize = binarize

    def _check_params(self) -> None:
        super()._check_params()
        check_number("binarize", self.binarize)

    def _counts(self, row: Row) -> list[tuple[int, float]]:
        if isinstance(row, SparseRow) and self.binarize < 0:
            row = to_dense(row)  # jego zera liczą się jako obecne
        entries = row.items() if isinstance(row, SparseRow) else enumerate(row)
        return [(column, 1.0) for column, value in entries if value > self.binarize]

    def _estimate_likelihoods(self, sizes: list[int]) -> None:
        alpha = self.alpha
        classes = list(zip(self.feature_count_, sizes, strict=True))
        self.feature_log_prob_ = [
            [log_ratio(count + alpha, size + 2 * alpha) for count in counts]
            for counts, size in classes
        ]
        self.absent_log_prob_ = [
            [log_ratio(size - count + alpha, size + 2 * alpha) for count in counts]
            for counts, size in classes
        ]
        self._shortcuts_ = list(
            map(_start_from_absent, self.feature_log_prob_, self.absent_log_prob_)
        )

    def _joint_log_proba(self, X: Rows) -> list[list[float]]:
        classes = list(zip(self.class_log_prior_, self._shortcuts_, strict=True))
        return [
            [
                -inf
                if required and not required.issubset(dict(present))
                else log_prior + all_absent + _evidence(present, gains)
                for log_prior, (all_absent, gains, required) in classes
            ]
            for present in map(self._counts, X)
        ]


def _start_from_absent(present: Vector, absent: Vector) -> tuple[float, list[float], set[int]]:
    """Logarytm wiarygodności pustego wiersza oraz to, co dodaje do niego każda obecna cecha.

    Wiersz kosztuje wtedy tyle, ile ma słów, a nie tyle, ile cały słownik. Przy alpha=0 cecha,
    której w klasie nigdy nie brakło, zaczęłaby sumę od −inf, więc takie cechy zwracamy osobno.
    """
    required = {column for column, value in enumerate(absent) if value == -inf}
    finite = [0.0 if value == -inf else value for value in absent]
    return sum(finite), list(map(sub, present, finite)), required


class CategoricalNB(CountingNB):
    """Każda cecha to numer kategorii: 0, 1, 2… Kolejność numerów nie ma znaczenia."""

    _accepts_sparse_rows = False

    def _estimate(self, groups: list[list[Any]]) -> None:
        self._estimate_priors()
        tallies = [list(map(Counter, columns_of(map(_codes, rows)))) for rows in groups]
        self.n_categories_, self.category_count_ = [], []
        for feature in zip(*tallies, strict=True):
            codes = range(1 + max(map(max, feature)))
            self.n_categories_.append(len(codes))
            self.category_count_.append([[tally[code] for code in codes] for tally in feature])
        self.feature_log_prob_ = [list(map(self._log_shares, n)) for n in self.category_count_]

    def _joint_log_proba(self, X: Sequence[Any]) -> list[list[float]]:
        joints = []
        for row in X:
            joint = self.class_log_prior_
            for column, code in enumerate(_codes(row)):
                if code >= self.n_categories_[column]:
                    raise ValueError(f"Category {code} of column {column} did not occur in fit")
                joint = list(map(add, joint, (p[code] for p in self.feature_log_prob_[column])))
            joints.append(joint)
        return joints


def _codes(row: Vector) -> list[int]:
    for column, value in enumerate(row):
        if value % 1 or not 0 <= value <= 100_000:
            raise ValueError(f"Column {column} needs codes 0, 1… up to 100000, got {value!r}")
    return list(map(int, row))
