"""Od prawdopodobieństw do ich logarytmów i z powrotem, bez przepełnienia."""

from collections.abc import Sequence
from math import exp, inf, log, log1p
from typing import Any

from pojmij_ml.vectors import Vector


def sigmoid(z: float) -> float:
    """1 / (1 + e^−z): prawdopodobieństwo, dla którego logarytm szansy wynosi z."""
    z = float(z)
    if z >= 0:
        return 1 / (1 + exp(-z))
    odds = exp(z)
    return odds / (1 + odds)


def log_sigmoid(z: float) -> float:
    z = float(z)
    return -log1p(exp(-z)) if z >= 0 else z - log1p(exp(z))


def log_ratio(part: float, whole: float = 1.0) -> float:
    """log(część / całość), a dla czegoś, co się nie zdarza, minus nieskończoność."""
    return log(part) - log(whole) if part > 0 else -inf


def log_normalise(log_weights: Vector) -> list[float]:
    """log(waga / suma wag), obliczony z logarytmów wag."""
    largest = max(log_weights)
    # Bez porównania nieskończony zwycięzca dałby inf − inf, czyli NaN.
    relative = [0.0 if value == largest else value - largest for value in log_weights]
    log_total = log(sum(map(exp, relative)))
    return [value - log_total for value in relative]


def class_probabilities(scores: Sequence[Any]) -> list[list[float]]:
    """Dla każdego przykładu: sigmoida logitu drugiej z dwóch klas albo softmax listy wyników."""
    if isinstance(scores[0], Sequence):
        return [list(map(exp, log_normalise(row))) for row in scores]
    return [[sigmoid(-z), sigmoid(z)] for z in scores]
