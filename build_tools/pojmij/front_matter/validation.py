"""Validates parsed front matter, explains each fault, and salvages the rest."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pojmij.front_matter.model import ArticleMeta, PlainMeta, Question, Source, Term
from pojmij.front_matter.yaml_text import QUOTE_IT, Location, Parsed
from pojmij.problems import Mistake, Unfit, closest
from pojmij.project import ARTICLES
from pojmij.text import slugify

Model = type[ArticleMeta] | type[PlainMeta]

_ITEMS: dict[str, type[BaseModel]] = {"sources": Source, "faq": Question, "terms": Term}
_ITEM_START = "`- title:`, `- question:` or `- term:`"
_FIXES = {
    "string_type": ("expected text", QUOTE_IT),
    "string_too_short": ("the text is empty", "Fill it in or remove it."),
    "int_parsing": ("expected a whole number", "Write digits only."),
    "int_type": ("expected a whole number", "Write digits only."),
    "int_parsing_size": ("the number is too long", "Correct it."),
    "greater_than_equal": ("expected 1 or more", "Correct it, or remove the key."),
    "bool_parsing": ("expected true or false", "Write one of the two."),
    "string_pattern_mismatch": ("expected `header` or `footer`", "Write one of the two."),
    "tuple_type": ("expected a list", f"Start each item on its own line with {_ITEM_START}."),
    "model_type": ("expected keys", f"Start the item with {_ITEM_START}."),
}
_OTHER_NAMES = {
    **{"tytul": "title", "naglowek": "headline", "streszczenie": "summary", "opis": "summary"},
    **{"dzial": "section", "data": "updated", "aktualizacja": "updated", "zrodla": "sources"},
    **{"szkic": "draft", "autorzy": "authors", "autor": "authors", "rok": "year"},
    **{"pojecia": "terms", "pojecie": "term", "definicja": "definition", "angielski": "english"},
    **{"pytanie": "question", "odpowiedz": "answer", "q": "question", "a": "answer"},
    **{"date": "updated", "date-modified": "updated", "subtitle": "headline", "link": "url"},
    **{"description": "summary", "abstract": "summary", "references": "sources", "pytania": "faq"},
    **{"journal": "venue", "publisher": "venue", "wydawca": "venue", "czasopismo": "venue"},
    **{"literatura": "sources", "makra": "macros"},
}
# They stand in for faulty values, so that the rest of the file is still checked.
_STAND_INS: dict[str, Any] = {
    "title": "?",
    "summary": "?",
    "section": 0,
    "updated": date.min.isoformat(),
}


def validate(parsed: Parsed, model: Model) -> tuple[ArticleMeta | PlainMeta, set[str]]:
    """The front matter, and the keys whose values are unknown. Adds to `parsed.mistakes`."""
    values = parsed.values or {}
    try:
        return model.model_validate(values), set() if parsed.values is not None else _keys(model)
    except ValidationError as failure:
        errors = failure.errors()
    faulty = _keys(model)
    if parsed.values is not None:
        parsed.mistakes.extend(_explain(errors, parsed, model))
        faulty = {str(error["loc"][0]) for error in errors}
        faulty |= {str(meant[0]) for meant in _misspelled(errors, model).values()} - values.keys()
    sound = {key: value for key, value in values.items() if key not in faulty}
    stand_ins = _STAND_INS if model is ArticleMeta else {}
    return model.model_validate(stand_ins | sound), faulty


@cache
def seems_a_key(word: str) -> bool:
    """Of a source or a question, even if it is misspelled."""
    keys = [*Source.model_fields, *Question.model_fields]
    return bool(closest(_OTHER_NAMES.get(slugify(word), word), keys))


def _keys(model: Model) -> set[str]:
    return set(model.model_fields)


def _keys_beside(location: Location, model: Model) -> list[str]:
    owner = model if len(location) == 1 else _ITEMS[str(location[0])]
    return list(owner.model_fields)


def _misspelled(errors: list[ErrorDetails], model: Model) -> dict[Location, Location]:
    """Unknown keys, and the keys that they seem to mean."""
    found = {}
    for location in (error["loc"] for error in errors if error["type"] == "extra_forbidden"):
        key = str(location[-1])
        if meant := closest(_OTHER_NAMES.get(slugify(key), key), _keys_beside(location, model)):
            found[location] = (*location[:-1], meant)
    return found


def _explain(errors: list[ErrorDetails], parsed: Parsed, model: Model) -> Iterator[Mistake]:
    misspelled = _misspelled(errors, model)
    explained = set(misspelled.values())
    unknown: set[tuple[str | int, str]] = set()
    for error in errors:
        location, kind = error["loc"], error["type"]
        line = parsed.line_of(*location)
        key = next(part for part in reversed(location) if isinstance(part, str))
        if kind == "extra_forbidden":
            # Typed the same way in each item of a list, it is one mistake.
            if (location[0], key) in unknown:
                continue
            unknown.add((location[0], key))
            alike = sum(each["loc"][::2] == location[::2] for each in errors)
            meant, known = misspelled.get(location), ", ".join(_keys_beside(location, model))
            fix = f"Did you mean `{meant[-1]}`?" if meant else f"Use: {known}."
            if model is PlainMeta and key in ArticleMeta.model_fields:
                fix = f"Only an article has it: move the file directly into {ARTICLES}/."
            yield line, f"unknown key `{key}`" + f", in {alike} items" * (alike > 1), fix
        elif kind == "missing" and location in explained:
            continue
        elif kind == "missing" and key == "answer":
            yield line, "the question has no answer", "Add it, or remove the question."
        elif kind == "missing":
            yield line, f"missing `{key}`", f"Add `{key}: …`."
        elif isinstance(cause := error.get("ctx", {}).get("error"), Unfit):
            yield line, f"`{key}`: {cause}", cause.fix
        else:
            what, fix = _FIXES.get(kind, (error["msg"].lower(), "Correct the value."))
            yield line, f"`{key}`: {what}", fix
