"""Demos with readouts of their own, with a process, and with more controls than fit a phone."""

import random
import time
from typing import Annotated

import pojmij_kit as kit

METRES = {"metry": 1, "kilometry": 1000}


@kit.demo("Droga", folded=["width", "seed"])
def road(
    unit: Annotated[str, kit.Choice("Jednostka")] = "metry",
    length: Annotated[int, kit.Slider("Długość", 1, 100)] = 10,
    width: Annotated[int, kit.Slider("Szerokość", 1, 9)] = 2,
    seed: Annotated[int, kit.Seed()] = 0,
) -> kit.View:
    metres = length * METRES[unit]
    return [
        kit.note(f"Droga: {metres} m, losowanie {seed}"),
        kit.chart(kit.line([0, length], [0, width]), alt="Droga."),
        *(kit.note("Akapit, który zajmuje miejsce.") for _ in range(20)),
        kit.stats(kit.stat("Szerokość", kit.number(width))),
        kit.adjust("unit", options=list(METRES)),
        kit.adjust("length", readout=f"{metres} m"),
    ]


@kit.demo("Para")
def pair(height: Annotated[int, kit.Slider("Wysokość", 1, 9)] = 1) -> kit.View:
    chart = kit.chart(kit.line([0, 1], [0, height], label="droga"), alt="Droga.")
    return [kit.row(chart, chart), kit.note(f"Wysokość: {height}")]


@kit.process
def walk(steps: int, pause: float):
    position = 0
    for _ in range(steps + 1):
        yield position
        time.sleep(pause)
        position += random.randint(1, 1000)


@kit.demo("Spacer")
def walker(
    steps: Annotated[int, kit.Slider("Długość spaceru", 1, 1000)] = 4,
    pause: Annotated[str, kit.Text("Przerwa")] = "0",
    step: Annotated[int, kit.Play("Numer kroku", 0, 1000, interval=20, rewinds=True)] = 0,
) -> kit.View:
    now = walk(steps, float(pause)).at(
        step, meanwhile=lambda so_far: [kit.note(f"Na razie {so_far.step}")]
    )
    return [kit.note(f"Krok {now.step}: {now.state}"), now.playback("step")]
