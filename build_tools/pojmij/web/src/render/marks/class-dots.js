import { colour, pick } from "../paint.js";
import { classKeys, HOLLOW_WIDTH, outlineAt, SHAPES } from "../shapes.js";
import { sketch } from "../sketch.js";
import { position, shapes } from "./shared.js";

/** @type {import("./shared.js").MarkKind<Kit.ClassDotsMark>} */
export const classDots = {
  overhang: 8,
  draw(mark, scales) {
    const { looks, opacity } = mark;
    // A rim in the page's colour sets a dot off from its own region, and from its neighbours.
    const rim = { stroke: "var(--surface)", "stroke-width": 0.6 };
    // With `opacity` itself, the browser would paint each dot on a surface of its own.
    const paint = { ...rim, "fill-opacity": opacity, "stroke-opacity": opacity };
    return shapes(mark, position(mark, scales), paint, ([x, y], at) => {
      // The last look is that of class -1.
      const { tone, shape } = looks[mark.classes[at]] ?? looks[looks.length - 1];
      const d = outlineAt(x, y, shape, pick(mark.size, at));
      return SHAPES[shape].hollow
        ? sketch("path", {
            d,
            fill: "transparent",
            stroke: colour(tone),
            "stroke-width": HOLLOW_WIDTH,
          })
        : sketch("path", { d, fill: colour(tone) });
    });
  },
  keys: (mark) => classKeys(mark.looks),
};
