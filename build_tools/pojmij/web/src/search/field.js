// The header's search field: its keys and its panel. The rest of search loads on first use.
import { loadModule, siteRoot, siteUrl } from "../config.js";
import { closest, find, findAll, h } from "../dom.js";
import { Failure } from "../failure.js";
import { enableHighlights, highlightFound } from "./highlight.js";

const FIELD = ".search input";
const TYPING = "input, textarea, select, [contenteditable]";
/** Milliseconds. A screen reader hears the count once typing pauses, not at every letter. */
const ANNOUNCE_AFTER = 500;
const SAY_BUSY_AFTER = 600;
/** Each query downloads its hits, so a quick typist's half-words are not looked up. */
const TYPING_PAUSE = { word: 120, firstLetters: 300 };

/** @param {string} selector */
const part = (selector) => find(document, `.search ${selector}`);
const links = () => findAll(document, "[data-search-results] a");
const entry = () => siteUrl(part("input").dataset.index);

let latest = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let announcement;
/** @type {Element | null} what had the focus before `/` */
let cameFrom = null;

const isFloating = () => part(".search-box").hasAttribute("data-floating");

function close() {
  latest += 1;
  clearTimeout(announcement);
  part(".search-panel").hidden = true;
  part(".search-panel").removeAttribute("aria-busy");
  part("[role=status]").textContent = "";
}

/** In mid-page the field comes to the reader, who keeps their place. */
function enter() {
  if (!part(".search-box").contains(document.activeElement)) cameFrom = document.activeElement;
  if (part("input").getBoundingClientRect().top < 0) part(".search-box").dataset.floating = "";
  part("input").focus({ preventScroll: true });
  part("input").select();
}

function leave() {
  close();
  if (!isFloating()) return;
  const focused = part(":focus");
  delete part(".search-box").dataset.floating;
  focused?.blur();
  if (focused && cameFrom instanceof HTMLElement) cameFrom.focus({ preventScroll: true });
}

/** @param {Partial<import("./results.js").Content>} content */
function showHits({ match, hits }) {
  const list = part("[data-search-results]");
  list.replaceChildren(hits ?? "");
  if (match) list.dataset.match = match;
  else delete list.dataset.match;
}

/** @param {import("./results.js").Content} content */
function show(content) {
  const { status, notes = [], more } = content;
  const [panel, announcer] = [part(".search-panel"), part("[role=status]")];
  if (panel.contains(document.activeElement)) part("input").focus();
  part(".search-status").textContent = status;
  part(".search-notes").replaceChildren(...notes);
  showHits(content);
  part(".search-more").replaceChildren(more ?? "");
  panel.hidden = false;
  panel.scrollTop = 0;
  clearTimeout(announcement);
  announcement = setTimeout(() => announcer.replaceChildren(status), ANNOUNCE_AFTER);
}

/** @type {(query: string, limit?: number) => Promise<import("./results.js").Content>} */
async function results(query, limit) {
  try {
    const { search, drawResults } = await loadModule("search");
    return drawResults(await search(entry(), query, limit), query, siteRoot);
  } catch {
    const more = h("button", { type: "button", class: "button" }, "Spróbuj ponownie");
    return { status: new Failure("download").message, more };
  }
}

/** @returns {Promise<boolean>} whether the results are shown: the reader may have moved on */
async function run({ limit = 0, pause = 0 } = {}) {
  const [field, panel] = [part("input"), part(".search-panel")];
  const isEmpty = !field.value.trim();
  if (isEmpty) close();
  if (panel.hidden) showHits({});
  if (isEmpty) return false;
  const thisRun = ++latest;
  const isWanted = () => thisRun === latest && field.isConnected;
  panel.setAttribute("aria-busy", "true");
  const timer = setTimeout(() => {
    if (isWanted() && !links().length) show({ status: "Szukam…" });
  }, SAY_BUSY_AFTER);
  if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
  const content = isWanted() && (await results(field.value, limit || undefined));
  clearTimeout(timer);
  if (!content || !isWanted()) return false;
  show(content);
  panel.removeAttribute("aria-busy");
  return true;
}

/** @param {FocusEvent} event */
function onFocus(event) {
  if (!closest(event, ".search")) return leave();
  if (!closest(event, FIELD) || !part(".search-panel").hidden) return;
  // A failure here is met again, and reported, by the first query.
  loadModule("search")
    .then((/** @type {typeof import("./index.js")} */ { open }) => open(entry()))
    .catch(() => {});
  run();
}

/** @param {MouseEvent} event */
async function onClick(event) {
  const button = closest(event, ".search-panel button");
  const link = closest(event, ".search-panel a");
  if (link) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    leave();
    if (link.href === location.href) highlightFound(true);
  } else if (button) {
    const { query, limit } = button.dataset;
    const shown = links().length;
    if (query) part("input").value = query;
    if ((await run({ limit: Number(limit) })) && limit) links()[shown]?.focus();
  } else if (closest(event, FIELD)) {
    if (part(".search-panel").hidden) run();
  } else if (!closest(event, '.search, [href="#szukaj"]')) {
    leave();
  }
}

/** Whether Tab would go on to the header, and so to the top. @param {KeyboardEvent} event */
function tabsOut(event) {
  const stops = findAll(document, ".search input, .search-panel:not([hidden]) :is(a, button)");
  return event.key === "Tab" && event.target === stops.at(event.shiftKey ? 0 : -1);
}

/** @param {KeyboardEvent} event */
async function onKeyInSearch(event) {
  const [field, isOpen] = [part("input"), !part(".search-panel").hidden];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (isFloating() && (event.key === "Escape" || tabsOut(event))) {
    event.preventDefault();
    leave();
  } else if (event.key === "Escape" && isOpen) {
    event.preventDefault(); // the browser would clear the field; a second Escape does
    field.focus();
    close();
  } else if (step) {
    event.preventDefault();
    const isCurrent = isOpen && !part(".search-panel").hasAttribute("aria-busy");
    if (!isCurrent && !(await run())) return;
    const stops = [field, ...links(), ...findAll(document, ".search-more button")];
    stops.at((Math.max(0, stops.indexOf(event.target)) + step) % stops.length).focus();
  } else if (event.target === field) {
    if (event.key === "Enter" && (await run())) links()[0]?.click();
  } else if (/^(\S|Backspace)$/.test(event.key)) {
    field.focus(); // typing goes on from a hit
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // AltGr, which types Polish letters, may be reported as Ctrl with Alt.
  if (event.isComposing || event.metaKey || (event.ctrlKey && !event.altKey)) return;
  if (event.key === "/" && !closest(event, TYPING)) {
    event.preventDefault();
    enter();
  } else if (closest(event, ".search")) {
    onKeyInSearch(event);
  }
}

export function enableSearch() {
  enableHighlights();
  // A demo's own page has no search, and a site's own header may leave it out.
  for (const [type, listener] of Object.entries({
    keydown: onKey,
    focusin: onFocus,
    click: onClick,
  })) {
    document.addEventListener(
      type,
      (event) => part("input") && listener(/** @type {any} */ (event)),
    );
  }
  document.addEventListener("input", (event) => {
    const field = closest(event, FIELD);
    if (field) run({ pause: TYPING_PAUSE[/\S{3}$/.test(field.value) ? "word" : "firstLetters"] });
  });
  // The reader may have been quicker than this script.
  if (document.activeElement?.matches(FIELD)) run();
}
