"""Kalibracja dla dwóch klas: żeby „80%” naprawdę sprawdzało się w 80% przypadków.

Kalibrator uczy się na wynikach i etykietach, których model nie widział. Potem jego `predict`
zamienia wyniki modelu na prawdopodobieństwa klasy pozytywnej.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import compress, pairwise
from math import exp, log
from typing import Any, Self

from pojmij_ml.base import Estimator, ProbabilisticClassifier, clone, is_classifier
from pojmij_ml.checks import (
    Data,
    Labels,
    as_column,
    as_numbers,
    as_probabilities,
    as_sequence,
    check_choice,
    check_integer,
    check_lengths,
    is_positive,
    two_classes_of,
)
from pojmij_ml.cross_entropy import CrossEntropy
from pojmij_ml.logspace import sigmoid
from pojmij_ml.model_selection import Folds, positive_scores, splits_of, take
from pojmij_ml.newton import newton_steps
from pojmij_ml.roots import sign_change
from pojmij_ml.stats import columns_of, deviations, mean
from pojmij_ml.vectors import Vector, dot


class Calibrator(Estimator):
    def fit(self, scores: Data, y: Data = None) -> Self:
        scores, y = as_numbers("scores", scores), as_column("y", y)
        check_lengths(scores=scores, y=y)
        two_classes_of(y)
        self._estimate(scores, is_positive(y))
        return self

    def predict(self, scores: Data) -> list[float]:
        self._require_fitted()
        return list(map(self._probability, as_numbers("scores", scores)))

    def _estimate(self, scores: Vector, outcomes: list[bool]) -> None:
        raise NotImplementedError

    def _probability(self, score: float) -> float:
        raise NotImplementedError


class SigmoidCalibrator(Calibrator):
    """Metoda Platta: regresja logistyczna, której jedyną cechą jest wynik modelu."""

    def _estimate(self, scores: Vector, outcomes: list[bool]) -> None:
        # Cele odsunięte nieco od 0 i 1 dają skończone nachylenie, nawet gdy wyniki
        # bezbłędnie rozdzielają klasy.
        high = (outcomes.count(True) + 1) / (outcomes.count(True) + 2)
        low = 1 / (outcomes.count(False) + 2)
        targets = [high if outcome else low for outcome in outcomes]
        loss = CrossEntropy([[score] for score in _without_noise(scores, targets)], targets, 0.0)
        *_, weights = newton_steps(loss)
        [[self.slope_]], [self.intercept_] = loss.coefficients(weights)

    def _probability(self, score: float) -> float:
        return sigmoid(self.slope_ * score + self.intercept_)


def _without_noise(scores: Vector, targets: Vector) -> Vector:
    """Wyniki w rodzaju 1e-150 i 1e-170 traktuje jak równe, aby krzywa pozostała płaska.

    Rozdzieliłoby je dopiero astronomiczne nachylenie, które każdy zwykły wynik zamienia w 0 albo 1.
    Próg jest ten sam co w scikit-learn: pochodna straty po nachyleniu nie przekracza 1e-6.
    """
    derivative = dot(deviations(scores), deviations(targets))
    return scores if abs(derivative) > 1e-6 else [0.0] * len(scores)


class TemperatureCalibrator(Calibrator):
    """Dzieli logarytm szansy przez jedną liczbę dodatnią, więc nie zmienia żadnej decyzji."""

    def _estimate(self, scores: Vector, outcomes: list[bool]) -> None:
        margins = [z if outcome else -z for z, outcome in zip(scores, outcomes, strict=True)]

        def slope(log_temperature: float) -> float:
            coldness = exp(-log_temperature)
            return sum([m * sigmoid(-m * coldness) for m in margins])

        # Entropia krzyżowa ma jedną dolinę, a na jej dnie pochodna zmienia znak.
        self.temperature_ = exp(sign_change(slope, -10.0, 10.0))

    def _probability(self, score: float) -> float:
        return sigmoid(score / self.temperature_)


class IsotonicCalibrator(Calibrator):
    """Niemalejąca krzywa najbliższa danym: sąsiednie bloki, które psują porządek, łączymy."""

    def _estimate(self, scores: Vector, outcomes: list[bool]) -> None:
        # Wyniki różne tylko o błąd zaokrąglenia to jeden punkt, jak w scikit-learn.
        ties: list[tuple[float, list[bool]]] = []
        for score, outcome in sorted(zip(scores, outcomes, strict=True)):
            if not ties or score - ties[-1][0] >= 1e-15:
                ties.append((score, []))
            ties[-1][1].append(outcome)

        blocks: list[tuple[float, float, int, int]] = []
        for score, tied in ties:
            start, positives, size = score, sum(tied), len(tied)
            while blocks and blocks[-1][2] / blocks[-1][3] >= positives / size:
                start, _, earlier_positives, earlier_size = blocks.pop()
                positives, size = positives + earlier_positives, size + earlier_size
            blocks.append((start, score, positives, size))

        corners = {x: positives / size for *ends, positives, size in blocks for x in ends}
        self.X_thresholds_ = list(corners)
        self.y_thresholds_ = list(corners.values())

    def _probability(self, score: float) -> float:
        xs, ys = self.X_thresholds_, self.y_thresholds_
        right = bisect_right(xs, score)
        if right in (0, len(xs)):
            return ys[0] if right == 0 else ys[-1]
        left = right - 1
        return ys[left] + (ys[right] - ys[left]) * (score - xs[left]) / (xs[right] - xs[left])


CALIBRATORS: dict[str, type[Calibrator]] = {
    "sigmoid": SigmoidCalibrator,
    "isotonic": IsotonicCalibrator,
    "temperature": TemperatureCalibrator,
}


class CalibratedClassifierCV(ProbabilisticClassifier):
    """Średnia z modeli, z których każdy skalibrowano na innej, odłożonej części danych."""

    def __init__(self, estimator: Estimator, *, method: str = "sigmoid", cv: Folds = 5):
        self.estimator = estimator
        self.method = method
        self.cv = cv

    def _fit(self, X: Sequence[Any], y: Labels) -> None:
        two_classes_of(self.classes_)
        pairs = []
        for train, test in splits_of(self.cv, X, y, stratify=True):
            if len(set(take(y, train))) < 2 or len(set(take(y, test))) < 2:
                raise ValueError("A fold lacks one of the classes: use fewer folds or more data")
            model = clone(self.estimator).fit(take(X, train), take(y, train))
            scores = self._scores(model, take(X, test))
            pairs.append((model, CALIBRATORS[self.method]().fit(scores, take(y, test))))
        self.calibrated_classifiers_ = pairs

    def predict_proba(self, X: Data) -> list[list[float]]:
        self._require_fitted()
        self._check_names(X)
        X = self._read_rows(X)
        by_fold = [
            calibrator.predict(self._scores(model, X))
            for model, calibrator in self.calibrated_classifiers_
        ]
        return [[1 - p, p] for p in map(mean, columns_of(by_fold))]

    def _scores(self, model: Any, X: Sequence[Any]) -> list[float]:
        if self.method == "temperature" and not hasattr(model, "decision_function"):
            # Temperatura dzieli logarytm szansy. Dzięki 1e-12, jak w scikit-learn, jest skończony.
            return [log(p + 1e-12) - log(q + 1e-12) for q, p in model.predict_proba(X)]
        return positive_scores(model, X)

    def _check_params(self) -> None:
        check_choice("method", self.method, CALIBRATORS)
        scored = any(
            hasattr(self.estimator, name) for name in ("decision_function", "predict_proba")
        )
        if not (scored and is_classifier(self.estimator)):
            raise ValueError(f"estimator must be a classifier with scores, got {self.estimator!r}")

    def _read_rows(self, X: Data) -> Sequence[Any]:
        return as_sequence("X", X)  # to mogą być także teksty: sprawdzi je kalibrowany model

    def _remember_columns(self, X: Data, rows: Sequence[Any]) -> None:
        self._remember_names(X)


def calibration_bins(
    y_true: Data,
    y_prob: Data,
    *,
    pos_label: Any = None,
    n_bins: int = 5,
    strategy: str = "uniform",
) -> list[tuple[float, float, int]]:
    """Dla niepustych przedziałów: odsetek pozytywnych, średnie prawdopodobieństwo i liczność."""
    y_true, y_prob = as_column("y_true", y_true), as_probabilities("y_prob", y_prob)
    check_lengths(y_true=y_true, y_prob=y_prob)
    n_bins = check_integer("n_bins", n_bins, 1)
    check_choice("strategy", strategy, ("uniform", "quantile"))
    ordered = sorted(y_prob)
    edges = [i * (1 / n_bins) for i in range(1, n_bins)]
    if strategy == "quantile":
        edges = [_quantile(ordered, share) for share in edges]
    ordered_hits = sorted(compress(y_prob, is_positive(y_true, pos_label)))
    bins = zip(_cut(ordered_hits, edges), _cut(ordered, edges), strict=True)
    return [(len(hits) / len(ps), mean(ps), len(ps)) for hits, ps in bins if ps]


def _cut(ordered: Vector, edges: Vector) -> list[Vector]:
    """Wartość równa granicy trafia do niższego przedziału."""
    ends = [0, *(bisect_right(ordered, edge) for edge in edges), len(ordered)]
    return [ordered[start:end] for start, end in pairwise(ends)]


def calibration_curve(
    y_true: Data,
    y_prob: Data,
    *,
    pos_label: Any = None,
    n_bins: int = 5,
    strategy: str = "uniform",
) -> tuple[list[float], list[float]]:
    """Krzywa kalibracji: co zaszło w każdym przedziale i co w nim przewidywano."""
    bins = calibration_bins(y_true, y_prob, pos_label=pos_label, n_bins=n_bins, strategy=strategy)
    return [observed for observed, _, _ in bins], [predicted for _, predicted, _ in bins]


def _quantile(ordered: Vector, share: float) -> float:
    below, fraction = divmod(share * (len(ordered) - 1), 1)
    low, high = ordered[int(below)], ordered[min(int(below) + 1, len(ordered) - 1)]
    return low + (high - low) * fraction
