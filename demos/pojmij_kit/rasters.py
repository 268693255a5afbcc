"""Matrices as small PNG images. Row 0 is on top."""

import binascii
import math
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, TypedDict

from pojmij_kit.arguments import listed, plain
from pojmij_kit.tones import Tone, tones_of

# One tone shades from `low` up to `high`; two shade away from the middle, to either end.
Shades = Tone | tuple[Tone, Tone]
STEPS = 24
MAX_PIXELS = 512 * 512
# Between the light theme's and the dark one's. Through their opacity they suit both.
_COLOURS = {
    "blue": "2b8ccf",
    "orange": "e8821e",
    "green": "16a07a",
    "purple": "b569b0",
    "red": "dd5540",
    "cyan": "2aa9c2",
    "gold": "bf9a1a",
    "rose": "e0609a",
    "brown": "a87a55",
    "gray": "8b919c",
    "ink": "1d2129",
}
_NIGHT_INK = "e7e5e0"
_GREY, _COLOUR, _PALETTE = 0, 2, 3


class Raster(TypedDict):
    width: int
    height: int
    png: str
    night: str | None


class Pixels:
    """The numbers of a matrix, a list that fills a square, or a matrix of [red, green, blue]."""

    def __init__(self, values: Any) -> None:
        # An array is left as it is, since its own methods are a hundred times faster.
        self.is_array = hasattr(values, "ravel") and hasattr(values, "tobytes")
        self.flat: Any
        shape, self.flat = (values.shape, values.ravel()) if self.is_array else _flatten(values)
        if len(shape) == 1 and math.isqrt(shape[0]) ** 2 == shape[0]:
            shape = (math.isqrt(shape[0]),) * 2
        if len(shape) < 2 or shape[2:] not in ((), (3,)) or 0 in shape:
            raise ValueError(f"an image is rows × columns, or rows × columns × 3, not {shape}")
        self.height, self.width, self.is_colour = shape[0], shape[1], len(shape) == 3
        if self.width * self.height > MAX_PIXELS:
            raise ValueError(f"an image of {shape} is too large; the most is 512 × 512 pixels")
        if not math.isfinite(self.flat.sum() if self.is_array else sum(self.flat)):
            raise ValueError("an image cannot show NaN or infinity; clip the values first")

    def ends(self) -> tuple[float, float]:
        if self.is_array:
            return float(self.flat.min()), float(self.flat.max())
        return min(self.flat), max(self.flat)

    def levels(self, low: float, high: float, top: int) -> bytes:
        """Each number as 0 to `top`."""
        scale = top / (high - low)
        shift = 0.5 - low * scale
        if self.is_array:
            return bytes(
                (self.flat.astype(float) * scale + shift).clip(0, top).astype("uint8").tobytes()
            )
        return bytes(
            [0 if v <= low else top if v >= high else int(v * scale + shift) for v in self.flat]
        )


def _flatten(values: Any) -> tuple[tuple[int, ...], list[Any]]:
    flat = list(values)
    shape = [len(flat)]
    while flat and isinstance(flat[0], Iterable) and not isinstance(flat[0], str):
        rows = [row if isinstance(row, list) else plain(row) for row in flat]
        if len(lengths := set(map(len, rows))) > 1:
            raise ValueError(f"an image's rows have different lengths: {sorted(lengths)}")
        shape.append(len(rows[0]))
        flat = [value for row in rows for value in row]
    return tuple(shape), flat


def shades_of(tones: Shades) -> tuple[Tone, ...]:
    given = tuple(listed(tones_of(tones)))
    if len(given) not in (1, 2):
        raise ValueError("shading takes one tone, or two: below the middle, and above")
    return given


def value_range(
    images: Iterable[Pixels], low: float | None, high: float | None, *, diverging: bool
) -> tuple[float, float]:
    """One scale for all the images. A diverging one has zero in the middle, unless told."""
    if low is None or high is None:
        ends = [end for image in images for end in image.ends()] or [0]
        if diverging:
            given = high if low is None else low
            reach = abs(given) if given is not None else max(map(abs, ends))
            return -reach or -1, reach or 1
        low = min(ends) if low is None else low
        if high is None:
            high = max(ends)
        if low == high:
            return min(low, 0), max(high, 0) or 1
    if not low < high:
        raise ValueError(f"low must be below high, not {low} and {high}")
    return float(low), float(high)


def _chunk(name: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)


# A view's photograph often stays as it was, and packing it is the slowest step.
@lru_cache(maxsize=8)
def _png(width: int, height: int, kind: int, data: bytes, palette: bytes = b"") -> str:
    stride = len(data) // height
    rows = b"".join([b"\0" + data[at : at + stride] for at in range(0, len(data), stride)])
    header = _chunk(b"IHDR", width.to_bytes(4) + height.to_bytes(4) + bytes([8, kind, 0, 0, 0]))
    chunks = header + palette + _chunk(b"IDAT", zlib.compress(rows)) + _chunk(b"IEND", b"")
    return binascii.b2a_base64(b"\x89PNG\r\n\x1a\n" + chunks, newline=False).decode()


@cache
def _palette(colours: tuple[str, ...], opacities: bytes) -> bytes:
    """Equal shares of the `opacities` go to each colour."""
    count = len(opacities)
    entries = "".join(colours[at * len(colours) // count] for at in range(count))
    return _chunk(b"PLTE", bytes.fromhex(entries)) + _chunk(b"tRNS", opacities)


def tinted(width: int, height: int, levels: bytes, tones: Iterable[Tone], ramp: bytes) -> Raster:
    """A level picks its opacity from `ramp`, and its tone by the part of the ramp it is in."""
    day = tuple(_COLOURS[tone] for tone in tones)
    night = tuple(_NIGHT_INK if colour == _COLOURS["ink"] else colour for colour in day)

    def png(colours: tuple[str, ...]) -> str:
        return _png(width, height, _PALETTE, levels, _palette(colours, ramp))

    dark = png(night) if night != day else None
    return {"width": width, "height": height, "png": png(day), "night": dark}


def rising(steps: int = STEPS) -> bytes:
    return bytes(255 * step // steps for step in range(steps + 1))


_RAMPS = {1: rising(2 * STEPS), 2: rising()[:0:-1] + rising()}


def shaded(image: Pixels, tones: tuple[Tone, ...], low: float, high: float) -> Raster:
    if image.is_colour:
        raise ValueError("only images() can show [red, green, blue] pixels")
    levels = image.levels(low, high, 2 * STEPS)
    return tinted(image.width, image.height, levels, tones, _RAMPS[len(tones)])


def photograph(image: Pixels, low: float, high: float) -> Raster:
    """The same in both themes: `low` is black."""
    kind = _COLOUR if image.is_colour else _GREY
    png = _png(image.width, image.height, kind, image.levels(low, high, 255))
    return {"width": image.width, "height": image.height, "png": png, "night": None}
