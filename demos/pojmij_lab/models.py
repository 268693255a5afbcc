"""Laboratorium: modele, które porównujemy, od najszybszego do najwolniejszego."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pojmij_lab.encoding import Block, dense, width
from pojmij_lab.examples import Examples
from pojmij_lab.mixed_bayes import MixedBayes
from pojmij_ml.forest import RandomForestClassifier, RandomForestRegressor
from pojmij_ml.linear_model import LogisticRegression, Ridge
from pojmij_ml.neighbors import KNeighborsClassifier, KNeighborsRegressor
from pojmij_ml.stats import mean
from pojmij_ml.tree import DecisionTreeClassifier, DecisionTreeRegressor

# Te same ustawienia trafiają do skryptu dla scikit-learn.
NEIGHBOURS = 5
TREE: dict[str, Any] = {"max_depth": 5, "min_samples_leaf": 3}
FOREST: dict[str, Any] = {"n_estimators": 20, "min_samples_leaf": 3, "max_features": "sqrt"}
ROWS_PER_TREE = 250  # albo czwarta część wierszy, jeśli to więcej
SLOW_LOGISTIC = 300  # tyle wag spowalnia ją bardziej niż las


class Answers(NamedTuple):
    """Numery klas albo liczby. `confidence` to prawdopodobieństwa wskazanych klas."""

    predicted: list[Any]
    confidence: list[float]


Model = Callable[[Sequence[Block]], Answers]
Learner = Callable[[Sequence[Block], list[Any]], Model]


class Recipe(NamedTuple):
    name: str
    learn: Learner
    max_rows: int
    """Z tylu wierszy uczy się w rozsądnym czasie."""
    answer_cost: float = 0
    """Mniej więcej tyle mikrosekund trwa jedna odpowiedź."""


def likeliest(classes: Sequence[int], probabilities: list[list[float]]) -> Answers:
    best = list(map(max, probabilities))
    return Answers([classes[ps.index(p)] for ps, p in zip(probabilities, best, strict=True)], best)


def guess(y: Sequence[Any], count: int) -> Answers:
    """Odpowiedzi modelu odniesienia: średnia albo najczęstsza klasa."""
    if not isinstance(y[0], int):
        return Answers([mean(y)] * count, [])
    label, size = max(sorted(Counter(y).items()), key=lambda pair: pair[1])
    return Answers([label] * count, [size / len(y)] * count)


def guessing(_: Sequence[Block], y: list[Any]) -> Model:
    return lambda X: guess(y, len(X[0].values))


def classifier(
    make: Callable[[int], Any], rows: Callable[[Sequence[Block]], Any] = dense
) -> Learner:
    """`make` dostaje liczbę wierszy treningowych."""

    def learn(blocks: Sequence[Block], y: list[int]) -> Model:
        if len(set(y)) == 1:
            return guessing(blocks, y)
        model = make(len(y)).fit(rows(blocks), y)
        return lambda X: likeliest(model.classes_, model.predict_proba(rows(X)))

    return learn


def regressor(make: Callable[[int], Any]) -> Learner:
    def learn(blocks: Sequence[Block], y: list[float]) -> Model:
        model = make(len(y)).fit(dense(blocks), y)
        return lambda X: Answers(model.predict(dense(X)), [])

    return learn


def reads_all_words(examples: Examples) -> bool:
    """Regresja logistyczna udźwignie cały słownik, gdy tekst jest jedyną cechą."""
    return [feature.kind for feature in examples.features] == ["text"]


def forest_settings(examples: Examples) -> dict[str, Any]:
    # Klasyczne ustawienia lasu dla regresji: większe liście i trzecia część cech.
    return (
        FOREST | {"min_samples_leaf": 5, "max_features": 0.33}
        if examples.target.is_number
        else FOREST
    )


@lru_cache(maxsize=1)
def recipes(examples: Examples) -> list[Recipe]:
    """Pierwszy jest model odniesienia, który nie patrzy na cechy."""
    columns = width(examples.features)
    values = sum(max(each.words_per_cell * (each.kind == "text"), 1) for each in examples.features)
    classes = len(examples.target.classes)

    def rows(budget: float, cost: float, fewest: int = 1000) -> int:
        return max(int(round(budget / cost, -2)), fewest)

    def forest(size: int) -> dict[str, Any]:
        return {
            **forest_settings(examples),
            "max_samples": max(min(size, ROWS_PER_TREE), size // 4),
        }

    near, tree_rows = rows(20_000, columns + 10, 400), rows(150_000, columns + 5)
    near_cost = min(near, len(examples.rows)) * (1 + columns / 50)
    forest_cost = 40 + columns + 3 * classes
    if examples.target.is_number:
        tree = regressor(lambda _: DecisionTreeRegressor(**TREE))
        neighbours = regressor(lambda size: KNeighborsRegressor(min(NEIGHBOURS, size)))
        trees = regressor(lambda size: RandomForestRegressor(**forest(size)))
        ridge = regressor(lambda _: Ridge())
        return [
            Recipe("średnia", guessing, len(examples.rows)),
            Recipe("regresja liniowa", ridge, rows(1e7, columns**2 + 400), columns),
            Recipe("drzewo decyzyjne", tree, tree_rows, columns),
            Recipe("najbliżsi sąsiedzi", neighbours, near, near_cost),
            Recipe("las losowy", trees, min(tree_rows, 4000), forest_cost),
        ]
    is_text = reads_all_words(examples)
    logistic = classifier(
        lambda _: LogisticRegression(tol=0.01), (lambda X: X[0].sparse) if is_text else dense
    )
    logistic_cost = ((values if is_text else columns) + 10) * (classes - 1)
    bayes = classifier(lambda _: MixedBayes(), list)
    tree = classifier(lambda _: DecisionTreeClassifier(**TREE))
    neighbours = classifier(lambda size: KNeighborsClassifier(min(NEIGHBOURS, size)))
    trees = classifier(lambda size: RandomForestClassifier(**forest(size)))
    linear = Recipe(
        "regresja logistyczna", logistic, rows(60_000, logistic_cost, 300), logistic_cost
    )
    is_slowest = logistic_cost > SLOW_LOGISTIC
    return [
        Recipe("najczęstsza klasa", guessing, len(examples.rows)),
        Recipe("naiwny Bayes", bayes, rows(500_000, values + 5), 2 * values * classes),
        Recipe("drzewo decyzyjne", tree, tree_rows, columns),
        *([] if is_slowest else [linear]),
        Recipe("najbliżsi sąsiedzi", neighbours, near, near_cost),
        Recipe("las losowy", trees, min(tree_rows, 4000), forest_cost),
        *([linear] if is_slowest else []),
    ]
