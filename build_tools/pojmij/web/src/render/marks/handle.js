import { key } from "../paint.js";
import { sketch } from "../sketch.js";
import { across, keyColour } from "./shared.js";

/**
 * The knob of a line is in its middle.
 * @type {(handle: Kit.HandleMark, scales: import("../picture.js").Scales) => {x: number, y: number}}
 */
export function knobOf(handle, scales) {
  /** @type {(value: number | null, scale: import("../picture.js").Scale) => number} */
  const pixel = (value, { apply, range }) =>
    value === null ? (range[0] + range[1]) / 2 : apply(value);
  return { x: pixel(handle.x, scales.x), y: pixel(handle.y, scales.y) };
}

/** @type {import("./shared.js").MarkKind<Kit.HandleMark>} */
export const handle = {
  overhang: Infinity,
  draw(mark, scales) {
    const stroke = keyColour(mark);
    const { x: cx, y: cy } = knobOf(mark, scales);
    const isLine = mark.x === null || mark.y === null;
    return sketch("g", {}, [
      isLine && across(mark, scales, { stroke, "stroke-width": 2 }),
      Number.isFinite(cx + cy) && [
        sketch("circle", { cx, cy, r: 14, fill: stroke, "fill-opacity": 0.15 }),
        sketch("circle", { cx, cy, r: 7, fill: "var(--surface)", stroke, "stroke-width": 3 }),
      ],
    ]);
  },
  keys: (mark) =>
    key(mark.label, "circle", {
      r: 4.5,
      fill: "none",
      stroke: keyColour(mark),
      "stroke-width": 2.5,
    }),
};
