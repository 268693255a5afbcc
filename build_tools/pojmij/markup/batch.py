"""Renders all documents: from the cache where possible, in parallel where there are many."""

import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pojmij.cache import Cache, digest, generator_digest
from pojmij.front_matter.document import Document
from pojmij.markup.mermaid.drawing import draw_diagrams
from pojmij.markup.page import make_converter, render_page
from pojmij.markup.rendered import CellBlock, Rendered
from pojmij.markup.terms.defining import define_terms
from pojmij.markup.tokens import marker, substitute
from pojmij.problems import suggest
from pojmij.progress import reported
from pojmij.project import MarkdownSettings
from pojmij.toolchain.node import NodeTool
from pojmij_kit import polish

# Starting a process costs about as much as rendering this many pages.
PAGES_PER_PROCESS = 60
CHUNK = 20
Job = tuple[Document, dict[str, Any] | None]


def render_all(
    jobs: list[Job], settings: MarkdownSettings, cache: Cache, node: NodeTool
) -> list[Rendered]:
    # A function's repr holds its address, which differs between runs.
    described = re.sub(r" at 0x\w+", "", repr(settings))
    typography = Path(polish.__file__).read_bytes()
    code = digest(generator_digest("markup", "front_matter"), typography, node.identity)
    # Snippets pull in files that no key can know of.
    cacheable = "pymdownx.snippets" not in settings.extensions
    keys = [
        digest(
            code,
            described,
            document.path,
            document.shown_path,
            document.text,
            results,
            *document.borrowed,
        )
        for document, results in jobs
    ]
    pages: list[Any] = [cache.get(key) if cacheable else None for key in keys]
    stale = [at for at, page in enumerate(pages) if page is None]
    fresh = _render([jobs[at] for at in stale], settings)
    for at, page in zip(reported(stale, "Rendering pages"), fresh, strict=True):
        _typeset(page, jobs[at][0], node)
        define_terms(page, node)
        cache.put(keys[at], page)
        pages[at] = page
    return pages


def _render(jobs: list[Job], settings: MarkdownSettings) -> Iterator[Rendered]:
    processes = min(os.cpu_count() or 1, len(jobs) // PAGES_PER_PROCESS)
    if processes < 2:
        yield from _render_chunk(settings, jobs) if jobs else ()
        return
    chunks = [jobs[start : start + CHUNK] for start in range(0, len(jobs), CHUNK)]
    # Unlike multiprocessing, it does not import the caller's script again. It is slow to import.
    from joblib.externals.loky import ProcessPoolExecutor

    # The workers end here, and leave their memory to the demos.
    with ProcessPoolExecutor(processes) as pool:
        for pages in pool.map(partial(_render_chunk, settings), chunks):
            yield from pages


def _render_chunk(settings: MarkdownSettings, jobs: list[Job]) -> list[Rendered]:
    markdown = make_converter(settings)
    return [render_page(document, results, markdown) for document, results in jobs]


def _formulas(page: Rendered, document: Document, node: NodeTool) -> dict[int, str]:
    formulas, page.formulas = page.formulas, {}
    if not formulas:
        return {}
    asked = [[each.tex, each.display, each.macros] for each in formulas.values()]
    answers = node.call("formulas", formulas=asked, macros=document.macros | page.macros)
    for formula, answer in zip(formulas.values(), answers, strict=True):
        error, fix = answer.get("error", ""), "Correct the TeX, or write a literal dollar as `\\$`."
        if unknown := re.fullmatch(r"Undefined control sequence: (\S+)", error):
            if "macros" in document.unknown_keys or page.has_broken_macros:
                continue
            otherwise = "Correct the TeX, or define the command in `macros`."
            fix = suggest(unknown[1], document.macros | page.macros, otherwise)
        if error:
            cause = f"broken formula: {' '.join(error.split())}"
            page.problems.append(document.problem(formula.line, cause, fix))
    return {index: answer.get("html", "") for index, answer in zip(formulas, answers, strict=True)}


def _views(page: Rendered, document: Document, node: NodeTool) -> dict[int, str]:
    views, page.views = page.views, {}
    answers = node.call("pieces", views=[each.pieces for each in views.values()]) if views else []
    for view, answer in zip(views.values(), answers, strict=True):
        if "error" in answer:
            cause, fix = f"the picture cannot be drawn: {answer['error']}", "Correct the script."
            page.problems.append(document.problem(view.line, cause, fix))
    return {index: answer.get("html", "") for index, answer in zip(views, answers, strict=True)}


def _typeset(page: Rendered, document: Document, node: NodeTool) -> None:
    html = page.references | _formulas(page, document, node) | _views(page, document, node)
    html |= draw_diagrams(page, document, node)
    if not html:
        return

    def fill(text: str) -> str:
        filled = substitute(text, lambda index: html.get(index, marker(index)))
        # Before a formula's box, browsers ignore a no-break space but obey a word joiner.
        return filled.replace('\u00a0<span class="katex">', '\u00a0\u2060<span class="katex">')

    page.html, page.answers = fill(page.html), [fill(answer) for answer in page.answers]
    for definition in page.definitions:
        definition.html = fill(definition.html)
    for block in page.blocks.values():
        if isinstance(block, CellBlock):
            block.hint_html = fill(block.hint_html)
