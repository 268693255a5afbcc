"""Outlines of the areas of a square grid that share a label, by dual contouring.

The caller says where a border crosses between two grid points. Where two straight borders meet
inside a cell, they are extended to their corner, so a tree's rectangles stay rectangles.
"""

import math
from collections.abc import Callable
from itertools import compress, count
from operator import ne

Point = tuple[float, float]
Side = tuple[int, int]
# For pairs of neighbouring grid points, how far from the first to the second the border is.
Locate = Callable[[list[Side]], list[float]]
# An outline's points are whole numbers up to this, counted from the top left corner.
EXTENT = 2000
_OUTSIDE = -2


class _Grid:
    """The labels inside a ring of outside points, so that every outline closes."""

    def __init__(self, labels: list[int], size: int, locate: Locate) -> None:
        self.size, self.stride = size, size + 2
        self.labels = [_OUTSIDE] * self.stride
        for at in range(0, len(labels), size):
            self.labels += [_OUTSIDE, *labels[at : at + size], _OUTSIDE]
        self.labels += [_OUTSIDE] * self.stride

        inner: list[Side] = []
        self.crossings: dict[Side, Point] = {}
        # A cell is known by its top left point.
        self.cells: dict[int, list[Side]] = {}
        for step, across in ((1, self.stride), (self.stride, 1)):
            for a in compress(count(), map(ne, self.labels, self.labels[step:])):
                side = (a, a + step)
                self.cells.setdefault(a, []).append(side)
                self.cells.setdefault(a - across, []).append(side)
                if self.labels[a] == _OUTSIDE:
                    self.crossings[side] = self.place(a + step)
                elif self.labels[a + step] == _OUTSIDE:
                    self.crossings[side] = self.place(a)
                else:
                    inner.append(side)
        self.inner = set(inner)
        shares = locate([(self.given(a), self.given(b)) for a, b in inner]) if inner else []
        for (a, b), share in zip(inner, shares, strict=True):
            x, y = self.place(a)
            self.crossings[a, b] = (x + share, y) if b == a + 1 else (x, y + share)

    def place(self, at: int) -> tuple[int, int]:
        return at % self.stride - 1, at // self.stride - 1

    def given(self, at: int) -> int:
        x, y = self.place(at)
        return y * self.size + x

    def heading(self, cell: int, side: Side) -> Point | None:
        """The direction of the border that leaves this cell through this side."""
        x, y = self.crossings[side]
        is_level = side[1] == side[0] + 1
        # Crossing the next row or column at the very same place, it is parallel to an axis.
        for step in (self.stride, -self.stride) if is_level else (1, -1):
            beside = (side[0] + step, side[1] + step)
            if beside in self.inner and self.crossings[beside][not is_level] == (y, x)[is_level]:
                return (0, 1) if is_level else (1, 0)
        for _ in range(2):
            a, b = side
            cell = a if cell != a else a - (self.stride if b == a + 1 else 1)
            if len(sides := self.cells[cell]) != 2:
                return None
            side = sides[sides[0] == side]
            dx, dy = self.crossings[side][0] - x, self.crossings[side][1] - y
            if (length := math.hypot(dx, dy)) > 0.4:
                return dx / length, dy / length
        return None

    def corner(self, cell: int, *, sharp: bool) -> Point | None:
        """Where the cell's borders meet, unless one just passes through."""
        sides = self.cells[cell]
        if not self.inner.issuperset(sides):
            inner = [side for side in sides if side in self.inner]
            return self.crossings[inner[0]] if inner else None
        if len(sides) == 2 and not sharp:
            return None
        headings = [self.heading(cell, side) for side in sides]
        if len(sides) == 2 and not _turns(*headings):
            return None
        points = [self.crossings[side] for side in sides]
        mean_x, mean_y = (sum(values) / len(points) for values in zip(*points, strict=True))
        # The point nearest to all the borders' lines, pulled slightly to the mean.
        xx, xy, yy, right_x, right_y = 0.002, 0.0, 0.002, 0.0, 0.0
        for heading, (x, y) in zip(headings, points, strict=True):
            if heading:
                nx, ny = heading[1], -heading[0]
                distance = nx * (x - mean_x) + ny * (y - mean_y)
                xx, xy, yy = xx + nx * nx, xy + nx * ny, yy + ny * ny
                right_x, right_y = right_x + nx * distance, right_y + ny * distance
        bend = xx * yy - xy * xy
        left, top = self.place(cell)
        x = mean_x + (yy * right_x - xy * right_y) / bend
        y = mean_y + (xx * right_y - xy * right_x) / bend
        return min(max(x, left), left + 1), min(max(y, top), top + 1)


def _turns(first: Point | None, second: Point | None) -> bool:
    """Whether two directions are about 30° or more from parallel."""
    return bool(first and second and (first[0] * second[1] - first[1] * second[0]) ** 2 >= 0.246)


def _ring(points: list[Point], size: int) -> list[int]:
    scale = EXTENT / (size - 1)
    rounded = [(round(x * scale), round(y * scale)) for x, y in points]
    kept = [point for at, point in enumerate(rounded) if point != rounded[at - 1]]
    triples = zip(kept[-1:] + kept[:-1], kept, kept[1:] + kept[:1], strict=True)
    return [
        value
        for (ax, ay), (x, y), (bx, by) in triples
        if not (ax == x == bx or ay == y == by)
        for value in (x, y)
    ]


def outlines(
    labels: list[int], size: int, locate: Locate, *, sharp: bool = False
) -> dict[int, list[list[int]]]:
    """For each label from 0 up, the closed rings around it: x, y, x, y…"""
    grid = _Grid(labels, size, locate)
    padded = grid.labels
    # From a side, as (the point inside the ring, the point outside), through a cell to the next.
    onward: dict[Side, tuple[Point | None, Side]] = {}
    for cell in grid.cells:
        around = [cell, cell + 1, cell + 1 + grid.stride, cell + grid.stride]
        starts = [at for at in range(4) if padded[around[at]] != padded[around[at - 1]]]
        corner = grid.corner(cell, sharp=sharp)
        for start, end in zip(starts, starts[1:] + starts[:1], strict=True):
            if padded[around[start]] >= 0:
                onward[around[start], around[start - 1]] = corner, (around[end - 1], around[end])
    rings: dict[int, list[list[int]]] = {}
    for side in list(onward):
        points = []
        while side in onward:
            points.append(grid.crossings[side if side[0] < side[1] else side[::-1]])
            corner, side = onward.pop(side)
            if corner:
                points.append(corner)
        if points and (ring := _ring(points, size)):
            rings.setdefault(padded[side[0]], []).append(ring)
    return rings


def above(
    values: list[float], size: int, level: float, *, both_sides: bool = True
) -> dict[int, list[list[int]]]:
    """Outlines of where smooth values are above `level` (1) and, unless told, the rest (0)."""

    def locate(sides: list[Side]) -> list[float]:
        return [(level - values[a]) / (values[b] - values[a]) for a, b in sides]

    rest = 0 if both_sides else -1
    return outlines([1 if value > level else rest for value in values], size, locate)
