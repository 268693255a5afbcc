// Draws one chart at one size.
import { kindOf } from "../marks/index.js";
import { sketch, tenths } from "../sketch.js";
import { axes } from "./axes.js";
import { resolveFrame, scalesOf } from "./frame.js";

/**
 * @typedef {import("../sketch.js").Sketch} Sketch
 * @typedef {import("../picture.js").Scales} Scales
 */

/**
 * Clips to the frame with a nested `svg`: a clip path's id would differ between builds.
 * @type {(group: Sketch, scales: Scales, margin: number) => Sketch}
 */
function clipped(group, scales, margin) {
  const [[x, width], [y, height]] = [scales.x, scales.y].map(({ range: [from, to] }) =>
    [Math.min(from, to) - margin, Math.abs(to - from) + 2 * margin].map(tenths),
  );
  return sketch("svg", { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` }, [group]);
}

/** @type {(mark: Kit.Mark, position: number, scales: Scales) => Sketch} */
function layerOf(mark, position, scales) {
  const { draw, overhang = 1.5 } = kindOf(mark);
  const group = draw(mark, scales);
  if ("sets" in mark && mark.sets) group.attributes["data-mark"] = position;
  else if ("tip" in mark && mark.tip) group.attributes["data-tips"] = true;
  return sketch("g", {}, [overhang === Infinity ? group : clipped(group, scales, overhang)]);
}

/** @type {import("../picture.js").PictureKind<Kit.ChartPiece>["draw"]} */
export function plot(item, size) {
  const frame = resolveFrame(item, size);
  const scales = scalesOf(frame);
  const marks = item.marks.map((mark, at) => layerOf(mark, at, scales));
  return { layers: [axes(frame, scales), ...marks], scales };
}
