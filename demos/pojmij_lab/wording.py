"""Laboratorium: zwroty i zapisy liczb, wspólne dla wszystkich wyników."""

from collections.abc import Sequence
from math import floor, log10

from pojmij_kit import number, percent
from pojmij_kit.polish import shorten

NAME = 24  # tyle znaków nazwy mieści się w tabeli i na wykresie


class Refusal(Exception):
    """Powód, dla którego z tych danych nie da się niczego nauczyć."""


def quoted(names: Sequence[str], limit: int = 5) -> str:
    listed = ", ".join(f"„{shorten(name)}”" for name in names[:limit])
    return listed + (f" i jeszcze {len(names) - limit}" if len(names) > limit else "")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listing(names: Sequence[str]) -> str:
    """Wyliczenie w rodzaju „a, b i c”."""
    return " i ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def decimals(scale: float) -> int:
    """Ile miejsc po przecinku daje liczbie tej wielkości trzy cyfry znaczące."""
    return min(max(2 - floor(log10(abs(scale))), 0), 12) if scale else 0


def certainty(probability: float) -> str:
    return "ponad 99%" if probability > 0.99 else percent(probability)


def points(share: float) -> str:
    return f"{number(100 * share, 1)}\u00a0pkt\u00a0proc."


def distinct(names: Sequence[str], limit: int) -> list[str]:
    """Skrócone nazwy do wykresu. Dwie jednakowe zlałyby się w nim w jedną, więc je numerujemy."""
    short = [shorten(name, limit) for name in names]
    return [f"{at}. {name}" if short.count(name) > 1 else name for at, name in enumerate(short, 1)]
