"""Laboratorium: zamiana cech na liczby, której każda runda uczy się na danych treningowych."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from heapq import nlargest
from itertools import chain
from math import sqrt
from typing import Any

from pojmij_lab.features import Feature
from pojmij_ml.stats import mean, mean_and_variance, median
from pojmij_ml.text import CountVectorizer
from pojmij_ml.vectors import SparseRow, Vector

MAX_VOCABULARY = 50_000
FARTHEST = 1e6
_split = CountVectorizer().build_analyzer()


@lru_cache(maxsize=50_000)
def words(text: str | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_split(text or "")))


class Scaling:
    """Liczba albo data: brak zastępujemy medianą, a potem standaryzujemy."""

    def __init__(self, values: Sequence[float | None]) -> None:
        self.median = median([value for value in values if value is not None] or [0])
        self.mean, variance = mean_and_variance(self._filled(values))
        self.scale = sqrt(variance) or 1.0

    def _filled(self, values: Sequence[float | None]) -> list[float]:
        return [self.median if value is None else value for value in values]

    def columns(self, values: Sequence[float | None]) -> list[Vector]:
        centre, scale = self.mean, self.scale
        column = [(value - centre) / scale for value in self._filled(values)]
        if max(map(abs, column)) > FARTHEST:  # modele nie przyjmują dowolnie wielkich liczb
            column = [min(max(z, -FARTHEST), FARTHEST) for z in column]
        return [column]


class Indicators:
    """Kategoria albo tekst: jedynka, gdy wiersz ma daną kategorię lub słowo. Brak to też kategoria.

    `sparse` zna je wszystkie, a `columns` tylko te, które najwięcej mówią o etykiecie.
    """

    def __init__(
        self, feature: Feature, values: Sequence[Any], y: Sequence[Any], limit: int
    ) -> None:
        self.is_text, self.limit = feature.kind == "text", limit
        self._training = values, y
        self.counts = Counter(self._tokens(values))
        commonest = self.counts.most_common(MAX_VOCABULARY)
        self.positions = {token: at for at, (token, _) in enumerate(commonest)}

    def _bags(self, values: Sequence[Any]) -> list[tuple[Any, ...]]:
        return list(map(words, values) if self.is_text else zip(values))

    def _tokens(self, values: Sequence[Any]) -> Iterable[Any]:
        return chain.from_iterable(map(words, values)) if self.is_text else values

    @cached_property
    def telling(self) -> list[Any]:
        if len(self.counts) <= self.limit and not self.is_text:
            return list(self.counts)
        values, y = self._training
        answers = defaultdict(list)
        for bag, answer in zip(self._bags(values), y, strict=True):
            for token in bag:
                answers[token].append(answer)
        explained = (_explained_by_class if isinstance(y[0], int) else _explained_by_number)(y)
        return nlargest(self.limit, answers, key=lambda token: explained(answers[token]))

    def columns(self, values: Sequence[Any]) -> list[Vector]:
        columns = {token: [0.0] * len(values) for token in self.telling}
        for row, bag in enumerate(self._bags(values)):
            for token in bag:
                if token in columns:
                    columns[token][row] = 1.0
        return list(columns.values())

    def sparse(self, values: Sequence[Any]) -> list[SparseRow]:
        at, width = self.positions, len(self.positions) or 1
        return [
            SparseRow({at[token]: 1.0 for token in bag if token in at}, width)
            for bag in self._bags(values)
        ]

    def total(self, values: Sequence[Any]) -> SparseRow:
        """Suma wierszy z `sparse`."""
        at, counts = self.positions, Counter(self._tokens(values)).items()
        return SparseRow({at[token]: count for token, count in counts if token in at}, len(at) or 1)


def _explained_by_class(y: Sequence[int]) -> Callable[[list[Any]], float]:
    """Jaką część wariancji kolumny zer i jedynek wyjaśnia klasa. Tak samo szereguje test F."""
    sizes, n = Counter(y), len(y)

    def explained(found: list[int]) -> float:
        chance = len(found) ** 2 / n
        between = sum(1 / sizes[label] * found.count(label) ** 2 for label in set(found)) - chance
        return between / (len(found) - chance or 1)

    return explained


def _explained_by_number(y: Vector) -> Callable[[list[Any]], float]:
    """Jaką sumę kwadratów odchyleń etykiety wyjaśnia kolumna zer i jedynek."""
    centre, n = mean(y), len(y)

    def explained(found: list[float]) -> float:
        k = len(found)
        return (sum(found) - k * centre) ** 2 / (k - k * k / n or 1)

    return explained


Encoder = Scaling | Indicators


class Block:
    """Wartości jednej cechy w postaci dla modelu. Liczymy tylko tę postać, o którą poprosi."""

    def __init__(self, encoder: Encoder, values: Sequence[Any]) -> None:
        self.encoder, self.values = encoder, values

    @cached_property
    def columns(self) -> list[Vector]:
        return self.encoder.columns(self.values)

    @cached_property
    def sparse(self) -> list[SparseRow]:
        return self.encoder.sparse(self.values) if isinstance(self.encoder, Indicators) else []


def indicator_limit(features: Sequence[Feature]) -> int:
    """Ile kolumn może dostać jedna kategoria albo jeden tekst. Im więcej cech, tym mniej."""
    return min(max(120 // len(features), 8), 50)


def fit_encoders(
    features: Sequence[Feature], X: Sequence[Sequence[Any]], y: Sequence[Any]
) -> list[Encoder]:
    limit = indicator_limit(features)
    return [
        Scaling(values) if feature.is_numeric else Indicators(feature, values, y, limit)
        for feature, values in zip(features, X, strict=True)
    ]


def encode(encoders: Sequence[Encoder], X: Sequence[Sequence[Any]]) -> list[Block]:
    return [Block(encoder, values) for encoder, values in zip(encoders, X, strict=True)]


def dense(blocks: Sequence[Block]) -> list[Vector]:
    """Wiersze liczb. Gdy żadna cecha nie dała kolumny, zostaje kolumna zer."""
    columns = [column for block in blocks for column in block.columns]
    return list(zip(*columns or [[0.0] * len(blocks[0].values)], strict=True))


def width(features: Sequence[Feature]) -> int:
    """Ile mniej więcej kolumn dostanie model za te cechy."""
    limit = indicator_limit(features)
    sizes = {"number": 1, "date": 1, "text": limit}
    return sum(sizes.get(each.kind) or min(len(set(each.sample)), limit) for each in features)
