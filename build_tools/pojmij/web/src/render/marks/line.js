import { line as polyline } from "d3-shape";
import { sketch } from "../sketch.js";
import { indices, keyColour, position, ROUND, stroke, strokeKey } from "./shared.js";

/** @type {import("./shared.js").MarkKind<Kit.LineMark>} */
export const line = {
  draw(mark, scales) {
    const [x, y] = position(mark, scales);
    const trace = polyline(x, y).defined((at) => Number.isFinite(x(at) + y(at)));
    const paint = { ...stroke(mark), ...ROUND, stroke: keyColour(mark) };
    return sketch("g", paint, [sketch("path", { d: trace.digits(1)(indices(mark)) })]);
  },
  keys: strokeKey,
};
