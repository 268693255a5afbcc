// `Matrix`: a field for each number. While one holds no number, the control has no value.
import { closest, findAll, h } from "../../dom.js";
import { formatNumber } from "../../format.js";
import { ARROWS } from "../drawing/keys.js";
import { inputOf } from "../kind.js";

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;

/** @type {(spec: Kit.MatrixSpec, text: string) => number | null} */
function read({ low, high, digits }, text) {
  const typed = text.trim().replace(",", ".").replace(/^[−–]/, "-");
  const value = NUMBER.test(typed) ? Number(typed) : Number.NaN;
  return value >= low && value <= high && Number(value.toFixed(digits)) === value ? value : null;
}

/** @type {(spec: Kit.MatrixSpec, value: any, row: number, column: number) => string} */
function textOf({ digits }, value, row, column) {
  const cell = value?.[row]?.[column];
  if (typeof cell !== "number") return "";
  return formatNumber(Number(cell.toFixed(digits))).replace(/\s/g, "");
}

/** @param {Kit.MatrixSpec} spec */
function ruleOf({ low, high, digits }) {
  const range = `od ${formatNumber(low)} do ${formatNumber(high)}`;
  if (!digits) return `Wpisz liczbę całkowitą ${range}.`;
  return `Wpisz liczbę ${range}, najwyżej z ${digits} ${digits > 1 ? "cyframi" : "cyfrą"} po przecinku.`;
}

/** @type {(spec: Kit.MatrixSpec, value: any) => HTMLElement[]} */
function draw(spec, value) {
  const { label, rows, columns, low } = spec;
  /** @type {(row: number, column: number) => HTMLElement} */
  const field = (row, column) =>
    h("input", {
      type: "text",
      value: textOf(spec, value, row, column),
      // A phone's keypad for decimals has no minus.
      inputmode: low < 0 ? null : "decimal",
      "aria-label": `${rows[row] || `Wiersz ${row + 1}`}, ${columns[column] || `kolumna ${column + 1}`}`,
      size: 1,
      spellcheck: "false",
      // Until the script has come, nothing would pass a change on.
      readonly: true,
    });
  const hasNames = rows.some(Boolean);
  const heads = columns.map((name) => h("th", { scope: "col" }, name));
  const body = rows.map((name, row) =>
    h(
      "tr",
      {},
      hasNames && h("th", { scope: "row" }, name),
      columns.map((_, column) => h("td", {}, field(row, column))),
    ),
  );
  const table = h(
    "table",
    { class: "matrix" },
    h("caption", { class: "control-label" }, label),
    columns.some(Boolean) && h("thead", {}, h("tr", {}, hasNames && h("td"), heads)),
    h("tbody", {}, body),
  );
  return [table, h("span", { class: "control-rule" }, ruleOf(spec))];
}

/** @type {(cells: HTMLInputElement[][], event: KeyboardEvent) => void} */
function moveFocus(cells, event) {
  const field = closest(event, "input");
  const [right, up] = ARROWS[event.key === "Enter" ? "ArrowDown" : event.key] ?? [];
  if (right === undefined || up === undefined) return;
  if (event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
  // Within a number that is being corrected, the caret moves first.
  if (right < 0 ? field.selectionStart > 0 : right > 0 && field.selectionEnd < field.value.length) {
    return;
  }
  const row = cells.findIndex((each) => each.includes(field));
  const next = cells[row - up]?.[cells[row].indexOf(field) + right];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** @type {import("../kind.js").RichKind<Kit.MatrixSpec>} */
export default {
  draw,
  mount(node, spec, { signal, announce }) {
    /** @type {HTMLInputElement[][]} */
    const cells = findAll(node, "tbody tr").map((row) => findAll(row, "input"));

    /** @param {HTMLInputElement} field */
    function check(field) {
      const value = read(spec, field.value);
      field.setCustomValidity(value === null ? ruleOf(spec) : "");
      field.setAttribute("aria-invalid", String(value === null));
      return value;
    }

    /** @param {unknown} value */
    function show(value) {
      for (const [row, fields] of cells.entries()) {
        for (const [column, field] of fields.entries()) {
          const text = textOf(spec, value, row, column);
          // "1," stays as it is being typed.
          if (read(spec, field.value) !== read(spec, text) || !text) field.value = text;
          check(field);
        }
      }
    }

    // The form hears this event next, and reads the new value.
    function onInput() {
      const value = cells.map((fields) => fields.map(check));
      const isValid = !value.flat().includes(null);
      inputOf(node).value = JSON.stringify(isValid ? value : null);
      announce(isValid ? "" : ruleOf(spec));
    }

    for (const field of cells.flat()) field.readOnly = false;
    node.addEventListener("input", onInput, { signal });
    node.addEventListener("keydown", (event) => moveFocus(cells, event), { signal });
    node.addEventListener("focusin", (event) => closest(event, "input")?.select(), { signal });
    return { show, adjust: ({ preview }) => preview && show(preview.cells) };
  },
};
