"""Ważność cech na sztucznych mieszkaniach, dla których znamy prawdziwy wzór na cenę."""

from itertools import permutations
from pprint import pprint
from typing import Any

import numpy as np
from sklearn.ensemble import RandomForestRegressor

import pojmij_kit as kit

DRAWS, REPEATS = 10, 5


def by_hand() -> dict[str, Any]:
    area, distance = np.array([40, 60, 80]), np.array([2, 8, 5])
    prices = np.array([450, 570, 840])

    def model(area: Any, distance: Any) -> Any:
        return 100 + 10 * area - 15 * distance

    def case(area: Any, distance: Any) -> dict[str, Any]:
        predicted = model(area, distance)
        return {"predicted": predicted, "error": np.abs(prices - predicted).mean()}

    intact = case(area, distance)
    orders = [list(order) for order in permutations(range(3))]
    return {
        "intact": intact,
        "area": case(np.roll(area, 1), distance),
        "distance": case(area, np.roll(distance, 1)),
        "all_orders": np.mean([case(area[o], distance)["error"] for o in orders]) - intact["error"],
        "at_50": model(50, distance),
        "mean_at_50": model(50, distance).mean(),
        "mean_at_70": model(70, distance).mean(),
    }


def flats(count: int, random: Any) -> tuple[Any, Any]:
    area, distance = random.integers(30, 91, count), random.uniform(0, 12, count)
    year, number = random.integers(1920, 2025, count), random.integers(1000, 10000, count)
    rent = random.normal(12 * area, 30)
    price = area * (12 - 0.4 * distance + 4 * ((year - 1972) / 50) ** 2)
    return np.column_stack([area, distance, year, number, rent]), random.normal(price, 30)


def trial(seed: int) -> dict[str, float]:
    random = np.random.default_rng(seed)
    train, test = flats(200, random), flats(200, random)

    def fitted(columns: list[int]) -> Any:
        model = RandomForestRegressor(30, max_features=3, random_state=seed)
        model.fit(train[0][:, columns], train[1])
        return lambda X: model.predict(X[:, columns])

    def error(predict: Any, X: Any, y: Any) -> float:
        return float(np.abs(y - predict(X)).mean())

    def importance(predict: Any, shuffled: list[int], data: Any = test) -> float:
        X, y = data
        copies = np.tile(X, (REPEATS, 1))
        order = np.concatenate([random.permutation(len(X)) for _ in range(REPEATS)])
        copies[:, shuffled] = X[order][:, shuffled]
        return error(predict, copies, np.tile(y, REPEATS)) - error(predict, X, y)

    plain, full, no_area = fitted([0, 1, 2, 3]), fitted([0, 1, 2, 3, 4]), fitted([1, 2, 3, 4])
    raised = test[0] + [0, 0, 0, 0, 200]
    return {
        "area_alone": importance(plain, [0]),
        "number_test": importance(plain, [3]),
        "number_train": importance(plain, [3], train),
        "area": importance(full, [0]),
        "rent": importance(full, [4]),
        "both": importance(full, [0, 4]),
        "dropped": error(no_area, *test) - error(full, *test),
        "raised": np.mean(full(raised) - full(test[0])),
        "correlation": np.corrcoef(train[0][:, 0], train[0][:, 4])[0, 1],
    }


def results() -> dict[str, Any]:
    trials = [trial(seed) for seed in range(DRAWS)]
    found = {name: np.array([each[name] for each in trials]) for name in trials[0]}

    def spread(name: str) -> str:
        digits = int(name.startswith("number"))
        mean, deviation = found[name].mean(), found[name].std(ddof=1)
        return f"{kit.number(mean, digits)} ± {kit.number(deviation, digits)}"

    return {name: spread(name) for name in found} | {
        "hand": by_hand(),
        "draws": DRAWS,
        "correlation": found["correlation"].mean(),
    }


if __name__ == "__main__":
    pprint(results())
