"""Entropia krzyżowa dla wielu klas, w postaci, którą minimalizuje moduł `newton`.

Dodanie tej samej liczby do wyników wszystkich klas nie zmienia prawdopodobieństw. Pierwsza klasa
ma więc stale wynik 0, a szukamy wag pozostałych. Leżą one w jednej liście, klasa po klasie.
"""

from collections.abc import Sequence
from itertools import chain, combinations, repeat
from math import exp, fsum, log1p
from operator import add, mul, sub

from pojmij_ml.cross_entropy import CrossEntropy
from pojmij_ml.linalg import Cholesky, Matrix, Solver
from pojmij_ml.stats import columns_of
from pojmij_ml.vectors import Rows, Vector, dot


class MultinomialCrossEntropy(CrossEntropy):
    """Celami są numery klas: 0, 1, 2…"""

    def __init__(self, X: Rows, labels: Sequence[int], penalty: float):
        super().__init__(X, labels, penalty)
        self.n_blocks = max(labels)
        self.probabilities: list[Vector] = []  # po jednej liście na klasę
        self.expected: list[Vector] = []  # te same liczby razy krotności wierszy

    def loss(self, weights: Vector, scores: Vector) -> float:
        # −log(p) w postaci, która nie przepełni exp i zachowa cyfry, gdy p jest bliskie 1
        gaps, _, rests = self._odds(scores)
        losses = [log1p(rests[i]) - gaps[int(label)][i] for i, label in enumerate(self.targets)]
        return dot(self.counts, losses) + dot(self._pull(weights), weights) / 2

    def derivatives(self, weights: Vector, scores: Vector) -> tuple[list[float], list[float]]:
        """Gradient i krzywizny jak dla dwóch klas, ale osobno dla każdej klasy."""
        _, odds, rests = self._odds(scores)
        self.probabilities, self.expected = [], []
        errors: list[float] = []
        curvatures: list[float] = []
        for k, own in enumerate(odds):
            ps = [each / (1 + rest) for each, rest in zip(own, rests, strict=True)]
            doubts = [(1 - each + rest) / (1 + rest) for each, rest in zip(own, rests, strict=True)]
            self.probabilities.append(ps)
            self.expected.append(list(map(mul, self.counts, ps)))
            curvatures += map(mul, self.expected[k], doubts)
            if k:
                rows = zip(self.targets, self.counts, ps, doubts, strict=True)
                errors += [count * (-doubt if t == k else p) for t, count, p, doubt in rows]
        return list(map(add, self._times(self.columns, errors), self._pull(weights))), curvatures

    def _odds(self, scores: Vector) -> tuple[list[list[float]], list[list[float]], list[float]]:
        """Wyniki klas względem najlepszej, ich exp oraz suma tych exp bez jedynki najlepszej."""
        by_class = self._with_first(scores)
        tops = list(map(max, *by_class))
        gaps = [list(map(sub, own, tops)) for own in by_class]
        odds = [list(map(exp, own)) for own in gaps]
        return gaps, odds, list(map(fsum, zip(repeat(-1.0), *odds)))

    def _solver(self, curvatures: Vector) -> Solver:
        if self._is_explicit(self.n_blocks):
            return Cholesky(self._whole_hessian()).solve
        # W przybliżeniu każda klasa, także pierwsza, poprawia swoje wagi bez oglądania się na inne.
        first, *others = map(super()._solver, _split(curvatures, self.n_blocks + 1))

        def solve(vector: Vector) -> Vector:
            blocks = _split(vector, self.n_blocks)
            shift = first(list(map(sum, columns_of(blocks))))
            steps = (own(block) for own, block in zip(others, blocks, strict=True))
            return list(chain(*(map(add, step, shift) for step in steps)))

        return solve

    def _whole_hessian(self) -> list[list[float]]:
        """Każda para klas wnosi tyle, co zadanie z dwiema klasami i krzywiznami p · q."""
        n_classes, width = self.n_blocks + 1, len(self.penalties)
        hessian = [[0.0] * (i + 1) for i in range(n_classes * width)]
        for a, b in combinations(range(n_classes), 2):
            curvatures = list(map(mul, self.expected[a], self.probabilities[b]))
            first, second = a * width, b * width
            for i, row in enumerate(self._hessian(curvatures, 1 / n_classes)):
                for j, value in enumerate(row):
                    hessian[first + i][first + j] += value
                    hessian[second + i][second + j] += value
                    hessian[second + i][first + j] = hessian[second + j][first + i] = -value
        return [row[width:] for row in hessian[width:]]

    def _bend(self, changes: Vector, curvatures: Vector) -> list[float]:
        blocks = _split(changes, self.n_blocks)
        means = list(map(dot, columns_of(self.probabilities[1:]), columns_of(blocks)))
        pairs = zip(self.expected[1:], blocks, strict=True)
        return list(chain(*(map(mul, ps, map(sub, block, means)) for ps, block in pairs)))

    def _pull(self, weights: Vector) -> list[float]:
        """Kara dotyczy wag wszystkich klas, przesuniętych tak, żeby była najmniejsza."""
        return list(chain(*map(super()._pull, self._weight_sets(weights)[1:])))

    def _weight_sets(self, weights: Vector) -> Sequence[Vector]:
        """Wagi każdej klasy, także pierwszej. Dla każdej cechy sumują się do zera."""
        by_class = self._with_first(weights)
        means = [total / len(by_class) for total in map(fsum, columns_of(by_class))]
        return [list(map(sub, own, means)) for own in by_class]

    def _times(self, matrix: Matrix, vector: Vector) -> list[float]:
        return list(chain(*(matrix @ block for block in _split(vector, self.n_blocks))))

    def _with_first(self, values: Vector) -> list[Vector]:
        blocks = _split(values, self.n_blocks)
        return [[0.0] * len(blocks[0]), *blocks]


def _split(values: Vector, parts: int) -> list[Vector]:
    size = len(values) // parts
    return [values[start : start + size] for start in range(0, len(values), size)]
