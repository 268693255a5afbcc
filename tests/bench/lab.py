"""From choosing a file in the lab, with Python loaded, to the first result and to all of them."""

from functools import partial
from random import Random

from playwright.sync_api import sync_playwright

from bench.report import alone, interleaved
from bench.startup import new_visitor
from support.lab_tables import customers
from support.reader import Demo
from support.sample_tables import written
from support.server import Host
from support.sites import Site, fence

FIRST_SECONDS, ALL_SECONDS = 1, 5
TABLES = {"2 classes": 2, "3 classes": 3, "a number": 0}
ROWS_IN_25_MB = 150_000
# Milliseconds from the file's arrival to the first result, and to the last.
WATCH = """(demo) => {
  const view = demo.querySelector("[data-view]");
  globalThis.timed = new Promise((done) => {
    const listen = () => {
      const start = performance.now();
      let first;
      new MutationObserver(() => {
        const isNew = demo.querySelector("select[name=label]").value === "wynik";
        if (!isNew || !/najlepiej/i.test(view.querySelector(".view-note").textContent)) return;
        first ??= performance.now() - start;
        if (!view.hasAttribute("data-stale")) done([first, performance.now() - start]);
      }).observe(view, { attributes: true, childList: true, subtree: true });
    };
    demo.addEventListener("change", listen, { once: true, capture: true });
  });
}"""


def wide(count, columns, classes):
    """Each class is a cloud around its own centre."""
    random = Random(0)
    centres = [[random.gauss(0, 0.35) for _ in range(columns)] for _ in range(classes)]
    rows = (
        [*(f"{random.gauss(x, 1):.2f}" for x in centres[at % classes]), f"klasa {at % classes}"]
        for at in range(count)
    )
    return [[*(f"x{at}" for at in range(columns)), "wynik"], *rows]


def analyse(playwright, host, rows):
    file = {"name": "dane.csv", "mimeType": "text/csv", "buffer": written(rows, ";").encode()}
    with new_visitor(playwright) as context:
        (page := context.new_page()).goto(f"{host.url}artykuly/lab/")
        demo = Demo(page, "lab").live()
        with page.expect_file_chooser() as chooser:
            demo.element.locator("input[type=file]").press("Enter")
        page.wait_for_timeout(1000)  # finding the file
        demo.element.evaluate(WATCH)
        chooser.value.set_files(file)
        first, last = page.evaluate("timed")
    return {"first": first / 1000, "all": last / 1000}


def measure(folder):
    site = Site(folder)
    site.borrow("content/data/penguin_table.py")
    site.article("lab", fence("demo", "name: lab"))
    with sync_playwright() as playwright, Host(site.build()) as host:
        for name, classes in TABLES.items():
            rows = customers(1000, classes=classes)
            [run] = interleaved(3, ours=partial(analyse, playwright, host, rows))
            title = f"The lab, 1,000 rows of 15 mixed columns, {name}"
            yield alone(f"{title}: first result", run["first"], "s", FIRST_SECONDS)
            yield alone(f"{title}: all results", run["all"], "s", ALL_SECONDS)
        for name, rows in (
            ("2,000 rows of 199 columns, 20 classes", wide(2000, 199, 20)),
            ("25 MB of mixed columns", customers(ROWS_IN_25_MB)),
        ):
            run = analyse(playwright, host, rows)
            yield alone(f"The lab, {name}: first result", run["first"], "s")
            yield alone(f"The lab, {name}: all results", run["all"], "s")
