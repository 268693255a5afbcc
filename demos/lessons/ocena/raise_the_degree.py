"""Z każdym stopniem wielomianu błąd treningowy maleje. Błąd na nowych danych tylko do czasu."""

from functools import lru_cache
from typing import Annotated

import pojmij_kit as kit
from lessons.ocena import thermometer as day
from lessons.ocena.thermometer import evenly, fit, powers, readings
from pojmij_ml.metrics import mean_squared_error

# Odczyty walidacyjne wypadają o innych porach niż treningowe.
OTHER_HOURS = tuple(0.3 + 0.6 * n for n in range(40))


def measured(size: int, seed: int) -> tuple[list[float], list[float]]:
    """Odczyty treningowe i walidacyjne."""
    return readings(evenly(size), 2 * seed), readings(OTHER_HOURS, 2 * seed + 1)


@lru_cache
def errors(size: int, seed: int) -> tuple[list[float], list[float]]:
    """Błąd treningowy i walidacyjny dla każdego stopnia."""
    hours, training, validation = evenly(size), [], []
    seen, unseen = measured(size, seed)
    for degree in range(13):
        model = fit(hours, seen, degree)
        training.append(mean_squared_error(seen, model.predict(powers(hours, degree))))
        validation.append(mean_squared_error(unseen, model.predict(powers(OTHER_HOURS, degree))))
    return training, validation


@kit.demo(
    "Coraz bardziej giętka krzywa",
    task="Znajdź stopień o najmniejszym błędzie walidacyjnym. Wylosuj inne odczyty: czy wygrywa "
    "ten sam? Na koniec ustaw stopień 12 i zwiększ liczbę odczytów.",
    folded=["reveal"],
)
def raise_the_degree(
    degree: Annotated[int, day.DEGREE] = 1,
    size: Annotated[int, day.SIZE] = 13,
    seed: Annotated[int, kit.Seed()] = 0,
    reveal: Annotated[bool, kit.Toggle("Pokaż prawdę i zbiór walidacyjny")] = True,
) -> kit.View:
    training, validation = errors(size, seed)
    note = f"Wielomian stopnia {degree} ma błąd treningowy {kit.number(training[degree], 2)}"
    if reveal:
        note += f", a walidacyjny {kit.number(validation[degree], 2)}"
    return [
        curve_chart(degree, size, seed, reveal=reveal),
        kit.note(f"{note}."),
        error_chart(degree, training, validation if reveal else []),
    ]


def curve_chart(degree: int, size: int, seed: int, *, reveal: bool) -> kit.Item:
    hours, smooth = evenly(size), evenly(121)
    seen, unseen = measured(size, seed)
    curve = fit(hours, seen, degree).predict(powers(smooth, degree))
    hidden = [
        kit.dots(OTHER_HOURS, unseen, tone="orange", shape="triangle", label="walidacyjne"),
        day.truth(),
    ]
    return kit.chart(
        kit.line(smooth, curve, tone="purple", width=2.5, label="model"),
        kit.dots(hours, seen, size=4.5, opacity=1, label="treningowe"),
        hidden if reveal else [],
        x=day.HOUR_AXIS,
        y=day.DEGREES_AXIS,
        height=330,
        alt=f"Odczyty temperatury w ciągu doby i dopasowany wielomian stopnia {degree}.",
    )


def error_chart(degree: int, training: list[float], validation: list[float]) -> kit.Item:
    marks = [kit.rule(x=degree, tone="purple")]
    series: list[tuple[list[float], kit.Tone, str]] = [
        (training, "blue", "treningowy"),
        (validation, "orange", "walidacyjny"),
    ]
    for values, tone, label in series:
        if values:
            marks.append(kit.line(range(13), values, tone=tone, label=label))
            marks.append(kit.dots(range(13), values, tone=tone, sets={"degree": range(13)}))
    return kit.chart(
        marks,
        x=kit.Axis("stopień", 0, 12, ticks=range(0, 13, 2)),
        y=kit.Axis("", 0, 25, ticks=[0, 10, 20]),
        title="Błąd średniokwadratowy",
        height=190,
        alt=f"Błąd treningowy dla stopni od 0 do 12: {'; '.join(map(kit.number, training))}.",
    )
