"""`pojmij new`: a draft with the standard parts and, if asked, a lesson."""

import builtins
import json
import keyword
import re
import unicodedata
from datetime import date
from pathlib import Path

from jinja2 import StrictUndefined, Template

import pojmij_kit
from pojmij.checks import PLACEHOLDER
from pojmij.commands.files import STARTER, create, shown
from pojmij.front_matter.document import is_markdown, read_document
from pojmij.front_matter.model import ArticleMeta
from pojmij.front_matter.yaml_text import quoted
from pojmij.live.lessons import Lessons
from pojmij.pages import article_url
from pojmij.plugin.settings import load_project
from pojmij.problems import PojmijError
from pojmij.project import ARTICLES, Project, Section
from pojmij.text import slugify

MAX_SLUG = 100


def run(config_file: Path, title: str, section: str, slug: str | None, demo: bool) -> int:
    project = load_project(config_file)
    title = plain_title(title)
    label = find_section(project, section).label
    slug = claim_slug(project, slug or title)
    lesson = _lesson_name(project, slug) if demo else None
    files = {
        project.content / ARTICLES / f"{slug}.md": _filled(
            "article.md", title=quoted(title), section=label, today=date.today(), demo=lesson
        )
    }
    if lesson:
        literal = json.dumps(title, ensure_ascii=False)
        files[project.lessons / f"{lesson}.py"] = _filled("lesson.py", title=literal, name=lesson)
    create(files)
    for path in files:
        print(f"Created {shown(path)}")
    print(f"See it with `mkdocs serve`. To publish, replace each {PLACEHOLDER} and remove `draft`.")
    return 0


def _filled(name: str, /, **values: object) -> bytes:
    source = (STARTER / f"{name}.jinja").read_text("utf-8")
    template = Template(source, undefined=StrictUndefined, keep_trailing_newline=True)
    return str(template.render(values, todo=PLACEHOLDER)).encode()


def plain_title(typed: str) -> str:
    printable = filter(str.isprintable, " ".join(typed.split()))
    if title := unicodedata.normalize("NFC", "".join(printable)).strip():
        return title
    raise PojmijError("The title is empty.")


def find_section(project: Project, typed: str) -> Section:
    for section in project.sections.values():
        if slugify(typed) in (str(section.number), section.label, slugify(section.title)):
            return section
    raise PojmijError(f"Unknown section `{typed}`. {project.section_fix}")


def claim_slug(project: Project, typed: str) -> str:
    slug = slugify(typed.removesuffix(".md"))
    if not 0 < len(slug) <= MAX_SLUG:
        raise PojmijError(f"An address needs 1 to {MAX_SLUG} letters: choose one with --slug.")
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", slug):
        raise PojmijError(f"Windows allows no file named `{slug}`: choose another with --slug.")
    for path in filter(is_markdown, project.files):
        document = read_document(project, path)
        former = document.meta.redirect_from if isinstance(document.meta, ArticleMeta) else ()
        if document.url == article_url(slug) or slug in former:
            raise PojmijError(
                f"The address {article_url(slug)} already belongs to {document.shown_path}. "
                "Edit that file, or choose another address with --slug."
            )
    return slug


def _lesson_name(project: Project, slug: str) -> str:
    name = slug.replace("-", "_")
    if name[0].isdigit() or name in (*keyword.kwlist, *dir(builtins), *pojmij_kit.__all__):
        name = f"demo_{name}"
    if other := Lessons(project).demos.get(name):
        raise PojmijError(
            f"The demo `{name}` already exists in {other.module.path}. "
            "Leave out --demo, or choose another name with --slug."
        )
    return name
