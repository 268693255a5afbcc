"""Publishes images upright, without their metadata and no larger than a page can show."""

import io
import posixpath
import re
import warnings
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from html import unescape
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from pojmij.cache import Cache, digest, generator_digest
from pojmij.pages import Page
from pojmij.problems import Problem, ProblemsFound, Unfit
from pojmij.project import Project
from pojmij.scripts.questions import content_hash

if TYPE_CHECKING:
    from PIL.Image import Image

LONGEST_SIDE = 1600
"""Twice the text's width, for dense screens."""
_RASTER = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".gif")
_NOT_FOR_BROWSERS = (".heic", ".heif", ".tif", ".tiff", ".dng")
# What Pillow reports that describes the pixels. Anything else may describe a person or a place.
_TECHNICAL = re.compile(
    r"jfif.*|adobe.*|progressi(ve|on)|dpi|aspect|gamma|srgb|chromaticity|interlace|icc_profile"
    r"|transparency|background|loop|duration|timestamp|bbox|blend|disposal|default_image"
)
_IMG = re.compile(r"<img\b[^<>]*>")
_ATTRIBUTE = re.compile(r'([\w:-]+)="([^"]*)"')
Size = tuple[float, float]


@dataclass(frozen=True)
class Picture:
    size: Size | None = None
    content: bytes | None = None
    """None when the file can be copied as it is."""


class Images:
    def __init__(
        self, copies: dict[str, Path], pages: list[Page], project: Project, cache: Cache
    ) -> None:
        shown = {link.target for page in pages for link in page.rendered.links if link.embedded}
        problems = []

        def picture(name: str) -> Picture:
            file, is_shown = copies[name], name in shown
            try:
                if is_shown and name.lower().endswith(_NOT_FOR_BROWSERS):
                    raise Unfit("most browsers cannot show this format", "Save it as JPEG or PNG.")
                if name.lower().endswith(".svg"):
                    return Picture(_svg_size(file))
                if not name.lower().endswith(_RASTER):
                    return Picture()
                key = digest(generator_digest("publish"), content_hash(str(file)), is_shown)
                return cache.remember(key, lambda: _prepare(file.read_bytes(), shrink=is_shown))
            except Unfit as error:
                problems.append(Problem(project.display(file), 1, str(error), error.fix))
                return Picture()

        with ThreadPoolExecutor(4) as pool:  # a photograph takes up to 200 MB while it is open
            self._pictures = dict(zip(copies, pool.map(picture, copies), strict=True))
        if problems:
            raise ProblemsFound(problems)
        self.files = {name: each.content for name, each in self._pictures.items() if each.content}

    def with_sizes(self, html: str, page_url: str) -> str:
        """Lets the browser keep each image's place before it arrives."""

        def sized(tag: re.Match[str]) -> str:
            given = dict(_ATTRIBUTE.findall(tag[0]))
            path = unquote(urlsplit(unescape(given.get("src", ""))).path)
            picture = self._pictures.get(posixpath.normpath(posixpath.join(page_url, path)))
            if not (picture and picture.size):
                return tag[0]
            return f"<img{_size_attributes(picture.size, given)}{tag[0].removeprefix('<img')}"

        return _IMG.sub(sized, html)


def _size_attributes(size: Size, given: dict[str, str]) -> str:
    sides = dict(zip(("width", "height"), size, strict=True))
    scale = 1.0
    for side in sides.keys() & given.keys():
        if not (pixels := _pixels(given[side])):  # a percentage
            return "" if "style" in given else f' style="aspect-ratio:{size[0]:g}/{size[1]:g}"'
        scale = pixels / sides[side]
    return "".join(
        f' {side}="{round(n * scale)}"' for side, n in sides.items() if side not in given
    )


def _pixels(length: str) -> float:
    found = re.fullmatch(r"(\d+(?:\.\d+)?)(px|pt)?", length.strip())
    return float(found[1]) * (4 / 3 if found[2] == "pt" else 1) if found else 0


def _svg_size(file: Path) -> Size | None:
    root = re.search(r"<svg\b[^<>]*>", file.read_text("utf-8", "replace").replace("'", '"'))
    given = dict(_ATTRIBUTE.findall(root[0] if root else ""))
    width, height = (_pixels(given.get(side, "")) for side in ("width", "height"))
    return (width, height) if width and height else None


def _prepare(data: bytes, *, shrink: bool) -> Picture:
    from PIL import Image, UnidentifiedImageError  # slow to import, and rarely needed

    warnings.simplefilter("ignore", Image.DecompressionBombWarning)
    try:
        with Image.open(io.BytesIO(data)) as image:
            return _cleaned(image, shrink=shrink)
    except UnidentifiedImageError:
        if data[4:8] != b"ftyp":
            return Picture()
        raise Unfit("this is a HEIC file under another name", "Save it as JPEG.") from None
    except Image.DecompressionBombError:
        raise Unfit("the image has over 178 million pixels", "Save a smaller copy.") from None
    except (OSError, ValueError, SyntaxError) as error:
        raise Unfit(f"the image is damaged ({error})", "Save it again.") from None


def _cleaned(image: "Image", *, shrink: bool) -> Picture:
    from PIL import ImageOps

    kind = "JPEG" if image.format == "MPO" else image.format  # a phone's JPEG with a depth map
    image.load()  # a PNG's metadata may follow its pixels
    has_metadata = not all(_TECHNICAL.fullmatch(str(key)) for key in image.info) or any(
        marker not in ("APP0", "APP2", "APP14") for marker, _ in getattr(image, "applist", ())
    )
    is_animated = kind != "JPEG" and getattr(image, "is_animated", False)
    if kind == "GIF" or (is_animated and not has_metadata):
        return Picture(image.size)
    options: dict[str, Any] = {"quality": 85, "icc_profile": image.info.get("icc_profile")}
    if is_animated:
        options |= {"save_all": True, "duration": image.info.get("duration", 100)}
    else:
        image = ImageOps.exif_transpose(image)
        width, height = image.size
        # A tall diagram keeps enough width to be read.
        scale = min(LONGEST_SIDE / width, max(LONGEST_SIDE / height, LONGEST_SIDE / 2 / width))
        if shrink and scale < 1:
            image = image.convert("RGBA") if image.mode in ("P", "1") else image
            image = ImageOps.scale(image, max(scale, 1 / min(width, height)))
        elif not has_metadata:
            return Picture(image.size)
    image.info = {key: value for key, value in image.info.items() if _TECHNICAL.fullmatch(str(key))}
    image.save(file := io.BytesIO(), kind, progressive=True, **options)
    return Picture(image.size, file.getvalue())
