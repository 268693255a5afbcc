"""Splot ręcznie i dwie sieci, które uczą się cyfr wyśrodkowanych, a dostają przesunięte."""

from pprint import pprint
from typing import Any

import numpy as np
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

import pojmij_kit as kit
from pojmij_ml.convolution import convolve
from pojmij_ml.convolutional_network import ConvNetClassifier
from pojmij_ml.neural_network import MLPClassifier

SPLITS, MARGIN = 5, 2
SHIFTS = [(0, 0), (0, 1), (0, 2), (2, 0)]  # w dół, w prawo
SEVEN = ["000000", "011110", "000010", "000010", "000010", "000010"]


def spread(scores: Any) -> str:
    low, median, high = np.percentile(scores, [0, 50, 100])
    return f"{kit.percent(median)} ({kit.number(100 * low)}–{kit.number(100 * high)})"


def comparison() -> dict[str, Any]:
    digits = load_digits()
    images = np.pad(digits.images / 16, [(0, 0), (MARGIN, MARGIN), (MARGIN, MARGIN)])
    y = digits.target
    moved = [np.roll(images, shift, axis=(1, 2)).reshape(len(y), -1) for shift in SHIFTS]
    options: dict[str, Any] = {"alpha": 0.08, "batch_size": 32, "max_iter": 15}
    models = {
        "dense": MLPClassifier((64,), learning_rate_init=0.005, **options),
        "conv": ConvNetClassifier(16, 5, learning_rate_init=0.01, **options),
    }
    found = {}
    for name, model in models.items():
        scores = []
        for seed in range(SPLITS):
            train, test = train_test_split(np.arange(len(y)), stratify=y, random_state=seed)
            model.set_params(random_state=seed).fit(moved[0][train], y[train])
            scores.append([model.score(X[test], y[test]) for X in moved])
        found[name] = {
            "parameters": sum(each.size for each in model.coefs_ + model.intercepts_),
            "scores": list(map(spread, np.transpose(scores))),
        }
    return found


def results() -> dict[str, Any]:
    image, weights = np.array([list(map(int, row)) for row in SEVEN]), np.array([[-1, 2, -1]] * 3)
    sums = convolve(image[None], weights[..., None])[0, ..., 0].astype(int)
    return {
        "on": sums[2, 3],
        "beside": sums[2, 2],
        "across": sums[0, 1],
        "side": len(sums),
        "dense_weights": 1000 * 1000 * 100,
        "second_layer": 32 * (3 * 3 * 16 + 1),
        "splits": SPLITS,
        **comparison(),
    }


if __name__ == "__main__":
    pprint(results())
