"""Each page of the real site: valid, accessible, narrow enough, and with demos that answer."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from pojmij.toolchain.packages import WEB
from support.accessibility import violations
from support.reader import DESKTOP, Demo, follow_link
from support.server import Host
from support.sites import REPOSITORY
from support.visitors import visitors

ARTICLES = [f"artykuly/{path.stem}/" for path in sorted(REPOSITORY.glob("content/artykuly/*.md"))]
OTHER_KINDS = [
    *("artykuly/", "dzialy/podstawy/", "demonstracje/", "mapa/", "slownik/"),
    *("laboratorium/", "dla-redaktorow/", "kod/naive_bayes/", "postepy/"),
]
KIND = re.compile(r'<[a-z][\w-]*|(?<=class=")[a-z-]+|(?:role|type)="\w+"')
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# A key press that changes a control of this kind, wherever it stands.
MOVES = {
    "[type=range]:enabled": lambda slider: slider.press(
        "ArrowRight" if slider.input_value() == slider.get_attribute("min") else "ArrowLeft"
    ),
    "[type=radio][name]:not(:checked):enabled": lambda radio: radio.check(),
    "select:enabled": lambda menu: menu.press("ArrowDown"),
    "textarea": lambda field: field.fill("kot pies nagroda"),
    "[data-preset]": lambda button: button.press("Enter"),
    "[type=checkbox]:enabled": lambda box: box.press("Space"),
}


@pytest.fixture(scope="module")
def reader(browser, real_site):
    """One visitor of all pages, who downloads and starts Python once."""
    with Host(real_site) as host, visitors(browser) as open_page:
        page = open_page()
        page.goto(host.url)
        yield page, host


@pytest.fixture(scope="module")
def scanned(real_site):
    """Few articles that between them hold every kind of piece, mark and control."""
    kinds = {
        url: set(KIND.findall((real_site / url / "index.html").read_text())) for url in ARTICLES
    }
    unseen, chosen = set().union(*kinds.values()), []
    while unseen:
        chosen.append(max(kinds, key=lambda url: len(kinds[url] & unseen)))
        unseen -= kinds[chosen[-1]]
    return chosen


def moves(demo):
    """Makes one at a time. At some values a control changes nothing, and that may be the lesson."""
    for selector, move in MOVES.items():
        controls = demo.element.locator(f".demo-panel {selector}:visible")
        for control in (controls.first, controls.last) if controls.count() else ():
            move(control)
            demo.page.evaluate(NEXT_FRAME)
            yield


def move_each_demo(page):
    for element in page.locator("pojmij-demo").all():
        demo = Demo(page, element.get_attribute("name")).live()
        before = demo.view.inner_html()
        assert any(
            demo.settled().reaches("live").view.inner_html() != before for _ in moves(demo)
        ), f"no control changes {element.get_attribute('name')}"


def check_page(page, *, scan, scan_dark):
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(DESKTOP["viewport"])
    move_each_demo(page)
    page.locator("details").evaluate_all("all => all.forEach((each) => { each.open = true; })")
    assert not scan or violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 320, "height": 640})
    page.evaluate(NEXT_FRAME)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert not scan_dark or violations(page) == []
    expect(page.locator("h1")).to_have_count(1)
    assert page.context.cookies() == []


@pytest.mark.parametrize("url", ARTICLES + OTHER_KINDS)
def test_page(reader, scanned, url):
    page, host = reader
    follow_link(page, host.url + url)
    check_page(page, scan=url in scanned + OTHER_KINDS, scan_dark=url in scanned[:3] + OTHER_KINDS)


@pytest.mark.parametrize("url", ["", "demonstracje/gaussian_boundary/", "nie/ma/takiej/"])
def test_page_opened_directly(open_page, host, url):
    page = open_page(failed_downloads=url.startswith("nie/"))
    page.goto(host.url + url)
    check_page(page, scan=True, scan_dark=True)


def test_the_html_is_valid(real_site, tmp_path):
    config = tmp_path / "rules.json"
    config.write_text(json.dumps({"root": True, "extends": ["html-validate:standard"]}))
    command = [WEB / "node_modules/.bin/html-validate", "--config", config, "--formatter", "text"]
    pages = sorted(real_site.rglob("*.html"))
    finished = subprocess.run([*command, *pages], capture_output=True, text=True)
    assert finished.returncode == 0, finished.stdout[:3000] + finished.stderr
