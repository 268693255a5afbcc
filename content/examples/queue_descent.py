"""Spadek gradientu na trzech zmyślonych wizytach na poczcie: osoby w kolejce i minuty."""

from pprint import pprint
from typing import Any

import numpy as np

PEOPLE, MINUTES = np.array([1.0, 2.0, 3.0]), np.array([3.0, 6.0, 6.0])
RATE, START, GOAL = 0.05, (-2.5, 5.0), 0.51


def loss(w: float, b: float, x: Any = PEOPLE) -> float:
    errors = w * x + b - MINUTES
    return float(errors @ errors / len(x))


def gradient(w: float, b: float, x: Any = PEOPLE) -> Any:
    errors = w * x + b - MINUTES
    return 2 * np.array([errors @ x, errors.sum()]) / len(x)


def steps_to_goal(rate: float, momentum: float = 0, x: Any = PEOPLE, start: Any = START) -> int:
    """Krok, od którego strata pozostaje poniżej celu."""
    point, speed, last_above = np.array(start), np.zeros(2), 0
    for step in range(1, 1500):
        speed = momentum * speed - rate * gradient(point[0], point[1], x)
        point = point + speed
        if loss(point[0], point[1], x) >= GOAL:
            last_above = step
    return last_above + 1


def one_weight() -> dict[str, Any]:
    """Wyraz wolny jest stale równy 2."""
    w, steps = 0.0, []
    for step in range(4):
        slope = gradient(w, 2)[0]
        steps.append({"Krok": step, "$w$": w, "Strata": loss(w, 2), "Pochodna": slope})
        w -= RATE * slope
    return {
        "loss": loss(0, 2),
        "nudges": [
            {"$h$": h, "$L(h)$": loss(h, 2), "Iloraz": (loss(h, 2) - loss(0, 2)) / h}
            for h in (1.0, 0.1, 0.01, 0.001)
        ],
        "slope": gradient(0, 2)[0],
        "next": steps[1]["$w$"],
        "steps": steps,
        "best": PEOPLE @ (MINUTES - 2) / (PEOPLE @ PEOPLE),
        "limit": 1 / np.mean(PEOPLE**2),
    }


def results() -> dict[str, Any]:
    slopes, design = gradient(0, 0), np.column_stack([PEOPLE, np.ones(3)])
    steepest = np.linalg.eigvalsh(2 * design.T @ design / 3).max()
    w, b = np.polyfit(PEOPLE, MINUTES, 1)
    standard = (PEOPLE - PEOPLE.mean()) / PEOPLE.std()
    same_line = np.polyfit(standard, np.polyval(START, PEOPLE), 1)
    return {
        "one": one_weight(),
        "two": {
            "before": loss(0, 0),
            "gradient": slopes,
            "next": -RATE * slopes,
            "after": loss(-RATE * slopes[0], -RATE * slopes[1]),
        },
        "best": {"w": w, "b": b, "loss": loss(w, b)},
        "limit": 2 / steepest,
        "plain": steps_to_goal(0.1),
        "zigzag": steps_to_goal(0.17),
        "momentum": steps_to_goal(0.17, 0.6),
        "too_much": steps_to_goal(0.17, 0.95),
        "standard": steps_to_goal(0.1, x=standard, start=same_line),
    }


if __name__ == "__main__":
    pprint(results())
