"""Reads, renders, runs and checks a whole site. `pojmij check` and the build both call this."""

import json
from dataclasses import dataclass, replace
from typing import Any

from pojmij.cache import Cache
from pojmij.checks import check_pages
from pojmij.front_matter.completion import completed
from pojmij.front_matter.document import Document, is_article, is_markdown, read_document
from pojmij.live.blocks import BlockRunner
from pojmij.markup.batch import render_all
from pojmij.pages import Article, Page
from pojmij.problems import Problem, ProblemsFound, suggest
from pojmij.project import DATA, EXAMPLES, Project, composed
from pojmij.scripts.rechecks import Rechecks
from pojmij.scripts.run import run_scripts
from pojmij.toolchain.bundles import Bundles, load_bundles
from pojmij.toolchain.node import NodeTool


@dataclass(frozen=True)
class Compiled:
    project: Project
    pages: list[Page]
    """Drafts included."""
    datasets: dict[str, str]
    bundles: Bundles
    runner: BlockRunner
    cache: Cache
    is_text_only: bool = False


class Compiler:
    """Keeps Node running between a preview's rebuilds; close it when done."""

    def __init__(self) -> None:
        self._node: NodeTool | None = None
        self.rechecks: Rechecks | None = None
        """Set by a preview."""

    def close(self) -> None:
        if self._node:
            self._node.close()
            self._node = None

    def compile(
        self, project: Project, *, early_views: bool = True, text_only: bool = False
    ) -> Compiled:
        """Raises ProblemsFound, with every problem of the site. `text_only` runs no code."""
        bundles = load_bundles()
        if not self._node or self._node.script != bundles.tool:
            self.close()
            self._node = NodeTool(bundles.tool)
        cache = Cache(project.cache)
        documents = read_documents(project)
        problems = [problem for document in documents for problem in document.problems]
        results, datasets = (
            ({}, {})
            if text_only
            else run_site_scripts(project, documents, cache, problems, self.rechecks)
        )

        jobs = [(document, results.get(document.meta.example or "")) for document in documents]
        rendered = render_all(jobs, project.markdown, cache, self._node)
        pages = [
            (Article if is_article(document.path) else Page)(document, page)
            for document, page in zip(documents, rendered, strict=True)
        ]
        runner = BlockRunner(project, datasets, self._node, cache)
        if not text_only:
            runner.run(pages, early_views=early_views)
            problems += [problem for page in rendered for problem in page.problems]
        problems += [*runner.problems, *check_pages(pages, project)]
        if problems:
            raise ProblemsFound(problems)
        return Compiled(project, pages, datasets, bundles, runner, cache, text_only)


def read_documents(project: Project) -> list[Document]:
    """Each under its composed name, which is how links spell it."""
    documents = []
    for path in filter(is_markdown, project.files):
        document = read_document(project, path)
        if path != composed(path):
            document = replace(document, path=composed(path))
        if project.rewrite:
            document = project.rewrite(project, document)
        if document.path in project.drafts:
            document = replace(document, meta=document.meta.model_copy(update={"draft": True}))
        documents.append(document)
    return completed(documents, project)


def run_site_scripts(
    project: Project,
    documents: list[Document],
    cache: Cache,
    problems: list[Problem],
    rechecks: Rechecks | None = None,
) -> tuple[dict[str, dict[str, Any]], dict[str, str]]:
    """The results of the examples in use, and each data set as JSON."""
    available = project.scripts_in(EXAMPLES)
    used = {}
    for document in documents:
        if (name := document.meta.example) in available:
            used[available[name]] = "results"
        elif name:
            fix = suggest(name, available, f"Create {EXAMPLES}/{name}.py with a results().")
            line = document.front.line_of("example")
            problems.append(document.problem(line, f"unknown example `{name}`", fix))
    data = (path for name, path in project.scripts_in(DATA).items() if not name.startswith("_"))
    scripts = [*used.items(), *((path, "dataset") for path in data)]

    results, datasets = {}, {}
    outcomes = run_scripts(scripts, project, cache, rechecks)
    for (path, function), outcome in zip(scripts, outcomes, strict=True):
        if isinstance(outcome, Problem):
            problems.append(outcome)
        elif function == "results":
            results[composed(path.stem)] = json.loads(outcome)
        elif {"title", "credit"} <= json.loads(outcome).keys():
            datasets[composed(path.stem)] = outcome
        else:
            cause = "a data set needs `title` and `credit`"
            problems.append(Problem(project.display(path), 1, cause, "Return both from dataset()."))
    return results, datasets
