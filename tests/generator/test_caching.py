"""A cached build equals a clean one, byte for byte, whatever happened in between."""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from mkdocs.exceptions import Abort

from pojmij import cache
from support.sites import REPOSITORY, fence

BUILD = [Path(sys.executable).with_name("mkdocs"), "build", "--strict", "--quiet"]
LESSON = """\
from typing import Annotated

from lessons.shared import WORD
from pojmij_kit import Slider, View, chart, demo, dots, load, note


@demo("Kwadrat")
def square(side: Annotated[int, Slider("Bok", 1, 3)] = 2) -> View:
    text = f"{WORD}: {side * side} {load('tiny').title} {set('abcdef')}"
    return [note(text), chart(dots([1, side], [2, 3]), alt="Punkty.")]
"""
EXAMPLE = """\
from pathlib import Path

from helper import BONUS


def results():
    return {"n": 1 + BONUS + int(Path("number.txt").read_text())}
"""
PAUSING_HOOK = """\
import time


def on_post_page(html, page, config):
    if page.url == "mapa/":
        open("paused", "w")
        time.sleep(99)
"""
# Each change is a file, its old text and the new. Those of one round reach different results.
ROUNDS = [
    {
        "example": ("content/examples/sums.py", "1 +", "2 +"),
        "lesson": ("demos/lessons/square.py", "side * side", "side + side + 1"),
        "section": ("mkdocs.yml", "Podstawy", "Początki"),
        "linked summary": ("content/artykuly/b.md", "Streszczenie", "Skrót"),
    },
    {
        "example's module": ("content/examples/helper.py", "10", "20"),
        "lesson's module": ("demos/lessons/shared.py", "Pole", "Obszar"),
        "article": ("content/artykuly/a.md", "Wynik", "Rezultat"),
    },
    {
        "example's data file": ("content/examples/number.txt", "100", "200"),
        "data set's file": ("content/data/title.txt", "Mały", "Duży"),
        "Markdown extensions": ("mkdocs.yml", "[abbr]", "[abbr, pymdownx.smartsymbols]"),
        "template": ("overrides/pojmij/header.html", "Nagłówek", "Winieta"),
    },
]


@pytest.fixture
def full_site(site):
    body = "Wynik: {{ n }}, $x^2$, (tm), [b](b.md).\n\n" + fence("demo", "name: square")
    site.article("a", body, example="sums", see_also="b")
    site.article("b")
    site.lesson(LESSON)
    site.lesson('WORD = "Pole"\n', "shared")
    site.write("content/examples/sums.py", EXAMPLE)
    site.write("content/examples/helper.py", "BONUS = 10\n")
    site.write("content/examples/number.txt", "100")
    site.write("content/data/title.txt", "Mały")
    site.write(
        "content/data/tiny.py",
        "def dataset(): return {'title': open('title.txt').read(), 'credit': 'My'}",
    )
    site.write("overrides/pojmij/header.html", "<header>Nagłówek</header>")
    site.replace(
        "mkdocs.yml", "material}", "material, custom_dir: overrides}\nmarkdown_extensions: [abbr]"
    )
    return site


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): cache.digest(path.read_bytes()) for path in files}


def clean_build(site):
    shutil.rmtree(site.root / ".cache", ignore_errors=True)
    return contents(site.build())


def test_after_each_kind_of_change(full_site):
    before = contents(full_site.build())
    for changes in ROUNDS:
        for name, change in changes.items():
            full_site.replace(*change)
            cached = contents(full_site.build())
            assert cached["artykuly/a/index.html"] != before["artykuly/a/index.html"], name
            before = cached
        assert cached == clean_build(full_site), [*changes]


