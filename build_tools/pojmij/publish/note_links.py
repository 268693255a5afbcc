"""The links that end a view's notes. The renderer leaves them hidden, as it knows no site."""

import re
from collections.abc import Mapping

from pojmij.live.lessons import Lesson
from pojmij.pages import Article

_LINK = re.compile(r'<a (?=[^>]*data-article="([^"]*)")[^>]*>')


def articles_for(lesson: Lesson, articles: Mapping[str, Article]) -> dict[str, str]:
    """Each article's address, for a lesson that may link to one."""
    has_links = any("link=" in module.source for module in lesson.modules)
    return {slug: articles[slug].url for slug in sorted(articles)} if has_links else {}


def with_note_links(html: str, root: str, articles: Mapping[str, Article]) -> str:
    def shown(link: re.Match[str]) -> str:
        return f'<a href="{root}{articles[link[1]].url}">' if link[1] in articles else link[0]

    return _LINK.sub(shown, html)
