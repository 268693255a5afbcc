// A point of each class, as small as a chart's dot.
import { svgElement } from "../../dom.js";
import { colour } from "../../render/paint.js";
import { glyph, outlineAt } from "../../render/shapes.js";

const RADIUS = 5;

/** @type {(spec: Kit.PointsSpec) => Kit.PointsClass[]} */
export const looksOf = ({ classes, tone, spray }) =>
  classes.length ? classes : [{ label: spray ? "Rysuj" : "Dodaj", tone, shape: "circle" }];

/** One path for all, since a drag draws them again at each move. @type {(look: Kit.PointsClass, pixels: number[][]) => SVGElement} */
export function marksOf({ tone, shape }, pixels) {
  const d = pixels.map(([x, y]) => outlineAt(x, y, shape, RADIUS)).join("");
  return svgElement("path", { ...glyph(shape, colour(tone)), d });
}
