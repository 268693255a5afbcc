"""Sieć neuronowa uczy się spirali, a każdy neuron pokazuje, co liczy."""

from collections.abc import Iterator
from copy import copy
from functools import cache, partial
from typing import Annotated, NamedTuple

import numpy as np

import pojmij_kit as kit
from pojmij_ml.arrays import Array
from pojmij_ml.backpropagation import cross_entropy
from pojmij_ml.datasets import make_spirals
from pojmij_ml.neural_network import MLPClassifier

POINTS, EPOCHS, EPOCHS_PER_STEP = 300, 600, 3


@kit.process
def training(hidden: tuple[int, ...], activation: str, rate: float, seed: int) -> Iterator["State"]:
    """Zaczynamy od losowych wag. Każda epoka to jeden krok spadku gradientu."""
    model = MLPClassifier(
        hidden, activation, alpha=0, batch_size=POINTS, learning_rate_init=rate, random_state=seed
    )
    model.initialise(*TRAIN)
    while True:
        yield State(model, loss(model, *TRAIN), loss(model, *TEST))
        for _ in range(EPOCHS_PER_STEP):
            model.partial_fit(*TRAIN)


def loss(model: MLPClassifier, X: Array, y: Array) -> float:
    return cross_entropy(model.logits(X), y[:, None])


def spiral(seed: int) -> tuple[Array, Array]:
    X, y = make_spirals(POINTS, noise=0.03, random_state=seed)
    return 3 * np.array(X), np.array(y)


class State(NamedTuple):
    model: MLPClassifier
    train_loss: float
    test_loss: float

    def __deepcopy__(self, _: object) -> "State":
        # Uczenie zapisuje wagi w nowych tablicach, więc do zapamiętania wystarcza płytka kopia.
        return self._replace(model=copy(self.model))


TRAIN, TEST = spiral(0), spiral(1)
SPAN = (-3.4, 3.4)
THUMBNAIL, FULL_SIZE = (np.array(kit.grid(SPAN, SPAN, side)) for side in (20, 40))
ACTIVATIONS = {"tanh": "tanh", "relu": "ReLU", "identity": "brak"}
RATES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1)
SIGNS: tuple[kit.Tone, kit.Tone] = ("blue", "orange")
OUTPUT = "output"


