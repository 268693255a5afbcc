"""Rows of numbers, as lessons and articles give them and as links carry them.

Packed, format 1: the number of rows, a dot, and each whole number's difference from the one above
it as a base64 VLQ. `web/src/controls/drawing/packing.js` is the page's side of it.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from pojmij_kit.arguments import plain
from pojmij_kit.controls.base import read_number

# What `Points` and `Matrix` give a lesson. A point's class is an int, and all else a number.
Rows = tuple[tuple[Any, ...], ...]

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_PACKED = re.compile(r"([0-9]{1,5})\.((?:[g-z0-9_-]{0,9}[A-Za-f])*)")
# A comma separates only before a space; inside a number it is decimal.
_SEPARATOR = re.compile(r"\s*;\s*|,?\s+")


def items_of(raw: Any, what: str, limit: int) -> list[Any]:
    given = plain(raw)
    if not isinstance(given, list):
        raise ValueError(f"expected a list of {what}, not {given!r:.60}")
    if len(given) > limit:
        raise ValueError(f"{len(given)} {what} are too many; the limit is {limit}")
    return given


def cells_of(row: Any) -> list[Any]:
    """A row is a list, or text such as `1,5 2`."""
    if isinstance(row, str):
        return _SEPARATOR.split(row.strip())
    return row if isinstance(row, list) else [row]


def number_within(raw: Any, low: float, high: float) -> float:
    value = read_number(int(raw) if isinstance(raw, bool) else raw)
    if not (math.isfinite(value) and low <= value <= high):
        raise ValueError(f"{raw} is out of range; use {low} to {high}")
    return value


def pack(rows: Sequence[Sequence[int]]) -> str:
    def digits() -> Iterator[str]:
        for at, row in enumerate(rows):
            for column, value in enumerate(row):
                change = value - (rows[at - 1][column] if at else 0)
                rest = 2 * abs(change) + (change < 0)
                while rest >= 32:
                    yield _DIGITS[32 + rest % 32]
                    rest //= 32
                yield _DIGITS[rest]

    return f"{len(rows)}.{''.join(digits())}"


def unpack(text: str, width: int, limit: int) -> list[list[int]]:
    match = _PACKED.fullmatch(text) if len(text) <= 6 + 10 * width * limit else None
    numbers = re.findall(r"[^A-Za-f]*.", match[2]) if match else []
    if not match or len(numbers) != int(match[1]) * width:
        raise ValueError(f"{text[:40]!r} is neither a list nor a whole value from a link")
    changes = list(map(_change, numbers))
    columns = [accumulate(changes[at::width]) for at in range(width)]
    return list(map(list, zip(*columns, strict=True)))


@lru_cache(maxsize=4096)
def _change(digits: str) -> int:
    rest = sum(_DIGITS.index(digit) % 32 << 5 * place for place, digit in enumerate(digits))
    return -(rest // 2) if rest % 2 else rest // 2
