import { key, pick } from "../paint.js";
import { glyph, HOLLOW_WIDTH, outlineAt, SHAPES } from "../shapes.js";
import { sketch } from "../sketch.js";
import { colours, fill, keyColour, position, shapes } from "./shared.js";

/** @type {import("./shared.js").MarkKind<Kit.DotsMark>} */
export const dots = {
  overhang: 8,
  draw(mark, scales) {
    const { shape, size, opacity } = mark;
    const paint = SHAPES[shape].hollow
      ? {
          fill: "none",
          stroke: colours(mark),
          "stroke-opacity": opacity,
          "stroke-width": HOLLOW_WIDTH,
        }
      : fill(mark);
    return shapes(mark, position(mark, scales), paint, ([cx, cy], at) =>
      shape === "circle" || shape === "ring"
        ? sketch("circle", { cx, cy, r: pick(size, at) })
        : sketch("path", { d: outlineAt(cx, cy, shape, pick(size, at)) }),
    );
  },
  keys: (mark) => key(mark.label, "path", glyph(mark.shape, keyColour(mark))),
};
