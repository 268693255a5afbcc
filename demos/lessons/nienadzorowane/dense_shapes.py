"""DBSCAN: punkty, wokół których jest gęsto, wciągają do skupienia wszystkich swoich sąsiadów."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, dist, inf
from typing import Annotated

import pojmij_kit as kit
from lessons.nienadzorowane.dense_map import cores_found, frame, loupe, spreading, zones
from lessons.nienadzorowane.shapes import BRIDGE, LAKE, SPIRALS, UNEVEN
from lessons.nienadzorowane.towns import HEIGHT, WIDTH
from pojmij_ml.cluster import DBSCAN, NOISE, KMeans
from pojmij_ml.dbscan import neighbours_within

LAST, WIDEST = 36, 1.5  # ostatni krok i największy promień
POINTS = kit.Points("Punkty", x=WIDTH, y=HEIGHT, limit=250, spray=True, tone="gray")
LOUPE = kit.Points("Lupa", x=WIDTH, y=HEIGHT, fixed=1, tone="ink")


@kit.demo(
    "Narysuj kształt, dobierz promień",
    task="Wybierz „Pusta mapa” i narysuj swoje inicjały. Znajdź promień, przy którym każda litera "
    "jest osobnym skupieniem, i naciśnij „Odtwórz”.",
    presets={
        "Pusta mapa": {"points": ()},
        "Spirale": {"points": SPIRALS},
        "Most": {"points": BRIDGE, "eps": 0.5, "min_samples": 3},
        "Różna gęstość": {"points": UNEVEN, "eps": 0.3},
    },
    folded=["min_samples", "k_means", "probe"],
)
def dense_shapes(
    eps: Annotated[float, kit.Slider("Promień ε", 0.1, WIDEST, 0.05)] = 0.6,
    step: Annotated[int, kit.Play("Krok", 0, LAST, interval=300)] = LAST,
    points: Annotated[kit.Rows, POINTS] = LAKE,
    min_samples: Annotated[int, kit.Slider("Próg liczby punktów m", 2, 12)] = 5,
    k_means: Annotated[bool, kit.Toggle("Pokaż podział k-średnich")] = False,
    probe: Annotated[kit.Rows, LOUPE] = ((3.2, 5.5),),
) -> kit.View:
    if not points:
        return [frame([], "Pusta mapa."), kit.note("Mapa jest pusta. Narysuj na niej coś.")]
    model = clustered(points, eps, min_samples)
    clusters, cores = max(model.labels_) + 1, len(model.core_sample_indices_)
    # Gdy fal jest więcej niż kroków suwaka, jeden krok obejmuje ich kilka.
    pace = max(1, ceil(len(model.waves_) / (LAST - 2)))
    is_done = step >= 2 and (step - 2) * pace >= len(model.waves_)

    if k_means:
        k = min(max(clusters, 2), 9, len(points))
        marks = k_means_zones(points, k)
        note = f"Tak te same punkty dzieli metoda k-średnich dla k = {k}. Każdy gdzieś trafia."
    elif step < 2:
        centre = min(points, key=lambda point: dist(point, probe[0]))
        near = [point for point in points if dist(point, centre) <= eps]
        marks = [*cores_found(points, model, shown=step == 1), *loupe(probe[0], centre, near, eps)]
        verdict = "jest" if len(near) >= min_samples else "nie jest"
        note = (
            f"Punkty w kole: {len(near)}, próg: {min_samples}. Punkt w środku {verdict} rdzeniowy."
        )
        note += " Lupę można przeciągać."
    else:
        waves = model.waves_[: (step - 1) * pace]
        marks = spreading(points, model, waves, is_done=is_done)
        noise = model.labels_.count(NOISE)
        note = (
            f"Skupienia: {clusters}. Punkty rdzeniowe: {cores}, "
            f"brzegowe: {len(points) - cores - noise}, szum: {noise}."
            if is_done
            else f"Rośnie skupienie nr {waves[-1].cluster + 1}: rdzeniowe wciągają sąsiadów."
        )
    return [
        frame(marks, f"Mapa punktów. {note}", with_loupe=step < 2 and not k_means),
        kit.note(note),
        *([reach_chart(reaches(points, min_samples), eps)] if len(points) >= min_samples else []),
        kit.adjust("step", ended=is_done, disabled=k_means),
        kit.adjust("probe", hidden=step >= 2 or k_means),
    ]


@lru_cache(maxsize=8)
def clustered(points: kit.Rows, eps: float, min_samples: int) -> DBSCAN:
    return DBSCAN(eps, min_samples=min_samples).fit(points)


@lru_cache(maxsize=8)
def k_means_zones(points: kit.Rows, k: int) -> list[kit.Mark]:
    return zones(points, KMeans(k, n_init=3).fit(points))


@lru_cache(maxsize=4)
def distances(points: kit.Rows) -> list[list[float]]:
    """Rosnące odległości od każdego punktu do tych, które obejmie największy promień."""
    pairs = zip(points, neighbours_within(points, WIDEST), strict=True)
    return [sorted([dist(point, points[other]) for other in near]) for point, near in pairs]


def reaches(points: kit.Rows, m: int) -> list[float]:
    """Dla każdego punktu najmniejszy promień, przy którym jest on rdzeniowy. Rosnąco."""
    return sorted(near[m - 1] if len(near) >= m else inf for near in distances(points))


def reach_chart(radii: Sequence[float], eps: float) -> kit.Item:
    ranks, heights = range(1, len(radii) + 1), [min(radius, WIDEST) for radius in radii]
    cores = sum(radius <= eps for radius in radii)
    return kit.chart(
        kit.area(ranks[:cores], heights[:cores], tone="purple", label="rdzeniowe"),
        kit.line(ranks, heights, tone="purple"),
        kit.handle(y=eps, sets_y="eps", label="promień ε"),
        x=kit.Axis("punkty, od najciaśniej otoczonych", 0, len(radii)),
        y=kit.Axis("", 0, WIDEST, ticks=[0, 0.5, 1, 1.5]),
        title="Jakiego promienia trzeba, by punkt był rdzeniowy",
        height=180,
        alt=f"Promień {kit.number(eps, 2)} wystarcza dla {cores} z {len(radii)} punktów.",
    )
