import { pick } from "../paint.js";
import { halo, textAt } from "../text.js";
import { colours, position, shapes } from "./shared.js";

/** @type {import("./shared.js").MarkKind<Kit.LabelsMark>} */
export const labels = {
  overhang: Infinity,
  draw(mark, scales) {
    const paint = { ...halo(3), fill: colours(mark), "text-anchor": mark.anchor };
    return shapes(mark, position(mark, scales), paint, ([x, y], at) =>
      textAt(pick(mark.text, at), x + mark.dx, y + mark.dy),
    );
  },
};
