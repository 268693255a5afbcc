"""One Markdown file: its address, its front matter and its body."""

import posixpath
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from pojmij.front_matter.code import without_code
from pojmij.front_matter.items import quote_lines
from pojmij.front_matter.macros import Macro
from pojmij.front_matter.model import ArticleMeta, BibSource, PlainMeta, is_sentence
from pojmij.front_matter.validation import seems_a_key, validate
from pojmij.front_matter.yaml_text import Location, Parsed, parse_yaml
from pojmij.problems import Mistake, Problem
from pojmij.project import ARTICLES, Project
from pojmij.text import slugify

MAX_BYTES = 2_000_000
MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
_PROSE_KEYS = {
    *("title", "headline", "summary", "aliases", "question", "answer"),
    *("authors", "venue", "note", "term", "english", "definition"),
}
_OPENING = re.compile(r"(\s*)---[^\S\n]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[^\S\n]*(?:\n|\Z)", re.MULTILINE)
_LINE_BREAK = re.compile("[\r\x0b\x0c\x85\u2028\u2029](?:(?<=\r)\n)?")
# Control characters and Unicode's noncharacters, which the generator uses as markers.
_UNPRINTABLE = re.compile("[\x01-\x08\x0e-\x1f\x7f-\x9f\ufdd0-\ufdef\ufeff\ufffe\uffff]")
_NOT_UTF8 = (
    "the file is not UTF-8",
    "Save it again with the encoding UTF-8 (in Notepad: Save as, Encoding).",
)


def is_markdown(path: str) -> bool:
    return path.lower().endswith(MARKDOWN_SUFFIXES)


def is_article(path: str) -> bool:
    return posixpath.dirname(path) == ARTICLES


def page_url(path: str) -> str:
    """Where the Markdown file at this path under `content` is published."""
    folder, stem = posixpath.split(posixpath.splitext(path)[0])
    if is_article(path):
        return f"{ARTICLES}/{slugify(stem)}/"
    return posixpath.join(folder, "" if stem in ("index", "README") else f"{stem}/")


@dataclass(eq=False)
class Document:
    path: str
    """Relative to the content folder."""
    shown_path: str
    text: str
    body_line: int
    meta: ArticleMeta | PlainMeta
    front: Parsed
    unknown_keys: set[str]
    """Keys with faulty values; what depends on them is not checked."""
    problems: list[Problem] = field(default_factory=list)
    macros: dict[str, Macro] = field(default_factory=dict)
    """The site's and the front matter's."""
    citable: dict[str, BibSource | Problem] = field(default_factory=dict)
    """The entries of `.bib` files that the page may be citing, or what is wrong with them."""

    @cached_property
    def url(self) -> str:
        return page_url(self.path)

    @property
    def body(self) -> str:
        return "".join(self.text.split("\n", self.body_line - 1)[self.body_line - 1 :])

    def problem(self, line: int, cause: str, fix: str) -> Problem:
        return Problem(self.shown_path, max(line, 1), cause, fix)

    @property
    def borrowed(self) -> tuple[object, ...]:
        """What its page depends on in other files."""
        return self.macros, self.citable, sorted(self.unknown_keys)

    def value_line(self, *location: str | int) -> int:
        """Where a key's text starts: below the key, if it is a block."""
        line = self.front.line_of(*location)
        typed = self.text.split("\n", line)[line - 1]
        return line + bool(re.search(r":\s*(?:[|>][-+]?\s*)?$", typed))

    @cached_property
    def prose_lines(self) -> list[str]:
        """The file's lines with code blanked out."""
        return without_code(self.text).split("\n")

    def search(self, pattern: str) -> list[int]:
        """Where a pattern stands outside code. Rendered HTML has no line numbers of its own."""
        search = re.compile(pattern, re.IGNORECASE).search
        return [at for at, line in enumerate(self.prose_lines, 1) if search(line)]

    def lines_with(self, pattern: str) -> list[int]:
        """For a fault that is certain: the body's first line, if the search finds no better."""
        return self.search(pattern) or [self.body_line]


def read_document(project: Project, path: str) -> Document:
    file = project.content / path
    shown_path = project.display(file)
    try:
        with file.open("rb") as stream:
            return _parse(path, shown_path, stream.read(MAX_BYTES + 1))
    except OSError as error:
        return _unreadable(path, shown_path, 1, f"cannot read it: {error.strerror}", "Restore it.")


def with_text(document: Document, text: str) -> Document:
    return _parse(document.path, document.shown_path, text.encode(errors="replace"))


def _unreadable(path: str, shown_path: str, line: int, cause: str, fix: str) -> Document:
    return _document(path, shown_path, "", 1, Parsed(None, {(): 1}, [(line, cause, fix)]))


def _is_prose(location: Location, value: str) -> bool:
    if location and location[0] in ("sources", "faq") and len(location) > 1:
        last = location[-1]
        if isinstance(last, int) or is_sentence(last):
            return True
    return not _PROSE_KEYS.isdisjoint(location[-2:])


def _normalise_key(key: str) -> str:
    name = re.sub(r"[- ]", "_", key.strip().lower())
    return key if is_sentence(key) else "authors" if name == "author" else name


def decoded(data: bytes) -> tuple[str, list[Mistake]]:
    """The same text, however the file was saved."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        return "", [(data.count(b"\n", 0, error.start) + 1, *_NOT_UTF8)]
    if "\0" in text:  # UTF-16 with no byte-order mark
        return "", [(1, *_NOT_UTF8)]
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", text))), []


# A preview reads every file again after each save.
@lru_cache(maxsize=1024)
def _parse(path: str, shown_path: str, data: bytes) -> Document:
    if len(data) > MAX_BYTES:
        fix = "Split the article, and keep images in files of their own."
        return _unreadable(path, shown_path, 1, "the file is larger than 2 MB", fix)
    text, mistakes = decoded(data)
    if mistakes:
        return _unreadable(path, shown_path, *mistakes[0])

    opening = _OPENING.match(text)
    if not opening:
        if not is_article(path):
            return _document(path, shown_path, text, 1, Parsed({}, {(): 1}))
        fix = "Start the file with `---`, the keys, and `---` again; `pojmij new` writes them."
        return _unreadable(path, shown_path, 1, "the article has no front matter", fix)
    first_line = opening[0].count("\n") + 1
    closing = _CLOSING.search(text, opening.end())
    if not closing:
        fix = "Add a line with `---` after the last key."
        return _unreadable(path, shown_path, first_line - 1, "the front matter never ends", fix)
    yaml = quote_lines(text[opening.end() : closing.start()], seems_a_key)
    front = parse_yaml(yaml, first_line, normalise_key=_normalise_key, is_prose=_is_prose)
    return _document(path, shown_path, text, first_line + yaml.count("\n") + 1, front)


def _document(path: str, shown_path: str, text: str, body_line: int, front: Parsed) -> Document:
    meta, unknown_keys = validate(front, ArticleMeta if is_article(path) else PlainMeta)
    document = Document(path, shown_path, text, body_line, meta, front, unknown_keys)
    document.problems = [document.problem(*mistake) for mistake in front.mistakes]
    return document
