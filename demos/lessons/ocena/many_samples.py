"""Obciążenie i wariancja: ten sam model uczony na wielu próbach z tego samego źródła."""

from functools import lru_cache
from typing import Annotated

import pojmij_kit as kit
from lessons.ocena import thermometer as day
from lessons.ocena.thermometer import NOISE, evenly, powers, readings, temperature
from pojmij_ml.least_squares import LeastSquares
from pojmij_ml.metrics import mean_squared_error
from pojmij_ml.stats import columns_of, mean
from pojmij_ml.vectors import dot

SAMPLES, DAY = 15, evenly(97)


@lru_cache
def curves(degree: int, size: int) -> list[list[float]]:
    """Prognozy na całą dobę: najpierw średnia krzywa, a potem po jednej z każdej próby."""
    hours = evenly(size)
    samples = [readings(hours, seed) for seed in range(SAMPLES)]
    # Prognoza zależy od odczytów liniowo, więc średnia ze wszystkich możliwych prób
    # to po prostu krzywa dopasowana do odczytów bez szumu.
    exact = [temperature(hour) for hour in hours]
    regression, all_day = LeastSquares(columns_of(powers(hours, degree))), powers(DAY, degree)
    fits = [regression.weights(measured) for measured in (exact, *samples)]
    return [[dot(weights, row) for row in all_day] for weights in fits]


@kit.demo(
    "Piętnaście termometrów, piętnaście krzywych",
    task="Podnoś stopień i patrz, kiedy średnia krzywa trafia w prawdę, a kiedy wiązka się "
    "rozsypuje. Który składnik błędu maleje, gdy dodajesz odczytów?",
    presets={"Za sztywny": {"degree": 1}, "W sam raz": {"degree": 4}, "Za giętki": {"degree": 11}},
)
def many_samples(
    degree: Annotated[int, day.DEGREE] = 1,
    size: Annotated[int, day.SIZE] = 13,
) -> kit.View:
    average, *bundle = curves(degree, size)
    squared_bias = mean_squared_error([temperature(hour) for hour in DAY], average)
    variance = mean([mean_squared_error(average, curve) for curve in bundle])
    total = squared_bias + variance + NOISE**2
    cause = "obciążenie" if squared_bias > variance else "wariancja"
    return [
        kit.chart(
            kit.line(DAY, bundle[0], width=0.7, label="jedna próba"),
            [kit.line(DAY, curve, width=0.7) for curve in bundle[1:]],
            kit.line(DAY, average, tone="orange", width=3, label="średnia"),
            day.truth(),
            x=day.HOUR_AXIS,
            y=day.DEGREES_AXIS,
            height=340,
            alt=f"Piętnaście wielomianów stopnia {degree}, średnia krzywa i prawdziwa temperatura.",
        ),
        kit.note(
            f"Spodziewany błąd na nowych odczytach to około {kit.number(total, 1)}. "
            f"Z dwóch składników zależnych od modelu przeważa {cause}."
        ),
        kit.stats(
            kit.stat("Obciążenie²", kit.number(squared_bias, 2), tone="orange"),
            kit.stat("Wariancja", kit.number(variance, 2), tone="blue"),
            kit.stat("Szum", kit.number(NOISE**2, 2)),
        ),
    ]
