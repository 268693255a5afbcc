"""The one order in which a course is read, and what can be wrong with the order that was set."""

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pojmij.pages import Article
from pojmij.problems import Problem, suggest
from pojmij.project import Course
from pojmij.text import polish_order

Articles = Mapping[str, Article]


def reading_order(articles: Articles, listed: Sequence[str] = ()) -> list[Article]:
    """The listed slugs in their order, and each other article after the last of its section."""
    derived = _after_requirements(articles, _rank)
    position = {slug: at for at, slug in enumerate(listed) if slug in articles}
    if not position:
        return derived
    last = {articles[slug].meta.section: at for slug, at in position.items()}

    def slot(article: Article) -> float:
        if article.slug in position:
            return position[article.slug]
        if article.meta.section in last:
            return last[article.meta.section] + 0.5
        return (
            max((at for each, at in last.items() if each < article.meta.section), default=-1) + 0.5
        )

    slots = {article.slug: slot(article) for article in derived}
    # An unlisted article moves up if it must, so that no listed one has to wait for it.
    for article in reversed(derived):
        for required in set(article.meta.requires) - position.keys():
            slots[required] = min(slots[required], slots[article.slug])
    return _after_requirements(articles, lambda article: (slots[article.slug], _rank(article)))


def _rank(article: Article) -> tuple[Any, ...]:
    """By section, `order` and title, where „Wykład 2” comes before „Wykład 11”."""
    title = re.sub(r"\d+", lambda number: number[0].zfill(12), article.title)
    order = math.inf if article.meta.order is None else article.meta.order
    return article.meta.section, order, polish_order(title), article.slug


def _followers(articles: Articles) -> dict[str, list[str]]:
    """For each slug, those that require it."""
    followers = defaultdict(list)
    for slug, article in articles.items():
        for required in set(article.meta.requires):
            followers[required].append(slug)
    return followers


def _after_requirements(articles: Articles, rank: Callable[[Article], Any]) -> list[Article]:
    """By rank, except that each article waits for those that it requires."""
    ranked = sorted(articles.values(), key=rank)
    place = {article.slug: at for at, article in enumerate(ranked)}
    waiting = [len(set(article.meta.requires)) for article in ranked]
    followers = _followers(articles)
    ready = [at for at, count in enumerate(waiting) if not count]
    order = []
    while ready:
        order.append(ranked[heapq.heappop(ready)])
        for at in map(place.__getitem__, followers[order[-1].slug]):
            waiting[at] -= 1
            if not waiting[at]:
                heapq.heappush(ready, at)
    return order


def check_order(articles: Articles, course: Course) -> Iterator[Problem]:
    lines: dict[str, int] = {}

    def problem(line: int, cause: str, fix: str) -> Problem:
        return Problem(course.file, line, f"`reading_order`: {cause}", fix)

    for slug, line in course.entries:
        if slug not in articles:
            fix = suggest(slug, articles, "Write that article, or remove it from the list.")
            yield problem(line, f"no article `{slug}`", fix)
        elif slug in lines:
            yield problem(line, f"`{slug}` is already on line {lines[slug]}", "Remove one of them.")
        else:
            lines[slug] = line
    position = {slug: at for at, slug in enumerate(lines)}
    needs = _latest_requirements(articles, position)
    for slug, line in lines.items():
        latest, named_by = needs.get(slug, (slug, slug))
        if position[latest] > position[slug]:
            through = "" if named_by == slug else f" through `{named_by}`"
            cause = f"`{slug}` comes before `{latest}`, which it requires{through}"
            yield problem(line, cause, f"Move it below line {lines[latest]}, or change `requires`.")
    for article in articles.values():
        yield from _unheeded_order(article, articles, position)


def _latest_requirements(
    articles: Articles, listed: Mapping[str, int]
) -> dict[str, tuple[str, str]]:
    """The last listed article that each needs, even through unlisted ones, and who names it."""
    followers = _followers(articles)
    found: dict[str, tuple[str, str]] = {}
    for latest in reversed([*listed]):
        reached = [(slug, slug) for slug in followers[latest]]
        for slug, named_by in reached:
            if slug not in found:
                found[slug] = latest, named_by
                if slug not in listed:
                    reached += [(each, named_by) for each in followers[slug]]
    return found


def _unheeded_order(
    article: Article, articles: Articles, listed: Mapping[str, int]
) -> Iterator[Problem]:
    document, meta = article.document, article.meta
    if meta.order is None:
        return
    line = document.front.line_of("order")
    if article.slug in listed:
        cause = "`order` has no effect, because `reading_order` lists this article"
        yield document.problem(line, cause, "Remove one of them.")
        return
    for slug in meta.requires:
        other = articles[slug].meta if slug in articles else meta
        if other.section == meta.section and other.order is not None and other.order > meta.order:
            cause = f"`order` puts this article before `{slug}`, which it requires"
            yield document.problem(line, cause, f"Write a number above {other.order:g}.")
