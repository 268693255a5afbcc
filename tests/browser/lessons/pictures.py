"""One demo for each kind of picture, in plain Python."""

import math
import random
from typing import Annotated

import pojmij_kit as kit

SPAN = (-1, 1)
SEVEN = [
    [int(i == 1 or j == 6 - i // 2) * (0 < i < 7 and 0 < j < 7) for j in range(8)] for i in range(8)
]


def plane(*marks, **options):
    axes = {"x": kit.Axis("x₁", *SPAN), "y": kit.Axis("x₂", *SPAN)}
    return kit.chart(*marks, **axes, equal=True, height=340, alt="Płaszczyzna.", **options)


def scattered(count, seed=0):
    draw = random.Random(seed).uniform
    return [[draw(*SPAN), draw(*SPAN)] for _ in range(count)]


@kit.demo("Klasy")
def classes(count: Annotated[int, kit.Slider("Klasy", 2, 10)] = 10) -> kit.View:
    centres, points = scattered(count, 3), scattered(150)

    def nearest(rows):
        return [min(range(count), key=lambda k: math.dist(row, centres[k])) for row in rows]

    def chances(rows):
        weights = [[math.exp(-4 * math.dist(row, c) ** 2) for c in centres[:3]] for row in rows]
        return [[weight / sum(row) for weight in row] for row in weights]

    def rules(rows):
        return [0 if x < -0.31 else 1 if y > 0.42 or (x > 0.5 and y < -0.2) else 2 for x, y in rows]

    def bowl(rows):
        return [(x - 0.2) ** 2 + 3 * (y - x / 2) ** 2 for x, y in rows]

    names = [f"grupa {k}" for k in range(count)]
    return [
        plane(
            kit.regions(nearest, SPAN, SPAN), kit.class_dots(points, nearest(points), names=names)
        ),
        plane(kit.regions(chances, SPAN, SPAN), title="Prawdopodobieństwa"),
        plane(kit.regions(rules, SPAN, SPAN), kit.class_dots(points, rules(points))),
        plane(
            kit.field(bowl, SPAN, SPAN, contours=[0.1, 0.4, 1, 2, 4], label="strata"),
            kit.arrows(-0.7, 0.6, [-0.3, -0.7], [0.1, -0.5], label="krok"),
            kit.covariance_ellipse([0.3, -0.4], [[0.06, 0.03], [0.03, 0.04]], [1, 2], tone="red"),
            kit.ellipses(0.5, 0.5, 0.3, tone="green", dashed=True, label="koło"),
        ),
    ]


@kit.demo("Obrazy")
def rasters(chosen: Annotated[int, kit.Slider("Obraz", 0, 9)] = 0) -> kit.View:
    colours = [[[i / 15, j / 23, 0.5] for j in range(24)] for i in range(16)]
    kernel = [[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]]
    return [
        kit.images(
            [SEVEN] * 10,
            captions=[f"nr {at}" for at in range(10)],
            selected=chosen,
            sets={"chosen": range(10)},
            alt="Siódemki.",
        ),
        kit.row(
            kit.image(kernel, tones=("blue", "orange"), caption="filtr", height=120, alt="Filtr."),
            kit.image(colours, window=(2, chosen, 3, 3), height=120, alt="Barwy."),
        ),
    ]


def grown(depth, chosen, number=1, edge=""):
    shares = [random.Random(number + k).random() ** 3 for k in (0, 100, 200)]
    options = {"edge": edge, "shares": shares, "hint": f"n = {2**depth * 3}"}
    options |= {"lit": number == chosen, "sets": {"chosen": number}}
    if depth == 0:
        return kit.Branch(**options)
    yes = grown(depth - 1, chosen, 2 * number, "tak")
    no = grown(depth - 1, chosen, 2 * number + 1, "nie")
    return kit.Branch(f"dł. płatka ≤ {kit.number(number / 3, 2)}", yes, no, **options)


@kit.demo("Drzewa")
def trees(chosen: Annotated[int, kit.Slider("Węzeł", 1, 255)] = 21) -> kit.View:
    names = ["setosa", "versicolor", "virginica"]
    leaves = [kit.Branch(text) for text in ("WWW_MAMMA_MIA", "ogromna_suma_do_pobrania")]
    wordy = kit.Branch("pomoc_domowa_numer_umowy = Warszawa Mokotów i okolice", *leaves)
    roots = [
        *(grown(depth, chosen) for depth in (4, 2, 7)),
        kit.Branch("DOCHÓD_OGÓŁEM ≤ 40 000,00", wordy, wordy),
    ]
    return [kit.tree(root, names=names, alt="Drzewo.") for root in roots]


def forward(weights, rows):
    layers = [rows]
    for matrix in weights:
        columns = list(zip(*matrix, strict=True))
        layers.append(
            [[math.tanh(sum(map(float.__mul__, row, c))) for c in columns] for row in layers[-1]]
        )
    return layers


@kit.demo("Sieć")
def graphs(step: Annotated[int, kit.Slider("Krok", 0, 3)] = 0) -> kit.View:
    draw = random.Random(step).gauss
    shapes = ((2, 8), (8, 8), (8, 1))
    weights = [[[draw(0, 1.2) for _ in range(m)] for _ in range(n)] for n, m in shapes]
    x, w, b, y = map(kit.Node, "xwby")
    times, plus, sigmoid = kit.Node("×"), kit.Node("+", lit=True), kit.Node("σ")
    loss = kit.Node("strata", "0,31", tone="purple")
    pairs = [(x, times), (w, times), (times, plus), (b, plus), (plus, sigmoid), (sigmoid, loss)]
    edges = [kit.Edge(*pair, "1,50", back="−0,27") for pair in [*pairs, (y, loss)]]
    return [
        kit.network(
            weights,
            inputs=["x₁", "x₂"],
            outputs=["ŷ"],
            activations=forward(weights, kit.grid(SPAN, SPAN, 16)),
            headings=["wejście", "warstwa 1", "warstwa 2", "wyjście"],
            alt="Sieć.",
        ),
        kit.graph([[x, w], [times, b], [plus], [sigmoid, y], [loss]], edges, alt="Graf obliczeń."),
    ]


@kit.demo("Ruch")
def motion(
    place: Annotated[float, kit.Slider("Miejsce", 0, 3, 0.5)] = 0,
    cell: Annotated[int, kit.Slider("Pole", 0, 2)] = 0,
) -> kit.View:
    axes = {"x": kit.Axis("", 0, 3), "y": kit.Axis("", 0, 1)}
    return [
        kit.chart(
            kit.dots(place, 0.5, shape="square", label="kwadrat"),
            kit.dots(1, 0.2, shape="triangle", label="trójkąt"),
            kit.line([0, 3], [0, 1], dashed=True, label="kreski"),
            **axes,
            alt="Punkt.",
        ),
        kit.chart(kit.boxes([0, 1, 2], [1, 2, 3], 0, 1, sets={"cell": range(3)}), alt="Pola."),
        kit.note(f"Pole {cell}"),
    ]