@kit.demo(
    "Naucz sieć spirali",
    task="Naciśnij „Odtwórz”, a potem poszukaj najmniejszej sieci, która przekroczy 95% "
    "dokładności. Kliknij neuron, żeby obejrzeć go z bliska.",
    presets={
        "Trzy warstwy": {"layers": 3, "width": 4, "epoch": EPOCHS},
        "ReLU": {"activation": "relu", "epoch": EPOCHS},
        "Za długi krok": {"rate": 1, "epoch": EPOCHS},
    },
    folded=["activation", "rate", "neuron", "seed"],
)
def spiral_network(
    epoch: Annotated[int, kit.Play("Epoka", 0, EPOCHS, EPOCHS_PER_STEP, interval=33)] = 0,
    layers: Annotated[int, kit.Slider("Warstwy ukryte", 0, 3)] = 2,
    width: Annotated[int, kit.Slider("Neurony w warstwie", 1, 8)] = 8,
    activation: Annotated[str, kit.Choice("Funkcja aktywacji", ACTIVATIONS)] = "tanh",
    rate: Annotated[float, kit.Steps("Współczynnik uczenia", RATES)] = 0.03,
    neuron: Annotated[str, kit.Choice("Neuron na dużym wykresie")] = OUTPUT,
    seed: Annotated[int, kit.Seed("Losowanie wag")] = 0,
) -> kit.View:
    draw = partial(picture, layers=layers, width=width, activation=activation, neuron=neuron)
    run = training((width,) * layers, activation, rate, seed)
    return draw(run.at(epoch // EPOCHS_PER_STEP, meanwhile=draw))


def picture(
    now: "kit.Moment[State]", *, layers: int, width: int, activation: str, neuron: str
) -> kit.View:
    epoch = now.step * EPOCHS_PER_STEP
    model, names = now.state.model, neuron_names(layers, width)
    shown = list(names).index(neuron if neuron in names else OUTPUT)
    accuracy = kit.percent(model.score(*TEST), 1)
    parameters = sum(each.size for each in model.coefs_ + model.intercepts_)
    return [
        kit.column(
            kit.row(plane(model, names, shown, accuracy), diagram(model, names, shown)),
            loss_curves(now.history),
            kit.stats(
                kit.stat("Dokładność", accuracy, tone="green", hint="testowa"),
                kit.stat("Strata", kit.number(now.state.train_loss, 3), hint="treningowa"),
                kit.stat("Parametry", str(parameters)),
            ),
        ),
        kit.note(describe(epoch, accuracy, is_linear=not layers or activation == "identity")),
        kit.adjust("neuron", options=names),
        kit.adjust("width", disabled=not layers),
        kit.adjust("activation", disabled=not layers),
    ]


def describe(epoch: int, accuracy: str, *, is_linear: bool) -> str:
    if not epoch:
        return f"Wagi są jeszcze losowe. Sieć dobrze klasyfikuje {accuracy} punktów testowych."
    epochs = kit.plural(epoch, "epoce", "epokach", "epokach")
    result = f"Po {epochs} sieć dobrze klasyfikuje {accuracy} punktów testowych."
    return f"{result} Jej granica zawsze będzie prostą." if is_linear else result


def neuron_names(layers: int, width: int) -> dict[str, str]:
    hidden = {
        f"{layer}-{place}": f"Warstwa {layer}, neuron {place}"
        for layer in range(1, layers + 1)
        for place in range(1, width + 1)
    }
    return {"x1": "Wejście x₁", "x2": "Wejście x₂", **hidden, OUTPUT: "Wyjście sieci"}


def pictures(model: MLPClassifier, points: Array) -> list[Array]:
    """Wartości neuronów w punktach. Na wyjściu 2p − 1, żeby granica klas wypadła w zerze."""
    *layers, p = model.activations(points)
    return [*layers, 2 * p - 1]


@cache
def training_points() -> kit.Mark:
    return kit.class_dots(*TRAIN, size=2.5, opacity=1)


def plane(model: MLPClassifier, names: dict[str, str], shown: int, accuracy: str) -> kit.Item:
    """Wybrany neuron z bliska. Linia biegnie tam, gdzie jego wartość zmienia znak."""
    values = np.hstack(pictures(model, FULL_SIZE))[:, shown]
    if shown == len(names) - 1:
        title = f"Wyjście sieci: dokładność {accuracy}"
        alt = f"Dwa ramiona spirali na tle decyzji sieci. Dokładność testowa: {accuracy}."
    else:
        title = list(names.values())[shown]
        low, high = kit.number(values.min(), 1), kit.number(values.max(), 1)
        alt = f"{title}: wartości od {low} do {high} na płaszczyźnie ze spiralą."
    reach, zero = max(1, np.abs(values).max()), [0] if values.min() < 0 else []
    return kit.chart(
        kit.field(values, SPAN, SPAN, tones=SIGNS, high=reach, contours=zero, opacity=0.35),
        training_points(),
        x=kit.Axis("x₁", *SPAN, ticks=[-2, 0, 2]),
        y=kit.Axis("x₂", *SPAN, ticks=[-2, 0, 2]),
        equal=True,
        title=title,
        height=320,
        alt=alt,
    )


def diagram(model: MLPClassifier, names: dict[str, str], shown: int) -> kit.Item:
    sizes = ", ".join(str(len(weights)) for weights in model.coefs_)
    return kit.network(
        model.coefs_,
        inputs=["x₁", "x₂"],
        outputs=["p̂"],
        activations=pictures(model, THUMBNAIL),
        selected=shown,
        sets={"neuron": list(names)},
        strongest=5,
        height=320,
        alt=f"Schemat sieci z obrazem każdego neuronu. Wielkości warstw: {sizes}, 1.",
    )


def loss_curves(history: list[State]) -> kit.Item:
    _, train, test = zip(*history, strict=True)
    epochs = range(0, len(history) * EPOCHS_PER_STEP, EPOCHS_PER_STEP)
    return kit.chart(
        kit.line(epochs, train, tone="ink", label="treningowa"),
        kit.line(epochs, test, tone="green", dashed=True, label="testowa"),
        kit.dots(epochs[-1], train[-1], tone="ink", opacity=1),
        x=kit.Axis("epoka", 0, EPOCHS),
        y=kit.Axis("", 0, np.ceil(max(train + test))),
        title="Strata",
        height=150,
        alt=f"Strata treningowa wynosiła na początku {kit.number(train[0], 2)}, a teraz "
        f"{kit.number(train[-1], 2)}. Testowa wynosi {kit.number(test[-1], 2)}.",
    )
