"""Each demo carries only what it uses, and is computed again only when that changes."""

import json
import os
import shutil
import subprocess
import sys
import threading
import zipfile
from pathlib import Path

import pytest

from pojmij.live.interpreter import Interpreter
from pojmij.live.lessons import Lessons
from pojmij.plugin.settings import load_project
from support.sites import REPOSITORY, SQUARE, fence, text_of

BUILD = [Path(sys.executable).with_name("mkdocs"), "build", "--strict", "--quiet"]
PAIR = """\
import pojmij_kit as kit
from pojmij_ml.grove import LEAVES

from .common import title


@kit.demo("Z danymi")
def with_data():
    return [kit.note(f"{title()} {LEAVES}")]


@kit.demo("Bez danych")
def without_data():
    return [kit.note("Nic")]


@kit.demo("Nazwa wyliczona")
def computed():
    return [kit.note(kit.load("".join(reversed("b"))).title)]
"""
COMMON = "import pojmij_kit as kit\ndef title(): return kit.load('a').title"
NO_PYTHON = """\
from pojmij.live.interpreter import Interpreter
def refuse(*arguments, **options): raise SystemExit("something was computed again")
Interpreter.call = refuse
"""


def dataset(title):
    return f"def dataset(): return {{'title': '{title}', 'credit': 'Od {title}'}}"


def demos(*names):
    return "\n\n".join(fence("demo", f"name: {name}") for name in names)


def test_unused_things_change_nothing_and_used_ones_do(site):
    shutil.copytree(REPOSITORY / "demos/pojmij_ml", site.root / "packages/pojmij_ml")
    site.write("packages/pojmij_ml/grove/__init__.py", "from .leaves import LEAVES")
    site.write("packages/pojmij_ml/grove/leaves.py", "LEAVES = 3")
    site.lesson(PAIR, "01-podstawy/pair")
    site.lesson(COMMON, "01-podstawy/common")
    for name in "ab":
        site.write(f"content/data/{name}.py", dataset(name.upper()))
    cell = (
        "import pojmij_kit as kit\nfrom pojmij_ml.grove import LEAVES\nkit.load('b').title, LEAVES"
    )
    site.article(
        body=f"{demos('with_data', 'without_data', 'computed')}\n\n{fence('python run', cell)}"
    )

    def build():
        environment = {**os.environ, "PYTHONPATH": str(site.root / "packages")}
        subprocess.run(BUILD, cwd=site.root, env=environment, check=True)
        return site.page()

    def shown(page):
        return [text_of(each) for each in page.select("[data-view], pojmij-cell [data-output]")]

    page = build()
    assert shown(page) == ["A 3", "Nic", "B", "('B', 3)"]
    assert ["Dane: Od A" in text_of(demo) for demo in page.select("pojmij-demo")] == [1, 0, 0]
    assert "LEAVES = 3" in text_of(site.page("kod/grove/leaves/"))
    assert (site.output / "kod/grove/index.html").is_file()
    assert not (site.output / "kod/naive_bayes").exists()
    needs = json.loads(page.select_one("pojmij-demo")["data-needs"])
    assert needs.keys() == {"parcel", "data/a"}
    with zipfile.ZipFile(site.output / needs["parcel"]["url"]) as parcel:
        assert {name.split("/")[1] for name in parcel.namelist()} == {"__init__.pyc", "grove"}

    site.write("packages/pojmij_ml/unused.py", "import colorsys")
    site.lesson(f"import fractions\n{SQUARE}")
    site.write("content/data/c.py", dataset("C"))
    site.write("no_python.py", NO_PYTHON)
    site.replace("mkdocs.yml", "plugins:", "hooks: [no_python.py]\nplugins:")
    assert str(build()) == str(page)

    site.write("no_python.py", "")
    site.write("content/data/b.py", dataset("Be"))
    assert shown(build()) == ["A 3", "Nic", "Be", "('Be', 3)"]
    site.write("packages/pojmij_ml/grove/leaves.py", "LEAVES = 4")
    assert shown(build()) == ["A 4", "Nic", "Be", "('Be', 4)"]


def lesson_of(site, source):
    site.lesson(COMMON, "common")
    site.lesson(f"import json\nimport pojmij_kit as kit\n{source}")
    return Lessons(load_project(site.root / "mkdocs.yml")).demos["d"]


@pytest.mark.parametrize(
    ("above", "body", "loaded"),
    [
        ("DATA = kit.load('a')", "return DATA", {"a"}),
        ("DATA = kit.load('a')", "DATA = 'b'; return DATA", set()),
        ("NAME = 'a'", "kit.load(NAME)", {"a"}),
        ("from pojmij_kit import load as get", "get(name='a')", {"a"}),
        ("from lessons import common", "common.title()", {"a"}),
        ("from lessons.common import *", "title()", {"a"}),
        ("from lessons.common import title", "json.load('b')", set()),
        ("M = Model()\nM.fit(kit.load('a'))", "M.predict('b')", {"a"}),
    ],
)
def test_a_credit_follows_the_names_that_a_demo_uses(site, above, body, loaded):
    lesson = lesson_of(site, f"{above}\n@kit.demo('T')\ndef d(): {body}")
    assert set(lesson.datasets) & {"a", "b"} == loaded


@pytest.mark.parametrize(("body", "expected"), [("kit.sheet()", True), ("kit.table", False)])
def test_only_the_labs_names_bring_the_lab(site, body, expected):
    lesson = lesson_of(site, f"@kit.demo('T')\ndef d(): {body}")
    assert any(module.name.startswith("pojmij_lab") for module in lesson.modules) == expected


def test_long_work_goes_to_more_interpreters_with_the_same_result(site, monkeypatch):
    site.lesson()
    sides = "\n\n".join(fence("demo", f"name: square\nside: {side}") for side in (1, 2, 3))
    site.article(body=sides)
    threads, ask, together = set(), Interpreter.ask, threading.Event()

    def watched(self, *arguments):
        threads.add(threading.get_ident())
        if len(threads) > 1:
            together.set()
        assert together.wait(60)
        return ask(self, *arguments)

    monkeypatch.setattr(Interpreter, "ask", watched)
    monkeypatch.setattr("joblib.cpu_count", lambda: 2)
    [page] = site.compile().pages
    for demo, side in zip(page.demos, (1, 2, 3), strict=True):
        assert demo.frame.view[0]["text"] == f"Pole: {side * side}"
        early = {value: view[0]["text"] for value, view in json.loads(demo.early_views["side"])}
        assert early == {other: f"Pole: {other**2}" for other in range(1, 10) if other != side}
