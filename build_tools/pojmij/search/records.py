"""What search knows about one page: the text that it shows, and the weight of each word."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote

from pojmij.front_matter.model import PlainMeta
from pojmij.json_text import compact_json
from pojmij.library import Library
from pojmij.markup.rendered import CellBlock, Definition, Passage
from pojmij.pages import Article, Page
from pojmij.project import Section
from pojmij.search.words import plain_words, searchable_words

PROMINENT = 3
"""A word of the summary or of a heading counts as this many in the text."""
WHOLE_NAME = 100
WHOLE_TERM = 70
_FIGURE = re.compile(r"\{\{[^{}]*\}\}")


class WordCounts(NamedTuple):
    words: str
    """Joined by spaces, which is quick to store."""
    counts: list[int]


@dataclass(frozen=True)
class Record:
    url: str
    names: list[str]
    """The title, then the aliases."""
    passages: list[Passage]
    """The first has the headline and the summary."""
    label: str = ""
    definitions: Sequence[Definition] = ()
    interactive: bool = False
    draft: bool = False
    is_aside: bool = False
    """A page about the site, such as a guide for its editors, and no part of the course."""

    def as_json(self) -> bytes:
        """The file that a hit is drawn from."""
        passages = [
            [each.anchor, *map(_clean, (each.heading, each.text, " ".join(each.code.split())))]
            for each in self.passages
        ]
        definitions = [
            [each.anchor, each.written, _clean(each.text), _names_of(each)]
            for each in self.definitions
        ]
        return compact_json(
            {
                "url": quote(self.url),
                "names": list(map(_clean, self.names)),
                "label": self.label,
                "interactive": self.interactive,
                "draft": self.draft,
                "passages": passages,
                "definitions": definitions,
            }
        )

    @property
    def terms(self) -> list[str]:
        return [name for definition in self.definitions for name in _names_of(definition)]

    def word_counts(self) -> WordCounts:
        passages = self.passages
        prominent = [*self.names, *self.terms, *(each.heading for each in passages)]
        parts = [each.text for each in passages] + [each.text for each in self.definitions]
        parts += prominent * PROMINENT + [passages[0].text] * (PROMINENT - 1)
        counts = Counter(searchable_words(_clean(" ".join(parts))))
        # Code repeats a name without saying more about it.
        code = _clean(" ".join(each.code for each in passages))
        counts.update(dict.fromkeys(searchable_words(code), 1))
        return WordCounts(" ".join(counts), [*counts.values()])

    def name_shares(self) -> dict[str, int]:
        """How much of a name each word is: half of "Naiwny Bayes" is 50."""
        shares: dict[str, int] = {}
        for names, whole in ((self.names, WHOLE_NAME), (self.terms, WHOLE_TERM)):
            for name in map(_clean, names):
                words = plain_words(name)
                parts = dict.fromkeys(searchable_words(name), whole // max(1, len(words)))
                if len(words) == 2:  # "log loss" is also typed as "logloss"
                    parts["".join(words)] = whole
                shares |= {word: max(share, shares.get(word, 1)) for word, share in parts.items()}
        return shares


def records_of(library: Library) -> list[Record]:
    """Articles in reading order, which settles ties, then the sections and the plain pages."""
    return [
        *(_article(article, library.section_of[article]) for article in library.articles),
        *map(_section, library.sections),
        *map(_plain_page, library.plain_pages),
    ]


def _article(article: Article, section: Section) -> Record:
    return _page(article, [article.title, *article.meta.aliases], section.full_title)


def _section(section: Section) -> Record:
    passages = [Passage(1, "", "", section.summary)]
    return Record(section.url, [section.title], passages, f"Dział {section.label}")


def _plain_page(page: Page) -> Record:
    meta = page.document.meta
    if isinstance(meta, PlainMeta) and meta.menu == "footer":
        return _page(page, [page.title, page.rendered.headline], "O serwisie", is_aside=True)
    return _page(page, [page.title], "")


def _page(page: Page, names: list[str], label: str, *, is_aside: bool = False) -> Record:
    rendered = page.rendered
    cells = [block.code for block in rendered.blocks.values() if isinstance(block, CellBlock)]
    passages = [
        Passage(1, "", rendered.headline, rendered.summary),
        *rendered.passages,
        *rendered.questions,
        Passage(1, "", "", code=" ".join(cells)),
    ]
    definitions = rendered.definitions
    return Record(
        page.url, names, passages, label, definitions, page.interactive, page.draft, is_aside
    )


def _names_of(definition: Definition) -> list[str]:
    return [*(name.text for name in definition.names), *definition.english]


def _clean(text: str) -> str:
    """Text pasted from a PDF may spell ą as a and a separate tail; a quoted figure says nothing."""
    return normalize("NFC", _FIGURE.sub("…", text) if "{{" in text else text)
