"""The site's logo and icon: its own, or else Pojmij's."""

import io
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pojmij.cache import Cache, digest, generator_digest
from pojmij.problems import Problem, ProblemsFound
from pojmij.project import Project
from pojmij.publish.assets import Assets
from pojmij.publish.social_cards import INK, MARGIN, PAPER
from pojmij.toolchain.packages import WEB

if TYPE_CHECKING:
    from PIL.Image import Image

HEADER_BOX = (140, 28)
_DENSITY = 3
_TAB_ICON = 96
_CARD_BOX, _CARD_TOP = (360, 72), 420
_STOCK = WEB / "src" / "styles" / "logo.svg"


@dataclass(frozen=True)
class Logo:
    url: str
    size: tuple[int, int] = (28, 28)
    backing: str | None = None
    """The colour that it needs behind it to be seen in both themes."""


class Brand:
    """`theme.logo` and `theme.favicon` each stand in for the other."""

    def __init__(self, project: Project, assets: Assets, cache: Cache) -> None:
        self._project, self._cache = project, cache
        own_logo, own_icon = project.look.logo, project.look.icon
        self._logo, self._icon = own_logo or own_icon, own_icon or own_logo or _STOCK
        self.logo = Logo(assets.urls["logo.svg"])
        self.icon, self.icon_type = self.logo.url, "image/svg+xml"
        if not self._logo:
            return
        png, size, backing = cache.remember(
            self._key(self._logo, "header"), partial(self._for_header, self._logo)
        )
        if _is_svg(self._logo):
            self.logo = Logo(assets.add("assets/logo.svg", self._logo.read_bytes()), size, backing)
        else:
            self.logo = Logo(assets.add("assets/logo.png", png), size, backing)
        self.icon = assets.add("assets/icon.png", self.icon_png(_TAB_ICON))
        self.icon_type = "image/png"

    def icon_png(self, side: int) -> bytes:
        """The icon as a square PNG of any size, such as a web app manifest's 192 and 512."""

        def draw() -> bytes:
            from PIL import Image

            picture = self._open(self._icon, (side, side))
            square = Image.new("RGBA", (side, side), _backing(picture) or 0)
            square.alpha_composite(
                picture, ((side - picture.width) // 2, (side - picture.height) // 2)
            )
            return _png(square)

        return self._cache.remember(self._key(self._icon, side), draw)

    def on_card(self, card: bytes) -> bytes:
        """A share image, with the site's own logo above its name."""
        if not (logo := self._logo):
            return card

        def draw() -> bytes:
            from PIL import Image, ImageDraw

            image, picture = Image.open(io.BytesIO(card)), self._open(logo, _CARD_BOX)
            left, top = MARGIN, _CARD_TOP + _CARD_BOX[1] - picture.height
            if _backing(picture) == INK:
                box = (left - 8, top - 8, left + picture.width + 8, top + picture.height + 8)
                ImageDraw.Draw(image).rounded_rectangle(box, 8, INK)
            image.paste(picture, (left, top), picture)
            return _png(image)

        return self._cache.remember(self._key(logo, card), draw)

    def _key(self, file: Path, use: object) -> str:
        return digest(generator_digest("publish"), "brand", file.read_bytes(), use)

    def _for_header(self, file: Path) -> tuple[bytes, tuple[int, int], str | None]:
        picture = self._open(file, (HEADER_BOX[0] * _DENSITY, HEADER_BOX[1] * _DENSITY))
        width, height = (max(1, round(side / _DENSITY)) for side in picture.size)
        return _png(picture), (width, height), _backing(picture)

    def _open(self, file: Path, box: tuple[int, int]) -> "Image":
        """Scaled to fit the box, without its metadata."""
        from PIL import Image, ImageOps  # slow to import, and rarely needed
        from resvg_py import svg_to_bytes

        try:
            data = file.read_bytes()
            if _is_svg(file):
                data = svg_to_bytes(svg_path=str(file), width=box[0], height=box[1], dpi=96)
            picture = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGBA")
            picture.info.clear()
            return ImageOps.contain(picture, box, Image.Resampling.LANCZOS)
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            cause, fix = "this cannot be read as an image", "Save it as SVG, PNG, JPEG or ICO."
            raise ProblemsFound([Problem(self._project.display(file), 1, cause, fix)]) from None


def _is_svg(file: Path) -> bool:
    return file.suffix.lower() == ".svg"


def _png(image: "Image") -> bytes:
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _backing(picture: "Image") -> str | None:
    """Logos drawn for Material's coloured header are white, and those for print are black."""
    from PIL import ImageStat

    alpha = picture.getchannel("A")
    shades = ImageStat.Stat(picture.convert("L"), alpha.point([0] * 128 + [255] * 128))
    if not shades.count[0] or shades.count[0] == picture.width * picture.height:
        return None
    return INK if shades.mean[0] > 225 else PAPER if shades.mean[0] < 70 else None
