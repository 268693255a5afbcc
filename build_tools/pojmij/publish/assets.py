"""The files that pages load: scripts, styles, Python, data sets and each demo's own data."""

from typing import Any

from pojmij.cache import digest, hashed_name
from pojmij.compiler import Compiled
from pojmij.json_text import compact_json
from pojmij.live.blocks import LiveCell, LiveDemo
from pojmij.live.modules import Module
from pojmij.live.supplies import PARCEL, WHOLE
from pojmij.pages import Article, Page
from pojmij.publish.note_links import articles_for
from pojmij.toolchain.archives import Download
from pojmij.toolchain.glue import glue
from pojmij.toolchain.slim_runtime import slim, whole


def _imported_by(pages: list[Page]) -> set[Module]:
    return {module for page in pages for demo in page.demos for module in demo.lesson.modules}


def _needs_of_an_edit(demo: LiveDemo) -> list[str]:
    """A reader's Python has no parcel, and takes whole packages as source."""
    lesson = demo.lesson
    packages = {
        each.name.partition(".")[0] for each in lesson.modules if each not in lesson.sources
    }
    return sorted({*packages, *demo.frame.needs} - {PARCEL, WHOLE, "standard"})


class Assets:
    def __init__(self, compiled: Compiled, pages: list[Page], material_css: bytes) -> None:
        self._supplies = compiled.runner.supplies
        self.files = {f"assets/{name}": data for name, data in compiled.bundles.browser.items()}
        self._articles = {page.slug: page for page in pages if isinstance(page, Article)}
        self.early_views: set[str] = set()
        self.urls = {
            **compiled.bundles.urls,
            "material.css": self.add("assets/material.css", material_css),
        }
        # What app.js needs to know; the same in every page.
        self.config: dict[str, Any] = {
            "scripts": {name[:-3]: url for name, url in self.urls.items() if name.endswith(".js")}
        }
        if any(page.live for page in pages):
            self._add_python(compiled, pages)
        self.version = digest(self.urls, self.config)[:12]

    def add(self, name: str, content: bytes) -> str:
        url = hashed_name(name, content)
        self.files[url] = content
        return url

    def _publish(self, file: Download) -> dict[str, Any]:
        self.files[file.url] = file.content
        return {"url": file.url, "size": len(file.content)}

    def _add_python(self, compiled: Compiled, pages: list[Page]) -> None:
        """Only what no lesson, model or data set can change is named in every page."""
        runtimes = self._supplies.runtimes
        python: dict[str, Any] = {
            "wasm": self._publish(slim()),
            "whole": self._publish(whole()),
            "glue": self._publish(glue())["url"],
            "demos": self._publish(runtimes.base),
            "sandbox": self._publish(runtimes.sandbox),
        }
        self.config["python"] = python
        drafts_own = _imported_by(compiled.pages) - _imported_by(pages)
        catalogue = self._supplies.catalogue(hidden=drafts_own)
        # Its name follows the Python that its files are for, and not its own content.
        runtime = digest(runtimes.sandbox.url, catalogue["numpy"].url)[:12]
        python["catalogue"] = url = f"assets/python/catalogue-for-{runtime}.json"
        self.files[url] = compact_json({name: self._publish(f) for name, f in catalogue.items()})

    def needs(self, demo: LiveDemo) -> str:
        """What `python/runner.js` fetches for this demo while Python starts."""
        known = self._supplies.of_lesson(demo.lesson)
        files = {name: known.get(name, self._supplies.get(name)) for name in demo.frame.needs}
        return compact_json({n: self._publish(file) for n, file in files.items() if file}).decode()

    def add_view(self, cell: LiveCell) -> str:
        return self.add("assets/demos/cell.json", compact_json(cell.view))

    def add_demo(self, demo: LiveDemo) -> str:
        name = demo.lesson.name
        early = {
            control: self.add(f"assets/demos/{name}-{control}.json", views)
            for control, views in demo.early_views.items()
        }
        self.early_views.update(early.values())
        payload = {
            "lesson": {**demo.lesson.request, "needs": _needs_of_an_edit(demo)},
            "line": demo.lesson.line,
            "placed": demo.block.values,
            "spec": demo.frame.spec,
            "view": demo.frame.view,
            "early": early,
            "articles": articles_for(demo.lesson, self._articles),
            "steps": [(step.values, step.view) for step in demo.steps],
        }
        return self.add(f"assets/demos/{name}.json", compact_json(payload))
