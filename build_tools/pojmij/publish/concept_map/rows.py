"""The map in rows: each article stands below all that it builds on, and no row outgrows the page.

Across, the unit is an article's column; down, it is the pixel.
"""

import random
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, combinations, pairwise, starmap
from statistics import fmean

from pojmij.pages import Article
from pojmij.publish.concept_map.graph import Drawing, Edge, Graph, dependants

NODE_HEIGHT = 52
# Between rows: the least, what each column that an edge moves across adds, and the most.
LEAST_GAP, GAP_PER_COLUMN, MOST_GAP = 20, 20, 64
MOST_ARTICLES, MOST_LANES = 6, 10
LANE_WIDTH = 0.1
# In rows. Nobody follows a longer line, and the page would grow faster than the site.
LONGEST_EDGE = 12
SWEEPS = 6
# Attempts at untangling, times the places that each has to order.
EFFORT, MOST_ATTEMPTS = 3000, 24


@dataclass(eq=False)
class Place:
    """An article or, without one, a lane kept free for the edges of an article above."""

    row: int
    article: Article | None = None
    x: float = 0
    top: int = 0
    above: list["Place"] = field(default_factory=list)
    below: list["Place"] = field(default_factory=list)

    @property
    def width(self) -> float:
        return 1 if self.article else LANE_WIDTH


Row = list[Place]


def draw_rows(graph: Graph) -> tuple[list[Place], Drawing]:
    targets = dependants(graph)
    places = {article: Place(row, article) for article, row in _rows_of(graph, targets).items()}
    rows: list[Row] = [[] for _ in range(max((p.row + 1 for p in places.values()), default=0))]
    for place in places.values():
        rows[place.row].append(place)
    routes = _routes(places, targets, rows)
    columns = round(max((sum(place.width for place in row) for row in rows), default=1), 3)
    _untangle(rows)
    _straighten(rows, columns)
    height = _stack(rows)
    edges = [_edge(source, target, route) for (source, target), route in routes.items()]
    return list(places.values()), Drawing(edges, columns, height)


def _rows_of(graph: Graph, targets: Graph) -> dict[Article, int]:
    """The first row with room, or a lower one if that shortens more edges than it stretches."""
    rows: dict[Article, int] = {}
    filled: Counter[int] = Counter()
    # Those that nothing builds on choose last: pushing one of them down pushes no other.
    for article in sorted(graph, key=lambda article: not targets[article]):
        row = max((rows[each] + 1 for each in graph[article]), default=0)
        while filled[row] == MOST_ARTICLES:
            row += 1
        rows[article] = row
        filled[row] += 1
    for article in reversed(graph):
        if len(targets[article]) > len(graph[article]):
            lower = range(min(rows[each] for each in targets[article]) - 1, rows[article], -1)
            row = next((row for row in lower if filled[row] < MOST_ARTICLES), rows[article])
            filled[rows[article]] -= 1
            filled[row] += 1
            rows[article] = row
    return {article: rows[article] for article in graph}


def _routes(
    places: dict[Article, Place], targets: Graph, rows: list[Row]
) -> dict[tuple[Article, Article], list[Place]]:
    """Adds lanes to the rows, shortest edges first. The edges of one article share theirs."""
    pairs = [(source, target) for source in targets for target in targets[source]]
    trunks = {article: [place] for article, place in places.items()}
    lanes = [0] * len(rows)
    routes = {}
    for source, target in sorted(pairs, key=lambda pair: places[pair[1]].row - places[pair[0]].row):
        trunk, end = trunks[source], places[target]
        missing = range(trunk[-1].row + 1, end.row)
        is_too_long = end.row - trunk[0].row > LONGEST_EDGE
        if is_too_long or any(lanes[row] == MOST_LANES for row in missing):
            routes[source, target] = [trunk[0], end]
            continue
        for row in missing:
            trunk.append(Place(row))
            rows[row].append(trunk[-1])
            lanes[row] += 1
            _join(trunk[-2], trunk[-1])
        _join(trunk[-1], end)
        routes[source, target] = [*trunk, end]
    return routes


