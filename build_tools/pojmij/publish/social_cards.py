"""The picture that a shared link shows, drawn offline."""

import io
import math
import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from pojmij.toolchain.bundles import font_files
from pojmij_kit.polish import glue

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

SIZE = (1200, 630)
MARGIN = 80
PAPER, INK, MUTED = "#fbf9f5", "#1d2129", "#5a6170"
BELLS = (("#0b6bb0", 810, 105, 170), ("#d9730d", 1000, 75, 230))
TITLE_TOP, TITLE_BOTTOM = 120, 400
LEADING = 1.25
LARGEST, SMALLEST = 76, 30

Measure = Callable[[str, int], float]
"""The width of a text at a font size."""


def fit(text: str, measure: Measure, largest: int, height: int) -> tuple[list[str], int]:
    """Lines and a size at which the text fits whole, or else as many of its sentences as do."""
    sentences = re.split(r"(?<=\w{4}[.!?]) (?=[A-ZĆŁŃÓŚŹŻ])", " ".join(text.split()))[:12]
    width = SIZE[0] - 2 * MARGIN
    for count in range(len(sentences), 0, -1):
        words = glue(" ".join(sentences[:count])).split(" ")
        for size in range(largest, min(largest, SMALLEST) - 1, -2):
            lines = words[:1]
            for word in words[1:]:
                if len(lines) * size * LEADING > height:
                    break
                if measure(f"{lines[-1]} {word}", size) <= width:
                    lines[-1] += f" {word}"
                else:
                    lines.append(word)
            is_low_enough = len(lines) * size * LEADING <= height
            if is_low_enough and all(measure(line, size) <= width for line in lines):
                return lines, size
    return [], largest


@cache
def _truetype(face: str) -> bytes:
    from fontTools.ttLib import woff2

    woff2.decompress(io.BytesIO(font_files()[f"{face}.woff2"]), ttf := io.BytesIO())
    return ttf.getvalue()


@cache
def _font(face: str, size: int) -> "FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(io.BytesIO(_truetype(face)), 2 * size)


def draw_card(site_name: str, kicker: str, title: str) -> bytes:
    from PIL import Image, ImageDraw  # slow to import, and rarely needed

    # Drawn twice as large and reduced, because Pillow does not smooth its shapes.
    image = Image.new("RGB", (2 * SIZE[0], 2 * SIZE[1]), PAPER)
    canvas = ImageDraw.Draw(image, "RGBA")
    for colour, centre, spread, height in BELLS:
        curve = [
            (2 * x, 2 * (SIZE[1] + 4 - height * math.exp(-(((x - centre) / spread) ** 2) / 2)))
            for x in range(0, SIZE[0] + 200, 2)
        ]
        canvas.polygon(curve, fill=colour + "2a")
        canvas.line(curve, fill=colour, width=8, joint="curve")

    def write(text: str, top: int, bottom: int, face: str, largest: int, colour: str) -> None:
        def measure(line: str, size: int) -> float:
            return _font(face, size).getlength(line) / 2

        lines, size = fit(text, measure, largest, bottom - top)
        for at, line in enumerate(lines):
            canvas.text(
                (2 * MARGIN, 2 * (top + at * size * LEADING)), line, colour, _font(face, size)
            )

    write(kicker.upper(), MARGIN, TITLE_TOP, "ui-bold", 28, MUTED)
    write(title, TITLE_TOP if kicker else MARGIN, TITLE_BOTTOM, "text-bold", LARGEST, INK)
    write(site_name, SIZE[1] - MARGIN - 50, SIZE[1] - MARGIN + 30, "text-bold", 48, BELLS[0][0])
    image.reduce(2).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
