"""The site's pages and how they relate: reading order, neighbours and links back."""

from collections import defaultdict
from collections.abc import Sequence

from pojmij.glossary.uses import Glossary
from pojmij.pages import Article, Page
from pojmij.project import Section
from pojmij.reading_order import reading_order


class Library:
    """Built from checked pages: every slug resolves, and `requires` has no cycle."""

    def __init__(
        self, pages: list[Page], sections: dict[int, Section], listed: Sequence[str] = ()
    ) -> None:
        self.pages = pages
        self.by_slug = {page.slug: page for page in pages if isinstance(page, Article)}
        self._by_url = {article.url: article for article in self.by_slug.values()}
        self.articles = reading_order(self.by_slug, listed)
        self.plain_pages = [page for page in pages if not isinstance(page, Article)]
        self.glossary = Glossary(self.articles)
        self.section_of = {article: sections[article.meta.section] for article in self.articles}
        self.sections: dict[Section, list[Article]] = {}
        for article in sorted(self.articles, key=lambda article: article.meta.section):
            self.sections.setdefault(self.section_of[article], []).append(article)
        self._position = {article: at for at, article in enumerate(self.articles)}
        self.linking_to: dict[Article, list[Article]] = defaultdict(list)
        for article in self.articles:
            named = self.named(article.meta.requires + article.meta.see_also)
            for target in dict.fromkeys([*self.linked_from(article), *named]):
                self.linking_to[target].append(article)

    def named(self, slugs: tuple[str, ...]) -> list[Article]:
        return [self.by_slug[slug] for slug in dict.fromkeys(slugs)]

    def linked_from(self, page: Page) -> list[Article]:
        """The other articles that this page's text links to."""
        targets = dict.fromkeys(link.target for link in page.rendered.links)
        return [self._by_url[url] for url in targets if url in self._by_url and url != page.url]

    def number(self, article: Article) -> int:
        """Its place in the reading order, from 1."""
        return self._position[article] + 1

    def neighbour(self, article: Article, step: int) -> Article | None:
        at = self._position[article] + step
        return self.articles[at] if 0 <= at < len(self.articles) else None
