// Text in pictures. The build has no fonts to measure with, so its width is estimated.
import { moved, sketch } from "./sketch.js";

export const FONT_SIZE = 12;

/** @typedef {import("./sketch.js").Attributes} Attributes */

/** In ems, for the pictures' typeface. @type {[RegExp, number][]} */
const LETTERS = [
  [/[ijlłI.,:;!'| ]/, 0.29],
  [/[frt()[\]/]/, 0.39],
  [/[mw…]/, 0.89],
  [/[acekszvxyąćęśźż_]/, 0.575],
  [/\p{Ll}/u, 0.615],
  [/[MW%@—]|[^\0-\u22ff]/u, 1],
  [/[EFJLŁPRSŚTZŹŻĘB]|\P{Lu}/u, 0.66],
];

/** @type {(text: string, size: number) => number} */
export function lengthOf(text, size) {
  let ems = 0;
  for (const letter of text) ems += LETTERS.find(([kind]) => kind.test(letter))?.[1] ?? 0.76;
  return ems * size;
}

/**
 * The room to leave for the longest of these. It counts letters, so a changing figure moves nothing.
 * @param {string[]} texts
 */
export const widthOf = (texts, size = FONT_SIZE) =>
  0.575 * size * Math.max(0, ...texts.map((text) => text.length));

/**
 * Cuts a text that is longer than `room`.
 * @type {(text: string, room: number, size: number) => string}
 */
export function fitted(text, room, size) {
  if (lengthOf(text, size) <= room) return text;
  let [kept, left] = ["", room - lengthOf("…", size)];
  for (const letter of text) {
    left -= lengthOf(letter, size);
    if (left < 0) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
}

/**
 * Breaks a text after spaces and hyphens, into lines that fit `room` if its words do.
 * @type {(text: string, room: number) => string}
 */
export function wrapped(text, room) {
  const lines = [""];
  for (const word of text.split(/(?<=[ -])/)) {
    const line = lines[lines.length - 1];
    if (line && lengthOf((line + word).trimEnd(), FONT_SIZE) > room) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd()).join("\n");
}

/**
 * Lines of text that are centred on a point, or hang from it.
 * @type {(text: string, x: number, y: number, hangs?: boolean) => import("./sketch.js").Sketch}
 */
export function textAt(text, x, y, hangs = false) {
  const lines = text.split("\n");
  const first = hangs ? 0.71 : 0.32 - (lines.length - 1) / 2;
  const baseline = (at = 0) => `${(first + at).toFixed(2)}em`;
  const rows = lines.map((line, at) => sketch("tspan", { x: 0, y: baseline(at) }, line));
  return sketch("text", { transform: moved(x, y), y: baseline() }, lines.length > 1 ? rows : text);
}

/** A rim that keeps text legible over lines. @param {number} width */
export const halo = (width) => ({
  stroke: "var(--surface)",
  "stroke-width": width,
  "stroke-linejoin": "round",
  "paint-order": "stroke",
});

/** @type {(text: string, x: number, y: number, attributes: Attributes) => import("./sketch.js").Sketch} */
export const haloed = (text, x, y, attributes) =>
  sketch("text", { x, y, dy: "0.35em", ...halo(4), ...attributes }, text);
