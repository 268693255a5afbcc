"""Najlepszy próg to ten, przy którym oba rodzaje błędów kosztują razem najmniej."""

from bisect import bisect_left
from functools import cache
from statistics import NormalDist
from typing import Annotated

import pojmij_kit as kit
from pojmij_ml.metrics import accuracy_score, f1_score, precision_score, recall_score

# Sztuczne oceny 500 płatności, rozłożone równo według dwóch rozkładów normalnych.
HONEST = [NormalDist(36, 11).inv_cdf((i + 0.5) / 475) for i in range(475)]
FRAUDS = [NormalDist(64, 12).inv_cdf((i + 0.5) / 25) for i in range(25)]
TRUTH = [0] * len(HONEST) + [1] * len(FRAUDS)
THRESHOLDS = range(0, 101, 2)


def errors(threshold: int) -> tuple[int, int]:
    """Przeoczenia (FN) to oszustwa poniżej progu, a fałszywe alarmy (FP) to uczciwi od progu."""
    return bisect_left(FRAUDS, threshold), len(HONEST) - bisect_left(HONEST, threshold)


def cost(threshold: int, miss: int, false_alarm: int) -> int:
    fn, fp = errors(threshold)
    return miss * fn + false_alarm * fp


@kit.demo(
    "Ile kosztują pomyłki?",
    task="Przeciągnij próg na dno wykresu kosztów. Potem znajdź takie ceny błędów, przy których "
    "opłaca się wykryć wszystkie oszustwa. Ile wynosi wtedy precyzja?",
    presets={
        "Drobne kwoty": {"miss": 50},
        "Obrażony klient odchodzi": {"miss": 100, "false_alarm": 200},
    },
)
def cost_of_alarms(
    threshold: Annotated[int, kit.Slider("Próg alarmu", 20, 100, 2)] = 60,
    miss: Annotated[
        int, kit.Steps("Cena przeoczenia", [20, 50, 100, 200, 500, 1000, 2000], unit="zł")
    ] = 500,
    false_alarm: Annotated[
        int, kit.Steps("Cena fałszywego alarmu", [5, 10, 20, 50, 100, 200], unit="zł")
    ] = 20,
) -> kit.View:
    best = min(THRESHOLDS, key=lambda t: cost(t, miss, false_alarm))
    now, lowest = cost(threshold, miss, false_alarm), cost(best, miss, false_alarm)
    verdict = (
        "Taniej się nie da." if now == lowest else f"Próg {best} dałby {kit.number(lowest)} zł."
    )
    return [
        kit.row(payments_chart(threshold), costs_chart(threshold, best, miss, false_alarm)),
        kit.note(f"Przy progu {threshold} błędy kosztują {kit.number(now)} zł. {verdict}"),
        figures(threshold),
    ]


def figures(threshold: int) -> kit.Item:
    raised = [int(score >= threshold) for score in HONEST + FRAUDS]
    fn, fp = errors(threshold)
    tp = len(FRAUDS) - fn
    return kit.stats(
        kit.stat(
            "Precyzja",
            kit.percent(precision_score(TRUTH, raised)) if any(raised) else "brak",
            hint=f"{tp} z {kit.plural(tp + fp, 'alarmu', 'alarmów', 'alarmów')}",
        ),
        kit.stat(
            "Czułość", kit.percent(recall_score(TRUTH, raised)), hint=f"{tp} z {tp + fn} oszustw"
        ),
        kit.stat("Miara F1", kit.number(f1_score(TRUTH, raised), 2)),
        kit.stat("Dokładność", kit.percent(accuracy_score(TRUTH, raised), 1)),
    )


@cache
def payment_dots() -> list[kit.Mark]:
    """Wysokość nic nie znaczy: rozsuwa tylko punkty, żeby się nie zasłaniały."""
    down = [-0.1 - 0.38 * (i * 0.618 % 1) for i in range(len(FRAUDS))]
    up = [0.06 + 0.72 * (i * 0.618 % 1) for i in range(len(HONEST))]
    return [
        kit.dots(FRAUDS, down, tone="orange", shape="triangle", size=4, label="oszustwo"),
        kit.dots(HONEST, up, tone="blue", size=2, opacity=0.7, label="uczciwa płatność"),
    ]


def payments_chart(threshold: int) -> kit.Item:
    fn, fp = errors(threshold)
    tp, tn = len(FRAUDS) - fn, len(HONEST) - fp
    return kit.chart(
        kit.boxes(0, threshold, -0.75, 0, tone="orange", opacity=0.14),
        kit.boxes(threshold, 100, 0, 1.05, tone="blue", opacity=0.14),
        kit.rule(y=0, dashed=False),
        payment_dots(),
        kit.labels(0, [-0.63, 0.93], [f"FN: {fn}", f"TN: {tn}"], anchor="start", dx=6),
        kit.labels(100, [-0.63, 0.93], [f"TP: {tp}", f"FP: {fp}"], anchor="end", dx=-6),
        kit.handle(x=threshold, sets_x="threshold"),
        x=kit.Axis("ocena płatności", 0, 100),
        y=kit.Axis("", -0.75, 1.05, hidden=True),
        height=250,
        alt=f"Na prawo od progu leży {tp} z {tp + fn} oszustw i {fp} z {fp + tn} uczciwych.",
    )


def costs_chart(threshold: int, best: int, miss: int, false_alarm: int) -> kit.Item:
    """Oś sięga trzykrotności najniższego kosztu, żeby dno zawsze było widać."""
    lowest = cost(best, miss, false_alarm)
    top = 3 * lowest
    missed = [min(top, cost(t, miss, 0)) for t in THRESHOLDS]
    total = [min(top, cost(t, miss, false_alarm)) for t in THRESHOLDS]
    return kit.chart(
        kit.area(THRESHOLDS, missed, tone="orange", opacity=0.4, label="przeoczenia"),
        kit.area(THRESHOLDS, total, base=missed, opacity=0.4, label="fałszywe alarmy"),
        kit.dots(best, lowest, tone="ink", shape="star", size=6, opacity=1),
        kit.labels(best, lowest, "najtaniej", dy=18),
        kit.rule(x=threshold, tone="ink"),
        kit.handle(x=threshold, y=total[THRESHOLDS.index(threshold)], sets_x="threshold"),
        x=kit.Axis("próg alarmu", 0, 100),
        y=kit.Axis("koszt w zł (wykres ucięty u góry)", 0, top),
        height=250,
        alt=f"Łączny koszt błędów jest najniższy przy progu {best}: {kit.number(lowest)} zł.",
    )
