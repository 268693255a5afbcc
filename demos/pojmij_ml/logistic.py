"""Regresja logistyczna z karą L2. Minimum znajduje moduł `newton`."""

from collections.abc import Iterator
from copy import copy
from typing import Any, Self

from pojmij_ml.base import ProbabilisticClassifier, clone
from pojmij_ml.checks import Data, Labels, check_integer, check_number, two_classes_of
from pojmij_ml.cross_entropy import CrossEntropy
from pojmij_ml.logspace import class_probabilities, log_normalise, log_sigmoid
from pojmij_ml.multinomial import MultinomialCrossEntropy
from pojmij_ml.newton import TOLERANCE, newton_steps
from pojmij_ml.vectors import Rows, row_dot


class LogisticRegression(ProbabilisticClassifier):
    """P(druga klasa) = sigmoid(wagi · wiersz + wyraz wolny).

    Gdy klas jest więcej, każda ma własne wagi i wynik z, a jej prawdopodobieństwo jest
    proporcjonalne do exp(z).
    Uczenie minimalizuje C · entropia krzyżowa + |wagi|² / 2, więc małe C daje małe wagi.
    Kończy się, gdy krok obiecuje zmniejszyć stratę o mniej niż jej część `tol`.
    """

    _accepts_sparse_rows = True

    def __init__(self, *, C: float = 1.0, max_iter: int = 100, tol: float = TOLERANCE):
        self.C = C
        self.max_iter = max_iter
        self.tol = tol

    def _fit(self, X: Rows, y: Labels) -> None:
        for _ in self._learn(X, y):
            pass

    def steps(self, X: Data, y: Data) -> Iterator[Self]:
        """Kopie modelu po kolejnych krokach uczenia. Ostatnia jest taka, jaką daje `fit`."""
        model = clone(self)
        rows = model._begin(X)
        return map(copy, model._learn(rows, model._read_targets(rows, y)))

    def _learn(self, X: Rows, y: Labels) -> Iterator[Self]:
        loss: CrossEntropy
        if len(self.classes_) > 2:
            loss = MultinomialCrossEntropy(X, list(map(self.classes_.index, y)), 1 / self.C)
        else:
            _, positive = two_classes_of(self.classes_)
            loss = CrossEntropy(X, [float(label == positive) for label in y], 1 / self.C)
        for step, weights in enumerate(newton_steps(loss, self.max_iter, self.tol), 1):
            self.coef_, self.intercept_ = loss.coefficients(weights)
            self.n_iter_ = [step]
            yield self

    def decision_function(self, X: Data) -> list[Any]:
        """Logarytm szansy drugiej klasy, a przy wielu klasach lista ich wyników."""
        rows = self._new_rows(X)
        if len(self.classes_) == 2:
            return [row_dot(row, self.coef_[0]) + self.intercept_[0] for row in rows]
        fits = list(zip(self.coef_, self.intercept_, strict=True))
        return [[row_dot(row, weights) + intercept for weights, intercept in fits] for row in rows]

    def predict_proba(self, X: Data) -> list[list[float]]:
        return class_probabilities(self.decision_function(X))

    def predict_log_proba(self, X: Data) -> list[list[float]]:
        scores = self.decision_function(X)
        if len(self.classes_) == 2:
            return [[log_sigmoid(-z), log_sigmoid(z)] for z in scores]
        return list(map(log_normalise, scores))

    def predict(self, X: Data) -> list[Any]:
        scores = self.decision_function(X)
        if len(self.classes_) == 2:
            return [self.classes_[1 if z > 0 else 0] for z in scores]
        return self._best_classes(scores)

    def _check_params(self) -> None:
        check_number("C", self.C, 1e-12, 1e12)
        check_integer("max_iter", self.max_iter, 1)
        check_number("tol", self.tol, 1e-15, 1)
