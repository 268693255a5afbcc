"""Wzmacnianie gradientowe: każde kolejne drzewo uczy się tego, co poprzednie zostawiły.

Stratą jest błąd kwadratowy albo entropia krzyżowa. Pomijamy losowanie wierszy i wczesne
zatrzymanie: najlepszą rundę można wybrać metodami `staged_…`.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from math import log
from operator import sub
from random import Random
from typing import Any, NamedTuple

from pojmij_ml.base import ProbabilisticClassifier, Regressor, clone
from pojmij_ml.checks import Data, Labels, check_integer, check_number
from pojmij_ml.logspace import class_probabilities
from pojmij_ml.stats import columns_of, mean
from pojmij_ml.tree import DecisionTreeRegressor, Node, TreeModel, impurity_shares
from pojmij_ml.vectors import Vector, add_scaled

Sums = list[list[float]]
"""Sumy dla wszystkich wierszy: jedna lista, a przy wielu klasach po jednej na klasę."""


class BoostingRound(NamedTuple):
    """Stan w chwili, gdy nowe drzewa są już nauczone, ale jeszcze nie dodane do sum."""

    sums: Sums
    residuals: Sums
    corrections: Sums
    """Odpowiedzi nowych drzew, przed pomnożeniem przez współczynnik uczenia."""
    val_sums: Sums
    trees: list[DecisionTreeRegressor]


class Boosting(TreeModel):
    """Suma zaczyna od stałej, a w każdej rundzie dostaje `learning_rate` razy nowe drzewo."""

    def __init__(
        self,
        *,
        n_estimators: int = 100,
        learning_rate: float = 0.1,
        max_depth: int | None = 3,
        min_samples_split: float = 2,
        min_samples_leaf: float = 1,
        max_features: float | str | None = None,
        random_state: int = 0,
    ):
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.max_depth = max_depth
        self.min_samples_split = min_samples_split
        self.min_samples_leaf = min_samples_leaf
        self.max_features = max_features
        self.random_state = random_state

    def _rounds(
        self, X: Sequence[Vector], targets: Sums, start: Vector, X_val: Sequence[Vector]
    ) -> Iterator[BoostingRound]:
        columns, random = columns_of(X), Random(self.random_state)
        sums, val_sums = _constant(start, X), _constant(start, X_val)
        for _ in range(self.n_estimators):
            residuals, corrections, trees = [], [], []
            for target, predicted in zip(targets, self._predictions(sums), strict=True):
                # Dla obu strat minus pochodna po sumie to po prostu y − prognoza.
                residuals.append(list(map(sub, target, predicted)))
                tree = self._new_tree(random).grow(columns, residuals[-1], range(len(X)))
                leaves = list(map(tree.root_.descend, X))
                self._adjust(leaves, predicted)
                corrections.append([leaf.prediction for leaf in leaves])
                trees.append(tree)
            yield BoostingRound(sums, residuals, corrections, val_sums, trees)
            sums = self._add(sums, corrections)
            val_sums = self._add(val_sums, _answers(trees, X_val))

    def _add(self, sums: Sums, corrections: Sums) -> Sums:
        pairs = zip(sums, corrections, strict=True)
        return [add_scaled(old, self.learning_rate, step) for old, step in pairs]

    def _fit(self, X: Sequence[Vector], y: Sequence[Any]) -> None:
        targets, self.start_ = self._targets_and_start(y)
        self.estimators_ = [each.trees for each in self._rounds(X, targets, self.start_, [])]

    def steps(self, X: Data, y: Data, X_val: Data = None) -> Iterator[BoostingRound]:
        """Te same rundy, przez które przechodzi `fit`. Wiersze `X_val` nie wpływają na uczenie."""
        model = clone(self)
        rows = model._begin(X)
        targets, start = model._targets_and_start(model._read_targets(rows, y))
        return model._rounds(rows, targets, start, [] if X_val is None else model._new_rows(X_val))

    def _targets_and_start(self, y: Sequence[Any]) -> tuple[Sums, list[float]]:
        raise NotImplementedError

    def _predictions(self, sums: Sums) -> Sequence[Vector]:
        return sums

    def _adjust(self, leaves: list[Node], predicted: Vector) -> None:
        """Przy błędzie kwadratowym średnia reszt w liściu jest już najlepszą poprawką."""

    def _new_tree(self, random: Random) -> DecisionTreeRegressor:
        return DecisionTreeRegressor(
            max_depth=self.max_depth,
            min_samples_split=self.min_samples_split,
            min_samples_leaf=self.min_samples_leaf,
            max_features=self.max_features,
            random_state=random.getrandbits(32),
        )

    def _stages(self, rows: Sequence[Vector]) -> Iterator[Sums]:
        sums = _constant(self.start_, rows)
        for trees in self.estimators_:
            sums = self._add(sums, _answers(trees, rows))
            yield sums

    def _sums(self, X: Data) -> Sums:
        return deque(self._stages(self._new_rows(X)), maxlen=1)[0]

    @property
    def feature_importances_(self) -> list[float]:
        """Udział każdej cechy w spadku nieczystości we wszystkich drzewach razem."""
        self._require_fitted()
        nodes = (node for trees in self.estimators_ for tree in trees for node in tree.nodes_)
        return impurity_shares(nodes, self.n_features_in_)

    def _check_params(self) -> None:
        check_integer("n_estimators", self.n_estimators, 1)
        check_number("learning_rate", self.learning_rate, 0, 2)  # powyżej 2 reszty rosną bez końca
        check_integer("random_state", self.random_state, 0)


class GradientBoostingRegressor(Boosting, Regressor):
    """Zaczyna od średniej. Prognozą jest sama suma."""

    def _targets_and_start(self, y: Vector) -> tuple[Sums, list[float]]:
        return [list(y)], [mean(y)]

    def predict(self, X: Data) -> list[float]:
        return self._sums(X)[0]

    def staged_predict(self, X: Data) -> Iterator[list[float]]:
        """Prognozy po pierwszej rundzie, po drugiej i tak dalej."""
        return (sums[0] for sums in self._stages(self._new_rows(X)))


class GradientBoostingClassifier(Boosting, ProbabilisticClassifier):
    """Suma jest logitem drugiej z dwóch klas. Przy wielu każda ma własną, a łączy je softmax."""

    def _targets_and_start(self, y: Labels) -> tuple[Sums, list[float]]:
        if len(self.classes_) < 2:
            raise ValueError(f"Two classes are needed, got only one class, {self.classes_[0]!r}")
        targets = [[float(label == each) for label in y] for each in self.classes_]
        logs = [log(mean(column)) for column in targets]
        if len(self.classes_) == 2:
            return targets[1:], [logs[1] - logs[0]]
        return targets, [value - mean(logs) for value in logs]

    def _predictions(self, sums: Sums) -> Sequence[Vector]:
        return columns_of(class_probabilities(_by_row(sums)))[-len(sums) :]

    def _adjust(self, leaves: list[Node], predicted: Vector) -> None:
        """Krok Newtona: sumę pseudoreszt w liściu dzielimy przez sumę p(1 − p)."""
        curvatures = dict.fromkeys(leaves, 0.0)
        for leaf, p in zip(leaves, predicted, strict=True):
            curvatures[leaf] += p * (1 - p) / leaf.samples
        n_classes = len(self.classes_)
        share = 1.0 if n_classes == 2 else (n_classes - 1) / n_classes
        for leaf, curvature in curvatures.items():
            leaf.prediction = share * leaf.prediction / curvature if curvature > 1e-150 else 0.0

    def decision_function(self, X: Data) -> list[Any]:
        """Logit drugiej klasy, a przy wielu klasach wiersz z sumą każdej z nich."""
        return _by_row(self._sums(X))

    def predict_proba(self, X: Data) -> list[list[float]]:
        return class_probabilities(self.decision_function(X))

    def staged_predict_proba(self, X: Data) -> Iterator[list[list[float]]]:
        """Prawdopodobieństwa po pierwszej rundzie, po drugiej i tak dalej."""
        return map(class_probabilities, map(_by_row, self._stages(self._new_rows(X))))

    def staged_predict(self, X: Data) -> Iterator[list[Any]]:
        return map(self._best_classes, self.staged_predict_proba(X))


def _constant(start: Vector, rows: Sequence[Vector]) -> Sums:
    return [[value] * len(rows) for value in start]


def _answers(trees: list[DecisionTreeRegressor], rows: Sequence[Vector]) -> Sums:
    return [[tree.root_.descend(row).prediction for row in rows] for tree in trees]


def _by_row(sums: Sums) -> list[Any]:
    return sums[0] if len(sums) == 1 else list(map(list, columns_of(sums)))
