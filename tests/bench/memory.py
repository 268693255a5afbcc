"""One tab through the whole course, twice, with every demo live.

The size of the tab's process would mislead: DevTools keeps the text of every response in it.
"""

import json

from playwright.sync_api import expect, sync_playwright

from bench.processes import build_real_site
from bench.report import alone, compared
from bench.startup import new_visitor
from pojmij.plugin.settings import load_project
from support.offline import eventually
from support.reader import Demo, follow_link
from support.server import Host
from support.sites import REPOSITORY

NAMES = "all => all.map((demo) => demo.getAttribute('name'))"
FIGURES = [
    ("heap", "The page's heap", "MB"),
    ("nodes", "Its DOM", "nodes"),
    ("listeners", "Its listeners", "listeners"),
    ("workers", "Its workers", "workers"),
    ("python", "Their heaps, with Python's memory and files", "MB"),
]
COPYING = "navigator.locks.query().then(({ held, pending }) => held.length + pending.length)"


def worker_heap(page, devtools, target):
    """Playwright has no DevTools session for a worker, so the page's passes messages on."""
    session, heard = devtools.send("Target.attachToTarget", {"targetId": target["targetId"]}), []
    devtools.on(
        "Target.receivedMessageFromTarget", lambda sent: heard.append(json.loads(sent["message"]))
    )
    for number, method in enumerate(["HeapProfiler.collectGarbage", "Runtime.getHeapUsage"]):
        message = json.dumps({"id": number, "method": method})
        devtools.send("Target.sendMessageToTarget", {**session, "message": message})
        while not (replies := [each for each in heard if each.get("id") == number]):
            page.wait_for_timeout(20)
    return replies[0]["result"]["usedSize"] + replies[0]["result"]["backingStorageSize"]


def held(page):
    """What the tab holds once its copies for reading offline are made and its garbage is gone."""
    page.wait_for_timeout(2000)
    eventually(lambda: not page.evaluate(COPYING))
    devtools = page.context.new_cdp_session(page)
    targets = devtools.send("Target.getTargets")["targetInfos"]
    workers = [worker_heap(page, devtools, each) for each in targets if each["type"] == "worker"]
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    counters, heap = map(devtools.send, ("Memory.getDOMCounters", "Runtime.getHeapUsage"))
    devtools.detach()
    return {
        "heap": heap["usedSize"] / 1e6,
        "nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
        "workers": len(workers),
        "python": sum(workers) / 1e6,
    }


def measure(folder):
    slugs = load_project(REPOSITORY / "mkdocs.yml").course.slugs
    site, half = build_real_site(folder), len(slugs) // 2
    with sync_playwright() as playwright, Host(site) as host, new_visitor(playwright) as context:
        (page := context.new_page()).goto(host.url)

        def after(articles):
            for slug in articles:
                follow_link(page, f"{host.url}artykuly/{slug}/")
                for name in page.locator("pojmij-demo").evaluate_all(NAMES):
                    Demo(page, name).live()
            follow_link(page, f"{host.url}mapa/")
            expect(page.locator("pojmij-demo")).to_have_count(0)
            return held(page)

        few, many, twice = after(slugs[:half]), after(slugs[half:]), after(slugs)
    for figure, name, unit in FIGURES:
        yield compared(f"{name}, {len(slugs)} articles: {half}", many[figure], few[figure], unit)
        yield alone("The same after reading them all again", twice[figure], unit)
