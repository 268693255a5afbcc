"""Turns what a lesson passes, NumPy's arrays and scalars included, into checked plain data."""

import math
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Any, SupportsFloat, TypeVar

Numbers = SupportsFloat | Iterable[SupportsFloat]
Positions = Numbers | str | Iterable[str]
Texts = str | Iterable[str]
Matrix = Iterable[Iterable[SupportsFloat]]
# Control name -> the value that a click sets: one for all elements, or one per element.
Sets = Mapping[str, Any]
Word = TypeVar("Word", bound=str)
_SIMPLE = {float, int, str, bool, type(None)}
_SEQUENCES = {list, tuple, range}


def plain(value: Any) -> Any:
    """The same value in Python's own types, with a list for any kind of sequence."""
    if type(value) in _SIMPLE:
        return value
    if hasattr(value, "tolist"):
        return value.tolist()
    if type(value) in _SEQUENCES:
        kinds = set(map(type, value))
        if kinds <= _SIMPLE:
            return list(value)
        if kinds <= _SEQUENCES and set(map(type, chain.from_iterable(value))) <= _SIMPLE:
            return list(map(list, value))
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [plain(each) for each in value]
    return value


def exact(value: SupportsFloat) -> float:
    if not math.isfinite(value):
        raise ValueError(f"a chart cannot draw {value}; clip the value first")
    return value if type(value) is int else float(value)


def scalar(value: SupportsFloat) -> float:
    """Rounded to what a screen can show, which keeps views small."""
    return value if type(value) is int else float(f"{exact(value):.6g}")


def _position(value: Any) -> Any:
    if isinstance(value, list):
        # A model's X with one feature is a column.
        if len(value) != 1:
            raise ValueError("a mark takes flat lists; pick one column, as in X[:, 0]")
        return _position(value[0])
    return value if value is None or isinstance(value, str) else scalar(value)


def _are_numbers(given: Any) -> bool:
    """Such a list is the usual case, and needs no checks one by one."""
    return isinstance(given, list) and set(map(type, given)) <= {float, int}


def positions(values: Positions) -> float | str | list[float] | list[str]:
    """One number or name, or a list of them."""
    given = plain(values)
    if _are_numbers(given) and math.isfinite(sum(given)):
        return [each if type(each) is int else float(f"{each:.6g}") for each in given]
    result: Any = list(map(_position, given)) if isinstance(given, list) else _position(given)
    return result  # type: ignore[no-any-return]


def numbers(
    name: str, values: Numbers, low: float = -math.inf, high: float = math.inf
) -> float | list[float]:
    given: Any = positions(values)
    for each in (min(given), max(given)) if given and _are_numbers(given) else listed(given):
        if isinstance(each, str) or (each is not None and not low <= each <= high):
            limits = f" from {low} to {high}" if high < math.inf else f" from {low} up"
            raise ValueError(f"{name} must be a number{limits * (low > -math.inf)}, not {each!r}")
    return given  # type: ignore[no-any-return]


def amount(name: str, value: SupportsFloat, low: float = 0, high: float = math.inf) -> float:
    """One number for the whole mark or piece."""
    given = numbers(name, value, low, high)
    if isinstance(given, list):
        raise ValueError(f"{name} must be one number, not a list")
    return given


def span(name: str, ends: Iterable[SupportsFloat]) -> tuple[float, float]:
    given = plain(ends)
    if not isinstance(given, list) or len(given) != 2 or given[0] == given[1]:
        raise ValueError(f"{name} must be two different numbers, (low, high), not {given!r}")
    return exact(given[0]), exact(given[1])


def text(value: str) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} is not text; format it with number() or percent()")
    return str(value)


def texts(values: Texts) -> str | list[str]:
    """Whole numbers pass too: unlike fractions, they look the same in Polish."""

    def one(value: Any) -> str:
        return str(value) if isinstance(value, int) else text(value)

    given = plain(values)
    return list(map(one, given)) if isinstance(given, list) else one(given)


def one_of(name: str, value: Word, literal: Any) -> Word:
    options = literal.__args__
    if not isinstance(value, str) or value not in options:
        raise ValueError(f"unknown {name} {value!r}; use one of: {', '.join(options)}")
    return value


def clicks(sets: Sets | None, count: int) -> dict[str, Any] | None:
    given = {name: plain(values) for name, values in (sets or {}).items()}
    for name, values in given.items():
        if isinstance(values, list) and len(values) != count:
            raise ValueError(f"sets has {len(values)} values of `{name}` for {count} elements")
    return given or None


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
