// What the marks share: a shape for each element, and their paint.
import { colour, key, pick } from "../paint.js";
import { sketch } from "../sketch.js";

/**
 * @typedef {import("../sketch.js").Sketch} Sketch
 * @typedef {import("../picture.js").Scales} Scales
 * @typedef {import("../sketch.js").Attributes[string]} Value
 * @typedef {Kit.EllipsesMark | Kit.LineMark | Kit.RuleMark | Kit.SegmentsMark} Stroked
 */
/**
 * @template M
 * @typedef {object} MarkKind
 * @property {(mark: M, scales: Scales) => Sketch} draw
 * @property {(mark: M) => import("../paint.js").Key[]} [keys]
 * @property {(mark: M) => {x: number[], y: number[]}} [reach] what fitted axes must hold, if not x and y
 * @property {number} [overhang] how far past the frame it may reach, in pixels
 */

export const ROUND = { "stroke-linecap": "round", "stroke-linejoin": "round" };

/** @param {Kit.Elements} mark */
export const indices = (mark) => Array.from({ length: mark.count }, (_, at) => at);

/**
 * An element's pixel. It is not finite where the element has no place, as zero on a log scale.
 * @type {(field: Kit.DotsMark["x"] | null, scale: import("../picture.js").Scale) => (at: number) => number}
 */
export const along = (field, scale) => (at) =>
  scale.apply(pick(/** @type {number | string | null} */ (field), at));

/**
 * A group with a shape for each element that has a place: `draw` gets its pixels in `places`.
 * Paint that is the same for all is the group's.
 * @param {Kit.Elements} mark
 * @param {((at: number) => number)[]} places
 * @param {Record<string, Value | Value[]>} paint
 * @param {(pixels: number[], at: number) => Sketch} draw
 */
export function shapes(mark, places, paint, draw) {
  const own = Object.keys(paint).filter((name) => Array.isArray(paint[name]));
  const common = Object.entries(paint).filter(([name]) => !own.includes(name));
  const drawn = indices(mark).map((at) => {
    const pixels = places.map((place) => place(at));
    if (!pixels.every(Number.isFinite)) return null;
    const shape = draw(pixels, at);
    for (const name of own) shape.attributes[name] = pick(paint[name], at);
    if (mark.sets) shape.attributes["data-at"] = at;
    const tip = pick(mark.tip, at);
    if (tip) shape.content = [sketch("title", {}, tip)];
    return shape;
  });
  return sketch("g", /** @type {Record<string, Value>} */ (Object.fromEntries(common)), drawn);
}

/** @type {(mark: Kit.DotsMark | Kit.ClassDotsMark | Kit.LabelsMark | Kit.EllipsesMark | Kit.LineMark, scales: Scales) => ((at: number) => number)[]} */
export const position = (mark, { x, y }) => [along(mark.x, x), along(mark.y, y)];

/** @type {(mark: Kit.BoxesMark | Kit.SegmentsMark, scales: Scales) => ((at: number) => number)[]} */
export const corners = (mark, { x, y }) => [
  along(mark.x, x),
  along(mark.y, y),
  along(mark.x2, x),
  along(mark.y2, y),
];

/**
 * Areas and bars run from a base, along one axis or the other.
 * @type {(mark: Kit.AreaMark | Kit.BarsMark, scales: Scales) => ((at: number) => number)[]}
 */
export function fromBase(mark, scales) {
  const [x, y] = [along(mark.x, scales.x), along(mark.y, scales.y)];
  const base = along(mark.base, mark.horizontal ? scales.x : scales.y);
  return mark.horizontal ? [base, y, x, y] : [x, base, x, y];
}

/** @type {(corners: number[], insetX: number, insetY: number) => Sketch} */
export const rectangle = ([x, y, x2, y2], insetX, insetY) =>
  sketch("rect", {
    x: Math.min(x, x2) + insetX,
    y: Math.min(y, y2) + insetY,
    width: Math.max(0, Math.abs(x2 - x) - 2 * insetX),
    height: Math.max(0, Math.abs(y2 - y) - 2 * insetY),
  });

/**
 * Lines across the whole frame, at the mark's x and at its y.
 * @type {(mark: Kit.RuleMark | Kit.HandleMark, scales: Scales, paint: Record<string, Value | Value[]>) => Sketch[]}
 */
export function across(mark, scales, paint) {
  const [[x1, x2], [y1, y2]] = [scales.x.range, [...scales.y.range].sort((a, b) => a - b)];
  return [
    shapes(mark, [along(mark.x, scales.x)], paint, ([x]) =>
      sketch("line", { x1: x, x2: x, y1, y2 }),
    ),
    shapes(mark, [along(mark.y, scales.y)], paint, ([y]) =>
      sketch("line", { x1, x2, y1: y, y2: y }),
    ),
  ].filter(({ content }) => content.length);
}

/** @param {Kit.Elements} mark */
export const colours = ({ tone }) => (Array.isArray(tone) ? tone.map(colour) : colour(tone));

/** @param {Kit.Elements} mark */
export const keyColour = ({ tone }) => colour(pick(tone, 0) ?? "gray");

/** @param {Stroked} mark */
export const stroke = (mark) => ({
  fill: "none",
  stroke: colours(mark),
  "stroke-width": mark.width,
  "stroke-dasharray": mark.dashed && "5 4",
});

/** @param {Kit.Elements & {opacity: number | number[]}} mark */
export const fill = (mark) => ({ fill: colours(mark), "fill-opacity": mark.opacity });

/** @type {(mark: Stroked, d?: string) => import("../paint.js").Key[]} */
export const strokeKey = (mark, d = "M-9,0H9") =>
  key(mark.label, "path", {
    d,
    fill: "none",
    stroke: keyColour(mark),
    "stroke-width": 2,
    "stroke-dasharray": mark.dashed && "4 3",
  });
