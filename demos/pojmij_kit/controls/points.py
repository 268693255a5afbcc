"""Points that the reader adds, drags, relabels and removes on a chart."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, TypedDict

from pojmij_kit.arguments import span, text
from pojmij_kit.classes import CLASS_SHAPES, CLASS_TONES, Shape
from pojmij_kit.controls.base import Control, ControlFields, fields
from pojmij_kit.controls.rows import Rows, cells_of, items_of, number_within, pack, unpack
from pojmij_kit.tones import Tone, one_tone

MOST_POINTS = 500
MOST_CLASSES = len(CLASS_TONES)
# The usual step is the largest power of ten that leaves this many places on an axis.
_PLACES = 400


class PointsAxis(TypedDict):
    """A coordinate is `step` times a whole number from `first` to `last`."""

    first: int
    last: int
    step: float


class PointsClass(TypedDict):
    label: str
    tone: Tone
    shape: Shape


class PointsSpec(ControlFields):
    kind: Literal["points"]
    x: PointsAxis
    y: PointsAxis
    classes: list[PointsClass]
    tone: Tone
    limit: int
    fixed: bool
    spray: bool


class _Ruler:
    def __init__(self, name: str, ends: Iterable[float], step: float | None) -> None:
        self.low, self.high = sorted(span(name, ends))
        length = self.high - self.low
        if step is None:
            step = 10.0 ** math.floor(math.log10(length / _PLACES))
        if not length / 1e6 <= step <= length:
            raise ValueError(f"step must be positive and fit within {name}, not {step!r}")
        self.step = float(step)
        self.first = math.ceil(round(self.low / self.step, 6))
        self.last = math.floor(round(self.high / self.step, 6))
        self.spec: PointsAxis = {"first": self.first, "last": self.last, "step": self.step}

    def place_of(self, value: float) -> int:
        return min(max(math.floor(value / self.step + 0.5), self.first), self.last)

    def value_at(self, place: int) -> float:
        return float(f"{place * self.step:.15g}")

    def read(self, raw: Any) -> float:
        return self.value_at(self.place_of(number_within(raw, self.low, self.high)))


class Points(Control):
    """Edited on the chart that names it in `edits`. The lesson gets ((x, y), …) and draws them.

    With `classes`, a point is (x, y, the index of its class). `fixed=2` holds two points that can
    only be dragged; `fixed=range(1, 7)` lets the lesson choose how many. With `spray`, a stroke
    adds many points. Coordinates are rounded to `step`.
    """

    def __init__(
        self,
        label: str,
        x: Iterable[float] = (0, 10),
        y: Iterable[float] = (0, 10),
        *,
        classes: Iterable[str] | Mapping[str, Tone] = (),
        limit: int = 200,
        fixed: int | range | None = None,
        spray: bool = False,
        step: float | None = None,
        tone: Tone = "blue",
    ) -> None:
        self.x, self.y = _Ruler("x", x, step), _Ruler("y", y, step)
        self.classes = [text(name) for name in classes]
        if isinstance(classes, str) or len(self.classes) > MOST_CLASSES:
            raise ValueError(f"classes must be a list of at most {MOST_CLASSES} names")
        if fixed is None:
            self.counts = range(limit + 1)
        elif isinstance(fixed, bool) or spray:
            raise ValueError("`fixed` is the number of points, as in fixed=2, and has no spray")
        else:
            self.counts = fixed if isinstance(fixed, range) else range(fixed, fixed + 1)
        self.limit = max(self.counts, default=0)
        if not 1 <= self.limit <= MOST_POINTS:
            raise ValueError(f"a Points control holds from 1 to {MOST_POINTS} points")
        tones = classes.values() if isinstance(classes, Mapping) else CLASS_TONES
        looks = zip(self.classes, map(one_tone, tones), CLASS_SHAPES, strict=False)
        spec: PointsSpec = {
            **fields(label),
            "kind": "points",
            "x": self.x.spec,
            "y": self.y.spec,
            "classes": [{"label": name, "tone": own, "shape": shape} for name, own, shape in looks],
            "tone": one_tone(tone),
            "limit": self.limit,
            "fixed": fixed is not None,
            "spray": bool(spray),
        }
        self.spec = spec
        self.width = 3 if self.classes else 2
        # Each request brings all the points, though at most a few have moved.
        self._at_places = lru_cache(maxsize=2 * self.limit)(self._point_at)

    def parse(self, raw: Any) -> Rows:
        is_packed = isinstance(raw, str)
        points = items_of(
            unpack(raw, self.width, self.limit) if is_packed else raw, "points", self.limit
        )
        if len(points) not in self.counts:
            least = min(self.counts)
            wanted = least if least == self.limit else f"from {least} to {self.limit}"
            raise ValueError(f"this takes {wanted} points, not {len(points)}")
        return tuple(self._at_places(*row) if is_packed else self._point(row) for row in points)

    def _point_at(self, x: int, y: int, *rest: int) -> tuple[Any, ...]:
        return self._point([self.x.value_at(x), self.y.value_at(y), *rest])

    def _point(self, row: Any) -> tuple[Any, ...]:
        cells = cells_of(row)
        if isinstance(row, str) and self.classes and len(cells) > 3:
            cells[2:] = [" ".join(cells[2:])]
        if len(cells) != self.width:
            form = "[x, y, class]" if self.classes else "[x, y]"
            raise ValueError(f"a point is {form}, not {row!r:.60}")
        return (self.x.read(cells[0]), self.y.read(cells[1]), *map(self._class, cells[2:]))

    def _class(self, raw: Any) -> int:
        if raw in self.classes:
            return self.classes.index(raw)
        for index in range(len(self.classes)):
            if raw in (index, str(index)):
                return index
        names = ", ".join(self.classes)
        raise ValueError(f"{raw!r:.40} is no class; use {names}, or its index from 0")

    def encode(self, value: Rows) -> str:
        return pack([[self.x.place_of(x), self.y.place_of(y), *rest] for x, y, *rest in value])
