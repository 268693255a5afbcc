"""Rachunki sieci neuronowej: przejście w przód, strata i propagacja wsteczna.

Wiersz każdej tablicy to jeden przykład, a kolumna to jeden neuron.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from pojmij_ml.arrays import Array


class Activation(NamedTuple):
    function: Callable[[Array], Array]
    derivative: Callable[[Array], Array]
    """Pochodna wyrażona przez wartość funkcji, którą znamy już z przejścia w przód."""


def sigmoid(z: Array) -> Array:
    """1 / (1 + e^−z), w postaci, która się nie przepełnia."""
    return np.exp(-np.logaddexp(0, -z))


def log_softmax(logits: Array) -> Array:
    # Odjęcie największego logitu nie zmienia wyniku, a chroni exp przed przepełnieniem.
    shifted: Array = logits - logits.max(axis=1, keepdims=True)
    logs: Array = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return logs


ACTIVATIONS = {
    "relu": Activation(lambda z: np.maximum(z, 0), lambda a: a > 0),
    "tanh": Activation(np.tanh, lambda a: 1 - a * a),
    "logistic": Activation(sigmoid, lambda a: a * (1 - a)),
    "identity": Activation(lambda z: z, np.ones_like),
}


def forward(
    X: Array, weights: Sequence[Array], biases: Sequence[Array], activation: Activation
) -> list[Array]:
    """Wartości kolejnych warstw: wejście, warstwy ukryte, a na końcu logity."""
    layers = [X]
    for W, b in zip(weights[:-1], biases[:-1], strict=True):
        layers.append(activation.function(layers[-1] @ W + b))
    return [*layers, layers[-1] @ weights[-1] + biases[-1]]


def output(logits: Array) -> Array:
    """Dwie klasy mają jeden neuron wyjściowy, z sigmoidą. Więcej klas obsługuje softmax."""
    return sigmoid(logits) if logits.shape[1] == 1 else np.exp(log_softmax(logits))


def cross_entropy(logits: Array, targets: Array) -> float:
    """Średnia z −log(prawdopodobieństwo prawdziwej klasy), liczona wprost z logitów."""
    if logits.shape[1] == 1:
        losses = np.logaddexp(0, (1 - 2 * targets) * logits)
    else:
        losses = -targets * log_softmax(logits)
    return float(losses.sum()) / len(logits)


class Gradients(NamedTuple):
    """Strata i jej pochodne. Każda lista ma po jednej tablicy na warstwę, bez wejściowej."""

    loss: float
    coefs: list[Array]
    intercepts: list[Array]
    deltas: list[Array]
    """Pochodne po sumie ważonej każdego neuronu, osobno dla każdego przykładu."""


def deltas_of(
    layers: Sequence[Array], targets: Array, weights: Sequence[Array], activation: Activation
) -> list[Array]:
    """Reguła łańcuchowa, od wyjścia do wejścia: pochodne straty po sumach ważonych neuronów."""
    *inputs, logits = layers
    deltas = [(output(logits) - targets) / len(targets)]
    for W, values in zip(weights[:0:-1], inputs[:0:-1], strict=True):
        deltas.insert(0, (deltas[0] @ W.T) * activation.derivative(values))
    return deltas


def backward(
    layers: Sequence[Array],
    targets: Array,
    weights: Sequence[Array],
    activation: Activation,
    alpha: float,
) -> Gradients:
    """Pochodna po wadze to jej wejście razy delta. Strata zawiera karę alpha · |wagi|² / (2n)."""
    *inputs, logits = layers
    n = len(targets)
    penalty = alpha * sum(float(np.vdot(W, W)) for W in weights) / (2 * n)
    deltas = deltas_of(layers, targets, weights, activation)
    return Gradients(
        loss=cross_entropy(logits, targets) + penalty,
        coefs=[a.T @ d + alpha / n * W for a, d, W in zip(inputs, deltas, weights, strict=True)],
        intercepts=[delta.sum(axis=0) for delta in deltas],
        deltas=deltas,
    )
