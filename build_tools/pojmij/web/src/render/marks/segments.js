import { arrowHead } from "../shapes.js";
import { point, sketch } from "../sketch.js";
import { corners, shapes, stroke, strokeKey } from "./shared.js";

const HEAD = { length: 26 / 3, angle: (25 * Math.PI) / 180 };

/** @type {import("./shared.js").MarkKind<Kit.SegmentsMark>} */
export const segments = {
  draw(mark, scales) {
    const paint = {
      ...stroke(mark),
      "stroke-linejoin": "bevel",
      "stroke-linecap": mark.head && "round",
    };
    return shapes(mark, corners(mark, scales), paint, ([x, y, x2, y2]) => {
      const length = Math.min(HEAD.length * Math.sqrt(mark.width), Math.hypot(x2 - x, y2 - y) / 3);
      const head = mark.head ? arrowHead({ x, y }, { x: x2, y: y2 }, length, HEAD.angle) : "";
      return sketch("path", { d: `M${point(x, y)}L${point(x2, y2)}${head}` });
    });
  },
  keys: (mark) => strokeKey(mark, mark.head ? "M-9,0H7M2,-4L7,0L2,4" : undefined),
};
