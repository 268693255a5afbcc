"""Uwaga: zapytanie porównujemy z kluczami, a wynik to średnia ważona wartości."""

from typing import Annotated

import pojmij_kit as kit
from lessons.shares import share
from pojmij_ml.attention import attend

# Zdanie „Babcia daje wnukowi psa”. Klucze i wartości (wiek w latach) są ustawione ręcznie.
WORDS = ["babcia", "wnukowi", "psa"]
KEYS = [[2, 0], [0, 2], [-1, -1]]
VALUES = [[70], [10], [4]]


@kit.demo(
    "Obróć zapytanie",
    task="Przeciągnij koniec strzałki. Jak zapytać o wiek psa, żeby wynik spadł poniżej 5 lat?",
    presets={
        "Jak w tabeli": {"across": 0, "up": 2},
        "Kto daje?": {"across": 2, "up": 0},
        "Zapytanie zerowe": {"across": 0, "up": 0},
    },
)
def turn_the_query(
    across: Annotated[float, kit.Slider("Zapytanie: „daje”", -4, 4, 0.25)] = 2,
    up: Annotated[float, kit.Slider("Zapytanie: „dostaje”", -4, 4, 0.25)] = 3,
) -> kit.View:
    found = attend([[across, up]], [KEYS], [VALUES])
    weights, age = found.weights[0].tolist(), found.output[0, 0]
    terms = zip(weights, VALUES, strict=True)
    total = " + ".join(f"{kit.number(weight, 3)} · {value}" for weight, [value] in terms)
    return [
        plane(across, up, weights, age),
        weight_bars(["babcia, 70 lat", "wnuk, 10 lat", "pies, 4 lata"], weights, height=100),
        kit.note(f"Wynik to średnia ważona wieku: {total} ≈ {kit.number(age, 1)}."),
        kit.note("Klucze i wartości ustawiliśmy tu ręcznie. Niczego nie wyuczono."),
    ]


def plane(across: float, up: float, weights: list[float], age: float) -> kit.Item:
    xs, ys = zip(*KEYS, strict=True)
    names = [f"{word} {share(w, 0)}" for word, w in zip(WORDS, weights, strict=True)]
    x, y = (kit.Axis(name, -4.4, 4.4, ticks=range(-4, 5, 2)) for name in ("„daje”", "„dostaje”"))
    return kit.chart(
        kit.segments(0, 0, xs, ys, tone="purple", width=1, dashed=True),
        kit.dots(xs, ys, size=[4 + 14 * w**0.5 for w in weights], tone="purple", opacity=0.25),
        kit.dots(xs, ys, size=4, tone="purple", opacity=1, label="klucz"),
        kit.arrows(0, 0, across, up, tone="orange", width=2.5, label="zapytanie"),
        kit.labels(xs[0], ys[0], names[0], dy=26),
        kit.labels(xs[1:], ys[1:], names[1:], anchor="end", dx=-18, dy=-8),
        kit.handle(x=across, y=up, sets_x="across", sets_y="up", tone="orange"),
        x=x,
        y=y,
        equal=True,
        title=f"Wynik: {kit.number(age, 1)} roku",
        height=400,
        alt=f"Trzy klucze i zapytanie ({kit.number(across, 2)}; {kit.number(up, 2)}). "
        f"Największą wagę ma „{WORDS[weights.index(max(weights))]}”.",
    )


def weight_bars(words: list[str], weights: list[float], height: int) -> kit.Item:
    """Wagi uwagi, słowo pod słowem."""
    rows, shares = range(len(words)), list(map(share, weights))
    return kit.chart(
        kit.boxes(0, weights, [r - 0.38 for r in rows], [r + 0.38 for r in rows], tone="purple"),
        kit.labels(weights, rows, shares, anchor="start", dx=5),
        x=kit.Axis("", 0, 1.3, hidden=True),
        y=kit.Axis("", len(words) - 0.5, -0.5, ticks=dict(enumerate(words))),
        title="Wagi uwagi",
        height=height,
        alt=f"Wagi uwagi: {', '.join(map(' '.join, zip(words, shares, strict=True)))}.",
    )
