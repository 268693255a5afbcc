"""Small demos that exercise each part of the kit."""

import time
from typing import Annotated

from pojmij_kit import (
    Axis,
    Choice,
    Many,
    Play,
    Seed,
    Slider,
    Steps,
    Text,
    Toggle,
    View,
    adjust,
    chart,
    demo,
    dots,
    formula,
    handle,
    heatmap,
    line,
    load,
    note,
    number,
    progress,
)
from pojmij_ml.linear_model import sigmoid

SHAPES = {"koty": ["dachowiec", "pers"], "psy": ["jamnik", "wyżeł"]}


@demo("Kwadrat", task="Zmień bok.", presets={"Największy": {"side": 9}})
def square(
    side: Annotated[int, Slider("Bok", 1, 9)] = 2,
    unit: Annotated[str, Choice("Jednostka", ["m", "km"])] = "m",
) -> View:
    return [note(f"Pole: {side * side} {unit}"), note(f"Połowa: {number(sigmoid(0), 1)}")]


@demo("Punkt")
def point(
    x: Annotated[float, Slider("Poziomo", 0, 1, 0.1)] = 0.5,
    y: Annotated[int, Slider("Pionowo", 0, 100)] = 50,
    row: Annotated[int, Choice("Wiersz", {0: "dolny", 1: "górny"})] = 0,
) -> View:
    return [
        note(f"x={number(x, 1)} y={y} wiersz={row}"),
        chart(
            line([0, 1], [0, 10], label="przekątna"),
            dots([0.2], [8], tone="orange"),
            handle(x=x, y=y / 10, sets_x="x", sets_y="y", y_span=(0, 10)),
            x=Axis("poziomo", 0, 1),
            y=Axis("pionowo", 0, 10),
            title="Punkt <b>&",
            alt="Punkt na przekątnej.",
        ),
        chart(heatmap([[1], [-1, -1]], rows=("row", [0, 1])), alt="Komórki.", height=120),
        formula(f"x = {number(x, 1)}"),
    ]


@demo("Wszystkie kontrolki")
def form(
    text: Annotated[str, Text("Tekst", lines=2)] = "Ala",
    scale: Annotated[float, Steps("Skala", [0.01, 1, 100])] = 1,
    on: Annotated[bool, Toggle("Włącznik")] = False,
    letters: Annotated[tuple[str, ...], Many("Litery", ["a", "b"])] = ("a",),
    step: Annotated[int, Play("Krok symulacji", 0, 3, interval=20)] = 0,
    seed: Annotated[int, Seed()] = 0,
    family: Annotated[str, Choice("Rodzina", list(SHAPES))] = "koty",
    breed: Annotated[str, Choice("Rasa")] = "",
) -> View:
    breed = breed if breed in SHAPES[family] else SHAPES[family][0]
    return [
        note(f"{text}|{scale}|{on}|{'+'.join(letters)}|{step}|{seed}|{breed}"),
        adjust("breed", options=SHAPES[family], value=breed),
    ]


@demo("Kłopoty")
def trouble(order: Annotated[str, Text("Polecenie")] = "spokój") -> View:
    if order == "błąd":
        raise ValueError("na życzenie")
    while order == "pętla":
        progress(0.5)
    if order.startswith("wolno"):
        time.sleep(0.3)
    if order == "dane":
        return [note(load("ynit"[::-1]).title)]
    return [note(f"Wykonano: {order}")]
