"""All of a site's terms, and the first use of each in every other article."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pojmij.cache import Cache, digest, generator_digest
from pojmij.markup.rendered import Definition, Rendered
from pojmij.markup.terms.defining import anchor_for
from pojmij.markup.terms.matching import Found, Matcher
from pojmij.pages import Article


@dataclass(eq=False)
class Entry:
    definition: Definition
    article: Article
    anchor: str
    """On the glossary's page."""

    @property
    def url(self) -> str:
        """The passage that defines it."""
        anchor = self.definition.anchor
        return self.article.url + (f"#{anchor}" if anchor else "")


class EarlyUse(NamedTuple):
    article: Article
    written: str
    entry: Entry


def parts_of(article: Article) -> list[str]:
    return [article.rendered.html, *article.rendered.answers]


class Glossary:
    def __init__(self, articles: list[Article]) -> None:
        """The articles are in reading order."""
        self._articles = articles
        page = Rendered()
        self.entries = [
            Entry(definition, article, page.claim_anchor(anchor_for(definition.term)))
            for article in sorted(articles, key=lambda article: article.slug)
            for definition in article.rendered.definitions
        ]
        self._defined: dict[str, set[int]] = {article.slug: set() for article in articles}
        for at, entry in enumerate(self.entries):
            self._defined[entry.article.slug].add(at)
        self._everyday = {at for at, each in enumerate(self.entries) if each.definition.everyday}
        self._uses: dict[Article, list[Found]] = {}

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(entry.definition.names for entry in self.entries)

    def first_uses(self, article: Article) -> list[Found]:
        """Positions in `parts_of(article)`; `term` is a position in `entries`."""
        if self.entries and article not in self._uses:
            required = (self._defined[slug] for slug in article.meta.requires)
            ignored = self._everyday.difference(*required) | self._defined[article.slug]
            uses = self._uses[article] = []
            for found in self._matcher.find(parts_of(article), ignored):
                ignored.add(found.term)
                uses.append(found)
        return self._uses.get(article, [])

    def find_uses(self, cache: Cache) -> None:
        """While the names stay the same, only an edited article is read again."""
        if not self.entries:
            return
        names = [
            (
                each.article.slug,
                each.definition.everyday,
                [name.forms for name in each.definition.names],
            )
            for each in self.entries
        ]
        key = digest(generator_digest("glossary", "markup"), "uses", names)
        articles = {
            digest(each.slug, each.meta.requires, *map(str.encode, parts_of(each))): each
            for each in self._articles
        }
        uses = cache.remember_each(key, articles, self.first_uses)
        self._uses = {article: uses[name] for name, article in articles.items()}

    def used_before_definition(self) -> Iterator[EarlyUse]:
        """In reading order. A use inside a link is a deliberate look ahead, and is left out."""
        read = set()
        for article in self._articles:
            read.add(article)
            for part, start, end, term in self.first_uses(article):
                if self.entries[term].article not in read:
                    yield EarlyUse(article, parts_of(article)[part][start:end], self.entries[term])
