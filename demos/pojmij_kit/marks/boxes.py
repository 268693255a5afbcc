"""Rectangles, and the two charts that are made of them."""

from collections.abc import Iterable
from typing import Any, Literal, SupportsFloat

from pojmij_kit.arguments import Matrix, Numbers, Sets, Texts, clicks, numbers, plain
from pojmij_kit.marks.base import Elements, Values, counted, elements, linspace
from pojmij_kit.tones import Tone, Tones, one_tone
from pojmij_kit.views import Mark


class BoxesMark(Elements):
    mark: Literal["boxes"]
    x: Values
    x2: Values
    y: Values
    y2: Values
    opacity: Values
    outline: bool
    sets_along: dict[str, Literal["x", "y"]]
    """Controls in `sets` that have a value for each column or row of a heatmap, not each cell."""


def boxes(
    x: Numbers,
    x2: Numbers,
    y: Numbers,
    y2: Numbers,
    *,
    tone: Tones = "blue",
    label: str | None = None,
    opacity: Numbers = 0.6,
    outline: bool = False,
    tips: Texts | None = None,
    sets: Sets | None = None,
) -> Mark:
    mark: BoxesMark = {
        "mark": "boxes",
        **elements(tone, label, tips),
        "x": numbers("x", x),
        "x2": numbers("x2", x2),
        "y": numbers("y", y),
        "y2": numbers("y2", y2),
        "opacity": numbers("opacity", opacity, 0, 1),
        "outline": bool(outline),
        "sets_along": {},
    }
    return counted(mark, sets)


def histogram(
    values: Iterable[SupportsFloat],
    low: float,
    high: float,
    bins: int = 20,
    *,
    density: bool = False,
    tone: Tone = "blue",
    label: str | None = None,
    opacity: float = 0.6,
) -> Mark:
    """Counts in equal bins. Values beyond the ends fall into the outermost bins."""
    if not (low < high and bins >= 1):
        raise ValueError(f"a histogram needs low < high and a bin, not {low}, {high} and {bins}")
    sample, width = plain(values), (high - low) / bins
    heights = [0.0] * bins
    for value in sample:
        inside = min(max(value, low), high)
        heights[min(int((inside - low) / width), bins - 1)] += 1
    if density and sample:
        heights = [count / (len(sample) * width) for count in heights]
    edges = linspace(low, high, bins + 1)
    return boxes(edges[:-1], edges[1:], 0, heights, tone=tone, label=label, opacity=opacity)


def heatmap(
    matrix: Matrix,
    *,
    limit: float = 1,
    tones: tuple[Tone, Tone] = ("blue", "orange"),
    rows: tuple[str, Iterable[Any]] | None = None,
    columns: tuple[str, Iterable[Any]] | None = None,
) -> Mark:
    """Cell (i, j) centred on x = j, y = i, in the first tone when negative.

    `rows` and `columns` are (control, its value for each row or column): a click sets them.
    """
    if len(tones) != 2 or not limit > 0:
        raise ValueError("a heatmap needs a positive limit and two tones: below zero, and above")
    pair = [one_tone(tone) for tone in tones]
    table = plain(matrix)
    cells = [(i, j, value) for i, row in enumerate(table) for j, value in enumerate(row)]
    sets: dict[str, Any] = {}
    along = {}
    for axis, binding in enumerate((rows, columns)):
        if binding:
            sets |= clicks(dict([binding]), len(table[0] if axis else table)) or {}
            along[binding[0]] = "x" if axis else "y"
    mark = boxes(
        [j - 0.5 for _, j, _ in cells],
        [j + 0.5 for _, j, _ in cells],
        [i - 0.5 for i, _, _ in cells],
        [i + 0.5 for i, _, _ in cells],
        tone=[pair[value >= 0] for _, _, value in cells],
        opacity=[round(min(abs(value) / limit, 1), 2) for _, _, value in cells],
    )
    return {**mark, "sets": sets or None, "sets_along": along}
