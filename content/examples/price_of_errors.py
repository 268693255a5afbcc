"""Entropia krzyżowa: cztery wiadomości ręcznie, uczciwa prognoza i modele na wielu podziałach."""

from pprint import pprint
from typing import Any

import numpy as np
from sklearn.datasets import load_diabetes
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedShuffleSplit
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler

import pojmij_kit as kit

EPSILON = np.finfo(float).eps  # mniejszych prawdopodobieństw log_loss nie dopuszcza
SPLITS = 50


def expected_loss(truth: Any, forecast: Any) -> Any:
    return -truth * np.log(forecast) - (1 - truth) * np.log(1 - forecast)


def honesty_chart() -> kit.Item:
    forecasts, lowest = np.linspace(0.002, 0.998, 150), expected_loss(0.7, 0.7)
    losses = expected_loss(0.7, forecasts)
    return kit.chart(
        kit.area(forecasts, np.full(150, lowest), tone="gray", label="entropia"),
        kit.area(forecasts, losses, base=lowest, tone="orange", opacity=0.35, label="dopłata"),
        kit.line(forecasts, losses, tone="ink"),
        kit.dots(0.7, lowest, tone="ink", size=5, opacity=1),
        x=kit.Axis("prognoza filtra", 0, 1, percent=True, ticks=[0, 0.5, 0.7, 1]),
        y=kit.Axis("oczekiwana strata", 0, 2.1),
        alt="Oczekiwana strata ma jedno minimum, przy prognozie 70%, i stromo rośnie ku brzegom.",
    )


def spread(values: Any) -> Any:
    return np.quantile(values, [0.05, 0.5, 0.95])


def many_splits() -> dict[str, Any]:
    X, progression = load_diabetes(return_X_y=True)
    y = (progression > np.median(progression)).astype(int)
    models = {
        "constant": DummyClassifier(strategy="prior"),
        "logistic": LogisticRegression(),
        "five": KNeighborsClassifier(5),
        "many": KNeighborsClassifier(25),
    }
    given: dict[str, list[Any]] = {name: [] for name in models}
    right: dict[str, list[Any]] = {name: [] for name in models}
    for train, test in StratifiedShuffleSplit(SPLITS, test_size=0.25, random_state=0).split(X, y):
        scaled = StandardScaler().fit(X[train]).transform(X)
        for name, model in models.items():
            p = model.fit(scaled[train], y[train]).predict_proba(scaled[test])
            given[name].append(p[np.arange(len(test)), y[test]])
            right[name].append(np.mean(p.argmax(axis=1) == y[test]))
    losses = {name: -np.log(np.maximum(q, EPSILON)) for name, q in given.items()}
    means = {name: each.mean(axis=1) for name, each in losses.items()}
    zeros = np.array(given["five"]) == 0
    return {
        "patients": len(y),
        "accuracy": {name: spread(each) for name, each in right.items()},
        "loss": {name: spread(each) for name, each in means.items()},
        "five_loses": int((means["five"] > means["constant"]).sum()),
        "zeros": zeros.mean(),
        "zeros_share": losses["five"][zeros].sum() / losses["five"].sum(),
    }


def results() -> dict[str, Any]:
    hesitant, sure = (-np.log([0.9, 0.8, 0.7, last]) for last in (0.45, 0.001))
    return {
        "hesitant": {"each": hesitant, "mean": hesitant.mean()},
        "sure": {"each": sure, "mean": sure.mean()},
        "error_in_hits": np.log(0.01) / np.log(0.99),
        "coin": np.log(2),
        "honest": expected_loss(0.7, 0.7),
        "timid": expected_loss(0.7, 0.5),
        "bold": expected_loss(0.7, 0.99),
        "rare": expected_loss(0.01, 0.01),
        "honesty_chart": honesty_chart(),
        "ceiling": -np.log(EPSILON),
        "splits": SPLITS,
        **many_splits(),
    }


if __name__ == "__main__":
    pprint(results())
