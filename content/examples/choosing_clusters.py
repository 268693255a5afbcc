"""Metoda k-średnich: rachunek dla pięciu domów, rola startu, wybór k i skala cech."""

from pprint import pprint
from typing import Any

import numpy as np
from sklearn.cluster import KMeans
from sklearn.datasets import load_wine, make_blobs
from sklearn.metrics import silhouette_score
from sklearn.preprocessing import StandardScaler

import pojmij_kit as kit

RUNS, SAMPLES = 50, 15


def by_hand() -> list[dict[str, Any]]:
    houses, centres, rounds = np.array([1, 3, 5, 10, 12]), np.array([1.0, 4.0]), []
    for _ in range(3):
        labels = np.abs(houses[:, None] - centres).argmin(axis=1)
        before = ((houses - centres[labels]) ** 2).sum()
        groups = [houses[labels == group] for group in (0, 1)]
        centres = np.array([group.mean() for group in groups])
        rounds.append(
            {
                "groups": [", ".join(map(str, group)) for group in groups],
                "before": before,
                "centres": centres,
                "after": ((houses - centres[labels]) ** 2).sum(),
            }
        )
    return rounds


def one_house() -> dict[str, float]:
    """Sylwetka domu z 5. kilometra po ostatniej rundzie."""
    a, b = (np.abs(np.array(group) - 5).mean() for group in ([1, 3], [10, 12]))
    return {"a": a, "b": b, "s": (b - a) / max(a, b)}


def starts() -> dict[str, float]:
    """Jak często wynik mieści się w 1% od najmniejszej znalezionej inercji."""
    grid = [(6 * x, 6 * y) for x in range(3) for y in range(3)]
    X, _ = make_blobs(270, centers=grid, random_state=0)
    ways = {"random": ("random", 1), "plus": ("k-means++", 1), "ten": ("k-means++", 10)}
    inertias = {
        name: np.array(
            [
                KMeans(9, init=init, n_init=n, random_state=seed).fit(X).inertia_
                for seed in range(RUNS)
            ]
        )
        for name, (init, n) in ways.items()
    }
    best = min(each.min() for each in inertias.values())
    return {name: (each <= 1.01 * best).mean() for name, each in inertias.items()}


def clustered(X: Any, k: int) -> Any:
    return KMeans(k, n_init=10, random_state=0).fit(X)


def purity(labels: Any, cultivars: Any) -> Any:
    """Jaka część win pochodzi z odmiany najliczniejszej w swoim skupieniu."""
    return sum(np.bincount(cultivars[labels == k]).max() for k in set(labels)) / len(labels)


def on_sample(X: Any, cultivars: Any) -> tuple[int, float, float]:
    """Wybrane sylwetką k oraz czystość trzech skupień: bez standaryzacji i po niej."""
    scaled = StandardScaler().fit_transform(X)
    labels = {k: clustered(scaled, k).labels_ for k in range(2, 6)}
    best = max(labels, key=lambda k: silhouette_score(scaled, labels[k]))
    return best, purity(clustered(X, 3).labels_, cultivars), purity(labels[3], cultivars)


def elbow(inertias: dict[int, float]) -> kit.Item:
    ks, values = list(inertias), list(inertias.values())
    return kit.chart(
        kit.line(ks, values, tone="purple"),
        kit.dots(ks, values, tone="purple", opacity=1),
        kit.labels(3, inertias[3], "łokieć", anchor="start", dx=4, dy=-14),
        x=kit.Axis("liczba skupień k", 0.5, max(ks) + 0.5, ticks=ks),
        y=kit.Axis("inercja", 0, 2500),
        height=240,
        alt="Inercja spada stromo do trzech skupień, a potem już łagodnie.",
    )


def results() -> dict[str, Any]:
    X, cultivars = load_wine(return_X_y=True)
    scaled = StandardScaler().fit_transform(X)
    models = {k: clustered(scaled, k) for k in range(1, 9)}
    random = np.random.default_rng(0)
    parts = [random.choice(len(X), int(0.8 * len(X)), replace=False) for _ in range(SAMPLES)]
    best, raw, standard = zip(*(on_sample(X[rows], cultivars[rows]) for rows in parts), strict=True)
    return {
        "rounds": by_hand(),
        "house": one_house(),
        "elbow": elbow({k: model.inertia_ for k, model in models.items()}),
        "runs": RUNS,
        "starts": starts(),
        "wines": len(X),
        "features": X.shape[1],
        "inertia": {str(k): model.inertia_ for k, model in models.items()},
        "silhouette": {str(k): silhouette_score(scaled, models[k].labels_) for k in range(2, 6)},
        "samples": SAMPLES,
        "three_wins": best.count(3),
        "proline_share": X.var(axis=0)[-1] / X.var(axis=0).sum(),
        "raw": {"low": min(raw), "high": max(raw)},
        "standard": {"low": min(standard), "high": max(standard)},
    }


if __name__ == "__main__":
    pprint(results())