def _join(upper: Place, lower: Place) -> None:
    upper.below.append(lower)
    lower.above.append(upper)


def _number(row: Row) -> None:
    for at, place in enumerate(row):
        place.x = (at + 0.5) / len(row)


def _pull(place: Place, neighbours: list[Place]) -> float:
    return sum([each.x for each in neighbours]) / len(neighbours) if neighbours else place.x


def _crossings(left: Place, right: Place) -> int:
    """Between the edges of two places of a row, if they stand in this order."""
    sides = ((left.above, right.above), (left.below, right.below))
    return sum(one.x > other.x for ones, others in sides for one in ones for other in others)


def _untangle(rows: list[Row]) -> None:
    """The result depends on the order that it starts from, so a small map tries many."""
    shuffle = random.Random(0).shuffle
    attempts = []
    for _ in range(min(EFFORT // max(sum(map(len, rows)), 1), MOST_ATTEMPTS) or 1):
        _sort_by_neighbours(rows)
        pairs = (pair for row in rows for pair in combinations(row, 2))
        attempts.append((sum(starmap(_crossings, pairs)), [list(row) for row in rows]))
        for row in rows:
            shuffle(row)
    rows[:] = min(attempts, key=lambda attempt: attempt[0])[1]


def _sort_by_neighbours(rows: list[Row]) -> None:
    for row in rows:
        _number(row)
    for sweep in range(SWEEPS):
        downwards = sweep % 2 == 0
        for row in rows if downwards else reversed(rows):
            row.sort(key=lambda place: _pull(place, place.above if downwards else place.below))
            _number(row)
    for _ in range(SWEEPS):
        if not sum(map(_swap_neighbours, rows)):
            break


def _swap_neighbours(row: Row) -> int:
    swaps = 0
    for at in range(len(row) - 1):
        left, right = row[at : at + 2]
        if _crossings(right, left) < _crossings(left, right):
            row[at : at + 2] = right, left
            left.x, right.x = right.x, left.x
            swaps += 1
    return swaps


def _straighten(rows: list[Row], columns: float) -> None:
    for row in rows:
        _spread(row, [columns / 2] * len(row), columns)
    for sweep in range(SWEEPS):
        for row in reversed(rows) if sweep % 2 else rows:
            _spread(row, [_pull(place, place.above + place.below) for place in row], columns)


def _spread(row: Row, wishes: list[float], columns: float) -> None:
    """Puts each place as near its wish as the order allows: neighbours that collide move as one."""
    ends = list(accumulate((place.width for place in row), initial=0.0))
    packed = [(left + right) / 2 for left, right in pairwise(ends)]
    groups: list[list[float]] = []
    for wish, x in zip(wishes, packed, strict=True):
        groups.append([wish - x])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    shifts = [min(max(fmean(group), 0), columns - ends[-1]) for group in groups for _ in group]
    for place, x, shift in zip(row, packed, shifts, strict=True):
        place.x = x + shift


def _stack(rows: list[Row]) -> int:
    """Gives the height. A plain chain stays tight; edges that run across get room to part."""
    bottom = 0
    for at, row in enumerate(rows):
        across = max((abs(place.x - each.x) for place in row for each in place.above), default=0)
        gap = min(LEAST_GAP + round(GAP_PER_COLUMN * across), MOST_GAP) if at else 0
        for place in row:
            place.top = bottom + gap
        bottom += gap + NODE_HEIGHT
    return bottom


def _edge(source: Article, target: Article, route: list[Place]) -> Edge:
    span = route[-1].row - route[0].row
    if span >= len(route):
        return Edge(source, target, _path(route), "far")
    return Edge(source, target, _path(route), "long" if span > 2 else "near")


def _path(route: list[Place]) -> str:
    steps = [f"M{route[0].x:.3f} {route[0].top + NODE_HEIGHT}"]
    for upper, lower in pairwise(route):
        middle = (upper.top + NODE_HEIGHT + lower.top) // 2
        steps.append(f"C{upper.x:.3f} {middle} {lower.x:.3f} {middle} {lower.x:.3f} {lower.top}")
        if not lower.article:
            steps.append(f"v{NODE_HEIGHT}")
    return "".join(steps)
