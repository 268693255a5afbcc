"""The first download lacks most of Pyodide's functions, and no reader can tell."""

import pytest
from playwright.sync_api import expect

from support.code import Cell
from support.reader import Demo, open_demo
from support.server import Host
from support.sites import Site, fence

LESSON = """
from typing import Annotated
import pojmij_kit as kit

def rare(text):
    try:
        import _codecs_jp
        return _codecs_jp.getcodec("euc_jp").encode(text)[0].hex()
    except BaseException:
        return "zły wynik"

@kit.demo("Później")
def later(text: Annotated[str, kit.Text("Tekst")] = "") -> kit.View:
    return [kit.note(rare(text) if text else "nic")]

@kit.demo("Od razu")
def at_once(text: Annotated[str, kit.Text("Tekst")] = "語") -> kit.View:
    return [kit.note(rare(text))]
"""
EXERCISE = "n = 0\n# --- hint\n# Dwa.\n# --- solution\nn = 2\n# --- checks\nassert n == 2"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("slim"))
    site.lesson(LESSON)
    site.article(
        "pozniej", f"{fence('demo', 'name: later')}\n\n{fence('python exercise', EXERCISE)}"
    )
    site.article("od-razu", fence("demo", "name: at_once"))
    return site.build()


def test_what_the_slim_runtime_lacks_is_answered_by_the_whole(page, built):
    with Host(built) as host:
        demo = open_demo(page, host, "pozniej", "later").live()
        exercise = Cell(page.locator("pojmij-cell"))
        expect(exercise.run("n = 1 + 1").feedback).to_contain_text("Dobrze!")
        assert not host.requested("whole") + host.requested("sandbox")
        assert demo.set(text="日本").text == "日本".encode("euc_jp").hex()
        expect(demo.message).to_be_empty()
        assert len(host.requested("whole")) == 1
        code = "import random\nn = 1 + bool(random.choice.__doc__)"
        expect(exercise.run(code).feedback).to_contain_text("Dobrze!")


@pytest.mark.parametrize("fragment", ["", "#demo-at_once"])
def test_a_demo_that_needs_the_whole_runtime_starts_on_it(page, built, fragment):
    with Host(built) as host:
        page.goto(f"{host.url}artykuly/od-razu/{fragment}")
        assert Demo(page, "at_once").live().text == "語".encode("euc_jp").hex()
        assert [url for url in host.requested(".wasm") if "whole" not in url] == []
