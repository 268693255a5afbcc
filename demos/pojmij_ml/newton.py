"""Metoda Newtona: stratę przybliżamy paraboloidą, skaczemy na jej dno i zaczynamy od nowa."""

from collections.abc import Iterator
from operator import sub

from pojmij_ml.cross_entropy import CrossEntropy
from pojmij_ml.vectors import Vector, add_scaled, dot

# Kończymy, gdy krok obiecuje zmniejszyć stratę o mniej niż taką jej część.
TOLERANCE = 1e-12


def newton_steps(
    objective: CrossEntropy, max_iter: int = 100, tol: float = TOLERANCE
) -> Iterator[list[float]]:
    """Wagi po każdym kroku. Ostatnie dają najmniejszą stratę."""
    weights = [0.0] * len(objective.penalties) * objective.n_blocks
    scores = [0.0] * len(objective.targets) * objective.n_blocks
    loss = promised = objective.loss(weights, scores)
    for _ in range(max_iter):
        gradient, curvatures = objective.derivatives(weights, scores)
        # Daleko od minimum krok przybliżony jest tak samo dobry jak dokładny.
        step = objective.newton_step(gradient, curvatures, min(0.1, abs(promised / loss) ** 0.25))
        promised = dot(gradient, step)
        score_step = objective.scores(step)
        # Odstający wiersz skraca kroki na długo przed minimum, ale jego wynik wciąż się zmienia.
        if promised <= tol * loss and _settled(scores, score_step, tol ** (1 / 3)):
            yield list(map(sub, weights, step))
            return
        loss, weights, scores = _line_search(objective, loss, weights, scores, step, score_step)
        yield weights
    raise ValueError(
        f"No convergence in max_iter={max_iter} steps: "
        "rescale the features, remove outliers or lower C"
    )


def _settled(scores: Vector, changes: Vector, share: float) -> bool:
    return all(
        abs(change) <= share * (1 + abs(z)) for z, change in zip(scores, changes, strict=True)
    )


def _line_search(
    objective: CrossEntropy,
    loss: float,
    weights: Vector,
    scores: Vector,
    step: Vector,
    score_step: Vector,
) -> tuple[float, list[float], list[float]]:
    """Krok, który mija cel, skracamy o połowę. Za krótki podwajamy, dopóki to pomaga."""

    def move(length: float) -> tuple[float, list[float], list[float]]:
        moved = add_scaled(weights, -length, step), add_scaled(scores, -length, score_step)
        return objective.loss(*moved), *moved

    length = 1.0
    best = move(length)
    while best[0] > loss * (1 + TOLERANCE) and length > 1e-20:
        length /= 2
        best = move(length)
    # Krok, który daje niewiele, jest już blisko minimum, a tam ma właściwą długość.
    worth_doubling = length == 1 and best[0] < 0.9 * loss
    while worth_doubling and (further := move(2 * length))[0] < best[0]:
        length, best = 2 * length, further
    return best
