"""Laboratorium: naiwny Bayes dla kolumn różnego rodzaju.

Liczby dostają dzwony Gaussa, a kategorie i słowa zliczanie. Ich dowody się sumują.
"""

from collections.abc import Callable, Sequence
from math import exp, log
from operator import mul, truediv
from typing import Self

from pojmij_lab.encoding import Block, Indicators, Scaling, dense
from pojmij_ml.logspace import log_normalise
from pojmij_ml.naive_bayes import GaussianNB, MultinomialNB
from pojmij_ml.vectors import dot

SMOOTHING = 0.01
Evidence = Callable[[Sequence[Block]], list[list[float]]]
"""Dla każdego wiersza i klasy: logarytm wiarygodności, z dokładnością do wspólnej stałej."""


class MixedBayes:
    def fit(self, X: Sequence[Block], y: list[int]) -> Self:
        self.classes_ = sorted(set(y))
        groups: dict[int, list[int]] = {label: [] for label in self.classes_}
        for row, label in enumerate(y):
            groups[label].append(row)
        self._log_priors = [log(len(rows) / len(y)) for rows in groups.values()]
        self._parts = [
            _counting(X, at, block.encoder, list(groups.values()))
            for at, block in enumerate(X)
            if isinstance(block.encoder, Indicators)
        ]
        if _numeric(X):
            self._parts.append(_bells(X, y))
        return self

    def predict_proba(self, X: Sequence[Block]) -> list[list[float]]:
        rows = zip(*(evidence(X) for evidence in self._parts), strict=True)
        joints = (list(map(sum, zip(self._log_priors, *row, strict=True))) for row in rows)
        return [list(map(exp, log_normalise(joint))) for joint in joints]


def _numeric(X: Sequence[Block]) -> list[Block]:
    return [block for block in X if isinstance(block.encoder, Scaling)]


def _bells(X: Sequence[Block], y: list[int]) -> Evidence:
    """Logarytm dzwonu to parabola a·x² + b·x + c, więc wszystkie cechy zbiera iloczyn skalarny.

    Tak jest kilka razy szybciej, a po standaryzacji nie traci się przy tym cyfr.
    """
    model = GaussianNB(var_smoothing=SMOOTHING).fit(dense(_numeric(X)), y)
    parabolas = []
    for means, variances in zip(model.theta_, model.var_, strict=True):
        a, b = [-0.5 / variance for variance in variances], list(map(truediv, means, variances))
        parabolas.append((a + b, -(dot(means, b) + sum(map(log, variances))) / 2))

    def evidence(new: Sequence[Block]) -> list[list[float]]:
        powers = ([*map(mul, row, row), *row] for row in dense(_numeric(new)))
        return [[dot(row, weights) + c for weights, c in parabolas] for row in powers]

    return evidence


def _counting(
    X: Sequence[Block], at: int, encoder: Indicators, groups: list[list[int]]
) -> Evidence:
    """Model tylko zlicza, więc każdą klasę dostaje jako jeden wiersz: sumę jej przykładów."""
    values = X[at].values
    totals = [encoder.total([values[row] for row in rows]) for rows in groups]
    model = MultinomialNB(fit_prior=False).fit(totals, range(len(groups)))

    def evidence(new: Sequence[Block]) -> list[list[float]]:
        distinct = list(dict.fromkeys(new[at].values))
        joints = model.predict_joint_log_proba(encoder.sparse(distinct))
        return list(map(dict(zip(distinct, joints, strict=True)).__getitem__, new[at].values))

    return evidence
