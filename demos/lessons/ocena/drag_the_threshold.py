"""Próg dzieli guzy na cztery pola macierzy pomyłek i wskazuje jeden punkt krzywej ROC."""

from collections.abc import Iterator
from typing import Annotated

import pojmij_kit as kit
from pojmij_ml.linear_model import LogisticRegression
from pojmij_ml.metrics import (
    confusion_matrix,
    precision_score,
    recall_score,
    roc_auc_score,
    roc_curve,
)
from pojmij_ml.preprocessing import StandardScaler

FEATURES = {"tekstura (średnia)": "tekstura", "promień (średnia)": "promień", "all": "wszystkie"}
MAX_STEPS = 100


def alarms(risk: tuple[float, ...], threshold: float) -> list[int]:
    """Alarm dostaje każdy guz, którego ryzyko sięga progu."""
    return [int(p >= threshold) for p in risk]


@kit.demo(
    "Jeden próg, dwa rodzaje błędów",
    task="Przeciągaj próg w lewo, aż żaden złośliwy guz nie zostanie przeoczony. "
    "Ile fałszywych alarmów to kosztuje? Czy zmienia się przy tym AUC?",
    presets={
        "Niczego nie przeocz": {"threshold": 0.03},
        "Bez fałszywych alarmów": {"threshold": 0.88},
        "Lepszy model": {"features": "all"},
    },
)
def drag_the_threshold(
    threshold: Annotated[float, kit.Slider("Próg alarmu", 0, 1, 0.01, percent=True)] = 0.5,
    features: Annotated[str, kit.Choice("Cechy znane modelowi", FEATURES)] = "promień (średnia)",
) -> kit.View:
    def draw(now: kit.Moment[tuple[float, ...]]) -> kit.View:
        return at_threshold(kit.load("breast_cancer").test.y, now.state, threshold)

    return draw(predicted_risk(features).at(MAX_STEPS, meanwhile=draw, at_once=features == "all"))


def at_threshold(truth: tuple[int, ...], risk: tuple[float, ...], threshold: float) -> kit.View:
    raised = alarms(risk, threshold)
    (tn, fp), (fn, tp) = confusion_matrix(truth, raised)
    sensitivity, precision = recall_score(truth, raised), precision_score(truth, raised)
    specificity = recall_score(truth, raised, pos_label=0)  # to czułość dla guzów łagodnych
    return [
        kit.row(
            tumours_chart(truth, risk, threshold, [fn, tp, tn, fp]),
            roc_chart(truth, risk, 1 - specificity, sensitivity),
        ),
        *rates(sensitivity, specificity, precision, [fn, tp, tn, fp]),
        kit.note(f"Przy progu {kit.percent(threshold)} model {describe(fn, fp)}."),
    ]


def rates(sensitivity: float, specificity: float, precision: float, counts: list[int]) -> kit.View:
    fn, tp, tn, fp = counts
    return [
        kit.stats(
            kit.stat(
                "Czułość",
                kit.percent(sensitivity),
                tone="orange",
                hint=f"{tp} z {tp + fn} złośliwych",
            ),
            kit.stat(
                "Swoistość",
                kit.percent(specificity),
                tone="blue",
                hint=f"{tn} z {tn + fp} łagodnych",
            ),
            kit.stat(
                "Precyzja",
                kit.percent(precision) if tp + fp else "brak",
                hint=f"{tp} z {kit.plural(tp + fp, 'alarmu', 'alarmów', 'alarmów')}",
            ),
        ),
        kit.formula(
            rf"\text{{punkt}} = \left(\frac{{{fp}}}{{{fp} + {tn}}};\ "
            rf"\frac{{{tp}}}{{{tp} + {fn}}}\right)"
            rf" = ({kit.percent(1 - specificity)};\ {kit.percent(sensitivity)})"
        ),
    ]


