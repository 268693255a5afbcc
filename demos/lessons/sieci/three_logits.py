"""Softmax zamienia dowolne liczby na prawdopodobieństwa, które sumują się do 1."""

from collections.abc import Sequence
from math import exp
from typing import Annotated

import pojmij_kit as kit
from lessons.shares import share


def softmax(logits: Sequence[float]) -> list[float]:
    largest = max(logits)  # odjęcie go nie zmienia wyniku, a chroni exp przed przepełnieniem
    powers = [exp(z - largest) for z in logits]
    return [power / sum(powers) for power in powers]


NAMES = {"one": "jedynka", "four": "czwórka", "seven": "siódemka"}
PLACES, TONES = range(3), kit.CLASS_TONES[:3]
LEFT, RIGHT = [at - 0.3 for at in PLACES], [at + 0.3 for at in PLACES]
CLASSES = kit.Axis("", -0.5, 2.5, ticks=dict(enumerate(NAMES.values())))


@kit.demo(
    "Od logitów do prawdopodobieństw",
    task="Przeciągaj końce słupków z logitami. Czy umiesz dać siódemce ponad 90%, choć jej logit "
    "będzie ujemny?",
)
def three_logits(
    one: Annotated[float, kit.Slider("Logit jedynki", -5, 5, 0.5)] = 1,
    four: Annotated[float, kit.Slider("Logit czwórki", -5, 5, 0.5)] = -1,
    seven: Annotated[float, kit.Slider("Logit siódemki", -5, 5, 0.5)] = 2,
) -> kit.View:
    logits = [one, four, seven]
    shares = softmax(logits)
    percents = [share(p) for p in shares]
    result = ", ".join(map(" ".join, zip(NAMES.values(), percents, strict=True)))
    return [
        kit.row(
            kit.chart(
                kit.rule(y=0, dashed=False),
                kit.boxes(LEFT, RIGHT, 0, logits, tone=TONES),
                [kit.handle(x=at, y=logits[at], sets_y=name) for at, name in enumerate(NAMES)],
                [
                    kit.labels(at, z, kit.number(z, 1), dx=28, dy=9 if z < 0 else -9)
                    for at, z in enumerate(logits)
                ],
                x=CLASSES,
                y=kit.Axis("", -6.5, 6.5, ticks=[-4, 0, 4]),
                title="Logity",
                height=220,
                alt=f"Trzy logity: {'; '.join(kit.number(z, 1) for z in logits)}.",
            ),
            kit.chart(
                kit.boxes(LEFT, RIGHT, 0, shares, tone=TONES, opacity=0.85),
                kit.labels(PLACES, shares, percents, dy=-8),
                x=CLASSES,
                y=kit.Axis("", 0, 1.15, percent=True, ticks=[0, 0.5, 1]),
                title="Prawdopodobieństwa",
                height=220,
                alt=f"Prawdopodobieństwa: {result}.",
            ),
        ),
        kit.note(
            f"Suma potęg liczby e to {' + '.join(kit.number(exp(z), 2) for z in logits)} ≈ "
            f"{kit.number(sum(map(exp, logits)), 2)}. Udziały w tej sumie: {result}."
        ),
    ]
