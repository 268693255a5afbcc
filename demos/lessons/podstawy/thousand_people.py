"""Tysiąc osób robi test. Ile z tych, którym wyszedł dodatni, naprawdę choruje?"""

from itertools import accumulate, pairwise
from math import ceil, sqrt
from typing import Annotated

import pojmij_kit as kit

PEOPLE, ROWS = 1000, 25
PREVALENCES = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5]
SHOWN = {"before": "przed testem", "after": "po teście", "alarms": "same alarmy"}


def bayes(prior: float, if_sick: float, if_healthy: float) -> float:
    """P(choroba | wynik), gdy znamy P(wynik | choroba) i P(wynik | zdrowie)."""
    return if_sick * prior / (if_sick * prior + if_healthy * (1 - prior))


@kit.demo(
    "Tysiąc osób i jeden test",
    task="Podnieś czułość do 100% i sprawdź odsetek słusznych alarmów. "
    "Potem wróć do 90% i podnieś swoistość do 99%. Która grupa się kurczy?",
    presets={
        "Grupa ryzyka": {"prevalence": 0.2},
        "Świetny test, rzadka choroba": {
            "prevalence": 0.001,
            "sensitivity": 0.99,
            "specificity": 0.99,
        },
        "Rzut monetą": {"sensitivity": 0.5, "specificity": 0.5},
    },
    folded=["retest", "shown"],
)
def thousand_people(
    prevalence: Annotated[float, kit.Steps("Częstość choroby", PREVALENCES, percent=True)] = 0.01,
    sensitivity: Annotated[float, kit.Slider("Czułość", 0.5, 1, 0.01, percent=True)] = 0.9,
    specificity: Annotated[float, kit.Slider("Swoistość", 0.5, 1, 0.01, percent=True)] = 0.91,
    retest: Annotated[bool, kit.Toggle("Drugi, niezależny test")] = False,
    shown: Annotated[str, kit.Choice("Pokaż", SHOWN)] = "after",
) -> kit.View:
    tests = 2 if retest else 1
    # Alarm to same wyniki dodatnie. Testy mylą się niezależnie, więc wiarygodności się mnożą.
    if_sick, if_healthy = sensitivity**tests, (1 - specificity) ** tests
    posterior = bayes(prevalence, if_sick, if_healthy)
    sick = round(PEOPLE * prevalence)
    found, false_alarms = round(sick * if_sick), round((PEOPLE - sick) * if_healthy)
    # Zaokrąglenie do 100% udawałoby pewność, której nie ma.
    answer = kit.percent(posterior, 2 if 0.999 < posterior < 1 else 1)
    return [
        alarms(found, false_alarms)
        if shown == "alarms"
        else crowd(sick, found, false_alarms, shown),
        counts(sick, found, false_alarms, answer),
        arithmetic(prevalence, sensitivity, specificity, retest, answer),
        kit.note(
            f"Alarm (D) to {'dwa wyniki dodatnie' if retest else 'wynik dodatni'}. "
            f"Po alarmie choroba (H) ma prawdopodobieństwo {answer}. "
            "Na rysunku liczby są zaokrąglone do całych osób, a wzór liczy dokładnie."
        ),
    ]


def counts(sick: int, found: int, false_alarms: int, answer: str) -> kit.Item:
    healthy = PEOPLE - sick
    return kit.stats(
        kit.stat("Chorzy z alarmem", kit.number(found), tone="orange", hint=f"spośród {sick}"),
        kit.stat(
            "Zdrowi z alarmem", kit.number(false_alarms), tone="blue", hint=f"spośród {healthy}"
        ),
        kit.stat("Słuszne alarmy", answer, hint="według wzoru"),
    )


def arithmetic(
    prevalence: float, sensitivity: float, specificity: float, retest: bool, answer: str
) -> kit.Item:
    power = "^2" if retest else ""
    sick = rf"{kit.number(sensitivity, 2)}{power} \cdot {kit.number(prevalence, 3)}"
    healthy = rf"{kit.number(1 - specificity, 2)}{power} \cdot {kit.number(1 - prevalence, 3)}"
    return kit.formula(rf"P(H \mid D) = \dfrac{{{sick}}}{{{sick} + {healthy}}} = {answer}")


def crowd(sick: int, found: int, false_alarms: int, shown: str) -> kit.Item:
    return kit.chart(
        before_test(sick) if shown == "before" else after_test(sick, found, false_alarms),
        x=kit.Axis("", 0, PEOPLE // ROWS - 1, hidden=True),
        y=kit.Axis("", ROWS - 1, 0, hidden=True),
        height=250,
        alt=f"Tysiąc osób. Chorych: {sick}, w tym z alarmem: {found}. "
        f"Zdrowych z alarmem: {false_alarms}.",
    )


def before_test(sick: int) -> list[kit.Mark]:
    ill, well = seats(range(sick)), seats(range(sick, PEOPLE))
    return [
        kit.dots(*ill, tone="orange", shape="triangle", size=3.4, opacity=1, label="chory"),
        kit.dots(*well, tone="gray", size=1.5, opacity=0.55, label="zdrowy"),
    ]


def after_test(sick: int, found: int, false_alarms: int) -> list[kit.Mark]:
    # W tej kolejności sąsiadują ze sobą i wszyscy chorzy, i wszyscy z alarmem.
    sizes = [sick - found, found, false_alarms, PEOPLE - sick - false_alarms]
    missed, caught, alarmed, calm = (
        seats(range(*ends)) for ends in pairwise(accumulate(sizes, initial=0))
    )
    return [
        kit.dots(
            *caught, tone="orange", shape="triangle", size=3.4, opacity=1, label="chory, alarm"
        ),
        kit.dots(*alarmed, tone="blue", size=3.2, opacity=1, label="zdrowy, alarm"),
        kit.dots(
            *missed, tone="orange", shape="cross", size=2.6, opacity=1, label="chory, bez alarmu"
        ),
        kit.dots(*calm, tone="gray", size=1.5, opacity=0.55, label="zdrowy, bez alarmu"),
    ]


def alarms(found: int, false_alarms: int) -> kit.Item:
    """Osoby z alarmem są teraz całym światem, więc rozsadzamy je na całym rysunku."""
    everyone = found + false_alarms
    rows = max(7, ceil(ROWS * sqrt(everyone / PEOPLE)))
    columns, size = ceil(rows * PEOPLE / ROWS**2), min(7, 3.2 * ROWS / rows)
    ill, well = seats(range(found), rows), seats(range(found, everyone), rows)
    return kit.chart(
        kit.dots(*ill, tone="orange", shape="triangle", size=size, opacity=1, label="chory, alarm"),
        kit.dots(*well, tone="blue", size=size, opacity=1, label="zdrowy, alarm"),
        x=kit.Axis("", -0.5, columns - 0.5, hidden=True),
        y=kit.Axis("", rows - 0.5, -0.5, hidden=True),
        height=250,
        alt=f"Same osoby z alarmem. Chorych: {found}, zdrowych: {false_alarms}.",
    )


def seats(people: range, rows: int = ROWS) -> tuple[list[int], list[int]]:
    return [person // rows for person in people], [person % rows for person in people]
