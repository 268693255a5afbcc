"""A pad to draw on, and the step from its strokes to pixels."""

import math
from itertools import groupby, pairwise
from typing import Any, Literal, cast

from pojmij_kit.arguments import plain
from pojmij_kit.controls.base import Control, ControlFields, fields
from pojmij_kit.controls.rows import Rows, cells_of, items_of, number_within, pack, unpack

# Each is the points of one line, from (0, 0) at the top left to (1, 1).
Strokes = tuple[tuple[tuple[float, float], ...], ...]

MOST_POINTS = 1000
PLACES = 100
LARGEST_RASTER = 64
# Ink is laid on a grid at least this fine, whose cells are then averaged into pixels.
_FINE = 32


class PadSpec(ControlFields):
    kind: Literal["pad"]
    places: int
    limit: int


class Pad(Control):
    """The lesson gets `Strokes`, and none while the pad is empty."""

    def __init__(self, label: str) -> None:
        self.spec = PadSpec(
            {**fields(label), "kind": "pad", "places": PLACES, "limit": MOST_POINTS}
        )

    def parse(self, raw: Any) -> Strokes:
        if isinstance(raw, str):
            points = unpack(raw, 3, MOST_POINTS)
            lines = groupby(points, key=lambda row: row[2])
            raw = tuple(tuple((x / PLACES, y / PLACES) for x, y, _ in rows) for _, rows in lines)
            # Packed points are on the grid already, and a long drawing comes with every move.
            if len(points) <= MOST_POINTS and all(0 <= x <= PLACES >= y >= 0 for x, y, _ in points):
                return cast("Strokes", raw)
        strokes = [
            items_of(each.split(";") if isinstance(each, str) else each, "points", MOST_POINTS)
            for each in items_of(raw, "strokes", MOST_POINTS)
        ]
        if sum(map(len, strokes)) > MOST_POINTS:
            raise ValueError(f"a drawing has at most {MOST_POINTS} points")
        return tuple(tuple(map(_point, stroke)) for stroke in strokes if stroke)

    def encode(self, value: Strokes) -> str:
        numbered = [(x, y, at) for at, stroke in enumerate(value) for x, y in stroke]
        return pack([[round(x * PLACES), round(y * PLACES), at] for x, y, at in numbered])


def _point(row: Any) -> tuple[float, float]:
    cells = cells_of(row)
    if len(cells) != 2:
        raise ValueError(f"a stroke is a list of points [x, y], and {row!r:.60} is none")
    x, y = (math.floor(number_within(cell, 0, 1) * PLACES + 0.5) / PLACES for cell in cells)
    return x, y


def _fitted(strokes: Strokes, height: float, width: float) -> Strokes:
    """Centred, with the longer side `height` long, and then squeezed if wider than `width`."""
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    scale = height / (max(across, down) or 1)
    squeezed = min(scale, width / across) if across else scale
    left, top = min(xs) + across / 2, min(ys) + down / 2
    return tuple(
        tuple((0.5 + (x - left) * squeezed, 0.5 + (y - top) * scale) for x, y in stroke)
        for stroke in strokes
    )


def _inked(strokes: Strokes, side: int, radius: float) -> list[list[float]]:
    ink = [[0.0] * side for _ in range(side)]
    reach = radius * side + 0.5

    def between(a: float, b: float) -> range:
        return range(max(0, int(min(a, b) - reach)), min(side, int(max(a, b) + reach) + 1))

    for stroke in strokes:
        points = [(x * side - 0.5, y * side - 0.5) for x, y in stroke]
        for (x, y), (next_x, next_y) in pairwise([points[0], *points]):
            dx, dy = next_x - x, next_y - y
            squared = dx * dx + dy * dy or 1
            columns = between(x, next_x)
            for row in between(y, next_y):
                line, down = ink[row], row - y
                for column in columns:
                    # Most cells near a line are full already, from its earlier segments.
                    if line[column] < 1:
                        share = ((column - x) * dx + down * dy) / squared
                        share = 0 if share < 0 else 1 if share > 1 else share
                        cover = reach - math.hypot(column - x - share * dx, down - share * dy)
                        if cover > line[column]:
                            line[column] = min(1.0, cover)
    return ink


def rasterise(
    strokes: Strokes,
    size: int = 8,
    *,
    pen: float = 0.19,
    fit: bool = True,
    height: float = 1,
    width: float = 0.65,
) -> Rows:
    """`size` rows of `size` pixels, from the top, each with its share of ink from 0 to 1.

    With `fit`, the drawing is centred and scaled to `height`, and squeezed if it is then wider than
    `width`. These and the `pen`'s thickness are shares of the side; the usual ones give digits like
    scikit-learn's.
    """
    if not 1 <= size <= LARGEST_RASTER:
        raise ValueError(f"size must be from 1 to {LARGEST_RASTER}, not {size}")
    if not 0 < pen < min(height, width):
        raise ValueError("pen must be above 0, and below height and width")
    strokes = tuple(filter(None, plain(strokes)))
    if fit and strokes:
        strokes = _fitted(strokes, height - pen, width - pen)
    cells = math.ceil(_FINE / size)
    ink = _inked(strokes, size * cells, pen / 2)
    blocks = [slice(at * cells, (at + 1) * cells) for at in range(size)]
    return tuple(
        tuple(sum(sum(row[across]) for row in ink[down]) / cells**2 for across in blocks)
        for down in blocks
    )
