"""The glossary's page, and the links to it from the articles."""

import re
from dataclasses import dataclass
from itertools import groupby

from pojmij import addresses
from pojmij.glossary.uses import Entry, Glossary, parts_of
from pojmij.library import Library
from pojmij.markup.links import root_of
from pojmij.markup.terms.matching import wrapped
from pojmij.pages import Article
from pojmij.text import polish_letters, polish_order


@dataclass(frozen=True)
class Line:
    """A term with its definition, or another name that points to a term or an article."""

    name: str
    article: Article
    entry: Entry | None = None
    is_english: bool = False

    @property
    def defines(self) -> bool:
        return self.entry is not None and self.name == self.entry.definition.term


def letters(library: Library) -> list[tuple[str, list[Line]]]:
    """Every name in Polish order, under its initial. A term stands for an alias that repeats it."""
    lines = []
    for entry in library.glossary.entries:
        definition = entry.definition
        lines += [Line(name.text, entry.article, entry) for name in definition.names]
        english = (name for name in definition.english if name != definition.term)
        lines += [Line(name, entry.article, entry, is_english=True) for name in english]
    listed = {(polish_letters(line.name), line.article) for line in lines}
    for article in library.articles:
        names = dict.fromkeys((article.title, *article.meta.aliases))
        lines += [
            Line(name, article) for name in names if (polish_letters(name), article) not in listed
        ]
    lines.sort(key=lambda line: polish_order(line.name))

    def initial(line: Line) -> str:
        letter = polish_letters(line.name)[:1]
        return letter.upper() if letter.isalpha() else "0–9"

    return [(letter, list(group)) for letter, group in groupby(lines, initial)]


def with_term_links(article: Article, glossary: Glossary) -> tuple[list[str], list[Entry]]:
    """The article's text and its answers, and the terms that they now link to."""
    uses = glossary.first_uses(article)
    entries = [glossary.entries[found.term] for found in uses]
    page = root_of(article.url) + addresses.GLOSSARY
    tags = [
        (found, f'<a class="term" href="{page}#{entry.anchor}">', "</a>")
        for found, entry in zip(uses, entries, strict=True)
    ]
    return wrapped(parts_of(article), tags), entries


def definition_html(entry: Entry, root: str) -> str:
    """For another page than its article, whose way to the site's root is `root`."""
    url = entry.article.url
    return re.sub(
        rf' (href|src)="(?:(#)|{re.escape(root_of(url))})',
        lambda match: f' {match[1]}="{root}{url + "#" if match[2] else ""}',
        entry.definition.html,
    )
