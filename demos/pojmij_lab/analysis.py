"""Laboratorium: cała analiza jako proces. Jeden krok to zwykle jedno uczenie jednego modelu."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple, Self

from pojmij_lab.encoding import Block, Encoder, dense, encode, fit_encoders
from pojmij_lab.examples import Examples
from pojmij_lab.features import Feature
from pojmij_lab.models import Answers, Model, Recipe, guess, recipes
from pojmij_lab.scores import Score, losses
from pojmij_ml.tree import DecisionTree, DecisionTreeClassifier, DecisionTreeRegressor

SKETCH_DEPTH = 3
SKETCH_ROWS = 2000
KEPT_ROWS = 2000
IMPORTANCE_TIME = 400_000  # w jednostkach `Recipe.answer_cost`
IMPORTANCE_ROWS = 100, 2500


class Trained(NamedTuple):
    encoders: list[Encoder]
    model: Model

    def answer(self, X: Sequence[Sequence[Any]]) -> Answers:
        return self.model(encode(self.encoders, X))


@dataclass(frozen=True, eq=False)
class Findings:
    """To, co już wiadomo. `scores` otwiera model odniesienia, a reszta dotyczy najlepszego."""

    examples: Examples
    scores: tuple[Score, ...]
    by_fold: Mapping[int, Trained] = field(default_factory=dict)
    final: Trained | None = None
    sketch: tuple[list[Encoder], DecisionTree] | None = None
    importances: list[float] | None = None
    shuffled_rows: int = 0

    @property
    def best(self) -> Score:
        """Przy remisie wygrywa model szybszy."""
        return min(self.scores[1:], key=lambda score: score.loss)

    def ranked_features(self) -> list[Feature]:
        """Od najważniejszej. Dopóki ważność nie jest znana, lista jest pusta."""
        pairs = zip(self.importances or (), self.examples.features, strict=False)
        return [feature for _, feature in sorted(pairs, key=lambda pair: -pair[0])]

    def __deepcopy__(self, memo: object) -> Self:
        # Proces kopiuje każdy stan, a ten się nie zmienia i prowadzi do całej tabeli.
        return self


def step_count(examples: Examples) -> int:
    """Dla paska postępu: rundy modeli i tasowania cech oraz dwa modele na koniec."""
    return len(recipes(examples)) * len(examples.rounds) + 2


def prepare(examples: Examples, rows: Sequence[int]) -> tuple[list[Encoder], list[Block]]:
    X = examples.X(rows)
    encoders = fit_encoders(examples.features, X, examples.y(rows))
    return encoders, encode(encoders, X)


def analyse(examples: Examples) -> Iterator[Findings]:
    guesses = [guess(examples.y(each.train), len(each.test)) for each in examples.rounds]
    yield (found := Findings(examples, (Score(examples, recipes(examples)[0], guesses),)))
    found, winners = yield from compare(found)

    rows = examples.rows[: found.best.recipe.max_rows]
    encoders, blocks = prepare(examples, rows)
    final = Trained(encoders, found.best.recipe.learn(blocks, examples.y(rows)))
    first = zip(examples.rounds, winners, strict=True)
    by_fold = {each.fold: trained for each, trained in first if each.shuffle == 0}
    yield (found := replace(found, final=final, by_fold=by_fold))

    yield (found := replace(found, sketch=sketch(examples)))
    yield from shuffle_features(found, winners)


def compare(found: Findings) -> Generator[Findings, None, tuple[Findings, list[Trained]]]:
    """Walidacja krzyżowa. Oddaje też najlepszy model w każdej z jego wersji, po jednej z rundy."""
    examples, winners = found.examples, []
    prepared: dict[tuple[int, int], tuple[list[Encoder], list[Block], list[Block]]] = {}
    for recipe in recipes(examples)[1:]:
        answers, versions = [], []
        for at, (_, _, train, test) in enumerate(examples.rounds):
            rows = train[: recipe.max_rows]
            if (at, len(rows)) in prepared:
                encoders, blocks, held_out = prepared[at, len(rows)]
            else:
                encoders, blocks = prepare(examples, rows)
                held_out = encode(encoders, examples.X(test))
                if len(rows) <= KEPT_ROWS:  # małą tabelę wszystkie modele dostają w całości
                    prepared[at, len(rows)] = encoders, blocks, held_out
            model = recipe.learn(blocks, examples.y(rows))
            answers.append(model(held_out))
            versions.append(Trained(encoders, model))
            if len(answers) == len(examples.rounds):
                found = replace(found, scores=(*found.scores, Score(examples, recipe, answers)))
            yield found
        if found.best is found.scores[-1]:
            winners = versions
    return found, winners


def sketch(examples: Examples) -> tuple[list[Encoder], DecisionTree]:
    """Drzewo tak małe, żeby dało się je przeczytać."""
    rows = examples.rows[:SKETCH_ROWS]
    encoders, blocks = prepare(examples, rows)
    kind = DecisionTreeRegressor if examples.target.is_number else DecisionTreeClassifier
    tree = kind(max_depth=SKETCH_DEPTH, min_samples_leaf=max(len(rows) // 100, 3))
    return encoders, tree.fit(dense(blocks), examples.y(rows))


def shuffle_features(found: Findings, winners: list[Trained]) -> Iterator[Findings]:
    """Ważność permutacyjna: o ile rośnie błąd na odłożonych wierszach po potasowaniu cechy."""
    examples, random = found.examples, Random(0)
    share = _affordable_rows(examples, found.best.recipe) // len(examples.rounds)
    growth, count = [0.0] * len(examples.features), 0
    for each, trained, intact in zip(examples.rounds, winners, found.best.losses, strict=True):
        rows = each.test[: max(share, 2)]
        blocks, before = encode(trained.encoders, examples.X(rows)), sum(intact[: len(rows)])
        donors = random.sample(each.test, len(rows))
        for at, values in enumerate(examples.X(donors)):
            spoilt = [*blocks[:at], Block(trained.encoders[at], values), *blocks[at + 1 :]]
            growth[at] += sum(losses(examples, rows, trained.model(spoilt).predicted)) - before
        count += len(rows)
        if each is examples.rounds[-1]:
            found = replace(found, importances=[g / count for g in growth], shuffled_rows=count)
        yield found


def _affordable_rows(examples: Examples, recipe: Recipe) -> int:
    fewest, most = IMPORTANCE_ROWS
    cost = len(examples.features) * (recipe.answer_cost + 10)
    return min(max(int(IMPORTANCE_TIME / cost), fewest), most)
