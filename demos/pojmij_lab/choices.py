"""Laboratorium: zgadywanie, co w nowej tabeli jest etykietą, a co nie nadaje się na cechę."""

import re
from functools import lru_cache
from typing import NamedTuple

from pojmij_lab.features import Feature, features_of
from pojmij_lab.leaking_pairs import leaking_pairs
from pojmij_lab.leaks import why_leaks
from pojmij_lab.row_order import is_running
from pojmij_lab.sheets import Sheet
from pojmij_lab.targets import MAX_CLASSES, USUAL_CODES, Target
from pojmij_lab.wording import quoted

LABEL_NAME = (
    r"(?i)label|class|target|category|species|outcome|diagnosis|survived|churn|y"
    r"|etykieta|klasa|kategoria|gatunek|odmiana|diagnoza|decyzja|wynik"
)
AMOUNT_NAME = r"(?i)cena|price|koszt|cost|kwota|wartość|value|sprzedaż|sales|pensja|salary|ocena"
ID_NAME = (
    r"(?i:(.*[ _.])?id|id[ _].*|l\.? ?p\.?|nr\.?|numer|inde(x|ks)|pesel|unnamed: 0)|.*[a-z]I[dD]"
)
IDENTIFIER = "identyfikator"
LEAK = "wyciek?"
FEWEST_FILLED = 0.2


class Objection(NamedTuple):
    """Dlaczego kolumna jest na początku odznaczona. Wyciek ma też wyjaśnienie i swoje kolumny."""

    caption: str
    reason: str = ""
    columns: tuple[str, ...] = ()


@lru_cache(maxsize=1)
def guess_label(data: Sheet) -> Feature:
    columns = list(features_of(data).values())
    filled = [each for each in columns if len(each.filled) >= FEWEST_FILLED * len(each.sample)]

    def promise(column: Feature) -> tuple[bool, ...]:
        count, is_last = len(set(column.known)), column is (filled or columns)[-1]
        is_text = column.kind == "category"
        few = 0 < count <= min(MAX_CLASSES if is_text else USUAL_CODES, len(column.known) / 2)
        varied = few and count > 1
        is_amount = column.kind == "number" and not why_useless(column)
        return (
            bool(re.fullmatch(LABEL_NAME, column.name)),
            is_last and (count == 2 or (is_text and few)),
            is_amount and bool(re.match(AMOUNT_NAME, column.name)) and is_last,
            is_text and varied and column in filled,
            is_last and is_amount,
            varied,
            is_amount,
        )

    # Etykieta stoi zwykle na końcu, więc przy remisie wygrywa dalsza kolumna.
    return max(reversed(columns), key=promise)


def is_identifier(feature: Feature) -> bool:
    known = feature.known
    if feature.kind == "number" and any(value % 1 for value in known):
        return False
    if re.fullmatch(ID_NAME, feature.name):
        return True
    if feature.kind == "date" or len(known) <= 5 or len(set(known)) < 0.9 * len(known):
        return False
    if feature.kind != "number":
        return feature.kind == "category"
    # Sprawdzamy całą kolumnę, bo w próbce z dużej tabeli nie powtarzają się nawet pensje.
    (low, high), count = feature.span, len(set(feature.values))
    return is_running(feature) or (count >= 0.9 * len(feature.values) and high - low < 1.1 * count)


def why_useless(feature: Feature) -> str:
    """Pusty napis, jeśli kolumna nadaje się na cechę."""
    if feature.column.kind == "unclear":
        return IDENTIFIER if re.fullmatch(ID_NAME, feature.name) else ""
    if len(feature.known) < FEWEST_FILLED * len(feature.sample):
        return "prawie same braki"
    if len(set(feature.sample)) == 1 and len(set(feature.values)) == 1:
        return "stała wartość"
    return IDENTIFIER if is_identifier(feature) else ""


@lru_cache(maxsize=1)
def objections(data: Sheet, target: Target) -> dict[str, Objection]:
    found, innocent = {}, []
    for name, feature in features_of(data).items():
        if name == target.name:
            continue
        if reason := why_leaks(feature, target):
            found[name] = Objection(LEAK, f"kolumna {quoted([name])} {reason}", (name,))
        elif caption := why_useless(feature):
            found[name] = Objection(caption)
        else:
            innocent.append(feature)
    for pair, reason in leaking_pairs(innocent, target).items():
        found = dict.fromkeys(pair, Objection(LEAK, reason, pair)) | found
    return found
