"""Regresja logistyczna z karą L2. Minimum znajduje moduł `newton`."""

from typing import Any

from pojmij_ml.base import ProbabilisticClassifier
from pojmij_ml.checks import Data, Labels, check_integer, check_number, two_classes_of
from pojmij_ml.logspace import class_probabilities, log_normalise, log_sigmoid
from pojmij_ml.multinomial import minimise_multinomial
from pojmij_ml.newton import TOLERANCE, minimise_cross_entropy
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
        if len(self.classes_) > 2:
            labels = list(map(self.classes_.index, y))
            self.coef_, self.intercept_, steps = minimise_multinomial(
                X, labels, 1 / self.C, self.max_iter, self.tol
            )
            self.n_iter_ = [steps]
            return
        _, positive = two_classes_of(self.classes_)
        targets = [float(label == positive) for label in y]
        weights, intercept, steps = minimise_cross_entropy(
            X, targets, 1 / self.C, self.max_iter, self.tol
        )
        self.coef_ = [weights]
        self.intercept_ = [intercept]
        self.n_iter_ = [steps]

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
