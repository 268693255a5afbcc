"""How fast demos repaint, and how much a page weighs."""

from statistics import quantiles

from playwright.sync_api import sync_playwright

from bench.builds import MKDOCS
from bench.processes import build_real_site, timed
from bench.report import alone, compared
from bench.startup import SLOW_LINE, new_visitor
from bench.synthetic import make_site, stock_copy
from support.reader import PHONE, SAVE_DATA, Demo, demo_pages, follow_link
from support.server import Host

PAINT = 33
# From the input event to the end of the frame that shows its view or a draft of it,
# for each control in turn.
REPAINTS = """async (demo) => {
  const view = demo.querySelector("[data-view]");
  const afterPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const edited = (input) => input.dispatchEvent(new Event("input", { bubbles: true }));
  const press = (node, ...keys) => {
    const stop = node.querySelector("[role=application]");
    for (const key of keys) stop.dispatchEvent(new KeyboardEvent("keydown", { key }));
  };
  const arrow = (turn) => "Arrow" + ["Right", "Up", "Left", "Down"][(turn >> 1) % 4];
  const native = (node, turn, share) => {
    const inputs = [...node.querySelectorAll("[name]")];
    const input = inputs.find((each) => !each.checked) ?? inputs[0];
    const step = +input.step || 1;
    const steps = (input.max - input.min) / step;
    if (["radio", "checkbox"].includes(input.type)) input.checked = !input.checked;
    else if (input.options) input.selectedIndex = Math.floor(share * input.options.length);
    else if (input.max) input.value = +input.min + Math.round(steps * share) * step;
    else input.value += " nagroda "[turn % 9];
    edited(input);
  };
  const simple = ["choice", "many", "play", "seed", "slider", "steps", "text", "toggle"];
  const moves = {
    ...Object.fromEntries(simple.map((kind) => [kind, native])),
    // The first turn adds a point where one can be added, and takes one in hand.
    points: (node, turn) => press(node, ...(turn > 1 ? [] : ["Enter", " "]), arrow(turn)),
    pad: (node, turn) => press(node, turn > 1 ? arrow(turn) : " "),
    matrix(node, turn) {
      // Its rule names both ends of its range.
      const rule = node.querySelector(".control-rule").textContent;
      const ends = rule.match(/od (.+?) do (.+?)[,.](?!\\d)/);
      const fields = node.querySelectorAll("td input");
      const field = fields[turn % fields.length];
      const [low, high] = ends.slice(1).map((end) => end.replace(/\\s/g, ""));
      field.value = field.value === high ? low : high;
      edited(field);
    },
    fields(node, turn) {
      const fields = node.querySelectorAll("[data-field]");
      const field = fields[turn % fields.length];
      if (!field) return;
      if (field.options) field.selectedIndex = (field.selectedIndex + 1) % field.options.length;
      else field.value = turn;
      edited(field);
    },
    // Reading a table is a long job, not a repaint.
    table() {},
  };
  const times = {};
  for (const { dataset } of [...demo.querySelectorAll("[data-control]")]) {
    if (!moves[dataset.kind]) throw new Error(`no way to move a control of kind ${dataset.kind}`);
    for (let turn = 1; turn <= 10; turn++) {
      const node = demo.querySelector(`[data-control="${dataset.control}"]`);
      if (!node.querySelector("[name]:enabled")) break;
      const share = (turn * 0.618) % 1;
      const start = performance.now();
      moves[dataset.kind](node, turn, share);
      if (!view.hasAttribute("data-stale")) continue;
      await when(() => view.matches(":not([data-stale]), [data-draft]"));
      await afterPaint();
      (times[dataset.control] ??= []).push(performance.now() - start);
      while (view.hasAttribute("data-stale")) await afterPaint();
      await new Promise((done) => setTimeout(done, 20 + 17 * share));
    }
    demo.querySelector("[data-action=reset]").click();
    await afterPaint();
    while (view.hasAttribute("data-stale")) await afterPaint();
  }
  return times;
}"""
LAYOUT_SHIFT = """() => new Promise((done) => {
  let total = 0;
  const observer = new PerformanceObserver((list) => {
    for (const shift of list.getEntries()) total += shift.value;
  });
  observer.observe({ type: "layout-shift", buffered: true });
  setTimeout(() => done(total), 300);
})"""


def _p95(times):
    return quantiles(times, n=20, method="inclusive")[-1] if len(times) > 1 else times[0]


def repaints(page, host):
    """Moves each control of each of the site's demos. Yields a demo's name and its times."""
    page.goto(host.url)
    for name, url in demo_pages(host.folder).items():
        if page.url != host.url + url:
            follow_link(page, host.url + url)
        demo = Demo(page, name).live()
        demo.element.locator(".demo-panel").scroll_into_view_if_needed()
        page.wait_for_timeout(500)
        yield name, demo.element.evaluate(REPAINTS)


def measure_paint(folder):
    site = build_real_site(folder)
    with sync_playwright() as playwright, Host(site) as host, new_visitor(playwright) as context:
        for name, times in repaints(context.new_page(), host):
            slow = [control for control, each in times.items() if _p95(each) > PAINT]
            overall = _p95([time for each in times.values() for time in each])
            detail = f" (slowest: {', '.join(slow)})" if slow and overall > PAINT else ""
            yield alone(f"Change to paint, p95: `{name}`{detail}", overall, "ms", PAINT)


def _transferred(host, page):
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(1000)
    return sum(size for _, size in host.requests) / 1000


def measure_weight(folder):
    site = make_site(folder / "ours", 300)
    stock_folder = stock_copy(site, folder / "stock")
    for root in (site.root, stock_folder):
        timed(MKDOCS, root)
    # The words are drawn by frequency, so most titles have a function word.
    titles = (site.page(f"artykuly/a{at}/").h1.get_text().split()[:2] for at in range(11, 300))
    query = " ".join(next(words for words in titles if min(map(len, words)) > 4))
    with sync_playwright() as playwright:
        with Host(stock_folder / "site") as host, new_visitor(playwright) as context:
            (page := context.new_page()).goto(f"{host.url}artykuly/a10/")
            stock = _transferred(host, page)
            index = (
                sum(size for url, size in host.requests if "search" in url or "lunr" in url) / 1000
            )
        with Host(site.output) as host, new_visitor(playwright) as context:
            context.add_init_script(SAVE_DATA)  # or Python would follow, while the reader reads
            (page := context.new_page()).goto(f"{host.url}artykuly/a10/")
            ours = _transferred(host, page)
            page.keyboard.type(f"/{query}", delay=150)
            page.locator("[data-search-results] a").first.wait_for()
            search = _transferred(host, page) - ours
        yield compared("An article's bytes, 300 articles: stock Material", ours, stock, "KB", 0.25)
        yield compared(
            "First search's bytes: stock Material's search files", search, index, "KB", 0.2
        )

        with Host(build_real_site(folder), bits_per_second=SLOW_LINE) as host:
            for device, size in (("desktop", None), ("phone", PHONE["viewport"])):
                with new_visitor(playwright) as context:
                    page = context.new_page()
                    if size:
                        page.set_viewport_size(size)
                    page.goto(f"{host.url}artykuly/naiwny-bayes/")
                    Demo(page, "spam_filter").live()
                    shift = page.evaluate(LAYOUT_SHIFT)
                yield alone(f"Layout shift to a live demo, 9 Mbit/s, {device}", shift, "", 0.02)
