"""Which class a model chooses at each point of the plane, and how surely."""

import math
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any, Literal, TypedDict

from pojmij_kit.arguments import plain
from pojmij_kit.classes import class_numbers, is_whole, looks
from pojmij_kit.marks.plane import OnPoints, Plane, Span, answers, grid, plane
from pojmij_kit.outlines import Side, above, outlines
from pojmij_kit.rasters import Raster, rising, tinted
from pojmij_kit.tones import Tone, optional_tone
from pojmij_kit.views import Mark

# Each halves the doubt about where a border lies between two grid points.
_HALVINGS = 5
_SURENESS_STEPS = 20
# From the answers for some points to the numbers of their classes.
Read = Callable[[list[Any]], list[int]]


class Region(TypedDict):
    tone: Tone
    rings: list[list[int]]


class RegionsMark(Plane):
    mark: Literal["regions"]
    regions: list[Region]
    borders: bool
    sureness: Raster | None


def regions(
    score: OnPoints,
    x: Span,
    y: Span,
    *,
    tones: Iterable[Tone | None] | None = None,
    resolution: int | None = None,
    classes: Iterable[Any] | None = None,
) -> Mark:
    """`score` gets a list of [x, y] points, and gives for each one of:

    - a class, as `predict` does;
    - a row of probabilities, as `predict_proba` does, which shades by how sure it is;
    - a number: below zero is the first tone, and above it the second.
    """
    chosen = None if tones is None else [optional_tone(tone) for tone in tones]
    order = None if classes is None else plain(classes)
    known = plain(getattr(getattr(score, "__self__", None), "classes_", None))
    method = getattr(score, "__name__", "")
    names_classes = order is not None or (known is not None and method == "predict")
    size = resolution or (40 if names_classes or method in ("predict", "predict_proba") else 30)
    points = grid(x, y, size)
    given = plain(answers(score, points))
    rows = given if isinstance(given[0], list) else None

    if not (rows or names_classes or _are_classes(given, chosen)):
        if chosen is not None and len(chosen) != 2:
            raise ValueError(f"a score has two sides, so it takes two tones, not {len(chosen)}")
        _check_finite(given)
        if not (all(map(is_whole, given)) and len(set(given)) == 2):
            return _mark(x, y, above(given, size, 0), _tones(chosen, 2), borders=False)
        read: Read = _sides
    elif rows:
        read = _likeliest(rows, order, known)
    else:
        read = _named(given, order, known)

    labels = read(given)
    locate = _bisection(lambda middles: read(plain(answers(score, middles))), points, labels)
    rings = outlines(labels, size, locate, sharp=True)
    palette = _tones(chosen, max(labels) + 1)
    sureness = _sureness(rows, labels, size, palette) if rows else None
    return _mark(x, y, rings, palette, borders=True, sureness=sureness)


def _are_classes(given: list[Any], tones: list[Tone | None] | None) -> bool:
    found = set(given)
    if any(isinstance(each, str | bool) for each in found):
        return True
    if not all(map(is_whole, found)):
        return False
    if tones is not None and len(tones) != 2:
        return True
    # A score can be one whole float everywhere, as when all its weights are zero.
    return min(found) >= 0 and (len(found) > 1 or isinstance(given[0], int))


def _check_finite(values: Iterable[float]) -> None:
    if not math.isfinite(total := sum(values)):
        raise ValueError(f"a chart cannot draw {total}; clip the value first")


def _sides(scores: list[float]) -> list[int]:
    return [int(score > 0) for score in scores]


def _named(given: list[Any], order: list[Any] | None, known: list[Any] | None) -> Read:
    if order is None and known is None and isinstance(given[0], str):
        raise ValueError("labels that are text need `classes`: all of them, in the tones' order")
    places = class_numbers([*given, *(known or [])], order)
    # A class may be met first between two grid points, where it is only "another".
    return lambda labels: [places.get(label, -1) for label in labels]


def _likeliest(rows: list[list[float]], order: list[Any] | None, known: list[Any] | None) -> Read:
    _check_finite(totals := list(map(sum, rows)))
    if min(chain.from_iterable(rows)) < 0 or max(1 - min(totals), max(totals) - 1) > 0.01:
        raise ValueError("each row of probabilities must sum to 1; for one number, use field()")
    columns = known or order or list(range(len(rows[0])))
    if len(columns) != len(rows[0]):
        raise ValueError(f"there are {len(columns)} classes, but {len(rows[0])} probabilities")
    places = class_numbers(columns, order)
    numbers = [places[label] for label in columns]
    return lambda given: [numbers[row.index(max(row))] for row in given]


def _bisection(
    classify: Callable[[list[list[float]]], list[int]], points: list[list[float]], labels: list[int]
) -> Callable[[list[Side]], list[float]]:
    def locate(sides: list[Side]) -> list[float]:
        starts = [(*points[a], *points[b], labels[a]) for a, b in sides]
        shares, step = [0.5] * len(sides), 0.25
        for _ in range(_HALVINGS):
            pairs = list(zip(starts, shares, strict=True))
            found = classify([[x + (u - x) * t, y + (v - y) * t] for (x, y, u, v, _), t in pairs])
            shares = [
                share + (step if label == start[-1] else -step)
                for (start, share), label in zip(pairs, found, strict=True)
            ]
            step /= 2
        return shares

    return locate


def _tones(chosen: list[Tone | None] | None, count: int) -> list[Tone | None]:
    if chosen is None:
        return [look["tone"] for look in looks(count, None)]
    if len(chosen) < count:
        raise ValueError(f"class {count - 1} has no tone: `tones` has only {len(chosen)}")
    return chosen


def _sureness(
    rows: list[list[float]], labels: list[int], size: int, tones: list[Tone | None]
) -> Raster:
    """The likeliest class's tone, as strong as its lead over the next."""
    used = list(dict.fromkeys(tone for tone in tones if tone)) or ["gray"]
    starts = [used.index(tone) * (_SURENESS_STEPS + 1) if tone else None for tone in tones]
    levels = bytearray(len(rows))
    for at, (row, label) in enumerate(zip(rows, labels, strict=True)):
        if (start := starts[label]) is not None:
            ranked = sorted([0, *row])
            levels[at] = start + round((ranked[-1] - ranked[-2]) * _SURENESS_STEPS)
    return tinted(size, size, bytes(levels), used, rising(_SURENESS_STEPS) * len(used))


def _mark(
    x: Span,
    y: Span,
    rings: dict[int, list[list[int]]],
    tones: list[Tone | None],
    *,
    borders: bool,
    sureness: Raster | None = None,
) -> RegionsMark:
    return {
        "mark": "regions",
        **plane(x, y),
        "regions": [{"tone": t, "rings": rings[at]} for at in sorted(rings) if (t := tones[at])],
        "borders": borders,
        "sureness": sureness,
    }
