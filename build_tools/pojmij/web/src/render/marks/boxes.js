import { swatch } from "../paint.js";
import { colours, corners, fill, keyColour, rectangle, shapes } from "./shared.js";

const OUTLINE = { fill: "none", "stroke-width": 2 };

/** @type {import("./shared.js").MarkKind<Kit.BoxesMark>} */
export const boxes = {
  draw(mark, scales) {
    const paint = mark.outline ? { ...OUTLINE, stroke: colours(mark) } : fill(mark);
    const inset = mark.outline ? 0 : 0.4;
    return shapes(mark, corners(mark, scales), paint, (ends) => rectangle(ends, inset, inset));
  },
  keys(mark) {
    const tone = keyColour(mark);
    return swatch(mark.label, mark.outline ? { ...OUTLINE, stroke: tone } : { fill: tone });
  },
};
