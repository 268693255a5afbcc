"""What goes with a draft: its images, and the list of what could not be carried over."""

import binascii
import io
import re
from base64 import b64decode
from collections import defaultdict
from pathlib import Path

from PIL import Image

from pojmij.checks import PLACEHOLDER

IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp", "image/svg+xml")
NO_ALT = f"{PLACEHOLDER} opis obrazka"
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg", "GIF": "gif", "WEBP": "webp"}


class Baggage:
    def __init__(self, slug: str, notebook: Path) -> None:
        self.slug, self.folder = slug, notebook.parent
        self.images: dict[bytes, str] = {}
        """Each one's path from the article's folder."""
        self.notes: dict[str, set[int]] = defaultdict(set)
        self.cell = 0
        """The number of the cell being converted."""

    def note(self, what: str) -> None:
        self.notes[what].add(self.cell)

    def keep(self, data: bytes) -> str | None:
        """None if it is no image that browsers show."""
        if data not in self.images:
            try:
                with Image.open(io.BytesIO(data)) as image:
                    image.load()
                    suffix = _SUFFIXES.get(image.format or "")
            except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
                suffix = "svg" if re.match(rb"\W*<", data) and b"</svg>" in data else None
            if not suffix:
                return None
            self.images[data] = f"{self.slug}/obraz-{len(self.images) + 1}.{suffix}"
        return self.images[data]

    def keep_stored(self, bundle: dict[str, str]) -> str | None:
        """The image of an output or an attachment."""
        for kind in IMAGE_TYPES:
            text = bundle.get(kind, "")
            try:
                data = text.encode() if "<svg" in text else b64decode(text)
            except (binascii.Error, ValueError):
                continue
            if data and (path := self.keep(data)):
                return path
        return None

    def described(self, alt: str) -> str:
        """Jupyter names a pasted image `image.png`, which describes nothing."""
        if re.fullmatch(r"(?i)\s*(.*\.(png|jpe?g|gif|svg|webp)|alt( text)?|image|obraz)?\s*", alt):
            self.note(f"An image needs a description in place of {PLACEHOLDER}")
            return NO_ALT
        return alt


def fenced(text: str, info: str) -> str:
    ticks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{ticks}{info}\n{text}\n{ticks}"


def literal(text: str) -> str:
    """Markdown that shows this text on one line."""
    escaped = re.sub(r"[\\`*\[\]{}|$~^@%=]|(?<!\w)_|_(?!\w)", r"\\\g<0>", " ".join(text.split()))
    return escaped.replace("&", "&amp;").replace("<", "&lt;")
