import { h } from "../dom.js";
import { decimals, formatNumber } from "../format.js";
import { caption, inputOf } from "./kind.js";

/**
 * @param {Kit.ControlFields & Partial<Kit.ReadoutFields>} spec
 * @param {Record<string, any>} attributes
 */
export function drawRange({ name, label, unit, percent }, attributes) {
  const own = { "data-unit": unit || null, "data-percent": percent };
  const input = h("input", { type: "range", name, ...attributes, ...own });
  const readout = h("span", { class: "readout", "aria-hidden": "true" });
  return h("label", {}, h("span", { class: "control-head" }, caption(label), readout), input);
}

/** @type {(input: HTMLInputElement, value: number, step?: number) => string} */
function withUnit(input, value, step = 1) {
  const percent = input.hasAttribute("data-percent");
  const text = formatNumber(value, { percent, digits: decimals([step], percent) });
  return [text, input.getAttribute("data-unit")].filter(Boolean).join("\u00a0");
}

/** @param {HTMLElement} node */
const stepsOf = (node) =>
  /** @type {number[]} */ (JSON.parse(inputOf(node).getAttribute("data-values") ?? ""));

/** What every range input with numbers of its own shares. */
export const range = {
  /** @param {HTMLElement} node */
  read: (node) => Number(inputOf(node).value),
  /** @type {(node: HTMLElement, value: any) => void} */
  write(node, value) {
    inputOf(node).value = value;
  },
  /** @param {HTMLElement} node */
  readout(node) {
    const input = inputOf(node);
    return withUnit(input, Number(input.value), Number(input.getAttribute("step")));
  },
};

/** @type {import("./kind.js").Kind<Kit.SliderSpec>} */
export const slider = {
  ...range,
  draw: (spec, value) => drawRange(spec, { min: spec.low, max: spec.high, step: spec.step, value }),
};

/** @type {import("./kind.js").Kind<Kit.StepsSpec>} */
export const steps = {
  draw: (spec, value) =>
    drawRange(spec, {
      min: 0,
      max: spec.values.length - 1,
      step: 1,
      value: spec.values.indexOf(value),
      "data-values": JSON.stringify(spec.values),
    }),
  read: (node) => stepsOf(node)[range.read(node)],
  write(node, value) {
    const distances = stepsOf(node).map((step) => Math.abs(step - value));
    range.write(node, distances.indexOf(Math.min(...distances)));
  },
  readout: (node) => withUnit(inputOf(node), steps.read(node)),
};
