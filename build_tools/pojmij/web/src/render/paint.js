// Colours, legend keys and clicks, as every picture draws them.
import { sketch } from "./sketch.js";

export const KEY = { width: 18, height: 12 };

/**
 * @typedef {import("./sketch.js").Attributes} Attributes
 * @typedef {import("./sketch.js").Sketch} Sketch
 * @typedef {Kit.Stat["tone"] & string} Tone
 * @typedef {{label: string, sample: Sketch}} Key
 */

/** @param {Tone} tone */
export const colour = (tone) => `var(--${tone})`;

/**
 * A legend's key, if there is a label. The sample is drawn around (0, 0).
 * @type {(label: string | null, tag: Sketch["tag"], attributes: Attributes, parts?: Sketch[]) => Key[]}
 */
export function key(label, tag, attributes, parts = []) {
  if (!label) return [];
  const viewBox = [-KEY.width / 2, -KEY.height / 2, KEY.width, KEY.height].join(" ");
  const frame = { ...KEY, viewBox, "aria-hidden": "true" };
  return [{ label, sample: sketch("svg", frame, [sketch(tag, attributes, parts)]) }];
}

/** @type {(label: string | null, paint: Attributes) => Key[]} */
export const swatch = (label, paint) =>
  key(label, "rect", { x: -5, y: -5, width: 10, height: 10, rx: 2, ...paint });

/**
 * A field of a mark or a piece is one value, or one for each element.
 * @type {<T>(field: T | T[], at: number) => T}
 */
export const pick = (field, at) => (Array.isArray(field) ? field[at] : field);

/**
 * The attributes of a node whose click sets controls, as `pointer.js` reads them.
 * @type {(sets: Record<string, any> | null, at: number) => Attributes}
 */
export const clickable = (sets, at) =>
  Object.values(sets ?? {}).some((given) => pick(given, at) !== null) ? { "data-at": at } : {};
