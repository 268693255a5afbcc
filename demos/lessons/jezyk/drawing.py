"""Rysunki wspólne dla lekcji o języku."""

from collections.abc import Sequence

import pojmij_kit as kit
from lessons.shares import share as share  # stąd biorą ją zapisane kopie lekcji

Points = Sequence[Sequence[float]]
Stroke = tuple[float, float, float, float]  # x i y początku, x i y końca
LETTER, LINE = 0.024, 0.062  # litera i wiersz podpisu jako ułamki boku wykresu na telefonie
SHIFTS = sorted(range(-16, 17), key=abs)  # o tyle połówek wiersza wolno przesunąć podpis


def message(text: str, height: int) -> kit.Item:
    """Obrazek na chwilę, gdy nie ma czego rysować."""
    axis = kit.Axis("", 0, 1, hidden=True)
    ground = kit.boxes(0, 1, 0, 1, tone="gray", opacity=0.08)
    return kit.chart(ground, kit.labels(0.5, 0.5, text), x=axis, y=axis, height=height, alt=text)


def captions(
    words: Sequence[str], points: Points, reach: float, avoid: Points = ()
) -> list[kit.Mark]:
    """Podpisy punktów z kwadratu od −reach do reach, rozsunięte tak, by się nie zasłaniały."""
    orders = ([abs(x) for x, _ in points], [y for _, y in points], [-y for _, y in points])
    layouts = (leaders(words, points, reach, avoid, order) for order in orders)
    best = min(layouts, key=lambda strokes: sum((v - y) ** 2 for _, y, _, v in strokes))
    marks = [kit.segments(*zip(*best, strict=True), width=0.7)]
    for word, (x, _, edge, v) in zip(words, best, strict=True):
        marks.append(kit.labels(edge, v, word, anchor="start" if edge > x else "end"))
    return marks


def leaders(
    words: Sequence[str], points: Points, reach: float, avoid: Points, order: list[float]
) -> list[Stroke]:
    """Kreski od punktów do podpisów. Każdy podpis po kolei zajmuje najbliższe wolne miejsce."""
    letter, line = 2 * reach * LETTER, 2 * reach * LINE
    taken = [(x, y, letter / 2, 0.7 * line) for x, y in (*points, *avoid)]  # środek i odstępy
    strokes: dict[int, Stroke] = {}
    for at in sorted(range(len(words)), key=order.__getitem__):
        (x, y), half = points[at], letter * len(words[at]) / 2
        crowd = [a for a, b in points if abs(a - x) + abs(b - y) < 3 * line]
        sides = (-1, 1) if x < (sum(crowd) / len(crowd) if len(crowd) > 1 else 0) else (1, -1)
        ends = {side: x + side * 1.5 * letter for side in sides}
        # Po każdej stronie przeszkadza tylko to, co leży nad podpisem albo pod nim.
        in_the_way = {
            side: [(b, gap) for a, b, width, gap in taken if abs(u - a) < half + width]
            for side, end in ends.items()
            if abs(u := end + side * half) + half <= reach
        }
        free = (
            (side, v)
            for v in (y + shift * line / 2 for shift in SHIFTS)
            for side, others in in_the_way.items()
            if abs(v) + line / 2 <= reach and all(abs(v - b) >= gap for b, gap in others)
            if not any(cross((x, y, ends[side], v), other) for other in strokes.values())
        )
        side, v = next(free, (sides[0], y))
        strokes[at] = (x, y, ends[side], v)
        taken.append((ends[side] + side * half, v, half + letter / 2, line))
    return [strokes[at] for at in range(len(words))]


def cross(first: Stroke, second: Stroke) -> bool:
    """Odcinki się przecinają, gdy końce każdego leżą po różnych stronach drugiego."""

    def splits(stroke: Stroke, other: Stroke) -> bool:
        x, y, u, v = stroke
        one, two = ((u - x) * (b - y) - (v - y) * (a - x) for a, b in (other[:2], other[2:]))
        return one * two < 0

    return splits(first, second) and splits(second, first)
