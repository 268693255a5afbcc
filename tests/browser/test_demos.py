"""A demo from its first frame to live, by mouse, touch and keyboard."""

import threading
from xml.etree import ElementTree

from playwright.sync_api import expect

from support.reader import PHONE, SAVE_DATA, Demo, open_demo


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_first_frame_shows_without_javascript(open_page, samples):
    demo = open_demo(open_page(java_script_enabled=False), samples, "punkt", "point")
    assert "x=0,5 y=50" in demo.text
    chart = demo.view.get_by_role("img", name="Punkt na przekątnej.")
    expect(chart.locator("> svg:visible")).to_have_count(1)
    assert "0,5" in demo.view.locator(".katex-html").inner_text()


def test_every_kind_of_control_reaches_python(page, samples):
    demo = open_demo(page, samples, "formularz", "form").live()
    assert demo.text == "Ala|1|False|a|0|0|dachowiec"
    demo.control("letters").last.check()
    demo.set(text="<img src=x onerror=alert(1)>", scale=0, on=True, seed=7, family="psy")
    assert demo.text == "<img src=x onerror=alert(1)>|0.01|True|a+b|0|7|jamnik"
    assert demo.control("breed").locator("option").all_inner_texts() == ["jamnik", "wyżeł"]
    expect(demo.control("scale")).to_have_attribute("aria-valuetext", "0,01")

    demo.press("Losuj ponownie").press("Krok").set(breed="wyżeł")
    assert demo.text.endswith("|1|8|wyżeł")
    demo.press("Odtwórz")
    expect(demo.view).to_contain_text("|3|8|")
    expect(demo.element.get_by_role("button", name="Odtwórz")).to_be_visible()
    demo.press("Od nowa")
    expect(demo.view).to_have_text("Ala|1|False|a|0|0|dachowiec")


def test_keyboard_presets_and_announcement(page, samples):
    demo = open_demo(page, samples, "kwadrat", "square").live()
    announcer = demo.element.locator("[data-announcer]")
    assert announcer.text_content() == ""
    demo.control("side").press("ArrowRight")
    expect(announcer).to_have_text("Pole: 16 m")
    demo.set(unit="km").press("Największy")
    expect(demo.view).to_contain_text("Pole: 81 m")
    demo.press("Od nowa")
    expect(demo.view).to_contain_text("Pole: 9 m")


def test_dragging_and_clicking_marks_move_controls(page, samples):
    demo = open_demo(page, samples, "punkt", "point").live()
    page.mouse.move(*centre(demo.view.locator(".grip")))
    page.mouse.down()
    page.mouse.move(*centre(demo.view.locator("circle").first), steps=20)
    page.mouse.up()
    assert demo.settled().text.startswith("x=0,2 y=80")
    assert demo.control("y").input_value() == "80"
    demo.view.locator("[data-mark] rect").nth(2).click()
    expect(demo.view).to_contain_text("wiersz=1")


def test_a_finger_drags_the_point_and_the_chart_fits_the_phone(open_page, samples):
    page = open_page(**PHONE)
    demo = open_demo(page, samples, "punkt", "point").live()
    demo.view.locator(".grip").scroll_into_view_if_needed()
    box = demo.view.locator(".chart-box").first
    assert float(box.locator("> svg").get_attribute("width")) == box.bounding_box()["width"]
    (x, y), (to_x, to_y) = centre(box.locator(".grip")), centre(box.locator("circle").first)
    touch = page.context.new_cdp_session(page)
    for step in range(6):
        point = {"x": x + (to_x - x) * step / 5, "y": y + (to_y - y) * step / 5}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(demo.view).to_contain_text("x=0,2 y=80")


def test_the_newest_value_wins_and_slow_work_shows(page, samples):
    demo = open_demo(page, samples, "klopoty", "trouble").live()
    for attempt in range(8):
        demo.enter(order=f"wolno {attempt}")
    expect(demo.element.locator("[data-status]")).to_have_text("Liczę…")
    assert demo.settled().text == "Wykonano: wolno 7"


def test_before_python_a_single_move_is_answered_and_others_wait(page, samples):
    samples.faults[".wasm"] = arrival = threading.Event()
    demo = open_demo(page, samples, "kwadrat", "square").reaches("loading")
    expect(demo.element.locator("progress")).to_be_visible()
    assert not samples.requested("square-side")
    assert demo.set(side=7).text.startswith("Pole: 49 m")

    demo.enter(unit="km")
    expect(demo.view).to_have_attribute("aria-busy", "true")
    arrival.set()
    assert demo.live().text.startswith("Pole: 49 km")


def test_input_given_before_any_script_is_kept(page, samples):
    samples.faults["assets/app-"] = arrival = threading.Event()
    page.goto(f"{samples.url}artykuly/kwadrat/", wait_until="commit")
    demo = Demo(page, "square").enter(side=5)
    arrival.set()
    assert demo.live().text.startswith("Pole: 25 m")


def test_nothing_moves_when_python_arrives(open_page, samples):
    for device in (PHONE, {}):
        samples.faults["assets/render-"] = arrival = threading.Event()
        page = open_page(**device)
        demo = open_demo(page, samples, "punkt", "point")
        page.evaluate("document.fonts.ready")
        before = demo.element.bounding_box()["height"]
        arrival.set()
        assert demo.live().element.bounding_box()["height"] == before


def test_python_starts_while_the_reader_reads_and_once_for_all(page, samples):
    page.clock.install(time=0)
    page.clock.pause_at(1)
    demo = open_demo(page, samples, "daleko", "square")
    page.wait_for_load_state("networkidle")
    assert not samples.requested("assets/python/") + samples.requested("assets/render")
    page.clock.resume()
    expect(demo.reaches("live").element).not_to_be_in_viewport()
    demo.live().set(side=4)
    assert not samples.requested("square-side") + samples.requested("assets/data/")
    open_demo(page, samples, "klopoty", "trouble").live()
    Demo(page, "square").live()
    assert len(page.workers) == 1


def test_with_save_data_python_waits_for_a_touch(page, samples):
    page.add_init_script(SAVE_DATA)
    page.clock.install()
    demo = open_demo(page, samples, "kwadrat", "square")
    page.clock.run_for(5000)
    page.wait_for_load_state("networkidle")
    assert not samples.requested("assets/python/")
    demo.control("side").focus()
    demo.reaches("live")


def test_charts_follow_the_theme_and_download_as_svg(page, samples):
    demo = open_demo(page, samples, "punkt", "point").live()
    dot = demo.view.locator("circle").first
    light = dot.evaluate("dot => getComputedStyle(dot).fill")
    page.get_by_role("button", name="Przełącz motyw").click()
    page.reload()
    demo.live()
    assert dot.evaluate("dot => getComputedStyle(dot).fill") != light

    with page.expect_download() as download:
        demo.press("Pobierz wykres")
    text = download.value.path().read_text()
    words = "".join(ElementTree.fromstring(text).itertext())
    assert "Punkt <b>&" in words
    assert "przekątna" in words
    assert "0,4" in words
    assert "var(" not in text
