"""Wzmacnianie: małe drzewo uczy się reszt, a część jego poprawki dodajemy do modelu."""

from array import array
from collections.abc import Iterator
from itertools import pairwise
from math import exp
from random import Random
from typing import Annotated, NamedTuple

import pojmij_kit as kit
from pojmij_ml.ensemble import GradientBoostingRegressor
from pojmij_ml.metrics import mean_squared_error
from pojmij_ml.vectors import Vector

ROUNDS = 60


class Round(NamedTuple):
    predicted: Vector
    residuals: Vector
    next_tree: Vector  # poprawki, które następne drzewo proponuje dla kolejnych pomiarów
    train_error: float
    valid_error: float


@kit.process
def boosting(rate: float, depth: int) -> Iterator[Round]:
    """Runda 0 to sama średnia. Prognozy walidacyjne poprawiamy, ale się z nich nie uczymy."""
    X, X_valid = ([[hour] for hour in part.hours] for part in (TRAIN, VALID))
    # O jedno drzewo więcej, bo przy każdej rundzie pokazujemy też następne.
    model = GradientBoostingRegressor(n_estimators=ROUNDS + 1, learning_rate=rate, max_depth=depth)
    for step in model.steps(X, TRAIN.rentals, X_valid):
        # Każdy stan jest kopiowany, a `array` kopiuje się szybciej niż lista.
        yield Round(
            predicted=array("d", step.sums[0]),  # średnia plus η razy suma dotychczasowych drzew
            residuals=array("d", step.residuals[0]),  # pomiar − prognoza: tego uczy się drzewo
            next_tree=array("d", step.corrections[0]),
            train_error=mean_squared_error(TRAIN.rentals, step.sums[0]),
            valid_error=mean_squared_error(VALID.rentals, step.val_sums[0]),
        )


@kit.demo(
    "Runda po rundzie",
    task="Ustaw η = 1 i znajdź rundę o najmniejszym błędzie walidacyjnym. Potem zmniejsz η "
    "do 0,3. Ile rund trzeba teraz i czy błąd schodzi niżej?",
)
def boosting_rounds(
    rounds: Annotated[int, kit.Play("Liczba rund", 0, ROUNDS, interval=500)] = 5,
    rate: Annotated[float, kit.Steps("Współczynnik uczenia η", (0.05, 0.1, 0.3, 0.5, 1))] = 0.5,
    depth: Annotated[int, kit.Slider("Głębokość drzew", 1, 3)] = 2,
) -> kit.View:
    return round_view(boosting(rate, depth).at(rounds, meanwhile=round_view))


def round_view(now: kit.Moment[Round]) -> kit.View:
    state, rounds = now.state, now.step
    train = [each.train_error for each in now.history]
    valid = [each.valid_error for each in now.history]
    size = kit.plural(rounds, "poprawka", "poprawki", "poprawek")
    note = (
        f"Model to {f'średnia i {size}' if rounds else 'sama średnia'}. Błąd treningowy wynosi "
        f"{kit.number(train[-1])}, a walidacyjny {kit.number(valid[-1])}."
    )
    if rounds == ROUNDS and valid[-1] == min(valid):
        note += " Ten drugi wciąż maleje, więc przydałoby się więcej rund."
    return [
        kit.row(
            model_chart(state.predicted, rounds, state.valid_error),
            residual_chart(state.residuals, state.next_tree, rounds),
        ),
        kit.note(note),
        error_chart(train, valid),
    ]


class Counts(NamedTuple):
    hours: tuple[float, ...]
    rentals: tuple[float, ...]


def measure(count: int, random: Random) -> Counts:
    """Zmyślona wypożyczalnia rowerów: dwa szczyty w ciągu doby i sporo przypadku."""
    hours = tuple(24 * (i + random.random()) / count for i in range(count))
    usual = [25 + 50 * exp(-((h - 8) ** 2) / 4) + 65 * exp(-((h - 17) ** 2) / 12) for h in hours]
    return Counts(hours, tuple(max(0, random.gauss(value, 11)) for value in usual))


TRAIN, VALID = measure(60, Random(1)), measure(120, Random(2))
# Drzewa tną tylko w połowie drogi między pomiarami, więc tam stoją wszystkie stopnie schodków.
CUTS = [(a + b) / 2 for a, b in pairwise(TRAIN.hours)]
EDGES = (0.0, *CUTS, 24.0)
HOURS = kit.Axis("godzina", 0, 24, ticks=range(0, 25, 6))


def stairs(heights: Vector) -> tuple[list[float], list[float]]:
    return [x for x in EDGES for _ in range(2)][1:-1], [y for y in heights for _ in range(2)]


def model_chart(predicted: Vector, rounds: int, error: float) -> kit.Item:
    return kit.chart(
        kit.segments(*TRAIN, TRAIN.hours, predicted, width=1),
        kit.dots(*TRAIN, tone="gray", size=2.5, label="pomiar"),
        kit.line(*stairs(predicted), tone="blue", width=2.5, label="model"),
        x=HOURS,
        y=kit.Axis("wypożyczenia", 0, 120),
        title=f"Runda {rounds}: błąd walidacyjny {kit.number(error, 0)}",
        alt=f"Wypożyczenia w ciągu doby i schodkowa prognoza po rundzie {rounds}.",
    )


def residual_chart(residuals: Vector, heights: Vector, rounds: int) -> kit.Item:
    return kit.chart(
        kit.segments(TRAIN.hours, 0, TRAIN.hours, residuals, width=1),
        kit.dots(TRAIN.hours, residuals, tone="gray", size=2.5),
        kit.line(*stairs(heights), tone="orange", width=2.5, label=f"drzewo nr {rounds + 1}"),
        x=HOURS,
        y=kit.Axis("pomiar − model", -65, 65),
        title="Reszty",
        alt=f"Reszty sięgają {kit.number(max(map(abs, residuals)))}. Przybliża je następne drzewo.",
    )


def error_chart(train: list[float], valid: list[float]) -> kit.Item:
    best = valid.index(min(valid))
    lowest = f"najmniej: {kit.number(valid[best])} w rundzie {best}"
    return kit.chart(
        kit.rule(y=valid[best], tone="purple"),
        kit.line(range(len(train)), train, tone="gray", dashed=True, label="treningowy"),
        kit.line(range(len(valid)), valid, tone="purple", label="walidacyjny"),
        kit.dots(best, valid[best], tone="purple", size=4, opacity=1, label=lowest),
        x=kit.Axis("runda", 0, ROUNDS),
        y=kit.Axis("", 0, 700),
        title="Błąd średniokwadratowy",
        height=220,
        alt=f"Błąd walidacyjny był dotąd najmniejszy w rundzie {best}.",
    )
