"""Checks that need more than one page, or the site's settings."""

import posixpath
import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import islice, pairwise
from urllib.parse import unquote

from pojmij import addresses
from pojmij.front_matter.document import is_article, is_markdown
from pojmij.glossary.repeats import check_terms
from pojmij.markup.links import Link
from pojmij.pages import Article, Page, article_url
from pojmij.problems import MAX_PER_FILE, Problem, closest, suggest
from pojmij.project import Project
from pojmij.reading_order import check_order
from pojmij.text import slugify

PLACEHOLDER = "UZUPEŁNIJ"
_DRAFT_FIX = "Publish the draft, or remove the reference."


def check_pages(pages: list[Page], project: Project) -> Iterator[Problem]:
    articles = {page.slug: page for page in pages if isinstance(page, Article)}
    yield from _collisions(pages, project)
    yield from _cycles(articles)
    yield from check_order(articles, project.course)
    yield from _misnamed_articles(project)
    yield from check_terms(articles.values())
    links = _Links(pages, project)
    for page in pages:
        typed = dict.fromkeys(page.rendered.links)
        yield from islice(
            (each for link in typed for each in links.check(page, link)), MAX_PER_FILE
        )
        if isinstance(page, Article):
            yield from islice(_article(page, articles, project), MAX_PER_FILE)
        if not page.draft and PLACEHOLDER in page.document.text:
            yield from _placeholders(page)
    start = articles.get(project.start or "")
    if project.start and (not start or start.draft):
        fix = suggest(project.start, articles.keys() - {project.start}, "Name a published article.")
        yield Problem("mkdocs.yml", 1, f"`start`: no published article `{project.start}`", fix)


def _misnamed_articles(project: Project) -> Iterator[Problem]:
    """GitHub's editor adds no extension and Notepad its own; such a file would only be copied."""
    for path in filter(is_article, project.files):
        if not posixpath.splitext(path)[1] or path.lower().endswith(".md.txt"):
            shown = project.display(project.content / path)
            yield Problem(shown, 1, "this file would not become a page", "End its name with `.md`.")


def _placeholders(page: Page) -> Iterator[Problem]:
    for line, text in enumerate(page.document.prose_lines, 1):
        if PLACEHOLDER in text:
            fix = "Write the text, or keep `draft: true`."
            yield page.document.problem(line, f"the placeholder {PLACEHOLDER} is left in", fix)


def _article(article: Article, articles: dict[str, Article], project: Project) -> Iterator[Problem]:
    document, meta = article.document, article.meta
    line_of = document.front.line_of
    if not article.slug:
        yield document.problem(1, "the file's name has no letters", "Rename the file.")
    if meta.section not in project.sections and "section" not in document.unknown_keys:
        cause = f"unknown section {meta.section:02}"
        yield document.problem(line_of("section"), cause, project.section_fix)
    for key, slugs in (("see_also", meta.see_also), ("requires", meta.requires)):
        for at, slug in enumerate(slugs):
            line = line_of(key, at)
            if slug not in articles:
                fix = suggest(slug, articles, "Write that article, or remove the reference.")
                yield document.problem(line, f"`{key}`: no article `{slug}`", fix)
            elif articles[slug].draft and not article.draft:
                yield document.problem(line, f"`{key}`: `{slug}` is a draft", _DRAFT_FIX)
    ids: set[str] = set()
    for at, source in enumerate(meta.sources):
        if source.id in ids:
            cause = f"two sources have the id `{source.id}`"
            yield document.problem(line_of("sources", at, "id"), cause, "Rename one of them.")
        ids |= {source.id} if source.id else set()


def _generated_urls(project: Project) -> list[str]:
    return [*addresses.GENERATED, *(section.url for section in project.sections.values())]


def _collisions(pages: list[Page], project: Project) -> Iterator[Problem]:
    owners = dict.fromkeys(_generated_urls(project), "a generated page")
    claims = [(page, page.url, 1, "the slug") for page in pages]
    claims += [
        (page, article_url(slug), page.document.front.line_of("redirect_from", at), "the redirect")
        for page in pages
        if isinstance(page, Article)
        for at, slug in enumerate(page.meta.redirect_from)
    ]
    for page, url, line, what in claims:
        if url in owners:
            cause = f"{what} collides with {owners[url]}: both are published at `{url}`"
            yield page.document.problem(line, cause, "Rename or remove one of them.")
        owners.setdefault(url, page.document.shown_path)


def _cycles(articles: dict[str, Article]) -> Iterator[Problem]:
    graph = {slug: dict.fromkeys(each.meta.requires) for slug, each in articles.items()}
    while True:
        try:
            TopologicalSorter(graph).prepare()
            return
        except CycleError as error:
            cycle = error.args[1][::-1]
        document = articles[cycle[0]].document
        cause = f"`requires` forms a cycle: {' -> '.join(cycle)}"
        yield document.problem(document.front.line_of("requires"), cause, "Remove one step.")
        # Any step may be the wrong one, and one wrong step may close thousands of cycles.
        for slug, required in pairwise(cycle):
            del graph[slug][required]


class _Links:
    def __init__(self, pages: list[Page], project: Project) -> None:
        self.pages = {page.url: page for page in pages}
        self.others = {
            *("", addresses.GLOSSARY, addresses.LICENCES, *_generated_urls(project)),
            *(path for path in project.sources if not is_markdown(path)),
            *project.provided,
        }

    def _fix(self, page: Page, link: Link) -> str:
        """Names a similar file, as the editor would type it in this page."""
        if re.match(r"www\.|[\w.-]+\.(?:pl|com|org|net|edu|io)(?:/|$)", link.typed):
            return "Start another site's address with https://."
        paths = [path for path in self.others if posixpath.splitext(path)[1]]
        if not link.embedded:
            paths += [each.document.path for each in self.pages.values()]
        by_name = {posixpath.basename(path).removesuffix(".md"): path for path in sorted(paths)}
        if name := closest(posixpath.basename(link.target.rstrip("/")), by_name):
            folder = posixpath.dirname(page.document.path)
            return f"Did you mean `{posixpath.relpath(by_name[name], folder or '.')}`?"
        if link.embedded:
            what = "it" if link.line else "the image"
            return f"Put {what} beside the page's file, and write its name."
        return "Name a file in the content folder, such as `tf-idf.md`."

    def check(self, page: Page, link: Link) -> Iterator[Problem]:
        target = self.pages.get(link.target)
        # After `?`, a shared link's fragment holds a demo's values.
        anchor = link.fragment.partition("?")[0]
        if target is None:
            if link.target in self.others:
                return
            kind = "file" if link.line else "image" if link.embedded else "link"
            cause = f"dead {kind} `{link.typed}`"
            fix = self._fix(page, link)
        elif target.draft and not page.draft:
            cause, fix = f"the link `{link.typed}` leads to a draft", _DRAFT_FIX
        elif anchor and anchor not in target.rendered.anchors and target.document.text:
            cause = f"dead anchor in `{link.typed}`"
            fix = suggest(slugify(anchor), target.rendered.anchors, "Name a heading of that page.")
        else:
            return
        typed = "|".join(map(re.escape, {link.typed, unquote(link.typed)}))
        pattern = rf"""[(<"'\s=](?:{typed})(?:[)>"'\s]|$)"""
        for line in [link.line] if link.line else page.document.lines_with(pattern):
            yield page.document.problem(line, cause, fix)
