"""Jak dobre są przewidywania: jako decyzje, ranking, prawdopodobieństwa, liczby i skupienia."""

from collections import Counter
from collections.abc import Sequence, Sized
from itertools import accumulate, chain, compress, pairwise, repeat
from math import dist, fsum, inf, log, sqrt
from operator import eq, sub
from typing import Any

from pojmij_ml.checks import (
    Data,
    Labels,
    as_column,
    as_dense_rows,
    as_distributions,
    as_label_pairs,
    as_number_pairs,
    as_numbers,
    as_probabilities,
    as_sequence,
    check_choice,
    check_lengths,
    classes_of,
    is_positive,
    two_classes_of,
)
from pojmij_ml.native import plain
from pojmij_ml.scores import accuracy_score as accuracy_score
from pojmij_ml.scores import r2_score as r2_score
from pojmij_ml.vectors import Vector, dot

# Odstęp między 1 a następną liczbą danego typu. Przycinamy do niego prawdopodobieństwa, więc
# strata jednego przykładu nie przekracza około 36.
EPSILONS = {"float64": 2.0**-52, "float32": 2.0**-23, "float16": 2.0**-10}


def confusion_matrix(y_true: Data, y_pred: Data, *, labels: Data = None) -> list[list[int]]:
    """Macierz pomyłek: wiersz to klasa prawdziwa, a kolumna to klasa przewidziana."""
    pairs = Counter(zip(*as_label_pairs(y_true, y_pred), strict=True))
    labels = classes_of(chain(*pairs)) if labels is None else as_column("labels", labels)
    return [[pairs[true, guess] for guess in labels] for true in labels]


def precision_score(
    y_true: Data,
    y_pred: Data,
    *,
    pos_label: Any = 1,
    average: str | None = "binary",
    zero_division: float = 0,
) -> Any:
    """Precyzja: jaka część alarmów jest słuszna, TP / (TP + FP)."""
    return _share_of_hits(y_true, y_pred, 0, pos_label, average, zero_division)


def recall_score(
    y_true: Data,
    y_pred: Data,
    *,
    pos_label: Any = 1,
    average: str | None = "binary",
    zero_division: float = 0,
) -> Any:
    """Czułość: jaka część przykładów pozytywnych dostaje alarm, TP / (TP + FN)."""
    return _share_of_hits(y_true, y_pred, 1, pos_label, average, zero_division)


def f1_score(
    y_true: Data,
    y_pred: Data,
    *,
    pos_label: Any = 1,
    average: str | None = "binary",
    zero_division: float = 0,
) -> Any:
    """Średnia harmoniczna precyzji i czułości, 2 TP / (2 TP + FP + FN)."""
    return _share_of_hits(y_true, y_pred, 0.5, pos_label, average, zero_division)


def _share_of_hits(
    y_true: Data, y_pred: Data, weight: float, pos_label: Any, average: str | None, if_empty: float
) -> float | list[float]:
    """Trafienia klasy podzielone przez średnią ważoną liczby jej przykładów i jej wskazań."""
    check_choice("average", average, ["binary", "micro", "macro", "weighted", None])
    check_choice("zero_division", if_empty, [0, 1])
    y_true, y_pred = as_label_pairs(y_true, y_pred)
    actual: Counter[Any] = Counter(y_true)
    predicted: Counter[Any] = Counter(y_pred)
    hits = Counter(compress(y_true, map(eq, y_true, y_pred)))
    classes = classes_of(actual | predicted)

    def score(label: Any) -> float:
        total = weight * actual[label] + (1 - weight) * predicted[label]
        return hits[label] / total if total else float(if_empty)

    if average == "binary":
        if len(classes) > 2:
            raise ValueError(f"There are {len(classes)} classes: choose another average")
        if len(classes) == 2:
            check_choice("pos_label", plain(pos_label), classes)
        return score(plain(pos_label))
    if average == "micro":
        return hits.total() / len(y_true)
    if average == "weighted":
        return fsum(score(label) * actual[label] for label in classes) / len(y_true)
    scores = list(map(score, classes))
    return fsum(scores) / len(scores) if average == "macro" else scores


def roc_curve(
    y_true: Data, y_score: Data, *, pos_label: Any = None, drop_intermediate: bool = True
) -> tuple[list[float], list[float], list[float]]:
    """Odsetki fałszywych alarmów i wykryć dla reguły `wynik >= próg` oraz kolejne progi."""
    y_true, y_score = as_column("y_true", y_true), as_numbers("y_score", y_score)
    check_lengths(y_true=y_true, y_score=y_score)
    two_classes_of(y_true)
    positives = Counter(compress(y_score, is_positive(y_true, pos_label)))
    samples: Counter[float] = Counter(y_score)

    # Przykłady o równym wyniku przekraczają próg razem, co daje jeden ukośny krok.
    thresholds = sorted(samples, reverse=True)
    steps = [(samples[score] - positives[score], positives[score]) for score in thresholds]
    false_positives = list(accumulate(right for right, _ in steps))
    true_positives = list(accumulate(up for _, up in steps))
    kept = [
        i
        for i in range(len(steps))
        if not drop_intermediate or i in (0, len(steps) - 1) or steps[i] != steps[i + 1]
    ]
    return (
        [0.0, *(false_positives[i] / false_positives[-1] for i in kept)],
        [0.0, *(true_positives[i] / true_positives[-1] for i in kept)],
        [inf, *(float(thresholds[i]) for i in kept)],
    )


