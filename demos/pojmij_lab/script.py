"""Laboratorium: skrypt, który powtarza porównanie modeli w scikit-learn.

Wszystko, co pochodzi z tabeli, trafia do niego przez `repr`, więc pozostaje tekstem.
"""

from collections.abc import Mapping
from typing import Any

from pojmij_lab import encoding, mixed_bayes, models, script_parts
from pojmij_lab.analysis import Findings
from pojmij_lab.columns import MISSING, MISSING_NUMBER
from pojmij_lab.features import Feature, features_of
from pojmij_lab.folds import FOLDS
from pojmij_lab.sheets import Sheet


def script(data: Sheet, found: Findings) -> str:
    examples, target = found.examples, found.examples.target
    used = [features_of(data)[target.name], *examples.features, *examples.compared]
    reading: Mapping[str, Any] = data.reading
    settings = {
        "COLUMNS": {each.name: _column(each, reading["columns"][each.name]) for each in used},
        "LABEL": target.name,
        "FEATURES": [each.name for each in examples.features],
        "DUPLICATES_BY": [each.name for each in examples.compared],
        "FOLDS": FOLDS,
        "SHUFFLES": len(examples.folds),
        "MAX_INDICATORS": encoding.indicator_limit(examples.features),
        "NEIGHBOURS": models.NEIGHBOURS,
        "TREE": models.TREE,
        "FOREST": models.forest_settings(examples),
        "ROWS_PER_TREE": models.ROWS_PER_TREE,
        **({} if target.is_number else {"SMOOTHING": mixed_bayes.SMOOTHING}),
        "MISSING": sorted(MISSING),
        "MISSING_NUMBER": sorted(MISSING_NUMBER - MISSING),
    }
    source, read = _source(reading, used)
    task = script_parts.NUMBER if target.is_number else script_parts.CLASSES
    parts = [
        script_parts.OPENING,
        "\n".join(_assignment(name, value) for name, value in (source | settings).items()),
        read,
        script_parts.PREPARE,
        task,
        script_parts.COMPARE,
    ]
    return "\n\n".join(part.strip("\n") for part in parts) + "\n"


def _source(reading: Mapping[str, Any], used: list[Feature]) -> tuple[dict[str, Any], str]:
    """Ustawienia i kod, które dają komórki. Przykład i wklejona tabela nie mają pliku."""
    if not reading["file"]:
        return {"CELLS": {each.name: each.column.cells for each in used}}, script_parts.OWN_CELLS
    is_text = reading["sheet"] is None
    keys = ["encoding", "separator", "quoting", "width"] if is_text else ["sheet"]
    settings = {key.upper(): reading[key] for key in ("file", *keys, "skipped")}
    return settings, script_parts.READ_TEXT if is_text else script_parts.READ_WORKBOOK


def _column(feature: Feature, reading: Mapping[str, Any]) -> dict[str, Any]:
    spec = {"position": reading["position"], "kind": feature.kind}
    if feature.kind == "number":
        return spec | {"mark": reading["mark"]}
    if feature.kind != "date":
        return spec
    if reading["date_format"]:
        return spec | {"format": reading["date_format"]}
    # Dat ze słowną nazwą miesiąca pandas nie odczyta, więc dostaje gotowe numery dni.
    return spec | {"days": dict(zip(feature.column.cells, feature.values, strict=True))}


def _assignment(name: str, value: Any) -> str:
    if len(text := repr(value)) <= 80 or not isinstance(value, dict):
        return f"{name} = {text}"
    return "\n".join([f"{name} = {{", *(f"    {k!r}: {v!r}," for k, v in value.items()), "}"])
