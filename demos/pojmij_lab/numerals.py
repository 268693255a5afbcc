"""Numbers as spreadsheets write them, with either decimal mark."""

import re

LARGEST = 1e100
# Short cuts for the commonest cells. A plain one has no grouping, nor three digits after the mark.
_is_plain = re.compile(r"-?[0-9]{1,30}(?:[.,](?:[0-9]{1,2}|[0-9]{4,}))?").fullmatch
_has_three_decimals = re.compile(r"-?([0-9]{1,30})([.,])[0-9]{3}").fullmatch
_has_digit = re.compile(r"[0-9]").search
_CURRENCY = r"(?i)^([+-]?) ?(?:[$€£]|PLN|EUR|USD) ?| ?(?:[$€£]|zł|PLN|EUR|USD)$"
_NUMBER = (
    r"[+-]?(?={mark}?[0-9])(?:[0-9]*|[1-9][0-9]?[0-9]?(?:{group}[0-9][0-9][0-9])+)"
    r"(?:{mark}[0-9]*)?(?:[eE][+-]?[0-9]+)?"
)
_PATTERNS = {
    ",": _NUMBER.format(mark=",", group="[ .'’]"),
    ".": _NUMBER.format(mark=r"\.", group="[ ,'’]"),
}


def _read(text: str, mark: str, scale: float) -> float | None:
    if not re.fullmatch(_PATTERNS[mark], text):
        return None
    value = float(re.sub(f"[^0-9eE{mark}+-]", "", text).replace(",", ".")) / scale
    return value if abs(value) <= LARGEST else None


def readings(text: str) -> tuple[float | None, float | None]:
    """The value if the decimal mark is a comma, and if it is a point. `1,234` has two."""
    if _is_plain(text):
        value = float(text.replace(",", "."))
        return None if "." in text else value, None if "," in text else value
    if match := _has_three_decimals(text):
        whole, mark = match.groups()
        fraction = float(text.replace(",", "."))
        grouped = float(text.replace(mark, "")) if len(whole) <= 3 and whole[0] != "0" else None
        return (fraction, grouped) if mark == "," else (grouped, fraction)
    if not _has_digit(text):
        return None, None
    text = " ".join(text.split()).replace("−", "-").replace("–", "-")
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    elif text.endswith("-"):
        text = "-" + text[:-1]
    scale = 100 if text.endswith("%") else 1
    text = re.sub(_CURRENCY, r"\1", text.removesuffix("%")).strip()
    return _read(text, ",", scale), _read(text, ".", scale)


def is_number(text: str) -> bool:
    return readings(text) != (None, None)


def read_number(text: str) -> float | None:
    """A number that a reader typed, in which a single comma or point is the decimal mark."""
    comma, point = readings(text.strip())
    return comma if point is None or (comma is not None and "," in text) else point