def test_after_a_dependency_changes_version(site, tmp_path, monkeypatch):
    packages = tmp_path / "packages"
    (packages / "thing-1.0.dist-info").mkdir(parents=True)
    monkeypatch.setenv("PYTHONPATH", str(packages))
    site.write(
        "content/examples/version.py",
        f"def results(): return {{'v': open({str(tmp_path / 'runs')!r}, 'a').write('x')}}",
    )
    site.article(body="Wersja {{ v }}.", example="version")

    def runs():
        subprocess.run(BUILD, cwd=site.root, check=True)
        return len((tmp_path / "runs").read_text())

    assert runs() == runs() == 1
    (packages / "thing-1.0.dist-info").rename(packages / "thing-2.0.dist-info")
    assert runs() == 2


def test_damaged_entries_and_two_builds_at_once(full_site):
    expected = clean_build(full_site)
    for at, entry in enumerate(sorted((full_site.root / ".cache/pojmij").iterdir())):
        data = entry.read_bytes()
        entry.write_bytes([b"", data[:-9], data[:-2] + bytes([data[-2] ^ 1]) + data[-1:]][at % 3])
    builds = [subprocess.Popen(BUILD, cwd=full_site.root) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    assert contents(full_site.output) == expected


def visible(folder):
    return [path.name for path in folder.iterdir() if not path.name.startswith(".")]


def test_a_killed_build_leaves_no_site_and_the_next_one_recovers(full_site):
    expected = clean_build(full_site)
    full_site.write("pause.py", PAUSING_HOOK)
    full_site.replace("mkdocs.yml", "plugins:", "hooks: [pause.py]\nplugins:")
    with subprocess.Popen(BUILD, cwd=full_site.root) as build:
        while build.poll() is None and not (full_site.root / "paused").exists():
            time.sleep(0.05)
        build.kill()
    assert list(full_site.output.glob(".*/**/*.html")), "it was killed while writing"
    assert visible(full_site.output) == []
    full_site.replace("mkdocs.yml", "hooks: [pause.py]\n", "")
    assert contents(full_site.build()) == expected


def test_a_failed_build_leaves_nothing(site):
    site.article()
    site.build()
    site.article(section="77")
    with pytest.raises(Abort):
        site.build()
    assert list(site.output.iterdir()) == []

    site.article()
    site.write(
        "warn.py",
        "import logging\ndef on_post_build(config): logging.getLogger('mkdocs').warning('no')",
    )
    site.replace("mkdocs.yml", "plugins:", "hooks: [warn.py]\nplugins:")
    with pytest.raises(Abort, match="strict"):
        site.build()
    assert list(site.output.iterdir()) == []


def test_many_pages_render_in_parallel_to_the_same_bytes(site, monkeypatch):
    for at in range(6):
        site.article(f"a{at}", f"## Część {at}\n\n$x^{at}$ i [dalej](a{(at + 1) % 6}.md)")
    in_one_process = clean_build(site)
    monkeypatch.setattr("pojmij.markup.batch.PAGES_PER_PROCESS", 2)
    monkeypatch.setattr("pojmij.markup.batch.CHUNK", 2)
    assert clean_build(site) == in_one_process


def test_a_page_does_not_grow_with_the_site(site):
    site.article("a")
    site.article("b")

    def page():
        html = (site.build() / "artykuly/a/index.html").read_text()
        return re.sub('<p class="course-place".*', "", html)

    before = page()
    for at in range(30):
        site.article(f"z{at}", title=f"Żaba {at}")
    assert page() == before


def test_after_the_kits_typography_changes(site, monkeypatch):
    shutil.copytree(REPOSITORY / "demos/pojmij_kit", site.root / "packages/pojmij_kit")
    monkeypatch.setenv("PYTHONPATH", str(site.root / "packages"))
    site.article(body="Kot i pies.")
    subprocess.run(BUILD, cwd=site.root, check=True)
    site.replace("packages/pojmij_kit/polish.py", "sub(NO_BREAK, text)", "sub('+', text)")
    subprocess.run(BUILD, cwd=site.root, check=True)
    assert site.page().select_one(".prose p").get_text() == "Kot i+pies."
