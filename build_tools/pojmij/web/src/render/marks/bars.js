import { swatch } from "../paint.js";
import { fill, fromBase, keyColour, rectangle, shapes } from "./shared.js";

/** @type {import("./shared.js").MarkKind<Kit.BarsMark>} */
export const bars = {
  overhang: 0,
  draw: (mark, scales) =>
    shapes(mark, fromBase(mark, scales), fill(mark), (ends) =>
      mark.horizontal
        ? rectangle(ends, 0, -scales.y.band / 2)
        : rectangle(ends, -scales.x.band / 2, 0),
    ),
  keys: (mark) => swatch(mark.label, { fill: keyColour(mark) }),
};
