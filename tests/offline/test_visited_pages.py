"""A visited page opens again without a network, and never as a mixture of two deployments."""

import json
import re

from mkdocs.commands.build import build
from mkdocs.config import load_config
from PIL import Image
from playwright.sync_api import expect

from support.offline import Traveller, eventually
from support.reader import SAVE_DATA, UNREAD, Demo

ARTICLE = "artykuly/kwadrat/"


def edition(reader):
    """Of the text, the picture and the demo."""
    page = reader.page
    text = page.get_by_text("Wydanie").first.inner_text().split()[1]
    picture = page.get_by_alt_text("Rysunek")
    picture.scroll_into_view_if_needed()
    expect(picture).to_have_js_property("complete", True)
    width = picture.evaluate("image => image.naturalWidth")
    return text, width, Demo(page, "square").live().set(side=7).text


def test_the_first_page_opens_offline_with_a_demo_never_seen(open_page, deployed):
    reader = Traveller(open_page, deployed)
    page = reader.page
    page.add_init_script(UNREAD)
    reader.open(ARTICLE).kept()
    Demo(page, "square").reaches("static")
    eventually(lambda: reader.stored("python/whole-"))
    assert len(deployed.requested(".wasm")) == 2
    assert "whole" in deployed.requested("assets/python/")[-1]
    assert not deployed.requested("numpy") + deployed.requested("offline.json")

    reader.disconnect()
    for address in (ARTICLE.rstrip("/"), f"{ARTICLE}index.html?z=poczty"):
        expect(reader.open(address).page.locator("h1")).to_have_text("Kwadrat <b>")
    assert edition(reader) == ("pierwsze.", 10, "Pole: 49")
    with page.expect_request(re.compile("python/whole-")):
        assert Demo(page, "square").set(side=9).text == "Pole: 81"

    page.get_by_role("link", name="Dalej", exact=True).click()
    expect(page.locator("h1")).to_have_text("Brak połączenia")
    expect(page.get_by_role("link", name="Kwadrat <b>")).to_be_visible()
    reader.reconnect()
    page.get_by_role("link", name="spróbuj ponownie").click()
    expect(page.locator("h1")).to_have_text("Tablice")


def test_a_redeploy_arrives_whole_and_replaces_the_copy(open_page, deployed, deployments):
    reader = Traveller(open_page, deployed).open(ARTICLE)
    page = reader.page
    assert edition(reader) == ("pierwsze.", 10, "Pole: 49")
    first = reader.kept()
    assert len([url for url in deployed.requested(".wasm") if "whole" not in url]) == 1
    reader.open("artykuly/kod/").kept()
    page.evaluate("caches.open('pojmij-tables').then((cache) => cache.put('/a', new Response()))")

    # The new text can be had, but not its demo: the older copy stays, all of it.
    deployed.folder, deployed.faults["assets/demos/"] = deployments[1], "missing"
    deployed.requests.clear()
    page.get_by_role("link", name="Kwadrat", exact=True).click()
    expect(page.get_by_text("Wydanie drugie")).to_be_visible()
    eventually(lambda: len(deployed.requested("demos/square")) > 1)
    assert reader.kept() == first
    assert edition(reader.disconnect().open(ARTICLE)) == ("pierwsze.", 10, "Pole: 49")

    assert edition(reader.reconnect().open(ARTICLE)) == ("drugie.", 20, "Powierzchnia: 49")
    eventually(lambda: reader.kept()[ARTICLE] != first[ARTICLE])
    eventually(lambda: len(reader.stored("demos/square") + reader.stored("rysunek")) == 2)
    assert edition(reader.disconnect().open(ARTICLE)) == ("drugie.", 20, "Powierzchnia: 49")
    assert {"pojmij-tables", "pojmij:demos:/ml/assets/python/"} <= {*page.evaluate("caches.keys()")}


def test_save_data_keeps_the_text_alone_and_old_pages_make_room(open_page, deployed):
    reader = Traveller(open_page, deployed)
    reader.page.add_init_script(SAVE_DATA)
    reader.open("artykuly/kod/").kept()
    reader.page.evaluate(
        """async ([name, root]) => {
          const cache = await caches.open(name);
          for (let n = 0; n < 199; n += 1)
            await cache.put(`${root}${n}/`, Response.json({path: `${n}/`, title: "", files: {}}));
        }""",
        [f"{reader.shelf}:pages", deployed.url],
    )
    reader.open(ARTICLE).kept()
    eventually(lambda: not reader.stored("artykuly/kod/"))
    assert len(reader.stored(cache="pages")) == 200
    assert not deployed.requested("assets/python/")
    expect(reader.disconnect().open(ARTICLE).page.get_by_text("Pole: 4")).to_be_attached()


def test_a_preview_retires_the_worker_on_its_address(open_page, deployed, site):
    site.article("kod", "Podgląd zmian.")
    config = load_config(str(site.root / "mkdocs.yml"))
    config.plugins.on_startup(command="serve", dirty=False)
    try:
        build(config, serve_url=deployed.url)
    finally:
        config.plugins.on_shutdown()
    assert not (site.output / "service-worker.js").exists()

    reader = Traveller(open_page, deployed).open("artykuly/kod/")
    reader.kept()
    deployed.folder = site.output
    page = reader.open("artykuly/kod/").page
    expect(page.get_by_text("Podgląd zmian.")).to_be_visible()
    eventually(lambda: page.evaluate("navigator.serviceWorker.getRegistration().then((r) => !r)"))
    assert page.evaluate("caches.keys()") == []


def test_the_site_is_installable(open_page, deployed):
    reader = Traveller(open_page, deployed).open("")
    reader.page.locator("a[href$='artykuly/kod/']").first.click()
    expect(reader.page.locator("h1")).to_have_text("Kod")
    found = reader.devtools.send("Page.getAppManifest")
    assert (found["url"], found["errors"]) == (f"{deployed.url}manifest.webmanifest", [])
    manifest = json.loads(found["data"])
    assert (manifest["name"], manifest["display"]) == ("Próba", "standalone")
    sizes = [Image.open(deployed.folder / icon["src"]).size for icon in manifest["icons"]]
    assert sizes == [(192, 192), (512, 512)]
