"""Propagacja wsteczna: sieć o dwóch wagach ręcznie i los gradientu w sieci głębokiej."""

from pprint import pprint
from typing import Any

import numpy as np

from pojmij_ml.autodiff import Scalar, gradient, relu, square
from pojmij_ml.datasets import make_blobs
from pojmij_ml.neural_network import MLPClassifier

X, Y, RATE, NUDGE = 2, 7, 0.001, 0.001
DRAWS, DEPTH, WIDTH, EPOCHS = 5, 10, 32, 40
CENTRES = [(-1.5, -1.5), (1.5, 1.5)]


def graph(w1: Scalar, w2: Scalar) -> dict[str, Scalar]:
    z = w1 * X
    h = relu(z)
    prediction = w2 * h
    r = Y - prediction
    return {"w1": w1, "w2": w2, "z": z, "h": h, "prediction": prediction, "r": r, "L": square(r)}


def loss(w1: float, w2: float) -> float:
    return graph(Scalar(w1), Scalar(w2))["L"].value


def traced(nodes: dict[str, Scalar]) -> dict[str, dict[str, float]]:
    slopes = gradient(nodes["L"], list(nodes.values()))
    return {
        "value": {name: node.value for name, node in nodes.items()},
        "slope": dict(zip(nodes, slopes, strict=True)),
    }


def accuracies(activation: str, depth: int) -> dict[str, Any]:
    """Spadek gradientu z pędem, za każdym razem na nowych punktach i z nowymi wagami.

    Obie chmury rozdziela prosta, więc sieć zawodzi tu tylko wtedy, gdy się nie uczy.
    """
    scores = []
    for seed in range(DRAWS):
        train, test = (make_blobs(200, centers=CENTRES, random_state=2 * seed + i) for i in (0, 1))
        model = MLPClassifier((WIDTH,) * depth, activation, solver="sgd", random_state=seed)
        model.set_params(learning_rate_init=0.03, batch_size=100, max_iter=EPOCHS)
        scores.append(model.set_params(n_iter_no_change=EPOCHS).fit(*train).score(*test))
    return {"median": np.median(scores), "low": min(scores), "high": max(scores)}


def results() -> dict[str, Any]:
    hand = traced(graph(Scalar(1.5), Scalar(4)))
    moved = [hand["value"][w] - RATE * hand["slope"][w] for w in ("w1", "w2")]
    w = Scalar(1.5)
    return {
        **hand,
        "nudged": loss(1.5 + NUDGE, 4),
        "estimate": (loss(1.5 + NUDGE, 4) - loss(1.5, 4)) / NUDGE,
        "moved": moved,
        "after": loss(*moved),
        "paths": traced(graph(Scalar(1.5), Scalar(1.5)))["slope"],
        "shared": traced(graph(w, w))["slope"]["w1"],
        "ten_sigmoids": 4**DEPTH,
        "draws": DRAWS,
        "epochs": EPOCHS,
        "shallow": accuracies("logistic", 1),
        "deep": {name: accuracies(name, DEPTH) for name in ("logistic", "tanh", "relu")},
    }


if __name__ == "__main__":
    pprint(results())
