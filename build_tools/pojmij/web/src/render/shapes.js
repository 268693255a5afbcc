// The shapes of dots, which tell classes apart without colour, and of arrows' heads.
import {
  symbolCircle,
  symbolDiamond2,
  symbolPlus,
  symbolSquare,
  symbolStar,
  symbolTimes,
  symbolTriangle,
  symbolWye,
} from "d3-shape";
import { colour, key } from "./paint.js";
import { point, tenths } from "./sketch.js";

export const HOLLOW_WIDTH = 1.75;

/**
 * A triangle on its tip.
 * @type {import("d3-shape").SymbolType}
 */
const wedge = {
  draw(context, size) {
    const third = Math.sqrt(size / Math.sqrt(27));
    context.moveTo(0, 2 * third);
    context.lineTo(-Math.sqrt(3) * third, -third);
    context.lineTo(Math.sqrt(3) * third, -third);
    context.closePath();
  },
};

/** @type {Record<Kit.DotsMark["shape"], {type: import("d3-shape").SymbolType, hollow?: boolean}>} */
export const SHAPES = {
  circle: { type: symbolCircle },
  triangle: { type: symbolTriangle },
  square: { type: symbolSquare },
  cross: { type: symbolTimes, hollow: true },
  diamond: { type: symbolDiamond2 },
  ring: { type: symbolCircle, hollow: true },
  plus: { type: symbolPlus, hollow: true },
  wedge: { type: wedge },
  star: { type: symbolStar },
  wye: { type: symbolWye },
};

/**
 * A shape's path in steps from its centre, so that it can follow any point.
 * @type {(shape: Kit.DotsMark["shape"], area: number) => string}
 */
function steps(shape, area) {
  let [d, pen] = ["", [0, 0]];
  /** @type {(command: string) => (x: number, y: number) => void} */
  const step = (command) => (x, y) => {
    const to = [tenths(x), tenths(y)];
    d += command + point(to[0] - pen[0], to[1] - pen[1]);
    pen = to;
  };
  const context = {
    moveTo: step("m"),
    lineTo: step("l"),
    closePath() {
      d += "z";
    },
    /** @type {(x: number, y: number, width: number) => void} */
    rect(x, y, width) {
      d += `m${point(x, y)}h${tenths(width)}v${tenths(width)}h${-tenths(width)}z`;
    },
    arc() {
      const r = pen[0];
      d += `a${r},${r} 0 1 1 ${-2 * r},0a${r},${r} 0 1 1 ${2 * r},0`;
    },
  };
  SHAPES[shape].type.draw(/** @type {any} */ (context), area);
  return d;
}

/** A mark's dots are mostly of one size. @type {Record<string, {radius: number, d: string}>} */
const latest = {};

/**
 * The path of a dot that is as large as a circle of this radius. A `transform` for each of a
 * thousand dots would cost the browser more than painting them.
 * @type {(x: number, y: number, shape: Kit.DotsMark["shape"], radius: number) => string}
 */
export function outlineAt(x, y, shape, radius) {
  if (latest[shape]?.radius !== radius)
    latest[shape] = { radius, d: steps(shape, Math.PI * radius ** 2) };
  return `M${point(x, y)}${latest[shape].d}`;
}

/**
 * The attributes of a `path` around (0, 0).
 * @type {(shape: Kit.DotsMark["shape"], paint: string, area?: number) => import("./sketch.js").Attributes}
 */
export function glyph(shape, paint, area = 56) {
  const line = { fill: "none", stroke: paint, "stroke-width": HOLLOW_WIDTH };
  return { d: steps(shape, area), ...(SHAPES[shape].hollow ? line : { fill: paint }) };
}

/** @type {(from: {x: number, y: number}, tip: {x: number, y: number}, length: number, angle: number) => string} */
export function arrowHead(from, tip, length, angle) {
  const heading = Math.atan2(tip.y - from.y, tip.x - from.x);
  const [left, right] = [heading - angle, heading + angle].map((turn) =>
    point(tip.x - length * Math.cos(turn), tip.y - length * Math.sin(turn)),
  );
  return `M${left}L${point(tip.x, tip.y)}L${right}`;
}

/** @param {Kit.ClassLook[]} looks */
export const classKeys = (looks) =>
  looks.flatMap(({ label, shape, tone }) => key(label, "path", glyph(shape, colour(tone))));
