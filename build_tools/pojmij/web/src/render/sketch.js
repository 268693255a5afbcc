// SVG as plain data. Comparing two sketches is far cheaper than making and comparing elements.
import { svgElement } from "../dom.js";

/**
 * @typedef {import("../dom.js").Attributes} Attributes
 * @typedef {{tag: keyof SVGElementTagNameMap, attributes: Attributes, content: Sketch[] | string}} Sketch
 * @typedef {Sketch | false | "" | null | undefined} Part
 */

const PIXELS = new Set(["x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "width", "height"]);

/** Tenths of a pixel are enough, and halve a first frame. @param {number} pixels */
export const tenths = (pixels) => Math.round(pixels * 10) / 10;

/** @type {(x: number, y: number) => string} */
export const point = (x, y) => `${tenths(x)},${tenths(y)}`;

/** @type {(x: number, y: number) => string} */
export const moved = (x, y) => `translate(${point(x, y)})`;

/**
 * @param {Sketch["tag"]} tag
 * @param {Attributes} attributes left out when false or nullish
 * @param {string | (Part | Part[])[]} content a text, or parts, which are left out when falsy
 * @returns {Sketch}
 */
export function sketch(tag, attributes, content = "") {
  const parts = typeof content === "string" ? content : content.flat().filter((part) => !!part);
  return { tag, attributes, content: parts };
}

/** An attribute's text, or null for none. @type {(name: string, value: Attributes[string]) => string | null} */
export function written(name, value) {
  if (value === false || value == null) return null;
  if (typeof value === "number" && PIXELS.has(name)) return String(tenths(value));
  return value === true ? "" : String(value);
}

/** @type {(drawn: Sketch) => SVGElement} */
export function elementOf({ tag, attributes, content }) {
  const element = svgElement(tag);
  for (const name in attributes) {
    const text = written(name, attributes[name]);
    if (text !== null) element.setAttribute(name, text);
  }
  if (typeof content !== "string") for (const part of content) element.append(elementOf(part));
  else if (content) element.append(content);
  return element;
}
