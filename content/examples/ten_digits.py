"""Softmax: trzy logity ręcznie, wzorzec każdej cyfry i pożytek z augmentacji."""

from pprint import pprint
from typing import Any

import numpy as np
from scipy.ndimage import shift
from scipy.special import softmax
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

import pojmij_kit as kit
from pojmij_ml.neural_network import MLPClassifier

SPLITS, EPOCHS = 5, 30
MOVES = [(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)]
DESIGNS = {"bez warstwy ukrytej": (), "z warstwą ukrytą": (64,)}


def by_hand() -> dict[str, Any]:
    logits = np.array([1, -1, 2])
    p = softmax(logits)
    return {
        "powers": np.exp(logits),
        "total": np.exp(logits).sum(),
        "p": p,
        "ratio": p[2] / p[0],
        "losses": -np.log(p),
        "slopes": p - [1, 0, 0],
    }


def trained(hidden: tuple[int, ...], copies: Any, y: Any, seed: int) -> MLPClassifier:
    """Każda epoka pokazuje każdą cyfrę raz, w jednej z jej kopii."""
    model = MLPClassifier(hidden, alpha=0.05, learning_rate_init=0.02, random_state=seed)
    random = np.random.default_rng(seed)
    for _ in range(EPOCHS):
        model.partial_fit(copies[random.integers(len(copies), size=len(y)), range(len(y))], y)
    return model


def spread(scores: Any) -> str:
    low, median, high = np.percentile(scores, [0, 50, 100])
    return f"{kit.percent(median)} ({kit.number(100 * low)}–{kit.number(100 * high)})"


def comparison(copies: Any, y: Any) -> list[list[str]]:
    rows = [["Sieć", "Cyfry na miejscu", "Przesunięte o piksel"]]
    for suffix, used in ("", copies[:1]), (", z augmentacją", copies):
        for name, hidden in DESIGNS.items():
            plain, moved = [], []
            for seed in range(SPLITS):
                train, test = train_test_split(np.arange(len(y)), stratify=y, random_state=seed)
                model = trained(hidden, used[:, train], y[train], seed)
                scores = [(model.predict(copy[test]) == y[test]).mean() for copy in copies]
                plain.append(scores[0])
                moved.append(np.mean(scores[1:]))
            rows.append([name + suffix, spread(plain), spread(moved)])
    return rows


def results() -> dict[str, Any]:
    digits = load_digits()
    images, y = digits.images / 16, digits.target
    copies = np.array([shift(images, (0, *move), order=0).reshape(len(y), -1) for move in MOVES])
    linear, network = (trained(hidden, copies[:1], y, 0) for hidden in DESIGNS.values())
    scrambled = np.random.default_rng(0).permuted(copies[0], axis=1)
    return {
        "hand": by_hand(),
        "digits": len(y),
        "parameters": linear.coefs_[0].size + linear.intercepts_[0].size,
        "templates": kit.images(
            linear.coefs_[0].T,
            captions=list("0123456789"),
            columns=5,
            tones=("blue", "orange"),
            high=1.5,
            alt="Wagi dziesięciu neuronów jako obrazki. Zero ma ujemne wagi w samym środku.",
        ),
        "splits": SPLITS,
        "epochs": EPOCHS,
        "comparison": comparison(copies, y),
        "sure_of_noise": (network.predict_proba(scrambled).max(axis=1) > 0.9).mean(),
    }


if __name__ == "__main__":
    pprint(results())
