"""Laboratorium: podział wierszy na części walidacji krzyżowej.

Część zależy od miejsca wiersza w tabeli i od jego klasy, a nie od cech. Dzięki temu poprawka
w jednej komórce nie losuje podziału od nowa.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from pojmij_lab.features import FEW_VALUES, Feature
from pojmij_lab.targets import Target

FOLDS = 5
MAX_SHUFFLES = 5
ENOUGH_ANSWERS = 500


def shuffle_count(target: Target) -> int:
    """Małą tabelę dzielimy kilka razy, żeby wynik mało zależał od tasowania."""
    return min(max(ENOUGH_ANSWERS // len(target.rows), 1), MAX_SHUFFLES)


@lru_cache(maxsize=MAX_SHUFFLES + 1)
def shuffled_classes(target: Target, seed: int) -> list[list[int]]:
    """Potasowane wiersze każdej klasy. Przy przewidywaniu liczby klasa jest jedna."""
    # Zwykłe ziarno 0 dałoby te same liczby, z których powstała niejedna sztuczna tabela.
    random = Random(f"tasowanie {seed}")
    lots = [random.random() for _ in target.y]
    classes = defaultdict(list)
    for row in target.rows:
        classes[0 if target.is_number else target.y[row]].append(row)
    return [sorted(rows, key=lots.__getitem__) for rows in classes.values()]


@lru_cache(maxsize=1)
def sampling_order(target: Target) -> list[int]:
    """Wiersze w takiej kolejności, że każdy jej początek jest próbką o proporcjach klas."""
    classes = shuffled_classes(target, MAX_SHUFFLES)
    places = {row: at / len(rows) for rows in classes for at, row in enumerate(rows)}
    return sorted(places, key=places.__getitem__)


def deal(target: Target, originals: dict[int, int], seed: int) -> dict[int, int]:
    """Numer części dla każdego wiersza. Duplikat idzie tam, gdzie jego oryginał."""
    # Każda klasa zaczyna od innej części, żeby małe klasy nie zebrały się w pierwszej.
    folds = {
        row: (first + at * FOLDS // len(rows)) % FOLDS
        for first, rows in enumerate(shuffled_classes(target, seed))
        for at, row in enumerate(rows)
    }
    return {row: folds[originals.get(row, row)] for row in target.rows}


def find_originals(features: Sequence[Feature], rows: Iterable[int]) -> dict[int, int]:
    """Każdemu duplikatowi przypisuje pierwszy wiersz o tych samych wartościach."""
    keys = list(zip(*(feature.values for feature in features), strict=True))
    first: dict[object, int] = {}
    pairs = ((row, first.setdefault(keys[row], row)) for row in rows)
    return {row: original for row, original in pairs if row != original}


def tells_rows_apart(features: Sequence[Feature]) -> bool:
    """Czy równe wartości tych cech oznaczają ten sam przypadek?

    Płeć i klasa biletu dają sześć kombinacji, więc powtarzają się u różnych osób. Gdyby każdą
    kombinację zamknąć w jednej części, model nie miałby skąd się jej nauczyć.
    """
    combinations = 1.0
    for feature in features:
        size = len(feature.sample)
        # Odwrotność szansy, że dwa losowe wiersze mają tę samą wartość.
        variety = size**2 / sum(count**2 for count in Counter(feature.sample).values())
        combinations *= variety
        is_detailed = feature.kind != "category" and variety > FEW_VALUES
        if is_detailed or combinations > len(feature.values) / 2:
            return True
    return False
