"""Wektory słów ze współwystępowania: zliczenia, PPMI i podobieństwo kosinusowe.

Pomijamy skracanie wektorów (można je podać do PCA) i wygładzanie rzadkich kontekstów.
"""

from collections import Counter, defaultdict
from heapq import nlargest
from itertools import chain
from math import hypot, log
from typing import Self

from pojmij_ml.base import Estimator
from pojmij_ml.checks import Data, check_choice, check_integer
from pojmij_ml.tokenization import as_sentences

Table = dict[str, dict[str, float]]
"""Słowo → kontekst → liczba. Zer nie zapisujemy."""


def cooccurrences(sentences: list[list[str]], window: int) -> Table:
    """Ile razy dwa słowa stoją w jednym zdaniu, najwyżej `window` miejsc od siebie."""
    company: defaultdict[str, list[str]] = defaultdict(list)
    for words in sentences:
        for at, word in enumerate(words):
            company[word] += words[at - window if at > window else 0 : at]
            company[word] += words[at + 1 : at + 1 + window]
    return {word: dict(Counter(others)) for word, others in company.items()}


def ppmi(counts: Table) -> Table:
    """ln(ile spotkań było / ile dałby przypadek), o ile to więcej niż zero.

    Tabela jest symetryczna, więc suma kolumny równa się sumie wiersza tego samego słowa.
    """
    sums = {word: sum(row.values()) for word, row in counts.items()}
    total = sum(sums.values())
    return {
        word: {
            context: log(ratio)
            for context, count in row.items()
            if (ratio := count * total / (sums[word] * sums[context])) > 1
        }
        for word, row in counts.items()
    }


class WordVectors(Estimator):
    """Opisuje każde dość częste słowo przez słowa, które stoją obok niego."""

    def __init__(self, *, window: int = 2, min_count: int = 3, weighting: str = "ppmi"):
        self.window = window
        self.min_count = min_count
        self.weighting = weighting

    def fit(self, X: Data, y: Data = None) -> Self:
        check_integer("window", self.window, 1)
        check_integer("min_count", self.min_count, 1)
        check_choice("weighting", self.weighting, ("ppmi", "count"))
        sentences = [[word for word in words if word.isalnum()] for words in as_sentences(X)]
        counts = cooccurrences(sentences, self.window)
        rows = ppmi(counts) if self.weighting == "ppmi" else counts
        frequency = Counter(chain(*sentences))
        vectors = {w: row for w, row in rows.items() if row and frequency[w] >= self.min_count}
        if not vectors:
            raise ValueError(f"No word occurs {self.min_count} times and has a context")
        self.frequency_, self.vectors_ = frequency, vectors
        self.norms_ = {word: hypot(*row.values()) for word, row in vectors.items()}
        return self

    def contributions(self, word: str, other: str) -> dict[str, float]:
        """Ile do podobieństwa dwóch słów wnosi każdy ich wspólny kontekst."""
        first, second = self._vector(word), self._vector(other)
        norms = self.norms_[word] * self.norms_[other]
        return {c: weight * second[c] / norms for c, weight in first.items() if c in second}

    def similarity(self, word: str, other: str) -> float:
        """Kosinus kąta między wektorami dwóch słów."""
        return sum(self.contributions(word, other).values())

    def most_similar(self, word: str, n: int = 10) -> list[tuple[str, float]]:
        """Do `n` par (słowo, podobieństwo), od najbliższej. Podobieństwo zerowe pomija."""
        contexts = self._vector(word).keys()
        others = (
            w for w, row in self.vectors_.items() if w != word and not contexts.isdisjoint(row)
        )
        scored = ((other, self.similarity(word, other)) for other in others)
        return nlargest(check_integer("n", n, 1), scored, key=lambda pair: pair[1])

    def _vector(self, word: str) -> dict[str, float]:
        if word not in vars(self).get("vectors_", ()):
            self._require_fitted()
            raise ValueError(f"The word {word!r} has no vector: it is unknown or too rare")
        return self.vectors_[word]
