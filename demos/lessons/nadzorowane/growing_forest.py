"""Las losowy: każde drzewo widzi inną próbę win i myli się gdzie indziej, a głosy się sumują."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import Annotated, NamedTuple

import pojmij_kit as kit
from lessons.nadzorowane.wine_plane import FEATURES, SPANS, axis, territories
from pojmij_ml.ensemble import RandomForestClassifier
from pojmij_ml.stats import mean
from pojmij_ml.tree import Node

MOST, SIDE = 30, 32  # najwięcej drzew; bok siatki, na której liczymy głosy
GRID = kit.grid(SPANS["flawonoidy"], SPANS["alkohol"], SIDE)
KINDS = {"same": "niczym", "bagging": "próbą", "forest": "próbą i cechami"}


@lru_cache(maxsize=4 * MOST)
def plant(kind: str, seed: int, number: int) -> tuple[Node, Counter[int]]:
    """Jedno drzewo i to, ile razy każde wino trafiło do jego próby."""
    if kind == "same" and (seed or number):
        return plant(kind, 0, 0)
    wines = kit.load("wine").train
    model = RandomForestClassifier(
        n_estimators=1,
        bootstrap=kind != "same",
        max_features=1 if kind == "forest" else 2,
        random_state=seed * MOST + number,
    ).fit(wines.columns(FEATURES), wines.y)
    return model.estimators_[0].root_, Counter(model.estimators_samples_[0])


class Tally(NamedTuple):
    votes: list[bytearray]  # głosy na każdą odmianę w każdym punkcie siatki
    tree_error: float | None  # błąd ostatniego drzewa na winach spoza jego próby
    forest_error: float | None  # błąd OOB całego lasu


@kit.process
def voting(kind: str, seed: int) -> Iterator[Tally]:
    wines = kit.load("wine").train
    X, y = wines.columns(FEATURES), wines.y
    votes = [bytearray(len(GRID)) for _ in wines.classes]
    ballots: dict[int, list[int]] = {}  # głosy tylko tych drzew, które danego wina nie widziały
    for number in range(MOST):
        root, bag = plant(kind, seed, number)
        for place, point in enumerate(GRID):
            votes[root.descend(point).prediction][place] += 1
        unseen = {i: root.descend(X[i]).prediction for i in range(len(X)) if i not in bag}
        for i, answer in unseen.items():
            ballots.setdefault(i, [0, 0, 0])[answer] += 1
        verdicts = {i: counts.index(max(counts)) for i, counts in ballots.items()}
        yield Tally(votes, error(unseen, y), error(verdicts, y))


def error(answers: dict[int, int], y: tuple[int, ...]) -> float | None:
    return mean([answer != y[i] for i, answer in answers.items()]) if answers else None


@kit.demo(
    "Las głosuje nad winami",
    task="Zacznij od jednego drzewa i naciśnij „Odtwórz”. Od którego drzewa mapa lasu prawie się "
    "już nie zmienia? Czy po innym losowaniu wygląda na końcu podobnie?",
)
def growing_forest(
    trees: Annotated[int, kit.Play("Liczba drzew", 1, MOST, interval=400)] = 12,
    kind: Annotated[str, kit.Choice("Drzewa różnią się", KINDS)] = "forest",
    seed: Annotated[int, kit.Seed("Losowanie prób")] = 0,
) -> kit.View:
    draw = partial(forest_view, kind, seed)
    return draw(voting(kind, seed).at(trees - 1, meanwhile=draw))


def forest_view(kind: str, seed: int, now: kit.Moment[Tally]) -> kit.View:
    trees = now.step + 1
    root, bag = plant(kind, seed, trees - 1)
    maps = kit.row(forest_map(now.state.votes, trees), tree_map(root, bag, trees))
    if now.state.forest_error is None:
        return [maps, kit.note("Wszystkie drzewa są takie same, więc głosowanie nic nie zmienia.")]
    skipped = kit.plural(len(kit.load("wine").train.y) - len(bag), "wino", "wina", "win")
    note = f"Próba drzewa nr {trees} pominęła {skipped}. Im bledsze tło lasu, tym większy spór."
    return [maps, kit.note(note), error_chart(now.history)]


def plane(*marks: kit.Mark, title: str, alt: str) -> kit.Item:
    return kit.chart(*marks, x=axis(FEATURES[0]), y=axis(FEATURES[1]), title=title, alt=alt)


def tree_map(root: Node, bag: Counter[int], number: int) -> kit.Item:
    wines = kit.load("wine").train
    X = wines.columns(FEATURES)
    left_out = [point for i, point in enumerate(X) if i not in bag]
    xs, ys = [x for x, _ in left_out], [y for _, y in left_out]
    sizes = [2.5 * times**0.5 for times in bag.values()]
    return plane(
        *territories(root, tone="gray"),
        kit.dots(xs, ys, tone="gray", shape="ring", size=2.5, label="spoza próby"),
        kit.class_dots([X[i] for i in bag], [wines.y[i] for i in bag], size=sizes),
        title=f"Drzewo nr {number}",
        alt=f"Obszary trzech odmian według drzewa nr {number} i {len(bag)} win z jego próby.",
    )


@cache
def all_wines() -> kit.Mark:
    wines = kit.load("wine").train
    return kit.class_dots(wines.columns(FEATURES), wines.y, size=2.5)


def forest_map(votes: list[bytearray], trees: int) -> kit.Item:
    (left, right), (bottom, top) = SPANS.values()
    shares = [[a / trees, b / trees, c / trees] for a, b, c in zip(*votes, strict=True)]
    across, down = (SIDE - 1) / (right - left), (SIDE - 1) / (top - bottom)

    def nearest(points: list[list[float]]) -> list[list[float]]:
        return [
            shares[round((top - y) * down) * SIDE + round((x - left) * across)] for x, y in points
        ]

    return plane(
        kit.regions(nearest, *SPANS.values(), resolution=SIDE),
        all_wines(),
        title=f"Odmiany według lasu: {kit.plural(trees, 'drzewo', 'drzewa', 'drzew')}",
        alt=f"Obszary trzech odmian według większości głosów. Liczba drzew: {trees}.",
    )


def error_chart(history: list[Tally]) -> kit.Item:
    numbers = range(1, len(history) + 1)
    alone = [tally.tree_error or 0 for tally in history]
    together = [tally.forest_error or 0 for tally in history]
    return kit.chart(
        kit.dots(numbers, alone, tone="gray", label=f"drzewa: średnio {kit.percent(mean(alone))}"),
        kit.line(numbers, together, tone="purple", label=f"las: {kit.percent(together[-1])}"),
        x=kit.Axis("liczba drzew", 0, MOST),
        y=kit.Axis("", 0, max(0.3, *alone), percent=True),
        title="Błąd na winach spoza próby",
        height=170,
        alt=f"Błąd drzewa to średnio {kit.percent(mean(alone))}, lasu {kit.percent(together[-1])}.",
    )