def describe(fn: int, fp: int) -> str:
    missed = kit.plural(fn, "złośliwy guz", "złośliwe guzy", "złośliwych guzów")
    false = kit.plural(fp, "fałszywy alarm", "fałszywe alarmy", "fałszywych alarmów")
    misses = f"przeocza {missed}" if fn else "wykrywa wszystkie złośliwe guzy"
    alarms = f"podnosi {false}" if fp else "nie podnosi fałszywych alarmów"
    return f"{misses} i {alarms}"


@kit.process
def predicted_risk(features: str) -> Iterator[tuple[float, ...]]:
    """Ryzyko guzów testowych po każdym kroku uczenia regresji logistycznej."""
    tumours, scaler = kit.load("breast_cancer"), StandardScaler()
    chosen = tumours.features if features == "all" else [features]
    seen = scaler.fit_transform(tumours.train.columns(chosen))
    unseen = scaler.transform(tumours.test.columns(chosen))
    for model in LogisticRegression(max_iter=MAX_STEPS).steps(seen, tumours.train.y):
        yield tuple(p for _, p in model.predict_proba(unseen))


def tumours_chart(
    truth: tuple[int, ...], risk: tuple[float, ...], threshold: float, counts: list[int]
) -> kit.Item:
    fn, tp, tn, fp = counts
    benign = [p for p, label in zip(risk, truth, strict=True) if label == 0]
    malignant = [p for p, label in zip(risk, truth, strict=True) if label == 1]
    return kit.chart(
        kit.rule(y=0, dashed=False),
        kit.dots(
            malignant, scatter(malignant, 1), tone="orange", shape="triangle", label="złośliwe"
        ),
        kit.dots(benign, scatter(benign, -1), tone="blue", label="łagodne"),
        kit.handle(x=threshold, sets_x="threshold"),
        kit.labels(
            0, [0.93, -0.93], [f"przeoczone: {fn}", f"bez alarmu: {tn}"], anchor="start", dx=18
        ),
        kit.labels(
            1, [0.93, -0.93], [f"wykryte: {tp}", f"fałszywe alarmy: {fp}"], anchor="end", dx=-6
        ),
        x=kit.Axis("P(złośliwy) według modelu", 0, 1, percent=True),
        y=kit.Axis("", -1, 1, hidden=True),
        title="Guzy testowe",
        height=280,
        alt=f"Na prawo od progu leży {tp} z {tp + fn} guzów złośliwych "
        f"i {fp} z {fp + tn} łagodnych.",
    )


def scatter(points: list[float], side: int) -> list[float]:
    """Wysokość nic nie znaczy: rozsuwa tylko punkty, żeby się nie zasłaniały."""
    return [side * (0.12 + 0.66 * (i * 0.618 % 1)) for i in range(len(points))]


def roc_chart(
    truth: tuple[int, ...], risk: tuple[float, ...], false_rate: float, sensitivity: float
) -> kit.Item:
    false_rates, sensitivities, _ = roc_curve(truth, risk)
    auc = f"AUC = {kit.number(roc_auc_score(truth, risk), 3)}"
    return kit.chart(
        kit.area(false_rates, sensitivities, tone="green", opacity=0.12),
        kit.line([0, 1], [0, 1], tone="gray", dashed=True, width=1, label="zgadywanie"),
        kit.line(false_rates, sensitivities, tone="green"),
        kit.labels(0.68, 0.2, auc),
        kit.dots(false_rate, sensitivity, tone="ink", size=6, opacity=1, label="twój próg"),
        x=kit.Axis("odsetek fałszywych alarmów", 0, 1, percent=True, ticks=[0, 0.5, 1]),
        y=kit.Axis("czułość", 0, 1, percent=True, ticks=[0, 0.5, 1]),
        title="Krzywa ROC",
        height=280,
        square=True,
        alt=f"Krzywa ROC, {auc}. Wybrany próg daje czułość {kit.percent(sensitivity)} "
        f"przy {kit.percent(false_rate)} fałszywych alarmów.",
    )
