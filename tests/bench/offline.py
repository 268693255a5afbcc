"""Saving the course on `postepy/`, beside the time that its bytes need."""

import hashlib
import json
from functools import partial

from playwright.sync_api import sync_playwright

from bench.processes import build_real_site
from bench.report import alone, compared, interleaved
from bench.startup import FLAGSHIP, SLOW_LINE, new_visitor
from support.server import Host

SAVE = """async (button) => {
  const start = performance.now();
  button.click();
  return (await when(() => button.dataset.offline === "ready")) - start;
}"""


def save(page, host):
    page.goto(f"{host.url}postepy/")
    button = page.locator("button[data-offline]:enabled")
    button.wait_for()
    host.requests.clear()
    seconds = button.evaluate(SAVE) / 1000
    return seconds, sum(size for _, size in host.requests)


def redeploy(site, path):
    """What a build makes of a typo's correction, apart from search."""
    page, listed = site / path / "index.html", site / "offline.json"
    old = page.read_bytes()
    page.write_bytes(new := old + b"\n")
    digests = (hashlib.sha256(content).hexdigest()[:12] for content in (old, new))
    listed.write_text(listed.read_text().replace(*map(json.dumps, digests)))


def save_and_update(playwright, host):
    with new_visitor(playwright) as context:
        seconds, size = save(page := context.new_page(), host)
        redeploy(host.folder, f"artykuly/{FLAGSHIP[0]}/")
        return {"first": seconds, "bytes": size, "update": save(page, host)[0]}


def measure(folder):
    site = build_real_site(folder)
    with (
        sync_playwright() as playwright,
        Host(site) as fast_host,
        Host(site, bits_per_second=SLOW_LINE) as slow_host,
    ):
        journey = partial(save_and_update, playwright)
        fast, slow = interleaved(
            3, fast=partial(journey, fast_host), slow=partial(journey, slow_host)
        )
    needed = 8 * slow["bytes"] / SLOW_LINE
    yield compared("Saving the course, 9 Mbit/s: its bytes' time", slow["first"], needed, "s", 1.1)
    yield alone("Its bytes", slow["bytes"] / 1e6, "MB")
    yield alone("Saving it unthrottled", fast["first"], "s")
    yield alone("Updating it after one page has changed, 9 Mbit/s", slow["update"], "s", 1)
