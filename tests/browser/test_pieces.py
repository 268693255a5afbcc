"""Pictures in a real browser: first frames, clicks, gliding and downloads."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from support.accessibility import violations
from support.reader import DESKTOP, PHONE, Demo, open_demo
from support.server import Host
from support.sites import Site, fence

PICTURES = ("classes", "rasters", "trees", "graphs")
SVG = "{http://www.w3.org/2000/svg}"
SIZES = "boxes => boxes.map(box => [box.clientWidth, box.clientHeight])"
# Each position that the first dot is given, until it has come to rest.
WATCH = """dot => {
  window.places = [];
  const record = () => places.push(dot.getAttribute("d"));
  new MutationObserver(record).observe(dot, { attributeFilter: ["d"] });
}"""
OVERFLOWING = """texts => texts.filter((text) =>
  text.getComputedTextLength() > text.parentNode.querySelector("[data-rim]").width.baseVal.value
).map((text) => text.textContent)"""
DRAWINGS = """drawings => drawings.map((svg) => [svg, ...svg.querySelectorAll("*")].map((node) =>
  [node.tagName, node.textContent, ...[...node.attributes].map((a) => a.name + a.value).sort()]
).join())"""


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("pictures"))
    site.lesson(Path(__file__).with_name("lessons").joinpath("pictures.py").read_text(), "pictures")
    site.article("obrazy", "\n\n".join(fence("demo", f"name: {name}") for name in PICTURES))
    site.article("ruch", fence("demo", "name: motion"))
    output = site.build()
    for thumbnail in output.rglob("*.svg"):
        ElementTree.parse(thumbnail)
    with Host(output) as host:
        yield host


def saved(page, figure):
    with page.expect_download() as download:
        figure.locator("[data-save-chart]").click()
    return download.value.suggested_filename, download.value.path().read_text()


def test_on_a_phone_first_frames_are_whole_and_nothing_moves_later(open_page, gallery):
    still, live = open_page(**PHONE, java_script_enabled=False), open_page(**PHONE)
    for page in (still, live):
        page.goto(f"{gallery.url}artykuly/obrazy/")
    for name in PICTURES:
        first, later = Demo(still, name).view, Demo(live, name).live().view
        sizes = [view.locator(".chart-box").evaluate_all(SIZES) for view in (first, later)]
        assert sizes[0] == sizes[1]
        assert sizes[1][0][1] <= 300
        for view in (first, later):
            expect(view.locator("figure[data-lead]")).to_have_count(1)
        shapes = [
            view.locator(".chart-box").evaluate_all(
                "all => all.map(box => box.firstChild.querySelectorAll('*').length)"
            )
            for view in (first, later)
        ]
        assert shapes[0] == shapes[1]
    # Further down, a pinned picture covers some button, as it is meant to.
    live.evaluate("scrollTo(0, 0)")
    assert violations(live) == []

    questions = Demo(live, "trees").view.locator("[data-lead] text").filter(has_text="≤")
    boxes = [question.bounding_box() for question in questions.all()]
    assert len(boxes) == 15
    assert all(box["x"] > 0 and box["x"] + box["width"] < 360 for box in boxes)
    assert Demo(live, "trees").view.locator("[data-tips] text").evaluate_all(OVERFLOWING) == []


def test_an_updated_picture_is_the_one_that_would_be_drawn_anew(open_page, gallery):
    page = open_page(reduced_motion="reduce")
    demo = open_demo(page, gallery, "obrazy", "classes").live()
    drawings = demo.view.locator(".drawing")
    first = drawings.evaluate_all(DRAWINGS)
    for count in (2, 7):
        demo.enter(count=count)
        assert demo.settled().view.locator(".drawing").evaluate_all(DRAWINGS) != first
    demo.enter(count=10)
    demo.settled()
    assert drawings.evaluate_all(DRAWINGS) == first


def test_clicks_equal_units_and_downloads(open_page, gallery):
    page = open_page(**DESKTOP, color_scheme="dark")
    trees = open_demo(page, gallery, "obrazy", "trees").live()
    assert trees.view.locator("[data-tips] text").evaluate_all(OVERFLOWING) == []
    trees.view.locator("[data-lead] [data-at='2']").click()
    expect(trees.control("chosen")).to_have_value("3")
    rasters = Demo(page, "rasters").live()
    rasters.view.locator("[data-at='7']").click()
    expect(rasters.control("chosen")).to_have_value("7")
    inks = rasters.view.locator("[data-at='7'] image")
    assert inks.evaluate_all("all => all.map(ink => getComputedStyle(ink).opacity)") == ["0", "1"]

    circle = Demo(page, "classes").live().view.locator(".drawing [stroke-dasharray] path")
    box = circle.bounding_box()
    assert box["width"] == pytest.approx(box["height"], abs=0.5)

    names = []
    for name in PICTURES:
        for figure in Demo(page, name).live().view.locator("figure").all()[:2]:
            file, text = saved(page, figure)
            names.append(file)
            assert "var(--" not in text
            alt = figure.locator(".chart-box").get_attribute("aria-label")
            assert ElementTree.fromstring(text).find(f"{SVG}title").text == alt
    assert len(set(names)) == 8


def test_a_saved_legend_has_its_shapes_and_a_stale_picture_is_not_saved(page, gallery):
    demo = open_demo(page, gallery, "ruch", "motion").live()
    figure, downloads = demo.view.locator("figure").first, []
    page.on("download", lambda download: downloads.append(download))
    demo.view.evaluate("""view => {
      view.toggleAttribute("data-stale", true);
      view.querySelector("[data-save-chart]").click();
      view.toggleAttribute("data-stale", false);
    }""")
    file = ElementTree.fromstring(saved(page, figure)[1])
    assert len(downloads) == 1
    square, triangle, dashes = file.findall(f"{SVG}g/{SVG}svg/{SVG}path")
    assert square.get("d") != triangle.get("d")
    assert dashes.get("stroke-dasharray")


def test_a_press_released_on_another_cell_sets_nothing(page, gallery):
    demo = open_demo(page, gallery, "ruch", "motion").live()
    cells = demo.view.locator("[data-at]")
    cells.nth(1).drag_to(cells.nth(2))
    expect(demo.settled().control("cell")).to_have_value("0")
    cells.nth(2).click()
    expect(demo.view).to_contain_text("Pole 2")


@pytest.mark.parametrize("case", ["glides", "reduced motion", "pressed"])
def test_gliding(open_page, gallery, case):
    page = open_page(reduced_motion="reduce" if case == "reduced motion" else "no-preference")
    page.clock.install()
    demo = open_demo(page, gallery, "ruch", "motion").live()
    dot = demo.view.locator(".drawing svg path").first
    dot.evaluate(WATCH)
    if case == "pressed":
        page.mouse.down()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    demo.enter(place=3)
    while demo.view.get_attribute("data-stale") is not None:
        page.clock.run_for(16)
    for _ in range(20):
        page.clock.run_for(16)
    places = [float(place[1:].split(",")[0]) for place in page.evaluate("places")]
    assert places == sorted(places)
    assert (len(places) > 3) == (case == "glides")
    assert places[-1] > demo.view.locator(".chart-box").first.bounding_box()["width"] - 20
