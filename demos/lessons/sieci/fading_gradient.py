"""Każda warstwa mnoży pochodną straty przez swoje wagi i przez pochodną aktywacji."""

from functools import lru_cache
from itertools import pairwise
from math import log10, sqrt
from typing import Annotated

import numpy as np

import pojmij_kit as kit
from pojmij_ml import backpropagation
from pojmij_ml.arrays import Array
from pojmij_ml.datasets import make_spirals

WIDTH = 32
POINTS, LABELS = make_spirals(40, noise=0.03)
X, Y = 3 * np.array(POINTS), np.array(LABELS)[:, None]


@lru_cache(maxsize=4)
def random_weights(depth: int, scale: float, seed: int) -> list[Array]:
    random, sizes = np.random.default_rng(seed), [2, *[WIDTH] * depth, 1]
    return [random.normal(0, scale / sqrt(n_in), (n_in, n_out)) for n_in, n_out in pairwise(sizes)]


@lru_cache(maxsize=64)
def strengths(activation: str, depth: int, scale: float, seed: int) -> list[float]:
    """Norma pochodnych straty po sumach neuronów: w każdej warstwie względem ostatniej ukrytej."""
    weights, function = random_weights(depth, scale, seed), backpropagation.ACTIVATIONS[activation]
    layers = backpropagation.forward(X, weights, [np.zeros(1)] * len(weights), function)
    deltas = backpropagation.deltas_of(layers, Y, weights, function)
    norms = [float(np.linalg.norm(delta)) for delta in deltas[:-1]]
    return [norm / norms[-1] for norm in norms]


ACTIVATIONS: dict[str, tuple[str, kit.Tone]] = {
    "logistic": ("sigmoida", "blue"),
    "tanh": ("tanh", "orange"),
    "relu": ("ReLU", "green"),
}
SCALES = (0.5, 0.7, 1, 1.4, 2, 3)
POWERS = {-9: "10⁻⁹", -6: "10⁻⁶", -3: "0,001", 0: "1", 3: "1000"}


@kit.demo(
    "Ile gradientu dociera do pierwszej warstwy?",
    task="Dobierz skalę wag tak, żeby linia ReLU biegła poziomo. Czy któraś skala ratuje sigmoidę?",
)
def fading_gradient(
    depth: Annotated[int, kit.Slider("Warstwy ukryte", 2, 12)] = 10,
    scale: Annotated[float, kit.Steps("Skala wag początkowych", SCALES)] = 1,
    seed: Annotated[int, kit.Seed("Losowanie wag")] = 0,
) -> kit.View:
    layers, marks, results = range(1, depth + 1), [], []
    for activation, (name, tone) in ACTIVATIONS.items():
        values = strengths(activation, depth, scale, seed)
        powers = list(map(log10, values))
        marks += [kit.line(layers, powers, tone=tone, label=name)]
        marks += [kit.dots(layers, powers, tone=tone, opacity=1)]
        results.append(compared(values[0]))
    sigmoid, tanh, relu = results
    summary = (
        "W porównaniu z ostatnią warstwą gradient w pierwszej jest "
        f"przy sigmoidzie {sigmoid}, przy tanh {tanh}, przy ReLU {relu}."
    )
    return [
        kit.chart(
            kit.rule(y=0),
            marks,
            x=kit.Axis("warstwa (gradient płynie w lewo)", 0.7, depth + 0.3, ticks=layers),
            y=kit.Axis("siła gradientu", -11, 4.5, ticks=POWERS),
            height=320,
            alt=summary,
        ),
        kit.note(summary),
    ]


def compared(ratio: float) -> str:
    times = float(f"{max(ratio, 1 / ratio):.2g}")
    if times < 2:
        return "podobny"
    return f"około {kit.number(round(times))} razy {'silniejszy' if ratio > 1 else 'słabszy'}"
