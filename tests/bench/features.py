"""Importing, the glossary and the map, each on a small input and on large ones."""

import io
import time
from base64 import b64encode
from contextlib import closing
from dataclasses import replace
from itertools import product

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image

from bench.builds import MKDOCS
from bench.processes import BIN, timed
from bench.report import alone, compared
from bench.synthetic import Writer
from pojmij.checks import check_pages
from pojmij.compiler import Compiler
from pojmij.library import Library
from pojmij.plugin.settings import load_project
from pojmij.publish.concept_map import lay_out
from pojmij.publish.glossary import letters, with_term_links
from support.sites import Site

ARTICLES, REQUIRES = 1500, 20
NOUNS = [
    "model",
    "cecha",
    "próba",
    "błąd",
    "funkcja",
    "rozkład",
    "drzewo",
    "sieć",
    "wynik",
    "zbiór",
]
NAMES = [f"{a}{b}{c}owskiego" for a, b, c in product("bdgkmnprtw", "aeiouy", "lmnrs")]
TERMS = [*NOUNS, *(f"{noun} {name}" for name in NAMES for noun in NOUNS)][: 2 * ARTICLES]


def lecture(writer, count, failing=()):
    """In each five cells: text, a function, its use, a plot, and what needs the plot's library."""
    cells = []
    for at in range(count // 5):
        printed = new_output("stream", name="stdout", text=writer.words(40))
        cells += [
            new_markdown_cell(f"## {writer.words(3)}\n\n{writer.words(80)} ${writer.formula()}$"),
            new_code_cell(f"def f{at}(x):\n    return {f'f{at - 1}(x)' if at else 'x'} + 1"),
            new_code_cell(f"x{at} = f{at}(2) / {int(at not in failing)}\nprint(x{at})"),
            new_code_cell("import matplotlib.pyplot as plt", outputs=[picture(at, (64, 48))]),
            new_code_cell(f"plt.title(x{at})", outputs=[printed]),
        ]
    return cells


def picture(seed, size):
    noise = Image.effect_noise((size[0] // 8, size[1] // 8), 20 + seed).resize(size)
    noise.convert("RGB").save(file := io.BytesIO(), "PNG", compress_level=1)
    return new_output("display_data", {"image/png": b64encode(file.getvalue()).decode()})


def bulky():
    rows = "".join(f"<tr><th>{at}</th>{'<td>0.5</td>' * 10}</tr>" for at in range(20_000))
    outputs = [
        *(picture(at, (3000, 2000)) for at in range(10)),
        new_output("stream", name="stdout", text="Epoka 1: strata 0.5\n" * 1_000_000),
        new_output("display_data", {"text/html": f"<table>{rows}</table>"}),
    ]
    return [new_code_cell("import pandas", outputs=[output]) for output in outputs]


def measure_import(folder):
    site, writer = Site(folder), Writer()
    notebooks = {
        "5 cells": lecture(writer, 5),
        "500 cells": lecture(writer, 500),
        "500 cells, of which 10 fail": lecture(writer, 500, failing=range(5, 100, 10)),
        "10 images of 6 megapixels, a million lines and 20,000 rows": bulky(),
    }
    for at, (name, cells) in enumerate(notebooks.items()):
        file = site.write(f"n{at}.ipynb", nbformat.writes(new_notebook(cells=cells)))
        command = [BIN / "pojmij", "import", file, "--section", "01"]
        yield alone(f"`pojmij import`, {name}", timed(command, folder)["seconds"], "s")


def linked_site(folder):
    """Each article defines two terms, uses twenty, and requires as many earlier articles."""
    site, writer = Site(folder), Writer()
    for at in range(ARTICLES):
        uses = (f"{writer.words(20)} {term}." for term in writer.random.sample(TERMS, 20))
        earlier = range(max(0, at - 200), at)
        required = writer.random.sample(earlier, min(at, REQUIRES))
        site.article(
            f"a{at:04}",
            " ".join(uses),
            title=f"Artykuł {at}",
            requires=str([f"a{each:04}" for each in required]),
            terms=str([{"term": term, "definition": "Opis."} for term in TERMS[at * 2 :][:2]]),
        )
    return site


def changed(article, **rendered):
    return replace(article, rendered=replace(article.rendered, **rendered))


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def mark_terms(articles, project):
    library = Library(articles, project.sections)
    return letters(library), [with_term_links(each, library.glossary) for each in articles]


def draw_map(articles, project):
    return [*check_pages(articles, project)], lay_out(Library(articles, project.sections))


def measure_links(folder):
    site = linked_site(folder)
    described = f"{ARTICLES} short articles, {len(TERMS)} terms, {REQUIRES} `requires` each"
    yield alone(f"Clean build, {described}", timed(MKDOCS, site.root)["seconds"], "s")
    yield alone("The same, cached", timed(MKDOCS, site.root)["seconds"], "s")

    project = load_project(site.root / "mkdocs.yml")
    with closing(Compiler()) as compiler:
        pages = sorted(compiler.compile(project).pages, key=lambda page: page.url)
    ten_terms = [*pages[:5], *(changed(page, definitions=[]) for page in pages[5:])]
    whole_text = "".join(page.rendered.html for page in pages)
    one_long = [changed(pages[0], html=whole_text), *(changed(p, html="") for p in pages[1:])]
    small, wide, large, long = (
        milliseconds(mark_terms, each, project)
        for each in (ten_terms[:42], ten_terms, pages, one_long)
    )
    yield compared(f"Marking 10 terms, {ARTICLES} articles: 42", wide, small, "ms")
    yield compared(f"Marking {len(TERMS)} terms in them: 10", large, wide, "ms")
    yield compared("The same text as one article: as many", long, large, "ms")
    few, many = (milliseconds(draw_map, each, project) for each in (pages[:150], pages))
    yield compared(f"Checks, reading order and map, {ARTICLES} articles: 150", many, few, "ms")


def measure(folder):
    yield from measure_import(folder / "import")
    yield from measure_links(folder / "links")
