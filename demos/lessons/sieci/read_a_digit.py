"""Rysunek staje się 64 pikselami, piksele dziesięcioma logitami, a te prawdopodobieństwami."""

from functools import cache, lru_cache
from typing import Annotated

import pojmij_kit as kit
from lessons.shares import share
from lessons.sieci.three_logits import softmax
from pojmij_ml.vectors import Vector, dot

PEN, WIDTH = 0.13, 0.75  # grubość kreski i szerokość cyfry, takie jak podczas uczenia


def logits_of(pixels: Vector, layers: list[kit.Rows]) -> Vector:
    *hidden, last = layers
    values = pixels
    for layer in hidden:
        values = [max(0, z) for z in sums(values, layer)]
    return sums(values, last)


def sums(inputs: Vector, layer: kit.Rows) -> Vector:
    """Neuron to jego wagi, a na końcu wyraz wolny."""
    extended = [*inputs, 1]
    return [dot(neuron, extended) for neuron in layer]


@lru_cache(maxsize=8)
def pixels_of(drawing: kit.Strokes, fit: bool) -> Vector:
    return [ink for row in kit.rasterise(drawing, pen=PEN, width=WIDTH, fit=fit) for ink in row]


@cache
def network(hidden: bool, augmented: bool) -> list[kit.Rows]:
    """Wagi, których `MLPClassifier` nauczył się podczas budowania strony."""
    data = kit.load("digit_readers")
    name = f"{'hidden' if hidden else 'linear'} {'augmented' if augmented else 'scans'}"
    return [
        tuple(neuron for neuron, owner in zip(data.X, data.y, strict=True) if owner == layer)
        for layer, each in enumerate(data.classes)
        if each == name
    ]


# fmt: off
SEVEN = (((0.27, 0.22), (0.4, 0.19), (0.56, 0.19), (0.72, 0.17), (0.63, 0.38), (0.53, 0.6),
          (0.45, 0.84)), ((0.38, 0.53), (0.55, 0.51), (0.73, 0.51)))
ONE = (((0.28, 0.56), (0.45, 0.39), (0.62, 0.16), (0.61, 0.5), (0.6, 0.85)),)
SMALL_TWO = (((0.08, 0.14), (0.12, 0.08), (0.19, 0.07), (0.24, 0.12), (0.22, 0.2), (0.09, 0.35),
              (0.27, 0.35)),)
HOUSE = (((0.25, 0.45), (0.25, 0.82), (0.75, 0.82), (0.75, 0.45), (0.25, 0.45), (0.5, 0.16),
          (0.75, 0.45)),)
# fmt: on
DIGITS = list("0123456789")
NAMES = ("zero", "jedynka", "dwójka", "trójka", "czwórka", "piątka", "szóstka", "siódemka",
         "ósemka", "dziewiątka")  # fmt: skip


@kit.demo(
    "Narysuj cyfrę",
    task="Wyczyść pole i napisz cyfrę po swojemu. Potem dorysuj coś, co zmieni zdanie sieci: zrób "
    "z trójki ósemkę albo z jedynki czwórkę.",
    presets={
        "Puste pole": {"drawing": ()},
        "Polska jedynka": {"drawing": ONE},
        "Dwójka w rogu": {"drawing": SMALL_TWO},
        "Domek": {"drawing": HOUSE},
    },
    folded=["hidden", "augmented", "fit"],
)
def read_a_digit(
    drawing: Annotated[kit.Strokes, kit.Pad("Twoja cyfra")] = SEVEN,
    hidden: Annotated[bool, kit.Toggle("Warstwa ukryta")] = True,
    augmented: Annotated[bool, kit.Toggle("Uczenie także na rysunkach")] = True,
    fit: Annotated[bool, kit.Toggle("Wyśrodkuj i przeskaluj rysunek")] = True,
) -> kit.View:
    pixels = pixels_of(drawing, fit)
    logits = logits_of(pixels, network(hidden, augmented)) if drawing else [0.0] * 10
    shares = softmax(logits) if drawing else [0.0] * 10
    best, second = sorted(range(10), key=lambda digit: -logits[digit])[:2]
    tones: list[kit.Tone] = ["green" if digit == best else "gray" for digit in range(10)]
    verdict = (
        f"To zapewne {NAMES[best]} ({rounded(shares[best])}). "
        f"Na drugim miejscu jest {NAMES[second]} ({rounded(shares[second])})."
        if drawing
        else "Pole jest puste. Narysuj jedną cyfrę, w dowolnym miejscu i dowolnej wielkości."
    )
    # Podpisy sąsiednich słupków zachodziłyby na siebie, więc dostaje go tylko wyższy z nich.
    percents = [
        rounded(p) if p >= max(0.05, *shares[max(0, digit - 1) : digit + 2]) else ""
        for digit, p in enumerate(shares)
    ]
    seen = kit.image(
        pixels,
        low=0,
        high=1,
        title=f"Sieć widzi to tak i odpowiada: {best}" if drawing else "Sieć nic nie widzi",
        height=150,
        alt="Rysunek zmniejszony do 8 na 8 pikseli." if drawing else "Pusty obrazek.",
    )
    answer = kit.chart(
        kit.bars(DIGITS, shares, tone=tones),
        kit.labels(DIGITS, shares, percents, dy=-8),
        y=kit.Axis("", 0, 1.15, percent=True, ticks=[0, 0.5, 1]),
        title="Prawdopodobieństwa",
        height=170,
        alt=f"Prawdopodobieństwa dziesięciu cyfr. {verdict}",
    )
    return [kit.row(seen, answer), kit.note(verdict), logit_chart(logits, tones)]


def logit_chart(logits: Vector, tones: list[kit.Tone]) -> kit.Item:
    return kit.chart(
        kit.rule(y=0, dashed=False),
        kit.bars(DIGITS, [max(-15, min(15, z)) for z in logits], tone=tones),
        y=kit.Axis("", -15, 15, ticks=[-10, 0, 10]),
        title="Logity",
        height=150,
        alt=f"Logity cyfr od 0 do 9: {'; '.join(kit.number(z, 1) for z in logits)}.",
    )


def rounded(p: float) -> str:
    """Softmax nie daje dokładnie 1, choć przy odległych logitach tak wychodzi z zaokrągleń."""
    return share(min(p, 0.999), 0)
