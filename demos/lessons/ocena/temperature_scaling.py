"""Kalibrator zamienia wynik modelu (logarytm szansy) na rzetelną prognozę."""

from functools import lru_cache
from random import Random
from typing import Annotated, NamedTuple

import pojmij_kit as kit
from pojmij_ml.calibration import (
    CALIBRATORS,
    Calibrator,
    SigmoidCalibrator,
    TemperatureCalibrator,
    calibration_bins,
)
from pojmij_ml.linear_model import sigmoid
from pojmij_ml.metrics import accuracy_score, brier_score_loss, log_loss
from pojmij_ml.model_selection import StratifiedKFold
from pojmij_ml.naive_bayes import GaussianNB

SCORES = kit.linspace(-12, 12, 121)
Bins = list[tuple[float, float, int]]  # rzeczywista częstość, średnia prognoza, liczność


class Sample(NamedTuple):
    scores: list[float]
    truth: list[int]


def calibrated(scores: list[float], method: str, temperature: float, model: str) -> list[float]:
    """Temperatura dzieli logarytm szansy. Pozostałe metody uczą się na zbiorze walidacyjnym."""
    if method == "manual":
        return [sigmoid(z / temperature) for z in scores]
    return fitted(model, method).predict(scores)


MODELS = {
    "bold": "zbyt pewny siebie",
    "shifted": "zawyżający ryzyko",
    "tumours": "naiwny Bayes (guzy)",
}
METHODS = {
    "manual": "temperatura z suwaka",
    "temperature": "temperatura dopasowana",
    "sigmoid": "metoda Platta",
    "isotonic": "regresja izotoniczna",
}


@kit.demo(
    "Lekarstwo na zbytnią pewność siebie",
    task="Podnoś temperaturę, aż punkty ułożą się wzdłuż przekątnej. Dokładność się nie zmieni. "
    "Potem wybierz model, który zawyża ryzyko: czy jakaś temperatura go naprawi?",
    presets={
        "Dopasuj temperaturę": {"method": "temperature"},
        "Temperatura nie wystarcza": {"model": "shifted", "method": "temperature"},
        "Platt daje radę": {"model": "shifted", "method": "sigmoid"},
    },
)
def temperature_scaling(
    temperature: Annotated[float, kit.Slider("Temperatura T", 0.5, 10, 0.1)] = 1,
    method: Annotated[str, kit.Choice("Kalibracja", METHODS)] = "manual",
    model: Annotated[str, kit.Choice("Model", MODELS)] = "bold",
) -> kit.View:
    _, (scores, truth) = validation_and_test(model)
    old = uncalibrated(model)
    new = assess(truth, calibrated(scores, method, temperature, model))
    # Dla z = T wychodzi zawsze to samo prawdopodobieństwo, więc uchwyt jeździ poziomo.
    grip = kit.handle(x=temperature, y=sigmoid(1), sets_x="temperature", tone="purple")
    manual = method == "manual"
    origin = "prawdziwe guzy" if model == "tumours" else "symulacja (źródło poniżej dotyczy guzów)"
    return [
        kit.row(
            kit.calibration_chart(
                {"przed": old.bins, "po": new.bins}, tones=("gray", "purple"), height=280
            ),
            calibrator_chart(
                calibrated(SCORES, method, temperature, model), [grip] if manual else []
            ),
        ),
        kit.formula(by_temperature(temperature) if manual else describe(fitted(model, method))),
        kit.stats(
            *(
                kit.stat(name, value, hint=f"bez kalibracji {old.figures[name]}")
                for name, value in new.figures.items()
            )
        ),
        kit.note(f"{largest_gap(new.bins, len(truth))} Dane testowe: {origin}."),
        kit.adjust("temperature", disabled=not manual, readout=None if manual else "–"),
    ]


@lru_cache
def fitted(model: str, method: str) -> Calibrator:
    validation, _ = validation_and_test(model)
    return CALIBRATORS[method]().fit(validation.scores, validation.truth)


