"""Wzmacnianie gradientowe: dwie rundy na kartce i rola współczynnika uczenia. Dane są sztuczne."""

from pprint import pprint
from typing import Any

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor

import pojmij_kit as kit

DRAWS, ROUNDS, NOISE = 10, 100, 11


def listed(values: Any) -> list[str]:
    return [kit.number(value, 0 if float(value).is_integer() else 1) for value in values]


def by_hand() -> dict[str, Any]:
    hours, y = np.array([[5], [8], [13], [17]]), np.array([12, 72, 58, 98])
    model = GradientBoostingRegressor(n_estimators=2, learning_rate=0.5, max_depth=1).fit(hours, y)
    stages = [np.full(4, y.mean()), *model.staged_predict(hours)]
    trees = model.estimators_[:, 0]
    return {
        "model": [listed(stage.round(6)) for stage in stages],
        "residuals": [listed((y - stage).round(6)) for stage in stages],
        "trees": [listed(tree.predict(hours).round(6)) for tree in trees],
        "errors": [np.mean((y - stage) ** 2) for stage in stages],
    }


def measure(count: int, random: Any) -> tuple[Any, Any]:
    hours = 24 * (np.arange(count) + random.random(count)) / count
    usual = 25 + 50 * np.exp(-((hours - 8) ** 2) / 4) + 65 * np.exp(-((hours - 17) ** 2) / 12)
    return hours[:, None], np.maximum(0, random.normal(usual, NOISE))


def trial(rate: float, seed: int) -> tuple[float, float, float]:
    """Runda wybrana na walidacji oraz błąd testowy: w tej rundzie i w ostatniej."""
    random = np.random.default_rng(seed)
    train, valid, test = (measure(count, random) for count in (60, 120, 1000))
    model = GradientBoostingRegressor(n_estimators=ROUNDS, learning_rate=rate, max_depth=2)
    model.fit(*train)
    on_valid, on_test = (
        np.mean((y - list(model.staged_predict(X))) ** 2, axis=1) for X, y in (valid, test)
    )
    best = int(np.argmin(on_valid))
    return best + 1, on_test[best], on_test[-1]


def spread(values: Any) -> str:
    return f"{np.mean(values):.0f} ± {np.std(values, ddof=1):.0f}"


def results() -> dict[str, Any]:
    runs = {rate: np.array([trial(rate, seed) for seed in range(DRAWS)]) for rate in (1, 0.3, 0.1)}
    return {
        "hand": by_hand(),
        "draws": DRAWS,
        "rounds": ROUNDS,
        "floor": NOISE**2,
        "rates": [
            {
                "$\\eta$": listed([rate])[0],
                "Wybrana runda": spread(found[:, 0]),
                "Błąd w tej rundzie": spread(found[:, 1]),
                f"Błąd po {ROUNDS} rundach": spread(found[:, 2]),
            }
            for rate, found in runs.items()
        ],
        "slow_wins": int(np.sum(runs[0.1][:, 1] < runs[1][:, 1])),
        "stop_wins": int(np.sum(runs[0.1][:, 1] < runs[0.1][:, 2])),
        "pull": {"right": 1 - 0.9, "wrong": 1 - 0.2},
        "quiz": {"right": 40 + 0.1 * 30 + 0.1 * -10, "whole": 40 + 30 - 10, "mean": 40 + 20 / 2},
    }


if __name__ == "__main__":
    pprint(results())
