"""A matplotlib figure as SVG for a page: in the page's colours, and legible on a phone."""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from typing import Any
from xml.etree import ElementTree

import matplotlib
from matplotlib.colors import to_rgba
from matplotlib.text import Text
from matplotlib.ticker import PercentFormatter, ScalarFormatter

from pojmij.scripts.returned import ID_PREFIX

MAX_BYTES = 2_000_000
# Beyond this many points, a mark is lighter as pixels.
_MOST_POINTS = 2000
_DOTS_PER_INCH = 160
_PIXELS_PER_POINT = 4 / 3
# In inches. Text of 10 points stays about 11 pixels high.
_PHONE, _DESKTOP, _COLUMN = 3.9, 8.2, 1.9
# Below this scale, a drawing scrolls instead of shrinking.
_SMALLEST = 0.68
_KEPT = "as-drawn"
_HREF = "{http://www.w3.org/1999/xlink}href"
_PAINT = re.compile(r"(fill|stroke): #([0-9a-f]{6})")
_NO_METADATA = dict.fromkeys(("Date", "Creator", "Format", "Type"))


def drawings(figure: Any) -> list[str]:
    _prepare(figure)
    width, height = figure.get_size_inches()
    places = [each.get_subplotspec() for each in figure.axes if each.get_label() != "<colorbar>"]
    columns = len({each.get_topmost_subplotspec().colspan.start for each in places if each})
    # A diagram with no axes, such as a tree, would pile its boxes up in less room.
    may_shrink = columns and any(axes.axison or axes.images for axes in figure.axes)
    rooms = (max(room, columns * _COLUMN) if may_shrink else width for room in (_DESKTOP, _PHONE))
    found: list[str] = []
    for room in dict.fromkeys(min(room, width) for room in rooms):
        if room < width:
            figure.set_size_inches(room, height * (room / width) ** 0.6)
            if not figure.get_layout_engine():
                figure.set_layout_engine("tight")
        found.insert(0, _themed(_svg(figure), f"{ID_PREFIX}-{len(found)}"))
    figure.set_size_inches(width, height)
    if sum(map(len, found)) > MAX_BYTES:
        raise ValueError("a figure takes more than 2 MB; draw fewer shapes")
    return found


def _prepare(figure: Any) -> None:
    for axes in figure.axes:
        for axis in (axes.xaxis, axes.yaxis):
            formatter = axis.get_major_formatter()
            if isinstance(formatter, ScalarFormatter | PercentFormatter):
                vars(formatter)["format_ticks"] = _with_commas(formatter.format_ticks)
        for dots in axes.collections:
            if max(len(dots.get_offsets()), len(dots.get_paths())) > _MOST_POINTS:
                dots.set_rasterized(True)
        for line in axes.lines:
            if line.get_marker() not in ("", "None") and len(line.get_xydata()) > _MOST_POINTS:
                line.set_rasterized(True)
    for at, artist in enumerate(_meaningful_colours(figure)):
        artist.set_gid(f"{_KEPT}-{at}")


def _with_commas(write: Callable[[Any], list[str]]) -> Callable[[Any], list[str]]:
    return lambda values: [
        text.replace(".", "{,}" if "$" in text else ",") for text in write(values)
    ]


def _meaningful_colours(figure: Any) -> Iterator[Any]:
    """What a dark page must show as it was drawn: colour scales, pixels, and text on them."""
    *colour, opacity = figure.get_facecolor()
    if opacity and max(colour) < 0.5:
        yield figure
    for axes in figure.axes:
        marks = [*axes.images, *axes.collections, *axes.lines, *axes.patches]
        has_scale = any(each.get_array() is not None for each in (*axes.images, *axes.collections))
        if has_scale or any(each.get_rasterized() for each in marks):
            yield from (axes.patch, *marks, *axes.texts)
            yield from filter(None, [axes.get_legend()])
    for text in figure.findobj(Text):
        box = text.get_bbox_patch()
        if box and to_rgba(box.get_facecolor())[3]:
            yield text


def _svg(figure: Any) -> ElementTree.Element:
    settings: Any = {"svg.hashsalt": "", "svg.fonttype": "path", "svg.image_inline": True}
    with matplotlib.rc_context(settings), warnings.catch_warnings(action="ignore"):
        options = {"bbox_inches": "tight", "pad_inches": 0.03, "dpi": _DOTS_PER_INCH}
        figure.savefig(file := io.BytesIO(), format="svg", metadata=_NO_METADATA, **options)
    return ElementTree.fromstring(file.getvalue())


def _paint(found: re.Match[str]) -> str:
    """Greys run from the page's ink to its paper. Dark colours are lightened on a dark page."""
    red, green, blue = bytes.fromhex(found[2])
    light, colour = (0.3 * red + 0.59 * green + 0.11 * blue) / 255, f"#{found[2]}"
    if max(red, green, blue) - min(red, green, blue) < 16:
        colour = f"color-mix(in srgb,var(--paper) {light:.0%},var(--ink))"
    elif light < 0.35:
        colour = f"color-mix(in srgb,{colour},#fff calc(var(--night)*45%))"
    return f"{found[1]}:{colour}"


def _recolour(node: ElementTree.Element) -> None:
    if node.get("id", "").startswith(_KEPT):
        node.set("fill", "#000")
        return
    if style := node.get("style"):
        node.set("style", _PAINT.sub(_paint, style))
    for child in node:
        _recolour(child)


def _themed(root: ElementTree.Element, prefix: str) -> str:
    """The page holds it inline, so its ids must be its own, and its style sheet must go."""
    _recolour(root)
    names: dict[str, str] = {}

    def renamed(name: str) -> str:
        return names.setdefault(name, f"{prefix}-{len(names)}")

    for node in root.iter():
        node.tag, node.text, node.tail = node.tag.rpartition("}")[2], None, None
        node[:] = [child for child in node if not child.tag.endswith("}style")]
        if (target := node.attrib.pop(_HREF, "")).startswith(("#", "data:image/")):
            node.set("href", f"#{renamed(target[1:])}" if target[0] == "#" else target)
        for name, value in node.items():
            if name in ("d", "x", "y"):
                node.set(name, re.sub(r"(?<=\.\d\d)\d+(?![\de])", "", " ".join(value.split())))
            elif "url(#" in value:
                node.set(name, re.sub(r"(?<=url\(#)[^)]+", lambda old: renamed(old[0]), value))
    for node in root.iter():
        if new := names.get(node.attrib.pop("id", "")):
            node.set("id", new)
    width, height = (
        round(float(n) * _PIXELS_PER_POINT) for n in root.attrib["viewBox"].split()[2:]
    )
    root.attrib |= {"width": str(width), "height": str(height), "aria-hidden": "true"}
    root.set("style", f"--narrowest:{round(width * _SMALLEST)}px")
    return ElementTree.tostring(root, encoding="unicode")