@lru_cache
def validation_and_test(model: str) -> tuple[Sample, Sample]:
    if model == "tumours":
        return bayes_on_tumours()
    stretch, shift = (3, 0) if model == "bold" else (1, 1.5)
    return simulate(stretch, shift, Random(1)), simulate(stretch, shift, Random(2))


def simulate(stretch: float, shift: float, random: Random) -> Sample:
    """Model zna prawdziwy logarytm szansy, ale podaje go rozciągnięty albo przesunięty."""
    log_odds = [random.gauss(0, 1.5) for _ in range(1000)]
    truth = [int(random.random() < sigmoid(z)) for z in log_odds]
    return Sample([stretch * z + shift for z in log_odds], truth)


def bayes_on_tumours() -> tuple[Sample, Sample]:
    """Każdy wynik pochodzi od modelu, który nie widział ocenianego guza."""
    tumours = kit.load("breast_cancer")
    train, test = tumours.train, tumours.test
    validation = Sample([], [])
    for rows, held_out in StratifiedKFold(5).split(train.X, train.y):
        seen, unseen = train.take(rows), train.take(held_out)
        validation.scores.extend(GaussianNB().fit(seen.X, seen.y).predict_log_odds(unseen.X))
        validation.truth.extend(unseen.y)
    scores = GaussianNB().fit(train.X, train.y).predict_log_odds(test.X)
    return validation, Sample(scores, list(test.y))


class Assessment(NamedTuple):
    figures: dict[str, str]
    bins: Bins


def assess(truth: list[int], risk: list[float]) -> Assessment:
    figures = {
        "Entropia krzyżowa": kit.number(log_loss(truth, risk), 3),
        "Wynik Briera": kit.number(brier_score_loss(truth, risk), 3),
        "Dokładność": kit.percent(accuracy_score(truth, [p > 0.5 for p in risk]), 1),
    }
    return Assessment(figures, calibration_bins(truth, risk))


@lru_cache
def uncalibrated(model: str) -> Assessment:
    _, (scores, truth) = validation_and_test(model)
    return assess(truth, [sigmoid(z) for z in scores])


def calibrator_chart(curve: list[float], grips: list[kit.Mark]) -> kit.Item:
    return kit.chart(
        kit.line(SCORES, map(sigmoid, SCORES), tone="gray", dashed=True, label="przed"),
        kit.line(SCORES, curve, tone="purple", label="po"),
        *grips,
        x=kit.Axis("wynik modelu (logit z)", SCORES[0], SCORES[-1]),
        y=kit.Axis("prognoza", 0, 1, percent=True, ticks=[0, 0.5, 1]),
        title="Kalibrator",
        height=280,
        alt=f"Prognoza rośnie z wynikiem modelu od {kit.percent(curve[0])} "
        f"do {kit.percent(curve[-1])}.",
    )


def by_temperature(temperature: float) -> str:
    return rf"\hat p = \sigma(z / T) = \sigma(z / {kit.number(temperature, 1)})"


def describe(calibrator: Calibrator) -> str:
    if isinstance(calibrator, TemperatureCalibrator):
        return by_temperature(calibrator.temperature_)
    if isinstance(calibrator, SigmoidCalibrator):
        slope, intercept = kit.number(calibrator.slope_, 2), kit.number(calibrator.intercept_, 2)
        return rf"\hat p = \sigma(az + b),\quad a = {slope},\quad b = {intercept}"
    return r"\hat p = \text{schodki}(z)"


def largest_gap(bins: Bins, total: int) -> str:
    observed, predicted, count = max(bins, key=lambda group: abs(group[0] - group[1]))
    size = kit.plural(count, "przykład", "przykłady", "przykładów")
    return (
        f"W grupie najdalszej od przekątnej ({size} na {total}) model zapowiada "
        f"średnio {kit.percent(predicted)}, a rzeczywista częstość to {kit.percent(observed)}."
    )
