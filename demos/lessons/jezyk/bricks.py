"""Scalenia jako mur: bajty leżą na dole, a nowy token na dwóch, z których powstał."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

import pojmij_kit as kit
from pojmij_ml.tokenization import CHUNK, split_bytes

HEIGHT, LINE, LONGEST = 340, 62, 36  # piksele; jednostki z `width_of`; bajty najdłuższego słowa
Words = list[list[int]]


@dataclass
class Brick:
    token: int
    line: int
    left: int
    right: int
    level: int
    born: int
    cover: "Brick | None" = None


def spell(token: bytes) -> str:
    """Spacja to „␣”, a bajt, który sam nie jest znakiem, to dwie cyfry szesnastkowe."""
    parts = [
        letter
        if letter.isprintable()
        else f" {letter.encode(errors='surrogateescape').hex(' ')} ".upper()
        for letter in token.replace(b" ", "␣".encode()).decode(errors="surrogateescape")
    ]
    return " ".join("".join(parts).split())


def width_of(values: Iterable[int]) -> int:
    """Bajt podpisany dwiema cyframi potrzebuje więcej miejsca niż litera."""
    return sum(3 if byte < 128 else 4 for byte in values)


def places(words: Words) -> list[tuple[int, int]]:
    """Wiersz i kolumna, w których zaczyna się każde słowo, podane jako bajty."""
    line, column, found = 0, 0, []
    for size in map(width_of, words):
        if column and column + size > LINE:
            line, column = line + 1, 0
        found.append((line, column))
        column += size
    return found


def beginning(text: str) -> str:
    """Tyle tekstu, ile mieści się w dwóch wierszach."""
    kept: list[str] = []
    for chunk in CHUNK.findall(text):
        short = chunk.encode(errors="replace")[:LONGEST].decode(errors="ignore")
        if places(split_bytes("".join([*kept, short])))[-1][0] > 1:
            break
        kept.append(short)
        if short != chunk:
            break
    return "".join(kept)


def build(states: Sequence[Words], vocabulary: list[bytes]) -> list[Brick]:
    starts = places(states[0])
    bricks: dict[tuple[int, int, int], Brick] = {}
    for step, words in enumerate(states):
        for word, (line, start) in zip(words, starts, strict=True):
            edges = list(accumulate((width_of(vocabulary[t]) for t in word), initial=start))
            for token, left, right in zip(word, edges, edges[1:], strict=False):
                if (line, left, right) not in bricks:
                    free = (b for b in bricks.values() if b.line == line and not b.cover)
                    under = [b for b in free if left <= b.left < right]
                    level = max((b.level + 1 for b in under), default=0)
                    bricks[line, left, right] = new = Brick(token, line, left, right, level, step)
                    for brick in under:
                        brick.cover = new
    return list(bricks.values())


def wall(states: Sequence[Words], step: int, vocabulary: list[bytes]) -> kit.Item:
    finished = build(states, vocabulary)
    tall = [max((b.level + 1 for b in finished if b.line == n), default=0) for n in (0, 1)]
    floors = [tall[1] + 0.7 if tall[1] else 0, 0]
    laid = [brick for brick in finished if brick.born <= step]
    covered = [brick for brick in laid if brick.cover and brick.cover.born <= step]
    tokens = [brick for brick in laid if not brick.cover or brick.cover.born > step]

    def draw(group: list[Brick], tone: kit.Tone, label: str, opacity: float) -> list[kit.Mark]:
        lefts, rights = [b.left + 0.08 for b in group], [b.right - 0.08 for b in group]
        lows = [floors[b.line] + b.level for b in group]
        # Przykryta cegła sięga do tej, która na niej leży.
        highs = [
            floors[b.line] + (b.cover.level if b.cover and group is covered else b.level + 1) - 0.05
            for b in group
        ]
        middles, names = [(b.left + b.right) / 2 for b in group], [name(b) for b in group]
        return [
            kit.boxes(lefts, rights, lows, highs, tone=tone, opacity=opacity, label=label),
            kit.labels(middles, [low + 0.48 for low in lows], names),
        ]

    def name(brick: Brick) -> str:
        return spell(vocabulary[brick.token])

    in_order = sorted(tokens, key=lambda brick: (brick.line, brick.left))
    plan = [
        (b.left, b.right, floors[b.line], floors[b.line] + b.level + 0.95)
        for b in finished
        if not b.cover
    ]
    return kit.chart(
        kit.boxes(*zip(*plan, strict=True), tone="gray", opacity=0.06),  # zarys gotowego muru
        draw(covered, "gray", "już scalone", 0.1),
        draw([b for b in tokens if not 0 < b.born == step], "blue", "token", 0.35),
        draw([b for b in tokens if 0 < b.born == step], "orange", "nowy token", 0.6),
        x=kit.Axis("", 0, max(LINE, *(brick.right for brick in finished)), hidden=True),
        y=kit.Axis("", 0, max(8, floors[0] + tall[0]), hidden=True),
        height=HEIGHT,
        alt=f"Tokeny po kroku {step}: {' | '.join(map(name, in_order))}",
    )
