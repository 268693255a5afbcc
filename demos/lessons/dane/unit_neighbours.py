"""Te same pingwiny, inna jednostka masy, inni sąsiedzi. Chyba że cechy przeskalujemy."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated

import pojmij_kit as kit
from pojmij_ml.neighbors import KNeighborsClassifier
from pojmij_ml.preprocessing import MinMaxScaler, StandardScaler
from pojmij_ml.stats import columns_of, variance

Birds = Sequence[Sequence[float]]  # wiersze: masa w gramach, długość dzioba w milimetrach
FEATURES = ("masa ciała (g)", "długość dzioba (mm)")
GRAMS_IN = {"g": 1, "dag": 10, "kg": 1000, "t": 1_000_000}
SCALINGS = {"none": "brak", "standard": "standaryzacja", "minmax": "min-max"}


@cache
def preparation(unit: str, scaling: str) -> Callable[[Birds], Birds]:
    """Zamienia pomiary na liczby, które dostanie model. Skalę ustala tylko zbiór treningowy."""

    def in_unit(birds: Birds) -> Birds:
        return [[mass / GRAMS_IN[unit], bill] for mass, bill in birds]

    if scaling == "none":
        return in_unit
    scaler = StandardScaler() if scaling == "standard" else MinMaxScaler()
    scaler.fit(in_unit(kit.load("penguins").train.columns(FEATURES)))
    return lambda birds: scaler.transform(in_unit(birds))


@cache
def trained(unit: str, scaling: str) -> tuple[Birds, KNeighborsClassifier, float]:
    """Przygotowany zbiór treningowy, model i jego dokładność na zbiorze testowym."""
    penguins, prepare = kit.load("penguins"), preparation(unit, scaling)
    seen = prepare(penguins.train.columns(FEATURES))
    model = KNeighborsClassifier(5).fit(seen, penguins.train.y)
    return seen, model, model.score(prepare(penguins.test.columns(FEATURES)), penguins.test.y)


@kit.demo(
    "Gramy czy kilogramy?",
    task="Bez skalowania przejdź przez wszystkie jednostki i patrz, dokąd biegną nitki. "
    "Potem włącz standaryzację i spróbuj zmienić sąsiadów samą jednostką.",
    folded=["mass", "bill"],
)
def unit_neighbours(
    unit: Annotated[str, kit.Choice("Jednostka masy", list(GRAMS_IN))] = "g",
    scaling: Annotated[str, kit.Choice("Skalowanie", SCALINGS)] = "none",
    mass: Annotated[int, kit.Slider("Masa nowego ptaka", 2700, 6300, 100, unit="g")] = 3600,
    bill: Annotated[int, kit.Slider("Jego dziób", 32, 60, unit="mm")] = 48,
) -> kit.View:
    penguins = kit.load("penguins").train
    seen, model, accuracy = trained(unit, scaling)
    new = preparation(unit, scaling)([[mass, bill]])
    [rows], [species] = model.kneighbors(new, return_distance=False), model.predict(new)
    neighbours = penguins.take(rows)
    of_mass, of_bill = map(variance, columns_of(seen))
    verdict = f"Nowy ptak: {penguins.classes[species]}"
    return [
        kit.row(our_view(neighbours, mass, bill, verdict), models_view(unit, scaling)),
        kit.note(f"{verdict}. Tak głosuje {neighbours.y.count(species)} z 5 sąsiadów."),
        kit.stats(
            kit.stat(
                "Udział masy",
                kit.percent(of_mass / (of_mass + of_bill), 1),
                hint="w kwadracie odległości",
            ),
            kit.stat("Dokładność", kit.percent(accuracy), hint="na zbiorze testowym"),
        ),
    ]


@cache
def known_birds() -> kit.Mark:
    penguins = kit.load("penguins").train
    return kit.class_dots(
        penguins.columns(FEATURES), penguins.y, names=penguins.classes, size=2.5, opacity=0.4
    )


def our_view(neighbours: kit.Dataset, mass: int, bill: int, verdict: str) -> kit.Item:
    nearest = neighbours.columns(FEATURES)
    return kit.chart(
        known_birds(),
        kit.segments(mass, bill, *zip(*nearest, strict=True), tone="ink", width=1),
        kit.handle(x=mass, y=bill, sets_x="mass", sets_y="bill"),
        kit.class_dots(nearest, neighbours.y, classes=range(3), size=5, opacity=1),
        x=kit.Axis(FEATURES[0], 2600, 6400),
        y=kit.Axis(FEATURES[1], 31, 61),
        title=verdict,
        height=320,
        alt=f"Pingwiny trzech gatunków i nowy ptak: {mass} g, dziób {bill} mm. {verdict}.",
    )


@cache
def models_view(unit: str, scaling: str) -> kit.Item:
    """Jednostka ma na obu osiach tę samą długość, tak jak we wzorze na odległość."""
    seen, *_ = trained(unit, scaling)
    wide, high = (max(column) - min(column) for column in columns_of(seen))
    return kit.chart(
        kit.class_dots(seen, kit.load("penguins").train.y, size=2, opacity=0.6),
        x=kit.Axis("masa"),
        y=kit.Axis("dziób"),
        equal=True,
        title="Tak widzi je model",
        height=320,
        alt=f"Te same ptaki w liczbach, które dostaje model. Masa ma rozpiętość "
        f"{kit.number(wide, 3)}, a dziób {kit.number(high, 3)}.",
    )
