import re
import threading

import pytest
from playwright.sync_api import expect

from search.conftest import MARKUP
from support.accessibility import violations
from support.reader import DESKTOP, PHONE

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}


def test_search_by_keyboard_alone(open_search, small_host):
    search = open_search()
    page, keys = search.page, search.page.keyboard
    assert small_host.requested("search") == []
    page.evaluate("window.notReloaded = true")
    keys.press("/")
    keys.type("regresji")
    keys.press("ArrowDown")
    expect(search.hits.first).to_be_focused()
    expect(search.field).to_have_value("regresji")
    expect(search.status).to_have_text("2 wyniki.")
    assert search.titles == ["Regresja logistyczna", "Naiwny Bayes"]
    for key, focused in [
        ("ArrowDown", search.hits.last),
        ("ArrowDown", search.field),
        ("ArrowUp", search.hits.last),
        ("Escape", search.field),
    ]:
        keys.press(key)
        expect(focused).to_be_focused()
    expect(search.panel).to_be_hidden()

    keys.press("ArrowDown")
    expect(search.hits.first).to_be_focused()
    keys.press("Backspace")
    expect(search.field).to_have_value("regresj")
    keys.press("Enter")
    expect(page.locator("h1")).to_have_text("Regresja logistyczna")

    keys.press("/")
    keys.type("regresja")
    keys.press("Enter")
    expect(page).to_have_url(re.compile("#tresc$"))
    expect(search.panel).to_be_hidden()
    assert page.evaluate("window.notReloaded")


def test_a_hit_shows_its_place_and_leads_there(open_search):
    search = open_search("nie/ma/takiej/", failed_downloads=True, **PHONE)
    search.page.get_by_role("link", name="Wyszukaj pojęcie").tap()
    expect(search.field).to_be_focused()
    hit = search.ask("bledu w zbiorze").hits
    expect(hit).to_contain_text("Naiwny Bayes · Pułapki")
    expect(hit).to_contain_text("03 · Nadzorowane Interaktywne")
    assert hit.locator("mark").all_text_contents() == ["błąd", "zbiór"]
    hit.tap()
    search.expect_highlighted(["błąd", "zbiór"])
    search.ask("pastor").hits.tap()
    expect(search.page.get_by_text("Od pastora.").last).to_be_visible()
    expect(search.page.locator("#pytanie-1")).to_have_attribute("open", "")


def test_a_slash_in_mid_article_keeps_the_place(open_search):
    search = open_search("artykuly/krok/#klopoty")
    page, keys = search.page, search.page.keyboard
    expect(page.locator("#klopoty")).to_be_in_viewport()
    page.evaluate("document.querySelector('.prose summary').focus({preventScroll: true})")
    place = page.evaluate("scrollY")
    for way_out in ("Escape", "Shift+Tab"):
        keys.press("/")
        keys.type("drzewo")
        expect(search.settled().hits.first).to_be_in_viewport()
        expect(search.field).to_be_in_viewport()
        keys.press(way_out)
        expect(search.field).not_to_be_in_viewport()
        expect(page.locator(".prose summary").first).to_be_focused()
        assert page.evaluate("scrollY") == place


def test_the_field_is_usable_at_every_width(open_search):
    search = open_search()
    nav = search.page.locator(".site-header > nav")
    nav.evaluate("nav => nav.append(nav.children[1].cloneNode(true))")
    for width in range(320, 1000, 17):
        search.page.set_viewport_size({"width": width, "height": 600})
        assert search.field.bounding_box()["width"] >= (160 if width >= 480 else 110), width
        assert search.page.evaluate("document.documentElement.scrollWidth") <= width


def test_a_slash_typed_in_a_field_stays_there(open_search):
    search = open_search("artykuly/bayes/")
    page = search.page
    page.locator("pojmij-demo input").first.press("/")
    expect(search.field).not_to_be_focused()
    page.locator("pojmij-cell").get_by_role("button", name="Edytuj").click()
    editor = page.locator(".cm-content")
    editor.press("/")
    expect(editor).to_contain_text("/")
    search.field.press_sequentially("a/b")
    expect(search.field).to_have_value("a/b")


def test_suggestions_further_hits_and_closing(open_search):
    search = open_search().ask("regersja")
    expect(search.panel).to_contain_text("Czy chodziło o „regresja”?")
    search.panel.get_by_role("button", name="regresja").click()
    expect(search.field).to_have_value("regresja")
    expect(search.field).to_be_focused()
    expect(search.panel).not_to_contain_text("Czy chodziło")

    expect(search.ask("naleśniki").status).to_contain_text("Brak wyników dla „naleśniki”")
    expect(search.hits).to_have_count(0)
    expect(search.ask("naiwny bayes naleśniki").panel).to_contain_text("nie ma słowa „naleśniki”")
    expect(search.ask("redakcja pastora").panel).to_contain_text(
        "Szukaj osobno: redakcja, pastora."
    )

    first = search.ask("drzewa").titles
    expect(search.panel).to_contain_text("8 wyników.")
    search.panel.get_by_role("button", name="Pokaż więcej").click()
    expect(search.hits.nth(len(first))).to_be_focused()
    assert search.titles == [*first, "Las 6", "Las 7"]
    search.page.locator("h1").click(position={"x": 1, "y": 1})
    expect(search.panel).to_be_hidden()


def test_markup_in_a_page_or_a_query_stays_text(open_search):
    search = open_search().ask("ostry cytat")
    assert search.titles == [MARKUP]
    expect(search.hits.locator(".hit-excerpt")).to_have_text(MARKUP)
    expect(search.ask("<i>naleśniki</i>").panel).to_contain_text("„<i>naleśniki</i>”")


@pytest.mark.parametrize(("size", "scheme"), [(NARROW, "dark"), (DESKTOP, "light")])
def test_open_results_are_accessible(open_search, size, scheme):
    search = open_search(color_scheme=scheme, **size)
    for query in ("naiwny bajes", "drzewo", "wartość p", "grupowanie", "x" * 200):
        search.ask(query).field.press("ArrowDown")
        assert violations(search.page) == []
        assert search.panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
        expect(search.panel).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("part", "fault"), [("search-", "missing"), ("index.json", "cut"), ("search/", "missing")]
)
def test_a_failed_download_is_explained_and_retried(open_search, small_host, part, fault):
    search = open_search(failed_downloads=True)
    small_host.faults[part] = fault
    expect(search.ask("bayes").panel).to_contain_text("Nie udało się pobrać")
    small_host.faults.clear()
    search.panel.get_by_role("button", name="Spróbuj ponownie").click()
    expect(search.hits).to_contain_text("Naiwny Bayes")


def test_a_slow_answer_does_not_replace_a_later_one(open_search, small_site, small_host):
    files = (small_site.output / "assets/search").iterdir()
    [slow] = [path.name for path in files if b'"artykuly/wagi/"' in path.read_bytes()]
    arrives = small_host.faults[slow] = threading.Event()
    search = open_search()
    search.field.fill("tfidf")
    expect(search.panel).to_contain_text("Szukam…")
    search.ask("redakcja")
    with search.page.expect_response(f"**/{slow}"):
        arrives.set()
    expect(search.status).to_have_text("1 wynik.")
    assert search.titles == ["O nas"]
