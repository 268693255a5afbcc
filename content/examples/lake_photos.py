"""DBSCAN: osiem punktów na kartce, a potem wiele sztucznych map jeziora z wyspą i szlakiem."""

from pprint import pprint
from statistics import mode
from typing import Any

import numpy as np
from sklearn.cluster import DBSCAN, KMeans
from sklearn.datasets import load_wine
from sklearn.metrics import silhouette_score
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import StandardScaler

import pojmij_kit as kit

MAPS, MIN_SAMPLES, LOOSE = 40, 5, 22


def by_hand() -> list[dict[str, Any]]:
    places = np.array([1, 2, 3, 5, 9, 13, 14, 15])
    model = DBSCAN(2, min_samples=3).fit(places[:, None])
    rows = []
    for i, (place, label) in enumerate(zip(places, model.labels_, strict=True)):
        near = places[np.abs(places - place) <= 2]
        outer = "szum" if label < 0 else "brzegowy"
        rows.append(
            {
                "Punkt": int(place),
                "Sąsiedztwo": ", ".join(map(str, near)),
                "Rodzaj": "rdzeniowy" if i in model.core_sample_indices_ else outer,
                "Skupienie": "–" if label < 0 else "AB"[label],
            }
        )
    return rows


def lake(seed: int) -> tuple[Any, Any]:
    """Brzeg, wyspa i szlak, a na końcu punkty rozsypane luzem, z etykietą −1."""
    random = np.random.default_rng(seed)
    angle, t = 2 * np.pi * np.arange(90) / 90, np.arange(42) / 42
    shore = np.column_stack([3.2 - 2.4 * np.cos(angle), 3.2 + 2.3 * np.sin(angle)])
    trail = np.column_stack([8.2 + 0.8 * np.sin(2 * np.pi * t), 0.6 + 5.3 * t])
    parts = [
        random.normal(shore, 0.1),
        random.normal(3.2, 0.3, (24, 2)),
        random.normal(trail, 0.1),
        random.uniform((0, 0), (10, 6.4), (LOOSE, 2)),
    ]
    return np.vstack(parts), np.repeat([0, 1, 2, -1], [len(part) for part in parts])


def recovered(truth: Any, labels: Any) -> bool:
    """Czy każdy kształt ma własne skupienie, w którym leży co najmniej 90% jego punktów."""
    shapes = [labels[truth == shape] for shape in range(3)]
    owners = [mode(shape) for shape in shapes]
    shares = [np.mean(shape == owner) for shape, owner in zip(shapes, owners, strict=True)]
    return len(set(owners) - {-1}) == 3 and bool(min(shares) >= 0.9)


def summary(name: str, model: Any, maps: list[Any]) -> dict[str, Any]:
    runs = [(truth, model.fit_predict(X)) for X, truth in maps]
    low, high = (pick(labels.max() + 1 for _, labels in runs) for pick in (min, max))
    return {
        "Metoda": name,
        "Skupienia": f"{low}–{high}" if low < high else str(low),
        "Szum": kit.percent(np.mean([labels < 0 for _, labels in runs])),
        "Sukcesy": sum(recovered(*run) for run in runs),
    }


def results() -> dict[str, Any]:
    maps = [lake(seed) for seed in range(MAPS)]
    models = {
        f"ε = {kit.number(eps, 1)}": DBSCAN(eps, min_samples=MIN_SAMPLES)
        for eps in (0.3, 0.4, 0.5, 0.6, 0.8, 1.0, 1.4)
    } | {"k-średnich, k = 3": KMeans(3, n_init=3, random_state=0)}
    shapes = [(X[:-LOOSE], truth[:-LOOSE]) for X, truth in maps]
    means = KMeans(3, n_init=1, random_state=0)
    silhouettes = np.array(
        [[silhouette_score(X, labels) for labels in (y, means.fit_predict(X))] for X, y in shapes]
    )
    wines = StandardScaler().fit_transform(load_wine().data)
    reach = NearestNeighbors(n_neighbors=MIN_SAMPLES).fit(wines).kneighbors(wines)[0][:, -1]
    return {
        "hand": by_hand(),
        "maps": MAPS,
        "table": [summary(name, model, maps) for name, model in models.items()],
        "silhouette": {
            "true": silhouettes[:, 0].mean(),
            "means": silhouettes[:, 1].mean(),
            "fooled": int(np.sum(silhouettes[:, 1] > silhouettes[:, 0])),
        },
        "wine": {
            "features": wines.shape[1],
            "noise": np.mean(DBSCAN().fit_predict(wines) < 0),
            "reach": reach.min(),
        },
    }


if __name__ == "__main__":
    pprint(results())
