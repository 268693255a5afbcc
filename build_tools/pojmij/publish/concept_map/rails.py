"""The map in one column, in reading order, with one rail at its side for each prerequisite."""

from pojmij.pages import Article
from pojmij.publish.concept_map.graph import Drawing, Edge, Graph, dependants

LINE_HEIGHT, LINES_ON_SCREEN = 48, 12
RAIL_GAP, MOST_RAILS = 8, 11
# An edge leaves an article this far below its middle, and enters one as far above.
PORT = 7
BEND = 7


def draw_rails(graph: Graph) -> Drawing:
    line = {article: at for at, article in enumerate(graph)}
    targets = {source: each for source, each in dependants(graph).items() if each}
    spans = {source: range(line[source], line[each[-1]]) for source, each in targets.items()}
    taken = [0] * MOST_RAILS
    rails: dict[Article, int] = {}
    # Short rails go nearest to the articles, where the long ones need not cross them.
    for source, span in sorted(spans.items(), key=lambda pair: len(pair[1])):
        lines = (1 << span.stop) - (1 << span.start)
        rail = next((at for at, busy in enumerate(taken) if not busy & lines), None)
        if rail is not None:
            rails[source] = rail
            taken[rail] |= lines
    outermost = max((rails.get(source, MOST_RAILS) for source in spans), default=0)
    width = (outermost + 2) * RAIL_GAP

    def edge(source: Article, target: Article) -> Edge:
        reach = (rails.get(source, MOST_RAILS) + 1) * RAIL_GAP + RAIL_GAP // 2 - BEND
        top = line[source] * LINE_HEIGHT + LINE_HEIGHT // 2 + PORT
        drop = (line[target] - line[source]) * LINE_HEIGHT - 2 * (PORT + BEND)
        path = (
            f"M{width} {top}h-{reach}q-{BEND} 0-{BEND} {BEND}v{drop}q0 {BEND} {BEND} {BEND}h{reach}"
        )
        if source not in rails:
            return Edge(source, target, path, "far")
        is_long = line[target] - line[source] > LINES_ON_SCREEN
        return Edge(source, target, path, "long" if is_long else "near")

    edges = [edge(source, target) for source, each in targets.items() for target in each]
    return Drawing(edges, width, len(graph) * LINE_HEIGHT)
