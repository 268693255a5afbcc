"""The reader's wait for a demo, beside a bare page with stock Pyodide."""

import shutil
import tempfile
from contextlib import closing, contextmanager
from functools import partial

from playwright.sync_api import sync_playwright

from bench.processes import build_real_site
from bench.report import compared, interleaved
from pojmij.toolchain import numpy_wheel
from pojmij.toolchain.packages import WEB
from support.browsers import launch_options
from support.reader import DESKTOP, Demo
from support.server import Host

SLOW_LINE = 9_000_000
READING = 8000
FLAGSHIP = ("naiwny-bayes", "double_counting")
# At its own start: the paragraphs before it would also have it train a network.
ON_NUMPY = ("siec-neuronowa", "spiral_network?epoch=0")
STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
const worker = new Worker("worker.js" + location.search, { type: "module" });
window.answered = new Promise((done) => { worker.onmessage = () => done(performance.now()); });
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const wheel = location.search.slice(1);
const python = await loadPyodide({ packages: wheel ? [new URL(wheel, location).href] : [] });
const sum = wheel ? "import numpy; int(numpy.ones(9).sum())" : "sum(range(10))";
postMessage(python.runPython(sum));"""
# Times are taken in the page, from the start of navigation.
WATCH = """
window.when = (test) => new Promise((done) => {
  const observer = new MutationObserver(() => {
    if (test()) { done(performance.now()); observer.disconnect(); }
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
});
const linked = location.hash.split("?")[0] || "*";
window.answered = when(() => document.querySelector(`${linked}[data-state=live]`));
"""
MOVE_SLIDER = """
window.moved = new Promise((done) => addEventListener("DOMContentLoaded", async () => {
  const demo = document.querySelector("[name=double_counting]");
  const [slider, view] = [demo.querySelector("[name=copies]"), demo.querySelector("[data-view]")];
  await new Promise(requestAnimationFrame);
  slider.focus();
  slider.value = 10;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  const time = await when(() => !view.hasAttribute("data-stale"));
  done([time, view.querySelector(".stats").textContent]);
}));
"""
NEXT_ARTICLE = """async () => {
  const [start, old] = [performance.now(), document.querySelector("pojmij-demo")];
  const swapped = when(() => !old.isConnected);
  document.querySelector(".see-also a:not(.permalink)").click();
  await swapped;
  const demo = document.querySelector("pojmij-demo");
  demo.scrollIntoView();
  return (await when(() => demo.dataset.state === "live")) - start;
}"""
SCROLL_TO = """async (demo) => {
  const start = performance.now();
  demo.scrollIntoView();
  const isLive = () => demo.dataset.state === "live";
  return isLive() ? 0 : (await when(isLive)) - start;
}"""
CHECK = """async (cell) => {
  const start = performance.now();
  cell.querySelector("[data-code=run]").click();
  return (await when(() => cell.dataset.state === "live")) - start;
}"""


@contextmanager
def new_visitor(playwright):
    """With a profile on disk, so that caches behave as a reader's do."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        options = launch_options(playwright) | DESKTOP
        with closing(playwright.chromium.launch_persistent_context(profile, **options)) as context:
            context.add_init_script(WATCH)
            context.pages[0].wait_for_timeout(1000)  # the browser's own start-up
            yield context


def visit(context, url):
    page = context.new_page()
    page.goto(url, wait_until="domcontentloaded")
    return page, page.evaluate("answered")


def address_of(slug, demo):
    return f"artykuly/{slug}/#demo-{demo}"


def first_and_return(playwright, host, path):
    with new_visitor(playwright) as context:
        page, first = visit(context, host.url + path)
        page.wait_for_timeout(1500)
        is_flagship = path == address_of(*FLAGSHIP)
        checked = page.locator("[data-kind=exercise]").evaluate(CHECK) if is_flagship else 0
        page.close()
        page, again = visit(context, host.url + path)
        page.wait_for_timeout(1000)
        following = page.evaluate(NEXT_ARTICLE) if is_flagship else 0
    return {"first": first, "checked": checked, "return": again, "next": following}


def slow_first(playwright, host, path):
    is_flagship = path == address_of(*FLAGSHIP)
    with new_visitor(playwright) as context:
        if is_flagship:
            context.add_init_script(MOVE_SLIDER)
        host.requests.clear()
        page, first = visit(context, host.url + path)
        kilobytes = sum(size for _, size in host.requests) / 1000
        moved, figures = page.evaluate("moved") if is_flagship else (0, None)
        if is_flagship:
            live = Demo(page, FLAGSHIP[1]).settled().view.locator(".stats").first
            assert live.text_content() == figures, "the early answer differs from Python's"
    return {"first": first, "moved": moved, "kilobytes": kilobytes}


def after_reading(playwright, host):
    """The demo is not the page's first, so its own files are still to come."""
    with new_visitor(playwright) as context:
        page = context.new_page()
        page.goto(f"{host.url}artykuly/{FLAGSHIP[0]}/", wait_until="domcontentloaded")
        page.wait_for_timeout(READING)
        return {"wait": Demo(page, FLAGSHIP[1]).element.evaluate(SCROLL_TO)}


def stock_site(folder):
    """Returns the name of NumPy's wheel in it."""
    shutil.copytree(WEB / "node_modules/pyodide", folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.js").write_text(STOCK_WORKER)
    name = f"numpy-{numpy_wheel.VERSION}-cp314-cp314-{numpy_wheel.PLATFORM}.whl"
    (folder / name).write_bytes(numpy_wheel.wheel())
    return name


def measure(folder):
    site, wheel = build_real_site(folder), stock_site(folder / "stock")
    with sync_playwright() as playwright, Host(site) as host, Host(folder / "stock") as stock_host:

        def run(rounds, journey, **more):
            ours, stock = (
                partial(journey, playwright, host),
                partial(journey, playwright, stock_host),
            )
            return interleaved(
                rounds,
                ours=partial(ours, address_of(*FLAGSHIP)),
                stock=partial(stock, ""),
                numpy=partial(ours, address_of(*ON_NUMPY)),
                stock_numpy=partial(stock, f"?{wheel}"),
                **more,
            )

        run(1, first_and_return)  # the hosts compress each file once
        ours, stock, numpy, stock_numpy = run(5, first_and_return)
        host.bits_per_second = stock_host.bits_per_second = SLOW_LINE
        slow, slow_stock, slow_numpy, slow_stock_numpy, read = run(
            3, slow_first, read=partial(after_reading, playwright, host)
        )
    for measured, own, peer, target in (
        (
            "After 8 s of reading at 9 Mbit/s: stock's first visit",
            read["wait"],
            slow_stock["first"],
            0.05,
        ),
        (
            "First visit, 9 Mbit/s, to a moved slider's answer: the same",
            slow["moved"],
            slow_stock["first"],
            0.15,
        ),
        (
            "First visit, 9 Mbit/s, to a live demo: the same",
            slow["first"],
            slow_stock["first"],
            0.55,
        ),
        ("First visit, unthrottled: stock's", ours["first"], stock["first"], 0.4),
        ("Return visit: stock's", ours["return"], stock["return"], 0.3),
        ("Next article, to a live demo: stock's return visit", ours["next"], stock["return"], 0.15),
        ("First „Sprawdź”: the same", ours["checked"], stock["return"], 0.3),
        (
            "NumPy, first visit, 9 Mbit/s: stock with the wheel",
            slow_numpy["first"],
            slow_stock_numpy["first"],
            0.55,
        ),
        ("NumPy, return visit: the same", numpy["return"], stock_numpy["return"], 0.3),
    ):
        yield compared(measured, own, peer, "ms", target)
    yield compared(
        "A first visit's bytes: stock's", slow["kilobytes"], slow_stock["kilobytes"], "KB", 0.55
    )
