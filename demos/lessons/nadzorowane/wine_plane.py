"""Wina na płaszczyźnie dwóch cech, wspólne dla lekcji o drzewach i lesie."""

from collections.abc import Iterator

import pojmij_kit as kit
from pojmij_ml.tree import Node

SPANS = {"flawonoidy": (0.0, 5.2), "alkohol": (11.0, 15.0)}
FEATURES = tuple(SPANS)
Box = list[tuple[float, float]]  # zakres każdej z cech


def axis(feature: str) -> kit.Axis:
    return kit.Axis("alkohol (%)" if feature == "alkohol" else feature, *SPANS[feature])


def rectangles(node: Node, box: Box) -> Iterator[tuple[Node, Box]]:
    """Węzeł i jego potomkowie, każdy ze swoim prostokątem. Pytanie tnie prostokąt na dwa."""
    yield node, box
    if node.feature is None or node.threshold is None or not (node.left and node.right):
        return
    low, high = box[node.feature]
    left, right = box.copy(), box.copy()
    left[node.feature], right[node.feature] = (low, node.threshold), (node.threshold, high)
    yield from rectangles(node.left, left)
    yield from rectangles(node.right, right)


def territories(root: Node, *, tone: kit.Tone) -> list[kit.Mark]:
    """Prostokąty liści w kolorach odmian, a między nimi cięcia w kolorze `tone`."""
    boxes = dict(rectangles(root, list(SPANS.values())))
    leaves = {node: (*x, *y) for node, (x, y) in boxes.items() if node.is_leaf}
    # Cięcie biegnie od lewego dolnego rogu drugiej części do prawego górnego rogu pierwszej.
    cuts = [
        (*(start for start, _ in boxes[node.right]), *(end for _, end in boxes[node.left]))
        for node in boxes
        if node.left and node.right
    ]
    tones = [kit.CLASS_TONES[leaf.prediction] for leaf in leaves]
    return [
        kit.boxes(*zip(*leaves.values(), strict=True), tone=tones, opacity=0.16),
        kit.segments(*zip(*cuts, strict=True), tone=tone, width=1),
    ]
