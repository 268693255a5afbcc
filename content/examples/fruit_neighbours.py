"""Najbliżsi sąsiedzi na zmyślonych owocach: rachunek ręczny, wybór k i zbędne cechy."""

from pprint import pprint
from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

import pojmij_kit as kit

TYPICAL, SPREAD = np.array([(43, 51), (58, 48), (53, 58)]), 4
TRAIN, VALIDATION, REPEATS = 150, 300, 50
KS = (1, 3, 5, 9, 15, 25, 45, 60, 75, 90, 110, 130, 150)


def by_hand() -> dict[str, Any]:
    sizes = np.array([(50, 55), (46, 52), (46, 49), (56, 50), (57, 48), (55, 60)])
    masses = np.array([72, 56, 52, 85, 84, 96])
    distances = cdist([(50, 52)], sizes)[0]
    return {
        "distances": distances,
        "lime": 1 / distances[0],
        "plums": (1 / distances[1:3]).sum(),
        "mass": masses[:3].mean(),
    }


def crate(random: np.random.Generator, n: int, useless: int = 0) -> tuple[Any, Any]:
    """Szerokość, wysokość i cechy, które z gatunkiem nie mają nic wspólnego."""
    kinds = np.resize([0, 0, 0, 1, 1, 2], n)  # najwięcej śliwek, najmniej limonek
    X = random.normal(0, SPREAD, (n, 2 + useless))
    X[:, :2] += TYPICAL[kinds]
    return X, kinds


def accuracies(distances: Any, known: Any, true: Any, ks: tuple[int, ...]) -> Any:
    """Dokładność dla każdego k: głosy sumujemy od najbliższego sąsiada."""
    neighbours = known[distances.argsort(axis=1)[:, : max(ks)]]
    votes = [(neighbours == kind).cumsum(axis=1)[:, np.array(ks) - 1] for kind in range(3)]
    return (np.argmax(votes, axis=0) == true[:, None]).mean(axis=0)


def experiment(useless: int, ks: tuple[int, ...]) -> dict[str, Any]:
    random, train, validation, ratios = np.random.default_rng(0), [], [], []
    for _ in range(REPEATS):
        (X, y), (new, true) = crate(random, TRAIN, useless), crate(random, VALIDATION, useless)
        distances = cdist(new, X)
        validation.append(accuracies(distances, y, true, ks))
        ratios.append((distances.min(axis=1) / distances.max(axis=1)).mean())
        if not useless:
            train.append(accuracies(cdist(X, X), y, y, ks))
    return {
        "train": np.array(train),
        "validation": np.array(validation),
        "fifteen": np.array(validation)[:, ks.index(15)],
        "ratio": np.mean(ratios),
    }


def k_chart(train: Any, validation: Any) -> kit.Item:
    low, high = np.quantile(validation, [0.05, 0.95], axis=0)
    return kit.chart(
        kit.area(KS, high, base=low, tone="orange"),
        kit.line(KS, train.mean(axis=0), label="zbiór treningowy", dashed=True),
        kit.line(KS, validation.mean(axis=0), tone="orange", label="zbiór walidacyjny"),
        x=kit.Axis("liczba sąsiadów k", 1, TRAIN, log=True, ticks=[1, 10, 100]),
        y=kit.Axis("dokładność", 0.45, 1, percent=True),
        height=300,
        alt="Dokładność treningowa spada od 100%. Walidacyjna najpierw rośnie, potem stoi "
        "w miejscu, a przy dużym k spada aż do połowy.",
    )


def results() -> dict[str, Any]:
    runs = {useless: experiment(useless, (15,) if useless else KS) for useless in (0, 8, 48, 198)}
    validation = runs[0]["validation"]
    one, fifteen = validation[:, 0], runs[0]["fifteen"]
    return {
        "hand": by_hand(),
        "sizes": {"train": TRAIN, "validation": VALIDATION, "repeats": REPEATS},
        "chart": k_chart(runs[0]["train"], validation),
        "one": one.mean(),
        "fifteen": fifteen.mean(),
        "wins": int((fifteen > one).sum()),
        "edge": {f"d{d}": 0.01 ** (1 / d) for d in (2, 10, 100)},
        "curse": [
            {
                "Liczba cech": 2 + useless,
                "Dokładność": f"{kit.percent(run['fifteen'].mean())} ± "
                + kit.number(100 * run["fifteen"].std(ddof=1)),
                "Najbliższy / najdalszy": run["ratio"],
            }
            for useless, run in runs.items()
        ],
    }


if __name__ == "__main__":
    pprint(results(), sort_dicts=False, depth=3)
