"""A site's settings and folders, free of MkDocs."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from pojmij.text import slugify

ARTICLES = "artykuly"
EXAMPLES = "examples"
DATA = "data"


def composed(name: str) -> str:
    """macOS may store `ż` as `z` and a dot. Pages and addresses hold the one character."""
    return unicodedata.normalize("NFC", name)


def python_files(folder: Path) -> list[Path]:
    """Without the hidden files that editors and file systems leave beside them."""
    return sorted(folder.glob("[!.]*.py"))


@dataclass(frozen=True)
class Section:
    number: int
    title: str
    summary: str = ""

    @property
    def label(self) -> str:
        return f"{self.number:02}"

    @property
    def full_title(self) -> str:
        return f"{self.label} · {self.title}"

    @property
    def url(self) -> str:
        return f"dzialy/{slugify(self.title)}/"


@dataclass(frozen=True)
class Course:
    """The reading order that the settings give, if any."""

    entries: tuple[tuple[str, int], ...] = ()
    """Each slug, with its line in `file`."""
    ending: str = ""
    file: str = "mkdocs.yml"

    @property
    def slugs(self) -> list[str]:
        return [slug for slug, _ in self.entries]


@dataclass(frozen=True)
class MarkdownSettings:
    extensions: tuple[Any, ...] = ()
    configs: dict[str, dict[str, Any]] = field(default_factory=dict)


class MenuItem(NamedTuple):
    title: str | None
    url: str
    """From the site's root, or another site's address."""
    is_page: bool = False

    def href(self, root: str) -> str:
        return self.url if ":" in self.url and not self.is_page else root + quote(self.url)


@dataclass(frozen=True)
class Look:
    header: tuple[MenuItem, ...] = ()
    footer: tuple[MenuItem, ...] = ()
    logo: Path | None = None
    icon: Path | None = None
    repository: str | None = None
    """The name of the link to it."""
    full_loads: bool = False
    """Whether links must load whole pages, for a script that runs only once in each."""


@dataclass(frozen=True)
class Project:
    root: Path
    content: Path
    name: str
    description: str
    url: str
    sections: dict[int, Section]
    markdown: MarkdownSettings
    # Every file under `content` that belongs to the site, as a relative POSIX path.
    files: tuple[str, ...]
    course: Course = field(default_factory=Course)
    start: str | None = None
    timeout: int = 60
    look: Look = field(default_factory=Look)
    drafts: frozenset[str] = frozenset()
    """The files that `draft_docs` names."""
    provided: tuple[str, ...] = ()
    """The addresses of the files that other plugins and `custom_dir` add."""
    rewrite: Callable[["Project", Any], Any] | None = None
    """Gives a document as other plugins leave it."""
    macros: str = ""
    """TeX's definitions for every page, or the name of a file with them."""
    bibliography: tuple[str, ...] = ()
    publish: tuple[str, ...] = ()
    """Patterns of the files to publish although nothing refers to them."""
    mentions: str = ""
    """The settings and templates that may name a file, as one text."""
    slugs_before_feed: tuple[str, ...] | None = None
    """Former slugs that never were an id in the feed. None stands for all of them."""

    @cached_property
    def sources(self) -> dict[str, Path]:
        """Each of `files` by its composed name."""
        return {composed(path): self.content / path for path in sorted(self.files)}

    @property
    def lessons(self) -> Path:
        return self.root / "demos" / "lessons"

    @property
    def cache(self) -> Path:
        return self.root / ".cache" / "pojmij"

    @property
    def section_fix(self) -> str:
        known = ", ".join(f"{each.label} {each.title}" for each in self.sections.values())
        return f"Use one of {known}, or declare it in mkdocs.yml."

    def scripts_in(self, folder: str) -> dict[str, Path]:
        return {composed(path.stem): path for path in python_files(self.content / folder)}

    def display(self, path: Path) -> str:
        """The path as messages print it."""
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()
