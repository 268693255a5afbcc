import { area as outline } from "d3-shape";
import { swatch } from "../paint.js";
import { sketch } from "../sketch.js";
import { fromBase, indices, keyColour } from "./shared.js";

/** @type {import("./shared.js").MarkKind<Kit.AreaMark>} */
export const area = {
  overhang: 0,
  draw(mark, scales) {
    const places = fromBase(mark, scales);
    const [x0, y0, x1, y1] = places;
    const trace = outline(x0, y0, y1)
      .x1(x1)
      .defined((at) => places.every((place) => Number.isFinite(place(at))));
    const paint = { fill: keyColour(mark), "fill-opacity": mark.opacity };
    return sketch("g", paint, [sketch("path", { d: trace.digits(1)(indices(mark)) })]);
  },
  keys: (mark) => swatch(mark.label, { fill: keyColour(mark), "fill-opacity": 0.45 }),
};
