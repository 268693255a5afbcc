"""Algorytm Lloyda: domy wybierają najbliższy środek, a środki idą do średniej swoich domów."""

from collections.abc import Iterator
from functools import lru_cache
from math import dist
from typing import Annotated

import pojmij_kit as kit
from lessons.nienadzorowane.towns import CRESCENTS, EVEN, HEIGHT, THREE_ESTATES, WIDTH
from pojmij_ml.cluster import KMeans, LloydStep


@kit.process
def lloyd(houses: kit.Rows, centres: kit.Rows) -> Iterator[LloydStep | None]:
    yield None  # na starcie nikt jeszcze nie wybrał środka
    if len(houses) >= len(centres):
        yield from KMeans(len(centres), init=centres, tol=0).steps(houses)


def nearest(point: list[float], centres: kit.Rows) -> int:
    distances = [dist(point, centre) for centre in centres]
    return distances.index(min(distances))


STARTS = ((3.6, 0.8), (5.2, 5.6), (5.6, 1.6), (9.2, 5.6), (0.8, 3.4), (9.2, 0.8))
HOUSES = kit.Points("Domy", x=WIDTH, y=HEIGHT, limit=200, spray=True, tone="gray")
CENTRES = kit.Points("Środki na starcie", x=WIDTH, y=HEIGHT, fixed=range(1, 7), tone="ink")


@kit.demo(
    "Gdzie postawić paczkomaty?",
    task="Przeciągnij kółka, czyli środki na starcie, i naciśnij „Odtwórz”. Czy uda ci się "
    "zacząć tak pechowo, żeby jedno osiedle dostało dwa paczkomaty?",
    presets={
        "Dwa łuki": {"houses": CRESCENTS, "k": 2},
        "Bez skupień": {"houses": EVEN, "k": 4},
        "Puste miasto": {"houses": ()},
    },
    folded=["centres"],
)
def lloyd_steps(
    step: Annotated[int, kit.Play("Numer kroku", 0, 80, interval=600)] = 0,
    k: Annotated[int, kit.Slider("Liczba środków k", 1, 6)] = 3,
    houses: Annotated[kit.Rows, HOUSES] = THREE_ESTATES,
    centres: Annotated[kit.Rows, CENTRES] = STARTS[:3],
) -> kit.View:
    centres = (*centres, *STARTS[len(centres) :])[:k]
    now = lloyd(houses, centres).at(step)
    done = [state for state in now.history if state]
    return [
        town(houses, centres, done),
        kit.note(story(houses, k, done, is_last=now.is_last)),
        *([inertia_chart(done)] if done else []),
        kit.adjust("centres", value=centres),
        now.playback("step"),
    ]


def story(houses: kit.Rows, k: int, done: list[LloydStep], *, is_last: bool) -> str:
    if len(houses) < k:
        return "Domów musi być co najmniej tyle, ile środków. Kliknij mapę, żeby je dostawić."
    if not done:
        return "Środki stoją na starcie. Żaden dom jeszcze nie wybrał swojego."
    inertia = f"Inercja wynosi {kit.number(done[-1].inertia, 1)}."
    if is_last:
        return f"Koniec: żaden dom nie chce zmienić środka. {inertia}"
    if done[-1].phase == "move":
        return f"Przesunięcie: każdy środek stanął w średniej swoich domów. {inertia}"
    if len(done) == 1:
        return f"Przypisanie: każdy dom wybrał najbliższy środek. {inertia}"
    moved = sum(old != new for old, new in zip(done[-2].labels, done[-1].labels, strict=True))
    who = kit.plural(moved, "dom zmienił", "domy zmieniły", "domów zmieniło")
    return f"Przypisanie: {who} środek na bliższy. {inertia}"


def town(houses: kit.Rows, starts: kit.Rows, done: list[LloydStep]) -> kit.Item:
    xs, ys = [x for x, _ in houses], [y for _, y in houses]
    ground = kit.boxes(*WIDTH, *HEIGHT, tone="gray", opacity=0.08)
    unsorted = [ground, kit.dots(xs, ys, tone="gray", label="dom")]
    marks = clusters(houses, starts, done) if done else unsorted
    return kit.chart(
        *marks,
        kit.dots(*zip(*starts, strict=True), tone="ink", shape="ring", size=6, label="start"),
        x=kit.Axis("", *WIDTH, hidden=True),
        y=kit.Axis("", *HEIGHT, hidden=True),
        equal=True,
        height=440,
        edits=["houses", "centres"],
        alt=f"Mapa miasta. Domów: {len(houses)}, środków: {len(starts)}, kroków: {len(done)}.",
    )


def clusters(houses: kit.Rows, starts: kit.Rows, done: list[LloydStep]) -> list[kit.Mark]:
    """Rewiry z ostatniego przypisania, nitki do środków i drogi, które środki przeszły."""
    centres, labels, groups = done[-1].centres, done[-1].labels, range(len(starts))
    chosen = next(state.centres for state in reversed(done) if state.phase == "assign")
    paths = [zip(*(state.centres[group] for state in done), strict=True) for group in groups]
    owners = zip(*(centres[label] for label in labels), strict=True)
    tones, at = kit.CLASS_TONES[: len(starts)], list(zip(*centres, strict=True))
    return [
        districts(tuple(map(tuple, chosen))),
        kit.segments(
            *zip(*houses, strict=True), *owners, tone=[tones[n] for n in labels], width=0.5
        ),
        kit.class_dots(houses, labels, classes=groups),
        *(kit.line(*path, tone="ink", width=1, dashed=True) for path in paths),
        kit.dots(*at, tone="ink", shape="star", size=8, opacity=1, label="środek"),
    ]


@lru_cache(maxsize=16)
def districts(centres: kit.Rows) -> kit.Mark:
    def owners(grid: list[list[float]]) -> list[int]:
        return [nearest(point, centres) for point in grid]

    # Granice rewirów są proste, więc wystarcza rzadka siatka.
    return kit.regions(owners, WIDTH, HEIGHT, classes=range(len(centres)), resolution=24)


def inertia_chart(done: list[LloydStep]) -> kit.Item:
    steps, inertias = range(1, len(done) + 1), [state.inertia for state in done]
    last = max(8, len(done))
    return kit.chart(
        kit.line(steps, inertias, tone="purple"),
        kit.dots(steps, inertias, tone="purple", opacity=1),
        x=kit.Axis("krok", 0, last, ticks=range(0, last + 1, 1 + last // 8)),
        y=kit.Axis("", 0, 1.1 * max(1, *inertias)),
        title="Inercja po każdym kroku",
        height=150,
        alt=f"Inercja po kolejnych krokach: {'; '.join(map(kit.number, inertias))}.",
    )
