"""Jedno pytanie drzewa: o ile spada nieczystość, gdy rozdzielimy wina wybranym progiem."""

from functools import lru_cache
from typing import Annotated

import pojmij_kit as kit
from lessons.nadzorowane.wine_plane import FEATURES, SPANS, axis
from pojmij_ml.impurity import SplitScore, score_split, split_gains

MEASURES = {"gini": "Gini", "entropy": "entropia"}


@kit.demo(
    "Znajdź najlepsze pytanie",
    task="Przeciągnij linię tak, by po obu stronach odmiany były jak najmniej wymieszane. "
    "Potem sprawdź, czy pytaniem o alkohol da się zyskać więcej.",
)
def pick_a_split(
    feature: Annotated[str, kit.Choice("Cecha", FEATURES)] = "flawonoidy",
    flavonoids: Annotated[float, kit.Slider("Próg flawonoidów", 0, 5.2, 0.01)] = 3.2,
    alcohol: Annotated[float, kit.Slider("Próg alkoholu", 11, 15, 0.01, unit="%")] = 13.8,
    criterion: Annotated[str, kit.Choice("Miara nieczystości", MEASURES)] = "gini",
) -> kit.View:
    wines = kit.load("wine").train
    slider, threshold = ("alcohol", alcohol) if feature == "alkohol" else ("flavonoids", flavonoids)
    split = score_split(wines.column(feature), wines.y, threshold, criterion=criterion)
    # Tak samo wybiera drzewo: sprawdza każdą cechę i każdy próg, po czym bierze największy zysk.
    best = max(gain for each in FEATURES for _, gain in gains(each, criterion))

    return [
        kit.adjust("flavonoids", hidden=slider != "flavonoids"),
        kit.adjust("alcohol", hidden=slider != "alcohol"),
        wine_chart(feature, threshold, slider, split.gain, best),
        gain_chart(feature, criterion, threshold, split.gain, best),
        kit.stats(
            impurity("Cała grupa", split.before, len(wines.y)),
            impurity("Lewa strona", split.left, split.n_left),
            impurity("Prawa strona", split.right, split.n_right),
        ),
        kit.note(verdict(split, best)),
        kit.formula(calculation(split)),
    ]


@lru_cache
def gains(feature: str, criterion: str) -> list[tuple[float, float]]:
    wines = kit.load("wine").train
    return split_gains(wines.column(feature), wines.y, criterion=criterion)


@lru_cache
def wine_dots(across: str, up: str) -> kit.Mark:
    wines = kit.load("wine").train
    return kit.class_dots(wines.columns([across, up]), wines.y, names=wines.classes)


def wine_chart(feature: str, threshold: float, slider: str, gain: float, best: float) -> kit.Item:
    [other] = set(FEATURES) - {feature}
    return kit.chart(
        wine_dots(feature, other),
        kit.handle(x=threshold, sets_x=slider),
        x=axis(feature),
        y=axis(other),
        title=f"Zysk {kit.number(gain, 3)} z możliwych {kit.number(best, 3)}",
        height=250,
        alt=f"Wina trzech odmian, rozdzielone pytaniem: {feature} ≤ {kit.number(threshold, 2)}?",
    )


@lru_cache
def gain_stairs(feature: str, criterion: str) -> list[kit.Mark]:
    """Zysk zmienia się skokowo, gdy próg mija kolejne wino."""
    low, high = SPANS[feature]
    edges = [low, *sorted(set(kit.load("wine").train.column(feature))), high]
    levels = [0, *(level for _, level in gains(feature, criterion)), 0]
    xs = [x for edge in edges for x in (edge, edge)][1:-1]
    ys = [y for level in levels for y in (level, level)]
    return [kit.area(xs, ys, tone="purple"), kit.line(xs, ys, tone="purple", width=1.5)]


def gain_chart(
    feature: str, criterion: str, threshold: float, gain: float, best: float
) -> kit.Item:
    highest = max(level for _, level in gains(feature, criterion))
    return kit.chart(
        gain_stairs(feature, criterion),
        kit.rule(y=best),
        kit.labels(SPANS[feature][1], best, "rekord obu cech", anchor="end", dy=-8),
        kit.dots(threshold, gain, tone="ink", size=5, opacity=1),
        x=axis(feature),
        y=kit.Axis("zysk", 0, 1.3 * best),
        title="Zysk przy każdym progu",
        height=160,
        alt=f"Zysk przy każdym progu. Dla tej cechy sięga {kit.number(highest, 3)}.",
    )


def impurity(side: str, value: float, size: int) -> kit.Item:
    wines = kit.plural(size, "wina", "win", "win")
    return kit.stat(side, kit.number(value, 3), hint=f"nieczystość {wines}")


def verdict(split: SplitScore, best: float) -> str:
    if not (split.n_left and split.n_right):
        return "Wszystkie wina są po jednej stronie, więc to pytanie nic nie daje."
    drop = f"Nieczystość spada z {kit.number(split.before, 3)} do {kit.number(split.after, 3)}."
    if best - split.gain < 1e-9:
        return f"{drop} Lepszego pytania nie ma: właśnie od tego zacznie drzewo."
    share = min(split.gain / best, 0.99)  # żeby zaokrąglenie nie ogłosiło rekordu
    return f"{drop} To {kit.percent(share, 0)} największego możliwego zysku."


def calculation(split: SplitScore) -> str:
    n = split.n_left + split.n_right
    before, left, right, gain = (
        kit.number(value, 3) for value in (split.before, split.left, split.right, split.gain)
    )
    return (
        rf"\text{{zysk}} = {before} - \tfrac{{{split.n_left}}}{{{n}}} \cdot {left}"
        rf" - \tfrac{{{split.n_right}}}{{{n}}} \cdot {right} \approx {gain}"
    )
