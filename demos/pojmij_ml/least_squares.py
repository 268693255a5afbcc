"""Wagi, przy których ważona suma kolumn leży najbliżej wektora y.

Równania normalne XᵀX w = Xᵀy gubią dwa razy więcej cyfr, niż trzeba, co psuje wielomiany wysokich
stopni. Dlatego kolumny zamieniamy najpierw na prostopadłe kierunki (metoda Grama–Schmidta).
"""

from collections.abc import Iterator, Sequence
from math import hypot

from pojmij_ml.vectors import Vector, add_scaled, dot

# Jeśli z kolumny zostaje mniejsza część, jest to już tylko błąd zaokrągleń.
NEGLIGIBLE = 1e-13


class LeastSquares:
    """Kierunki zależą tylko od kolumn, więc raz wyznaczone służą dowolnie wielu wektorom y.

    `sizes` to długości kolumn sprzed odjęcia średnich: od nich zależy błąd zaokrągleń.
    """

    def __init__(self, columns: Sequence[Vector], sizes: Vector | None = None):
        self.width = len(columns)
        sizes = sizes or [hypot(*column) for column in columns]
        self.directions = list(_directions(columns, sizes, NEGLIGIBLE))

    def weights(self, y: Vector) -> list[float]:
        """Z równie dobrych wektorów wag wybiera najkrótszy."""
        targets = []
        for _, direction, _ in self.directions:
            targets.append(dot(direction, y))
            y = add_scaled(y, -targets[-1], direction)
        # Każdy kierunek daje równanie: row · wagi = target.
        if len(targets) < self.width:
            return _shortest_solution([row for *_, row in self.directions], targets, self.width)
        weights = [0.0] * self.width
        for (pivot, _, row), target in reversed(list(zip(self.directions, targets, strict=True))):
            weights[pivot] = (target - dot(row, weights)) / row[pivot]
        return weights


def _directions(
    vectors: Sequence[Vector], sizes: Vector, negligible: float
) -> Iterator[tuple[int, list[float], list[float]]]:
    """Wybiera wektor, z którego zostało najwięcej, i od pozostałych odejmuje ich rzuty na niego.

    Podaje numer wektora, jego kierunek oraz współrzędne wszystkich wektorów w tym kierunku.
    """
    rests = {index: vector for index, vector in enumerate(vectors) if sizes[index]}
    while rests:
        pivot = max(rests, key=lambda index: hypot(*rests[index]) / sizes[index])
        chosen = rests.pop(pivot)
        length = hypot(*chosen)
        if length <= negligible * sizes[pivot]:
            return
        direction = [value / length for value in chosen]
        coordinates = [0.0] * len(vectors)
        coordinates[pivot] = length
        for index, rest in rests.items():
            coordinates[index] = dot(direction, rest)
            rests[index] = add_scaled(rest, -coordinates[index], direction)
        yield pivot, direction, coordinates


def _shortest_solution(rows: Sequence[Vector], targets: Vector, width: int) -> list[float]:
    """Równań jest mniej niż wag. Najkrótsze rozwiązanie składa się z kierunków samych równań."""
    steps = []
    for pivot, direction, coordinates in _directions(rows, [1.0] * len(rows), 0):
        distance = targets[pivot] / coordinates[pivot]
        targets = add_scaled(targets, -distance, coordinates)
        steps.append((direction, distance))
    weights = [0.0] * width
    for direction, distance in reversed(steps):
        weights = add_scaled(weights, distance - dot(direction, weights), direction)
    return weights
