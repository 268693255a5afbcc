"""Laboratorium: na czym modele opierają odpowiedzi. Ważność cech i małe drzewo."""

from collections.abc import Callable
from functools import partial
from math import floor
from typing import Any

import pojmij_kit as kit
from pojmij_kit.polish import shorten
from pojmij_lab.analysis import Findings
from pojmij_lab.encoding import Encoder, Indicators, Scaling
from pojmij_lab.features import Feature
from pojmij_lab.wording import NAME, decimals, distinct, quoted
from pojmij_ml.tree import DecisionTree, Node

TOP = 10
Question = Callable[[float], str]


def importance(found: Findings, growths: list[float]) -> kit.View:
    features, is_number = found.examples.features, found.examples.target.is_number
    order = sorted(range(len(features)), key=lambda at: -growths[at])[:TOP]
    names = distinct([features[at].name for at in order], NAME)
    values = [growths[at] * (1 if is_number else 100) for at in order]
    texts = [kit.number(v, decimals(found.scores[0].loss) if is_number else 1) for v in values]
    top = max(map(abs, values)) or 1
    chart = kit.chart(
        kit.bars(names, values, horizontal=True, tone="gray"),
        kit.labels([max(0, value) for value in values], names, texts, anchor="start", dx=5),
        x=kit.Axis(
            "wzrost błędu" if is_number else "spadek dokładności (pkt proc.)",
            min(0, *values),
            1.3 * top,
        ),
        title="Ważność permutacyjna" + (f": {TOP} pierwszych cech" if len(features) > TOP else ""),
        height=70 + 26 * len(names),
        alt="; ".join(f"{name}: {text}" for name, text in zip(names, texts, strict=True)) + ".",
    )
    sampled = found.shuffled_rows < 0.9 * len(found.examples.rows)
    rows = (
        f"próbce {kit.number(found.shuffled_rows)} odłożonych wierszy"
        if sampled
        else "odłożonych wierszach"
    )
    note = kit.note(
        f"Tyle traci najlepszy model, gdy potasować jedną cechę w {rows}. "
        "Cechy, które się dublują, dzielą się ważnością, a ważność nie oznacza przyczyny.",
        link=("waznosc-cech", "Jak czytać ważność cech"),
    )
    return [chart, note]


def telling_words(found: Findings, encoders: list[Encoder]) -> kit.View:
    return [
        kit.note(
            f"W kolumnie {quoted([feature.name])} z etykietą najmocniej wiążą się słowa: {words}."
        )
        for feature, encoder in zip(found.examples.features, encoders, strict=True)
        if isinstance(encoder, Indicators)
        and encoder.is_text
        and feature in found.ranked_features()[:3]
        and (words := quoted(encoder.telling[:6], 6))
    ]


def small_tree(found: Findings, encoders: list[Encoder], tree: DecisionTree) -> kit.View:
    target = found.examples.target
    pairs = zip(found.examples.features, encoders, strict=True)
    questions = [question for pair in pairs for question in _questions(*pair)]
    has_colours = 0 < len(target.classes) <= len(kit.CLASS_TONES)

    def branch(node: Node, edge: str = "") -> kit.Branch:
        counts = dict(zip(getattr(tree, "classes_", ()), node.counts, strict=True))
        shares = [counts.get(at, 0) for at in range(len(target.classes))] if has_colours else []
        make = partial(kit.Branch, edge=edge, shares=shares, hint=f"n = {kit.number(node.samples)}")
        if len(_verdicts(node)) == 1:  # dalsze pytania nie zmieniłyby już odpowiedzi
            if target.is_number:
                return make(kit.number(node.prediction, decimals(found.scores[0].loss)))
            return make(shorten(target.classes[node.prediction], NAME))
        split: Any = node
        question, is_indicator = questions[split.feature]
        yes, no = (split.right, split.left) if is_indicator else (split.left, split.right)
        return make(question(split.threshold), branch(yes, "tak"), branch(no, "nie"))

    root, link = branch(tree.root_), ("drzewo-decyzyjne", "Jak czytać drzewo")
    if not root.children:
        return [kit.note("Małe drzewo wszystkim wierszom daje tę samą odpowiedź.", link=link)]
    names = distinct(target.classes, NAME) if has_colours else None
    alt = f"Drzewo decyzyjne. Pierwsze pytanie: {root.node['text']}."
    return [
        kit.tree(root, names=names, title="Małe drzewo", height=320, alt=alt),
        kit.note(
            "To szkic zależności: najwyżej trzy pytania. Drzewo z porównania jest głębsze.",
            link=link,
        ),
    ]


def _verdicts(node: Node) -> set[Any]:
    if node.left and node.right:
        return _verdicts(node.left) | _verdicts(node.right)
    return {node.prediction}


def _questions(feature: Feature, encoder: Encoder) -> list[tuple[Question, bool]]:
    """Dla każdej kolumny modelu: pytanie o próg oraz to, czy „tak” leży powyżej progu."""
    name = shorten(feature.name, NAME)
    if isinstance(encoder, Scaling):
        return [(lambda z: f"{name} ≤ {_threshold(feature, encoder, z)}", False)]
    sign = "zawiera" if encoder.is_text else "="
    texts = [
        f"{name}: brak" if token is None else f"{name} {sign} „{shorten(token, NAME)}”"
        for token in encoder.telling
    ]
    return [(partial(lambda text, _: text, text), True) for text in texts]


def _threshold(feature: Feature, scaling: Scaling, z: float) -> str:
    """W jednostkach z tabeli, a nie po standaryzacji."""
    value = scaling.mean + z * scaling.scale
    if feature.kind == "date":
        return feature.write(value)
    if all(each % 1 == 0 for each in feature.known):
        return kit.number(floor(value + 1e-4))
    return kit.number(value, decimals(scaling.scale))
