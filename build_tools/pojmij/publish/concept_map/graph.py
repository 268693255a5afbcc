"""What both drawings of the map start from, and what they give."""

from dataclasses import dataclass
from typing import Literal

from pojmij.pages import Article

Graph = dict[Article, list[Article]]
"""What each article requires, in reading order."""


@dataclass(frozen=True)
class Edge:
    source: Article
    target: Article
    path: str
    reach: Literal["near", "long", "far"]
    """A long one is drawn faintly. A far one found no lane, and is shown only while lit."""


@dataclass(frozen=True)
class Drawing:
    edges: list[Edge]
    width: float
    height: int


def without_implied(graph: Graph) -> Graph:
    """Drops each requirement that another one of the same article already brings."""
    bit = {article: 1 << at for at, article in enumerate(graph)}
    ancestors: dict[Article, int] = {}
    reduced = {}
    for article, required in graph.items():
        implied = 0
        for each in required:
            implied |= ancestors[each]
        reduced[article] = [each for each in required if not implied & bit[each]]
        ancestors[article] = implied | sum(bit[each] for each in reduced[article])
    return reduced


def dependants(graph: Graph) -> Graph:
    """The same edges, from the other end."""
    targets: Graph = {article: [] for article in graph}
    for article, required in graph.items():
        for each in required:
            targets[each].append(article)
    return targets
