"""Miejsce, w którym funkcja jednej zmiennej przestaje być ujemna."""

from collections.abc import Callable

PRECISION = 1e-9


def sign_change(function: Callable[[float], float], low: float, high: float) -> float:
    """Zawęża przedział, a jeśli znak się w nim nie zmienia, dochodzi do jednego z końców.

    Próbujemy tam, gdzie zero wskazuje prosta przez dwie ostatnie próby. Gdy to miejsce leży poza
    przedziałem albo kroki przestają szybko maleć, dzielimy przedział na pół.
    """
    x, last_x, last_y = (low + high) / 2, low, 0.0
    while high - low > PRECISION:
        y = function(x)
        low, high = (x, high) if y < 0 else (low, x)
        step = y * (last_x - x) / (y - last_y) if y and last_y and y != last_y else high - low
        # Krok dłuższy o odrobinę mija zero, więc przedział zamyka się także z drugiej strony.
        guess = x + step + (PRECISION if y < 0 else -PRECISION) / 4
        is_promising = low < guess < high and abs(step) < abs(x - last_x) / 2
        x, last_x, last_y = guess if is_promising else (low + high) / 2, x, y
    return (low + high) / 2
