"""A guided sequence: the pinned picture follows the reading."""

import threading

import pytest
from playwright.sync_api import expect

from support.accessibility import violations
from support.problems import ARTICLE, BODY_LINE, assert_problems
from support.reader import DESKTOP, PHONE, Demo, open_demo
from support.sites import fence

TO_READING_LINE = "step => scrollBy(0, step.getBoundingClientRect().top - 0.55 * innerHeight)"
STEP, DEMO = fence("step", "side: 3"), fence("demo", "name: square")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_picture_follows_the_reading_before_python_has_loaded(open_page, samples, device):
    samples.faults[".wasm"] = arrival = threading.Event()
    demo = open_demo(open_page(**device), samples, "przewodnik", "road")
    stops = demo.element.locator(".guide-step, .demo-panel")
    for at, metres, width in ((0, 5, 2), (1, 5000, 2), (2, 40000, 9), (3, 40000, 3), (1, 5000, 2)):
        stops.nth(at).evaluate(TO_READING_LINE)
        expect(demo.control("width")).to_have_value(str(width))
        expect(demo.view).to_contain_text(f"Droga: {metres} m")
        expect(demo.settled().view.locator("[data-lead]")).to_be_in_viewport(ratio=0.9)
    if device is PHONE:
        expect(demo.view.locator(".stats")).to_be_in_viewport(ratio=0.99)
    expect(stops.nth(1)).to_have_attribute("aria-current", "step")
    assert violations(demo.page) == []
    arrival.set()


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_pair_far_down_the_page_opens_at_its_first_step_and_stays_whole(
    open_page, samples, device
):
    page = open_page(**device)
    page.goto(f"{samples.url}artykuly/para/")
    demo = Demo(page, "pair")
    stops = demo.element.locator(".guide-step, .demo-panel")
    page.wait_for_function(
        "() => (scrollBy(0, 1), document.querySelector('.guide-step[aria-current]'))"
    )
    for at, height in enumerate((3, 4, 5)):
        stops.nth(at).evaluate("stop => scrollBy(0, stop.getBoundingClientRect().top - 470)")
        expect(demo.view).to_contain_text(f"Wysokość: {height}")
        if at:
            for figure in demo.view.locator("figure").all():
                expect(figure).to_be_in_viewport(ratio=0.9)
    expect(demo.view.locator(".key:visible")).to_have_count(1)
    if device is DESKTOP:
        pair, note = (each.bounding_box() for each in demo.view.locator("> *").all())
        assert pair["x"] + pair["width"] <= note["x"]


def test_the_readers_own_values_outlast_scrolling_until_a_step_is_chosen(page, samples):
    page.goto(f"{samples.url}artykuly/przewodnik/#demo-road?length=77")
    demo = Demo(page, "road").reaches("live").settled()
    expect(demo.control("length")).to_be_in_viewport()
    demo.element.locator(".guide-step").first.evaluate(TO_READING_LINE)
    page.wait_for_timeout(200)
    assert demo.settled().text.startswith("Droga: 77000 m")
    expect(demo.press("Pokaż krok 1").view).to_contain_text("Droga: 5 m")


def test_it_prints_as_a_series_of_figures(page, samples):
    demo = open_demo(page, samples, "przewodnik", "road")
    figures = demo.element.locator(".guide-figure .chart-box > svg:visible")
    expect(figures).to_have_count(0)
    page.emulate_media(media="print")
    expect(figures).to_have_count(3)
    assert "40" in figures.last.text_content()
    expect(demo.element.locator(".guide-step .katex")).to_be_visible()


def test_an_editors_mistakes(site):
    site.lesson()
    cases = {
        "a": (f"{STEP}\n\nTekst.", 0, "leads to no demo"),
        "b": (f"{STEP}\n\nTekst.\n\n## Dalej\n\n{DEMO}", 0, "different places"),
        "c": (f"{STEP}\n\n{DEMO}", 0, "has no text"),
        "d": (f"> ```step\n> ```\n>\n> Tekst.\n\n{DEMO}", 0, "different places"),
        "e": (f"{fence('step', 'side: 30')}\n\nA.\n\n{STEP}\n\nB.\n\n{DEMO}", 1, "out of range"),
        "f": (f"{fence('step', 'bok: 3')}\n\nA.\n\n{DEMO}", 1, "no such control"),
    }
    for slug, (body, _, _) in cases.items():
        site.article(slug, body)
    assert_problems(
        site.problems(),
        *(
            (ARTICLE.replace("a.md", f"{slug}.md"), BODY_LINE + line, cause, "")
            for slug, (_, line, cause) in cases.items()
        ),
    )
