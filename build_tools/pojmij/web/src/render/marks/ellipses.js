import { key, pick } from "../paint.js";
import { point, sketch } from "../sketch.js";
import { fill, indices, keyColour, position, ROUND, shapes, stroke } from "./shared.js";

const POINTS = 60;

/** In the axes' units. @type {(mark: Kit.EllipsesMark, at: number) => number[][]} */
function outline(mark, at) {
  const fields = [mark.x, mark.y, mark.x_radius, mark.y_radius, mark.angle];
  const [x, y, across, up, angle] = fields.map((field) => pick(field, at));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return Array.from({ length: POINTS }, (_, step) => {
    const turn = (2 * Math.PI * step) / POINTS;
    const [u, v] = [across * Math.cos(turn), up * Math.sin(turn)];
    return [x + u * cos - v * sin, y + u * sin + v * cos];
  });
}

/** @type {import("./shared.js").MarkKind<Kit.EllipsesMark>} */
export const ellipses = {
  draw: (mark, scales) =>
    shapes(mark, position(mark, scales), { ...stroke(mark), ...ROUND, ...fill(mark) }, (_, at) => {
      const pixels = outline(mark, at).map(([x, y]) => [scales.x.apply(x), scales.y.apply(y)]);
      const placed = pixels.filter(([x, y]) => Number.isFinite(x + y));
      return sketch("path", { d: `M${placed.map(([x, y]) => point(x, y)).join("L")}Z` });
    }),
  reach(mark) {
    const points = indices(mark).flatMap((at) => outline(mark, at));
    return { x: points.map(([x]) => x), y: points.map(([, y]) => y) };
  },
  keys: (mark) =>
    key(mark.label, "ellipse", {
      rx: 7.5,
      ry: 4.5,
      fill: "none",
      stroke: keyColour(mark),
      "stroke-width": 1.5,
      "stroke-dasharray": mark.dashed && "3 2",
    }),
};
