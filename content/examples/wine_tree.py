"""Drzewo decyzyjne na winach: jeden podział liczony ręcznie, a potem sto losowań danych."""

from pprint import pprint
from typing import Any

import numpy as np
from sklearn.datasets import load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

ALCOHOL, FLAVONOIDS = 0, 6
PLANE = [FLAVONOIDS, ALCOHOL]
DRAWS = 100


def shares(y: Any) -> Any:
    return np.unique(y, return_counts=True)[1] / len(y)


def gini(y: Any) -> float:
    return float(1 - np.sum(shares(y) ** 2))


def entropy(y: Any) -> float:
    return float(np.sum(shares(y) * np.log2(1 / shares(y))))


def split(impurity: Any, y: Any, goes_left: Any) -> dict[str, float]:
    before, left, right = impurity(y), impurity(y[goes_left]), impurity(y[~goes_left])
    after = float(np.mean(goes_left) * left + np.mean(~goes_left) * right)
    return {"before": before, "left": left, "right": right, "after": after, "gain": before - after}


def by_hand(X: Any, y: Any) -> dict[str, Any]:
    """Po cztery pierwsze wina odmian 1 i 2."""
    rows = np.concatenate([np.flatnonzero(y == label)[:4] for label in (0, 1)])
    alcohol, labels = X[rows, ALCOHOL], y[rows]
    return {
        "alcohol": [np.sort(alcohol[labels == label]).tolist() for label in (0, 1)],
        "gini": split(gini, labels, alcohol <= 12.9),
        "entropy": split(entropy, labels, alcohol <= 12.9),
        "other": split(gini, labels, alcohol <= 13.95),
    }


def spread(values: Any) -> dict[str, float]:
    return {"mean": float(np.mean(values)), "sd": float(np.std(values, ddof=1))}


def tree(**options: Any) -> Any:
    return DecisionTreeClassifier(random_state=0, **options)


def scores(model: Any, X: Any, y: Any, train: Any, test: Any) -> tuple[float, float]:
    """Uczy model i podaje jego dokładność: treningową i testową."""
    correct = model.fit(X[train], y[train]).predict(X) == y
    return correct[train].mean(), correct[test].mean()


def summary(runs: list[tuple[float, float]]) -> dict[str, Any]:
    on_train, on_test = np.transpose(runs)
    return {"train": spread(on_train), "test": spread(on_test)}


def results() -> dict[str, Any]:
    X, y = load_wine(return_X_y=True)
    plane, rows = X[:, PLANE], np.arange(len(y))
    draws = [train_test_split(rows, stratify=y, random_state=n) for n in range(DRAWS)]
    trees = {depth: [tree(max_depth=depth) for _ in draws] for depth in (1, 2, 3, 4, None)}
    runs = {
        depth: [scores(model, plane, y, *draw) for model, draw in zip(models, draws, strict=True)]
        for depth, models in trees.items()
    }
    edges = np.subtract(runs[None], runs[4])[:, 1]
    roots = [stump.tree_.feature[0] for stump in trees[1]]
    nodes, (train, test) = trees[2][0].tree_, draws[0]
    by_entropy = [scores(tree(max_depth=3, criterion="entropy"), plane, y, *draw) for draw in draws]
    on_all = [scores(tree(max_depth=3), X, y, *draw) for draw in draws]
    logistic = [
        scores(LogisticRegression(), (X - X[seen].mean(0)) / X[seen].std(0), y, seen, held)
        for seen, held in draws
    ]
    return {
        "train": len(train),
        "test": len(test),
        "features": X.shape[1],
        "draws": DRAWS,
        "hand": by_hand(X, y),
        "root": nodes.threshold[0].item(),
        "second": nodes.threshold[nodes.children_right[0]].item(),
        "leaves": int(trees[None][0].get_n_leaves()),
        "alcohol_first": roots.count(PLANE.index(ALCOHOL)),
        "depths": [summary(each) for each in runs.values()],
        "unlimited": {"wins": (edges > 0).sum(), "losses": (edges < 0).sum()},
        "entropy": summary(by_entropy),
        "all": {"tree": summary(on_all), "logistic": summary(logistic)},
    }


if __name__ == "__main__":
    pprint(results(), sort_dicts=False)