def roc_auc_score(y_true: Data, y_score: Data) -> float:
    """Pole pod krzywą ROC: jak często przykład pozytywny wyprzedza negatywny (remis to 1/2)."""
    false_rates, true_rates, _ = roc_curve(y_true, y_score)
    points = zip(false_rates, true_rates, strict=True)
    return sum((x1 - x0) * (y0 + y1) / 2 for (x0, y0), (x1, y1) in pairwise(points))


def log_loss(y_true: Data, y_proba: Data, *, labels: Data = None) -> float:
    """Entropia krzyżowa: średnia z −log(prawdopodobieństwo przypisane prawdziwej klasie).

    Przykład ma prawdopodobieństwa wszystkich klas albo tylko klasy pozytywnej.
    """
    epsilon = EPSILONS.get(str(getattr(y_proba, "dtype", "")).lower(), EPSILONS["float64"])
    y_true, y_proba = as_column("y_true", y_true), as_sequence("y_proba", y_proba)
    check_lengths(y_true=y_true, y_proba=y_proba)
    classes = classes_of(y_true if labels is None else as_column("labels", labels))
    if classes in ([0], [1]):
        classes = [0, 1]
    if len(classes) < 2:
        raise ValueError("There is only one class: name all of them in labels")
    for label in classes_of(y_true):
        check_choice("Each label of y_true", label, classes)

    given = _given_to_truth(y_true, y_proba, classes)
    highest = 1 - epsilon
    clipped = [epsilon if p < epsilon else highest if p > highest else p for p in given]
    return -fsum(map(log, clipped)) / len(clipped)


def _given_to_truth(y_true: Labels, y_proba: Sequence[Any], classes: Labels) -> Vector:
    if isinstance(y_proba[0], Sized) and len(y_proba[0]) > 1:
        rows = as_distributions("y_proba", y_proba, len(classes))
        return [row[classes.index(label)] for row, label in zip(rows, y_true, strict=True)]
    _, positive = two_classes_of(classes)
    pairs = zip(as_probabilities("y_proba", y_proba), y_true, strict=True)
    return [p if label == positive else 1 - p for p, label in pairs]


def brier_score_loss(y_true: Data, y_proba: Data, *, pos_label: Any = None) -> float:
    """Średni kwadrat różnicy między prawdopodobieństwem a tym, co zaszło: zerem lub jedynką."""
    y_true, y_proba = as_column("y_true", y_true), as_probabilities("y_proba", y_proba)
    check_lengths(y_true=y_true, y_proba=y_proba)
    outcomes = is_positive(y_true, pos_label)
    return _mean_square(list(map(sub, y_proba, outcomes)))


def mean_squared_error(y_true: Data, y_pred: Data) -> float:
    """Błąd średniokwadratowy."""
    return _mean_square(list(map(sub, *as_number_pairs(y_true, y_pred))))


def _mean_square(errors: Vector) -> float:
    return dot(errors, errors) / len(errors)


def root_mean_squared_error(y_true: Data, y_pred: Data) -> float:
    """Pierwiastek z błędu średniokwadratowego: ma tę samą jednostkę co przewidywana liczba."""
    return sqrt(mean_squared_error(y_true, y_pred))


def mean_absolute_error(y_true: Data, y_pred: Data) -> float:
    """Średni błąd bezwzględny."""
    pairs = zip(*as_number_pairs(y_true, y_pred), strict=True)
    errors = [abs(true - guess) for true, guess in pairs]
    return fsum(errors) / len(errors)


def silhouette_score(X: Data, labels: Data) -> float:
    """Średnia sylwetka, od −1 do 1: o ile bliżej punktom do swojego skupienia niż do obcego."""
    points, labels = as_dense_rows(X), as_column("labels", labels)
    check_lengths(X=points, labels=labels)
    clusters: dict[Any, list[Vector]] = {label: [] for label in classes_of(labels)}
    if not 1 < len(clusters) < len(points):
        raise ValueError(
            f"A silhouette needs from 2 to {len(points) - 1} clusters, got {len(clusters)}"
        )
    for point, label in zip(points, labels, strict=True):
        clusters[label].append(point)

    def silhouette(point: Vector, own: Any) -> float:
        if len(clusters[own]) == 1:
            return 0.0
        totals = {label: sum(map(dist, repeat(point), rows)) for label, rows in clusters.items()}
        inside = totals.pop(own) / (len(clusters[own]) - 1)
        outside = min(total / len(clusters[label]) for label, total in totals.items())
        return (outside - inside) / (max(inside, outside) or 1.0)

    return fsum(map(silhouette, points, labels)) / len(points)
