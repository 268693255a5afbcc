"""Data sets that the build exported. They are tuples throughout, so no demo can change them."""

import json
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from pojmij_kit import host


class Dataset:
    """Rows `X` (or `texts`) with labels `y`, which index into `classes`."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields
        self.title: str = fields["title"]
        self.credit: str = fields["credit"]
        self.features: tuple[str, ...] = tuple(fields.get("features", ()))
        self.classes: tuple[str, ...] = tuple(fields.get("classes", ()))
        self.X: tuple[tuple[float, ...], ...] = tuple(map(tuple, fields.get("X", ())))
        self.texts: tuple[str, ...] = tuple(fields.get("texts", ()))
        self.y: tuple[int, ...] = tuple(fields.get("y", ()))

    @cached_property
    def train(self) -> "Dataset":
        return self.take(self._fields["train"])

    @cached_property
    def test(self) -> "Dataset":
        return self.take(self._fields["test"])

    def take(self, rows: Iterable[int]) -> "Dataset":
        """The rows at these positions, without a split of their own."""
        rows = list(rows)
        columns = {"X": self.X, "texts": self.texts, "y": self.y}
        taken = {name: [values[i] for i in rows] for name, values in columns.items() if values}
        return Dataset({**self._fields, **taken, "train": (), "test": ()})

    def column(self, feature: str, label: int | None = None) -> list[float]:
        """One feature's values: all of them, or those of one class."""
        at = self._position(feature)
        if label is None:
            return [row[at] for row in self.X]
        return [row[at] for row, own in zip(self.X, self.y, strict=True) if own == label]

    def columns(self, features: Iterable[str]) -> list[list[float]]:
        """Rows that hold only these features, in this order."""
        positions = [self._position(feature) for feature in features]
        return [[row[at] for at in positions] for row in self.X]

    def _position(self, feature: str) -> int:
        if feature not in self.features:
            raise ValueError(f"no feature {feature!r}; there are: {', '.join(self.features)}")
        return self.features.index(feature)


loaded: dict[str, Dataset] = {}


def load(name: str) -> Dataset:
    """The data set that `content/data/<name>.py` defines."""
    if name not in loaded:
        text = host.fetched(host.current.dataset(name))
        if not text:
            raise LookupError(f"no data set {name!r}; define it in content/data/{name}.py")
        loaded[name] = Dataset(json.loads(text))
    return loaded[name]
