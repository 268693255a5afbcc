"""Which files of the content folder are published: those that something refers to."""

import posixpath
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import unquote

from pojmij.addresses import script_url
from pojmij.front_matter.document import is_markdown
from pojmij.pages import Page
from pojmij.problems import ProblemsFound
from pojmij.progress import log
from pojmij.project import DATA, EXAMPLES, Project, composed

# Hosts, browsers and crawlers ask for these by name. MkDocs passes a hidden file only if told to.
_ASKED_FOR = (
    *("CNAME", "robots.txt", "humans.txt", "security.txt", "ads.txt", "app-ads.txt", "llms*.txt"),
    *("favicon*", "apple-touch-icon*", "*.webmanifest", "manifest.json", "browserconfig.xml"),
    *("google*.html", "yandex_*.html", "BingSiteAuth.xml", "keybase.txt", "LICENSE*"),
    *("_headers", "_redirects", "netlify.toml", "vercel.json", "staticwebapp.config.json"),
    "web.config",
)
_LEFTOVER = re.compile(
    r"(?i)(~|#|\.(bak|old|orig|rej|swp|tmp|pyc)|(^|/)(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini))$"
)
REFERRING = (
    ".css",
    ".js",
    ".mjs",
    ".html",
    ".htm",
    ".svg",
    ".xml",
    ".webmanifest",
    "manifest.json",
)
_SCRIPTS = (f"{EXAMPLES}/", f"{DATA}/")


def is_leftover(path: str) -> bool:
    return bool(_LEFTOVER.search(path))


def copied_files(project: Project, pages: list[Page], *, preview: bool) -> dict[str, Path]:
    """Each published address, and the file to put there."""
    _check_drafts(project, pages)
    sources = {name: file for name, file in project.sources.items() if not is_markdown(name)}
    wanted = {link.target for page in pages for link in page.rendered.links}
    wanted |= {script_url(name) for page in pages if (name := page.document.meta.example)}
    wanted |= {name for name in sources if _is_asked_for(name, project) and not is_leftover(name)}
    copies = {name: file for name, file in sources.items() if name in wanted}

    # By both spellings, since a style sheet's reference is published as it was written.
    rest = sources | {path: project.content / path for path in project.files}
    rest = {name: file for name, file in rest.items() if not is_markdown(name)}
    texts = [project.mentions, *_texts(copies)]
    while texts:
        found = {name: rest.pop(name) for name in _mentioned(unquote(texts.pop()), rest)}
        texts += _texts({name: file for name, file in found.items() if name not in copies})
        copies |= found

    unused = sorted(sources.keys() - set(map(composed, copies)) - project.drafts)
    if unused := [name for name in unused if not (name.startswith(_SCRIPTS) or is_leftover(name))]:
        log.info("Not published, as nothing refers to them (see `publish`): %s", ", ".join(unused))
    withheld = () if preview else project.drafts
    return {name: file for name, file in copies.items() if composed(name) not in withheld}


def _check_drafts(project: Project, pages: list[Page]) -> None:
    fix = "Take the file out of `draft_docs`, or remove the reference."
    if problems := [
        page.document.problem(line, f"`{link.typed}` is a draft", fix)
        for page in pages
        for link in page.rendered.links
        if link.target in project.drafts and not page.draft
        for line in page.document.lines_with(re.escape(link.typed))
    ]:
        raise ProblemsFound(problems)


def _is_asked_for(name: str, project: Project) -> bool:
    return (
        any(part.startswith(".") for part in name.split("/"))
        or ("/" not in name and any(fnmatchcase(name, each) for each in _ASKED_FOR))
        or any(
            fnmatchcase(name, pattern) or name.startswith(f"{pattern}/")
            for pattern in (composed(each).strip("/") for each in project.publish)
        )
    )


def _texts(files: dict[str, Path]) -> Iterator[str]:
    for name, file in files.items():
        if name.lower().endswith(REFERRING) and file.is_file():
            yield file.read_text("utf-8", "replace")


def _mentioned(text: str, files: dict[str, Path]) -> list[str]:
    """A script or a template may compose an address, so a file's name alone counts."""

    def is_named(path: str) -> bool:
        name = path if path.startswith(_SCRIPTS) else posixpath.basename(path)
        before = r"(?<![\w.-])" if "." in name else "/"  # or it would be an ordinary word
        return name in text and bool(re.search(rf"{before}{re.escape(name)}(?!\.?[\w-])", text))

    return list(filter(is_named, files))
