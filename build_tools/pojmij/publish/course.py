"""The course as the reader's progress needs it: what there is to read and to solve, and where."""

from dataclasses import asdict
from typing import Any

from pojmij.json_text import compact_json
from pojmij.library import Library
from pojmij.pages import Article, Page, article_url


def former_urls(article: Article) -> list[str]:
    return [article_url(slug) for slug in article.meta.redirect_from]


def course_file(library: Library) -> bytes:
    """Read by `web/src/progress/course.js`."""

    def describe(page: Page) -> dict[str, Any]:
        tasks = [asdict(task) for task in page.rendered.tasks]
        common = {"url": page.url, "title": page.title, "former": [], "tasks": tasks}
        if not isinstance(page, Article):
            return common
        section = library.section_of[page].full_title
        return common | {"former": former_urls(page), "slug": page.slug, "section": section}

    pages = [*library.articles, *library.plain_pages]
    # Reversed, so that a demo leads to its first use.
    demos = {
        demo.lesson.name: {
            "title": demo.frame.spec["title"],
            "url": page.url,
            "anchor": demo.block.anchor,
        }
        for page in reversed(pages)
        for demo in reversed(page.demos)
    }
    listed = [describe(page) for page in pages if isinstance(page, Article) or page.rendered.tasks]
    return compact_json({"pages": listed, "demos": demos})
