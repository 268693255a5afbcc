// Draws a `Table` control and the preview that Python sends for it.
import { caption } from "../controls/kind.js";
import { find, h } from "../dom.js";
import { MAX_MEGABYTES, SEPARATORS } from "./limits.js";
import { isOwn } from "./token.js";

/**
 * @typedef {[string | number, string][]} Options
 * @typedef {object} Preview what `pojmij_lab/tables.py` tells about a table
 * @property {string} token
 * @property {string} credit
 * @property {string} size
 * @property {string} [sheet]
 * @property {string[]} [sheets]
 * @property {string} [encoding]
 * @property {string} [separator]
 * @property {string} [quotes]
 * @property {number | null} header
 * @property {number} headers how many rows could be the header
 * @property {{name: string, type: string, types: Options}[]} columns
 * @property {string[][]} rows each starts with its number
 */

/** The reader's own table in the menu of sources. */
export const OWN = "{own}";
const PRIVATE = "Link nie zawiera twojej tabeli ani ustawień.";
const ENCODINGS = {
  "utf-8": "UTF-8",
  "windows-1250": "Windows-1250",
  "iso-8859-2": "ISO-8859-2",
  "windows-1252": "Windows-1252",
  "utf-16le": "UTF-16",
  "utf-16be": "UTF-16 BE",
};
const QUOTES = { enclose: "otacza pola", plain: "zwykły znak" };
/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** @type {(label: string, input: HTMLElement) => HTMLElement} */
const field = (label, input) => h("label", {}, caption(label), input);

/** @type {(attributes: import("../dom.js").Attributes, options: Options, chosen: unknown) => HTMLElement} */
function menu(attributes, options, chosen) {
  const items = options.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", attributes, items);
}

/** @type {(spec: Kit.TableSpec, value: string, change: Partial<Kit.Adjustment>) => HTMLElement[]} */
export function tableControl({ label, samples }, value, { preview }) {
  /** @type {Options} */
  const sources = value ? samples : [["", "brak"], ...samples];
  const file = h("input", { type: "file", class: "visually-hidden", "data-table": "file" });
  const paste = h("textarea", {
    rows: 1,
    spellcheck: "false",
    placeholder: "Ctrl+V",
    "data-table": "paste",
  });
  const hint = `Plik (CSV, TSV lub XLSX, do ${MAX_MEGABYTES} MB) możesz też tu przeciągnąć. Zostanie w przeglądarce.`;
  const details = h("details", { class: "table-preview", hidden: true }, h("summary"), h("div"));
  const credit = h("p", { class: "table-hint", "data-credit": true });
  if (preview) fillPreview(details, credit, /** @type {Preview} */ (preview));
  return [
    h(
      "div",
      // Until the script has looked, the form may hold a table from the history.
      { class: "table-sources", "data-private": PRIVATE },
      field(label, menu({ "data-table": "source" }, sources, value)),
      h("label", { class: "button table-file" }, "Wybierz plik", file),
      field("albo wklej komórki z arkusza", paste),
    ),
    h("p", { class: "table-hint" }, hint),
    h("p", { class: "table-status", role: "status" }),
    details,
    credit,
  ];
}

/**
 * Makes the menu of sources name a sample, or the reader's table.
 * @type {(node: HTMLElement, source: string, ownName?: string) => void}
 */
export function showSource(node, source, ownName) {
  const [sources, list] = [find(node, ".table-sources"), find(node, "[data-table=source]")];
  if (source === OWN) {
    find(list, `[value="${OWN}"]`)?.remove();
    list.append(h("option", { value: OWN }, ownName));
    sources.dataset.private = PRIVATE;
  } else delete sources.dataset.private;
  list.value = source;
}

/** @param {Preview} preview */
function settings(preview) {
  /** @type {(label: string, key: keyof Preview, options: Options) => HTMLElement} */
  const setting = (label, key, options) =>
    field(label, menu({ "data-table": key }, options, preview[key]));
  /** @type {Options} */
  const lines = Array.from({ length: preview.headers }, (_, at) => [at + 1, `wiersz ${at + 1}`]);
  return h(
    "div",
    { class: "table-settings" },
    preview.sheets
      ? setting(
          "Arkusz",
          "sheet",
          preview.sheets.map((name) => [name, name]),
        )
      : [
          setting("Kodowanie", "encoding", Object.entries(ENCODINGS)),
          setting("Separator", "separator", Object.entries(SEPARATORS)),
          setting("Cudzysłów", "quotes", Object.entries(QUOTES)),
        ],
    lines.length > 0 && setting("Nagłówek", "header", [...lines, [0, "brak"]]),
  );
}

/** @type {(preview: Preview, editable: boolean) => HTMLElement} */
function firstRows({ columns, rows }, editable) {
  const heads = columns.map(({ name, type, types }, at) => {
    const attributes = {
      "data-table": `type:${at}`,
      "aria-label": `Typ kolumny ${name}`,
      "aria-invalid": type ? null : "true",
    };
    return h("th", { scope: "col" }, name, editable && menu(attributes, types, type));
  });
  const body = rows.map(([line, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, line),
      cells.map((text) => h("td", {}, text)),
    ),
  );
  const table = h(
    "table",
    { class: "table-rows" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "nr"), heads)),
    h("tbody", {}, body),
  );
  const attributes = { class: "scrolls", tabindex: 0, role: "group" };
  return h("div", { ...attributes, "aria-label": "Pierwsze wiersze tabeli" }, table);
}

/** @type {(details: HTMLElement, credit: HTMLElement, preview: Preview) => void} */
function fillPreview(details, credit, preview) {
  const parts = [
    (preview.encoding || preview.sheets) && settings(preview),
    preview.size && firstRows(preview, isOwn(preview.token)),
  ];
  find(details, "div").replaceChildren(...parts.filter(Boolean));
  details.toggleAttribute("hidden", !parts.some(Boolean));
  find(details, "summary").textContent = preview.size ? `Podgląd: ${preview.size}` : "Podgląd";
  credit.textContent = preview.credit && `Dane: ${preview.credit}`;
}

/** @type {(node: HTMLElement, preview: Preview) => void} */
export function showPreview(node, preview) {
  find(node, ".table-status").textContent = "";
  const signature = JSON.stringify(preview);
  if (drawnFrom.get(node) === signature) return;
  drawnFrom.set(node, signature);
  const details = find(node, "details");
  const focused =
    details.contains(document.activeElement) && document.activeElement?.getAttribute("data-table");
  const scrolled = find(details, ".scrolls")?.scrollLeft;
  fillPreview(details, find(node, "[data-credit]"), preview);
  if (isOwn(preview.token)) details.open = true;
  if (scrolled) find(details, ".scrolls")?.scrollTo(scrolled, 0);
  if (focused) find(details, `[data-table="${focused}"]`)?.focus();
}
