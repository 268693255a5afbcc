// What every page does about progress. Whatever needs the whole course loads when it has a use.
import { loadModule } from "../config.js";
import { closest, find } from "../dom.js";
import { onPage } from "../page/shown.js";
import { setBadge } from "./badge.js";
import { currentPage, taskOf } from "./current.js";
import { warnUnless } from "./notice.js";
import { followReading } from "./reading.js";
import { saveResult, standingOf } from "./records.js";
import { onStored, progress } from "./storage.js";

/** @param {import("./records.js").Page} page */
function markTasks(page) {
  const { results } = standingOf(page);
  for (const task of page.tasks) {
    const element = document.getElementById(task.anchor);
    const { solved, missed } = results.get(task)?.record ?? {};
    const state = missed ? "missed" : solved ? "done" : undefined;
    if (element) setBadge(element, state, missed ? "Do powtórki" : "Rozwiązane");
  }
}

let hasMarked = false;

function markArticles() {
  const isHome = find(document, "[data-continue]");
  if (!isHome && !find(document, "[data-article]")) return;
  hasMarked ||= progress.entries().some(([slot]) => isHome || slot !== "last");
  if (!hasMarked) return;
  // Marks are an extra: without a network the page is just as usable.
  loadModule("marks")
    .then((/** @type {typeof import("./marks.js")} */ marks) => marks.markCourse())
    .catch(Boolean);
}

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
function openOverview(root, signal) {
  loadModule("progress").then(
    (/** @type {typeof import("./overview.js")} */ overview) => overview.mount(root, signal),
    () => {
      root.dataset.overview = "failed";
    },
  );
}

export function enableProgress() {
  let life = new AbortController();
  onPage(() => {
    life.abort();
    life = new AbortController();
    const page = currentPage();
    const [end, overview] = ["[data-reading]", "[data-overview]"].map((at) => find(document, at));
    if (overview) return openOverview(overview, life.signal);
    const mark = () => {
      markTasks(page);
      markArticles();
    };
    mark();
    onStored(mark, life.signal);
    if (end) followReading(page, end, life.signal);
  });
  document.addEventListener("pojmij-answer", (event) => {
    const element = closest(event, "[data-task]:not([data-review])");
    if (!element) return;
    const page = currentPage();
    warnUnless(saveResult(page, taskOf(page, element), /** @type {CustomEvent} */ (event).detail));
  });
}
