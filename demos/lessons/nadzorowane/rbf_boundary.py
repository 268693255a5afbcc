"""Jądro RBF: każdy wektor nośny usypuje górkę albo kopie dołek, a granica to poziom zero."""

from math import cos, exp, pi, sin
from random import Random
from typing import Annotated

import pojmij_kit as kit
from lessons.nadzorowane import margins
from lessons.nadzorowane.margins import HEIGHT, POINTS, WIDTH
from pojmij_ml.svm import SVC
from pojmij_ml.vectors import dot

SIDE = 32  # bok siatki, na której rysujemy wynik modelu


def terrain(model: SVC) -> list[list[float]]:
    """z = Σ β · exp(−γ · odległość²) + b w każdym punkcie siatki, wiersz po wierszu od góry."""
    [betas], [b], gamma = model.dual_coef_, model.intercept_, model.gamma_
    xs, ys = zip(*model.support_vectors_, strict=True)
    # Górka to iloczyn dwóch dzwonów, poziomego i pionowego, więc każdy liczymy tylko raz.
    columns = [[exp(-gamma * (at - x) ** 2) for x in xs] for at in kit.linspace(*WIDTH, SIDE)]
    rows = [
        [beta * exp(-gamma * (at - y) ** 2) for beta, y in zip(betas, ys, strict=True)]
        for at in reversed(kit.linspace(*HEIGHT, SIDE))
    ]
    return [[dot(row, column) + b for column in columns] for row in rows]


def ring(count: int, radius: float, label: int) -> kit.Rows:
    random = Random(count)
    places = [(2 * pi * n / count, radius + random.uniform(-0.45, 0.45)) for n in range(count)]
    return tuple((5 + 1.3 * r * cos(a), 3.5 + r * sin(a), label) for a, r in places)


ISLAND = ring(18, 2.7, 0) + ring(9, 0.9, 1)
CORNERS = tuple(
    (x + dx, y + dy, int((x > 5) == (y > 3)))
    for x in (3, 7)
    for y in (1.8, 5.2)
    for dx, dy in ((-0.8, 0), (0.6, 0.6), (0.4, -0.7))
)


@kit.demo(
    "Granica z górek i dołków",
    task="Wstaw jeden punkt klasy +1 w róg planszy. Przy jakim γ dostanie własną wysepkę? "
    "Czy zniknie ona, gdy zmniejszysz C?",
    presets={"Szachownica": {"points": CORNERS}, "Pusta plansza": {"points": ()}},
)
def rbf_boundary(
    points: Annotated[kit.Rows, POINTS] = ISLAND,
    gamma: Annotated[
        float, kit.Steps("γ (większe: krótszy zasięg)", [0.003, 0.03, 0.1, 0.3, 1, 5])
    ] = 0.1,
    C: Annotated[float, kit.Steps("Cena naruszeń C", [0.3, 1, 3, 10, 30])] = 10,
) -> kit.View:
    if not margins.has_both_classes(points):
        return margins.waiting(points)
    model = SVC(kernel="rbf", gamma=gamma, C=C).fit(*margins.examples(points))
    text = margins.tally(model, points)
    heights = kit.field(
        terrain(model),
        WIDTH,
        HEIGHT,
        tones=("blue", "orange"),
        low=-1.5,
        high=1.5,
        contours=[0],
        opacity=0.28,
    )
    return [
        margins.board(points, heights, margins.rings(model), alt=f"Zakrzywiona granica. {text}"),
        kit.note(f"{text} Im mocniejszy kolor tła, tym dalej od zera jest wynik modelu."),
    ]
