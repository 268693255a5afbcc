"""The button on `postepy/`: saving, resuming, updating and removing the whole course."""

import re
from threading import Event, Thread

import pytest
from playwright.sync_api import expect

from support.browsers import find_browser
from support.code import Cell
from support.firefox import run_in_firefox
from support.offline import Traveller, eventually
from support.reader import Demo
from support.server import Host

NO_STORAGE = """for (const name of ["open", "match"])
  CacheStorage.prototype[name] = () => Promise.reject(new DOMException("", "SecurityError"))"""
DRIVER = """<!doctype html><meta charset="utf-8"><iframe width="1000" height="700"></iframe>
<script type="module">
const frame = document.querySelector("iframe");
const pause = () => new Promise((go) => setTimeout(go, 50));
const until = async (selector) => {
  for (let tries = 0; tries < 1200; tries += 1, await pause()) {
    const found = frame.contentDocument.querySelector(selector);
    if (found) return found;
  }
  throw new Error(`never came: ${selector}`);
};
const open = (url) => new Promise((go) => Object.assign(frame, { onload: go, src: url }));
const seen = {};
try {
  await open("postepy/");
  (await until("[data-offline]:enabled")).click();
  await until("[data-offline=ready]");
  while (await fetch("disconnect", { cache: "no-store" }).catch(() => false)) await pause();
  await open("artykuly/kwadrat/#demo-square");
  seen.demo = (await until("[data-state=live] [data-view]")).textContent.trim();
  await open("nie-ma/");
  seen.unsaved = (await until("h1")).textContent;
} catch (error) {
  seen.error = String(error);
}
fetch(`results/${btoa(encodeURIComponent(JSON.stringify(seen)))}`);
</script>"""


def test_the_course_is_saved_used_updated_and_removed(open_page, deployed, deployments):
    reader = Traveller(open_page, deployed).open("postepy/")
    page = reader.page
    expect(reader.size).to_have_text(re.compile(r"Zajmie \d\d(,\d)?\sMB"))
    reader.save()
    assert [*deployed.folder.glob("assets/demos/square-side-*")]
    assert not deployed.requested("square-side-")
    assert reader.stored("python/whole-")

    reader.disconnect().open("artykuly/tablice/")
    assert Demo(page, "arrays").live().set(size=4).text == "Suma: 6"
    exercise = Cell(reader.open("artykuly/kod/").page.locator("pojmij-cell"))
    assert exercise.run(
        "import numpy\nx = 1\nprint(numpy.ones(2))"
    ).output.inner_text().strip() == ("[1. 1.]")
    expect(reader.open("slownik/").page.locator("h1")).to_have_text("Słownik")
    page.keyboard.press("/")
    page.keyboard.type("hipopotama")
    expect(page.locator("[data-search-results]")).to_contain_text("Kod")
    reader.open("postepy/").reaches("ready")

    # One page of a newer deployment does not get into the saved course.
    deployed.folder = deployments[1]
    expect(reader.reconnect().open("artykuly/kwadrat/").page.locator("main")).to_contain_text(
        "drugie"
    )
    reader.kept()
    expect(reader.disconnect().open("artykuly/kwadrat/").page.locator("main")).to_contain_text(
        "pierwsze"
    )

    reader.reconnect().open("postepy/").reaches("outdated").kept()
    expect(reader.size).to_contain_text("Do pobrania: 0,")
    deployed.requests.clear()
    reader.save()
    assert not [url for url in deployed.requested("") if re.search("wasm|numpy|licencje", url)]
    assert len(reader.stored("artykuly/kwadrat/?")) == 1
    expect(reader.disconnect().open("artykuly/kwadrat/").page.locator("main")).to_contain_text(
        "drugie"
    )

    reader.reconnect().open("postepy/").press("Usuń").reaches("none")
    assert not reader.stored("licencje/")
    assert reader.stored("artykuly/kwadrat/?")


def test_saving_outlasts_a_pause_a_cut_and_a_redeploy(open_page, deployed, deployments):
    deployed.faults[".wasm"] = Event()
    reader = Traveller(open_page, deployed).open("postepy/")
    reader.button.click()
    expect(reader.size).to_have_text(re.compile(r"Zapisano [1-9].*MB z\s\d+"))
    assert 0 < reader.page.locator("#bez-internetu progress").evaluate("bar => bar.value") < 1
    reader.press("Wstrzymaj").reaches("partial")
    expect(reader.message).to_be_empty()

    held, deployed.faults[".wasm"] = deployed.faults[".wasm"], "cut"
    held.set()
    reader.button.click()
    expect(reader.message).to_contain_text("Sprawdź połączenie")
    assert not reader.reaches("partial").stored(".wasm")

    deployed.faults[".wasm"] = held = Event()
    had = reader.open("postepy/").stored("numpy")
    deployed.requests.clear()
    reader.button.click()
    expect(reader.size).to_contain_text("Zapisano")
    deployed.folder = deployments[1]
    held.set()
    reader.reaches("ready")
    assert had
    assert not [url for url in had if deployed.requested(url.rpartition("/")[2])]
    reader.disconnect().open("artykuly/kwadrat/")
    assert Demo(reader.page, "square").live().text == "Powierzchnia: 4"


def test_a_full_disk_is_explained(open_page, deployed):
    reader = Traveller(open_page, deployed)
    origin = {"origin": deployed.url.removesuffix(deployed.base)}
    reader.devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 4_000_000})
    reader.open("postepy/").button.click()
    expect(reader.message).to_contain_text("zabrakło miejsca")
    reader.reaches("partial").press("Usuń").reaches("none")


@pytest.mark.parametrize(("workers", "script"), [("block", ""), ("allow", NO_STORAGE)])
def test_blocked_storage_is_explained(open_page, deployed, workers, script):
    page = open_page(service_workers=workers)
    page.add_init_script(script)
    page.goto(f"{deployed.url}postepy/")
    page.locator("button[data-offline]").click()
    expect(page.locator("#bez-internetu [role=status]")).to_contain_text("nie pozwala zapisać")
    expect(page.locator("button[data-offline]")).to_have_attribute("data-offline", "none")


def test_the_course_works_offline_in_firefox(playwright, deployments, tmp_path):
    (deployments[0] / "driver.html").write_text(DRIVER)
    with Host(deployments[0]) as host:
        host.max_age = 0

        def disconnect():
            eventually(lambda: host.requested("disconnect"), seconds=140)
            host.faults = {"/results/": None, "": "refused"}

        Thread(target=disconnect, daemon=True).start()
        seen = run_in_firefox(find_browser(playwright, "firefox"), host, tmp_path / "profile")
    assert seen == {"demo": "Pole: 4", "unsaved": "Brak połączenia"}
