"""Laboratorium: wynik walidacji krzyżowej i to, ile jest w nim przypadku."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import sqrt
from typing import Any, NamedTuple

from pojmij_lab.examples import Examples
from pojmij_lab.folds import FOLDS
from pojmij_lab.models import Answers, Recipe
from pojmij_ml.metrics import r2_score
from pojmij_ml.stats import mean, variance

RARE_SHARE = 0.4


def losses(examples: Examples, rows: Sequence[int], predicted: Sequence[Any]) -> list[float]:
    """Błąd bezwzględny, a dla klas 1 za pomyłkę i 0 za trafienie."""
    pairs = zip(examples.y(rows), predicted, strict=True)
    if examples.target.is_number:
        return [abs(truth - answer) for truth, answer in pairs]
    return [float(truth != answer) for truth, answer in pairs]


class Case(NamedTuple):
    row: int
    truth: Any
    predicted: Any
    confidence: float


class Score:
    """Odpowiedzi jednego modelu we wszystkich rundach. `loss` to średnia po wierszach."""

    def __init__(self, examples: Examples, recipe: Recipe, answers: list[Answers]) -> None:
        self.recipe, self.name = recipe, recipe.name
        rounds = list(zip(examples.rounds, answers, strict=True))
        self.losses = [losses(examples, each.test, given.predicted) for each, given in rounds]
        self.rounds = list(map(mean, self.losses))
        self.loss = sum(map(sum, self.losses)) / sum(map(len, self.losses))
        self.spread = sqrt(variance(self.rounds))
        self._rounds, self._y = rounds, examples.target.y

    @cached_property
    def cases(self) -> list[Case]:
        """Każdy wiersz raz: z pierwszego tasowania, tak jak w pliku do pobrania."""
        return [
            Case(row, self._y[row], predicted, given.confidence[at] if given.confidence else 0)
            for each, given in self._rounds
            if each.shuffle == 0
            for at, (row, predicted) in enumerate(zip(each.test, given.predicted, strict=True))
        ]

    def r2(self) -> float:
        return r2_score([c.truth for c in self.cases], [c.predicted for c in self.cases])

    @cached_property
    def rare_class(self) -> int | None:
        """Najrzadsza klasa, jeśli ma dużo mniej wierszy, niż miałaby przy równym podziale."""
        sizes = Counter(case.truth for case in self.cases)
        label, size = sizes.most_common()[-1]
        is_rare = isinstance(label, int) and size <= RARE_SHARE * len(self.cases) / len(sizes)
        return label if is_rare else None


def is_clearly_better(examples: Examples, better: Score, worse: Score) -> bool:
    """Czy różnica przekracza dwa błędy standardowe? Bierzemy ostrożniejszy z dwóch szacunków."""
    # Rundy mają wspólne dane treningowe, stąd drugi składnik (poprawka Nadeau i Bengio).
    gaps = [a - b for a, b in zip(worse.rounds, better.rounds, strict=True)]
    by_rounds = _sample_variance(gaps) * (1 / len(gaps) + 1 / (FOLDS - 1))
    by_rows = mean(list(_variances_of_the_gap(examples, better, worse)))
    return worse.loss - better.loss > 2 * sqrt(max(by_rounds, by_rows))


def _variances_of_the_gap(examples: Examples, better: Score, worse: Score) -> Iterator[float]:
    """Dla każdego tasowania. Duplikaty to jeden dowód, a nie kilka."""
    for shuffle in range(len(examples.folds)):
        groups, count = defaultdict[int, float](float), 0
        for each, low, high in zip(examples.rounds, better.losses, worse.losses, strict=True):
            if each.shuffle == shuffle:
                count += len(each.test)
                for row, a, b in zip(each.test, high, low, strict=True):
                    groups[examples.originals.get(row, row)] += a - b
        yield _sample_variance(list(groups.values())) * len(groups) / count**2


def _sample_variance(values: list[float]) -> float:
    return variance(values) * len(values) / (len(values) - 1)
