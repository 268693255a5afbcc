"""Drzewo rośnie poziom po poziomie, a każde jego pytanie przecina jeden prostokąt na mapie win."""

from functools import lru_cache
from itertools import pairwise
from typing import Annotated

import pojmij_kit as kit
from lessons.nadzorowane.wine_plane import FEATURES, axis, territories
from pojmij_ml.model_selection import train_test_split
from pojmij_ml.tree import DecisionTreeClassifier, Node


@lru_cache(maxsize=16)
def grow(depth: int, seed: int) -> DecisionTreeClassifier:
    train, _ = divide(seed)
    return DecisionTreeClassifier(max_depth=depth).fit(train.columns(FEATURES), train.y)


@kit.demo(
    "Drzewo i jego mapa",
    task="Przeciągnij nowe wino po mapie i patrz, którędy schodzi do liścia. "
    "Potem pogłębiaj drzewo i porównuj obie dokładności.",
    folded=["follow", "flavonoids", "alcohol"],
)
def grow_a_tree(
    depth: Annotated[int, kit.Slider("Limit głębokości", 1, 7)] = 2,
    seed: Annotated[int, kit.Seed("Losowanie win")] = 0,
    follow: Annotated[bool, kit.Toggle("Pokaż nowe wino")] = True,
    flavonoids: Annotated[float, kit.Slider("Flawonoidy", 0, 5.2, 0.05)] = 3.5,
    alcohol: Annotated[float, kit.Slider("Alkohol", 11, 15, 0.05, unit="%")] = 13.5,
) -> kit.View:
    model, names = grow(depth, seed), kit.load("wine").classes
    # Węzły od korzenia do liścia, przez które przechodzi nowe wino.
    path = model.path([flavonoids, alcohol]) if follow else []

    wine = kit.handle(x=flavonoids, y=alcohol, sets_x="flavonoids", sets_y="alcohol")
    leaves = kit.plural(model.get_n_leaves(), "liść", "liście", "liści")
    size = f"Drzewo o głębokości {model.get_depth()} ma {leaves}."
    train, test = accuracies(depth, seed)
    return [
        kit.row(
            kit.chart(
                scenery(depth, seed),
                [wine] if follow else [],
                x=axis("flawonoidy"),
                y=axis("alkohol"),
                height=290,
                alt=f"Wina treningowe i prostokąty, na które dzieli je drzewo. {size}",
            ),
            kit.tree(
                kit.branches_of(model, FEATURES, lit=path[-1].id if path else None),
                names=names,
                height=290,
                alt=f"{size} Pierwsze pytanie: {question(model.root_)}",
            ),
        ),
        kit.stats(
            kit.stat("Dokładność", train, hint="treningowa"),
            kit.stat("Dokładność", test, hint="testowa"),
        ),
        kit.note(story(path, names) if path else size),
    ]


@lru_cache(maxsize=4)
def divide(seed: int) -> tuple[kit.Dataset, kit.Dataset]:
    """Wina treningowe i testowe. Losowanie numer 0 to podział opisany w artykule."""
    wines = kit.load("wine")
    if seed == 0:
        return wines.train, wines.test
    train, test = train_test_split(range(len(wines.y)), stratify=wines.y, random_state=seed)
    return wines.take(train), wines.take(test)


@lru_cache(maxsize=16)
def accuracies(depth: int, seed: int) -> list[str]:
    model = grow(depth, seed)
    return [kit.percent(model.score(part.columns(FEATURES), part.y), 1) for part in divide(seed)]


@lru_cache(maxsize=16)
def scenery(depth: int, seed: int) -> list[kit.Mark]:
    """To, co nie zależy od nowego wina: obszary odmian, cięcia i wina treningowe."""
    train, _ = divide(seed)
    return [
        *territories(grow(depth, seed).root_, tone="ink"),
        kit.class_dots(train.columns(FEATURES), train.y, names=train.classes, size=3),
    ]


def question(node: Node) -> str:
    if node.feature is None or node.threshold is None:
        raise ValueError("Liść o nic nie pyta.")
    return f"{FEATURES[node.feature].capitalize()}\xa0≤\xa0{kit.number(node.threshold, 2)}?"


def story(path: list[Node], names: tuple[str, ...]) -> str:
    answers = " ".join(
        f"{question(node)} {'Tak' if child is node.left else 'Nie'}."
        for node, child in pairwise(path)
    )
    leaf = path[-1]
    return (
        f"{answers} Werdykt: {names[leaf.prediction]}. "
        f"Wina tej odmiany w liściu: {max(leaf.counts)} z {leaf.samples}."
    )
