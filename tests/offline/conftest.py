import shutil

import pytest

from support.server import Host
from support.sites import SQUARE, Site, fence

ARRAYS = """\
from typing import Annotated

import numpy as np

import pojmij_kit as kit


@kit.demo("Tablice")
def arrays(size: Annotated[int, kit.Slider("Rozmiar", 1, 4)] = 2):
    return [kit.note(f"Suma: {np.arange(size).sum()}")]
"""
# The slim runtime lacks this module's functions.
RARE = "    if side == 9:\n        import _codecs_jp\n"
EXERCISE = "x = 0\n# --- hint\n# Jeden.\n# --- solution\nx = 1\n# --- checks\nassert x == 1, 'Nie.'"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="10"/>'


@pytest.fixture(scope="session")
def deployments(tmp_path_factory):
    """One site, before and after a change to an article, its picture and its demo."""
    site = Site(tmp_path_factory.mktemp("offline"))
    site.lesson(lesson := SQUARE.replace("    return [", RARE + "    return ["))
    site.lesson(ARRAYS, "arrays")
    site.write("content/artykuly/żółty rysunek.svg", PICTURE.format(10))
    far = "Akapit, który tylko zajmuje miejsce.\n\n" * 80 + fence("demo", "name: square")
    opening = "Wydanie pierwsze. [Dalej](tablice.md)\n\n![Rysunek](<żółty rysunek.svg>)"
    site.article("kwadrat", f"{opening}\n\n{far}", title="Kwadrat <b>")
    site.article("tablice", fence("demo", "name: arrays"), title="Tablice")
    exercise = fence("python exercise", EXERCISE)
    site.article("kod", f"[Kwadrat](kwadrat.md) i hipopotam.\n\n{exercise}", title="Kod")
    first = shutil.copytree(site.build(), site.root / "first")
    site.replace("content/artykuly/kwadrat.md", "Wydanie pierwsze", "Wydanie drugie")
    site.write("content/artykuly/żółty rysunek.svg", PICTURE.format(20))
    site.lesson(lesson.replace("Pole", "Powierzchnia"))
    return first, site.build()


@pytest.fixture
def deployed(deployments):
    with Host(deployments[0]) as host:
        yield host
