// Where a graph's nodes go, and the curves between them.
import { widthOf } from "../text.js";

export const TEXT = 11;
const HEADING = 20;
const SMALLEST = 28;
const LARGEST = 46;

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {node: Kit.GraphNode, layer: number, width: number, height: number, hasTextInside: boolean}} Place
 */

/** @param {Kit.GraphNode} node */
export const wordsOf = ({ text, value }) => [text ?? "", value ?? ""].filter(Boolean);

/**
 * Layers run from the left, or from the top where their labels have more room that way.
 * @param {Kit.GraphPiece} item
 * @param {import("../picture.js").Size} size
 */
export function layOutGraph({ layers, edges, headings }, size) {
  const crowd = Math.max(...layers.map((layer) => layer.length));
  const written = layers.flat().filter((node) => !node.raster);
  const widest = Math.max(SMALLEST, widthOf(written.flatMap(wordsOf), TEXT) + 12);
  const label = widthOf(
    edges.flatMap(({ label, back }) => [label ?? "", back ?? ""]),
    TEXT,
  );
  const roomAcross =
    size.width / (widest + (layers.length - 1) * (SMALLEST + Math.max(label + 2, 12)));
  const roomDown = Math.min(
    size.height / (layers.length * 30 + (layers.length - 1) * (label ? 22 : 12)),
    size.width / (crowd * (widest + label)),
  );
  const downward = roomAcross < 1 && roomDown > roomAcross;

  const aside = headings ? (downward ? widthOf(headings, TEXT) + 8 : HEADING) : 0;
  const [breadth, length] = downward
    ? [size.width - aside, size.height]
    : [size.height - aside, size.width];
  const lane = Math.min(breadth / crowd, downward ? 150 : 96);
  const hasRasters = layers.some((layer) => layer.some((node) => node.raster));
  const side = Math.max(
    2,
    Math.min(
      hasRasters ? LARGEST : 36,
      lane * 0.86,
      (length / layers.length) * 0.6,
      label && !downward ? Math.max(SMALLEST, length / layers.length - label - 8) : Infinity,
    ),
  );
  const boxes = layers.map((layer) =>
    layer.map((node) => {
      const words = wordsOf(node);
      const hasTextInside = !node.raster && side >= words.length * 12.5;
      return {
        node,
        hasTextInside,
        height: side,
        width: hasTextInside ? Math.max(side, widthOf(words, TEXT) + 10) : side,
      };
    }),
  );
  // The first and last layers keep their words outside, towards the edge, if not inside.
  const [start, end] = [0, layers.length - 1].map((at) => {
    const reaches = boxes[at].map(({ node, width, height, hasTextInside }) => {
      const outside =
        hasTextInside || !wordsOf(node).length
          ? 0
          : downward
            ? 16
            : widthOf([wordsOf(node).join(" ")], TEXT) + 5;
      return (downward ? height : width) / 2 + outside;
    });
    return Math.max(...reaches, downward ? 0 : widthOf([headings?.[at] ?? ""], TEXT) / 2) + 2;
  });
  const step = Math.min((length - start - end) / Math.max(1, layers.length - 1), 220);
  const first = start + (length - start - end - step * (layers.length - 1)) / 2;
  /** @type {(along: number, across: number) => Point} */
  const point = (along, across) => (downward ? { x: across, y: along } : { x: along, y: across });
  /** @type {Place[]} */
  const places = boxes.flatMap((own, layer) => {
    const spacing = Math.min(breadth / own.length, Math.max(lane, label ? 120 : 64));
    return own.map((box, at) => ({
      ...box,
      layer,
      ...point(first + layer * step, aside + breadth / 2 + (at - (own.length - 1) / 2) * spacing),
    }));
  });
  const titles = (headings ?? []).map((text, at) => ({
    text,
    ...point(first + at * step, downward ? aside / 2 : 7),
  }));
  return { places, titles, downward, step };
}

/**
 * The four points of the Bézier curve between two nodes' rims. It bows round a node in its way.
 * @type {(from: Place, to: Place, places: Place[], downward: boolean) => Point[]}
 */
export function curveBetween(from, to, places, downward) {
  const isAlong = from.layer !== to.layer;
  const [main, cross] = /** @type {("x" | "y")[]} */ (
    downward === isAlong ? ["y", "x"] : ["x", "y"]
  );
  const half = (/** @type {Place} */ place, axis = main) =>
    (axis === "x" ? place.width : place.height) / 2;
  const sign = Math.sign(to[main] - from[main]);
  const [start, end] = [from[main] + sign * half(from), to[main] - sign * half(to)];
  let bow = 0;
  if (Math.abs(to.layer - from.layer) > 1) {
    for (const place of places) {
      const share = (place.layer - from.layer) / (to.layer - from.layer);
      const miss = from[cross] + share * (to[cross] - from[cross]) - place[cross];
      const clearance = half(place, cross) + 10;
      if (share > 0 && share < 1 && Math.abs(miss) < clearance)
        bow = ((miss < 0 ? -clearance : clearance) - miss) / (3 * share * (1 - share));
    }
  }
  const lean = (to[cross] - from[cross]) * 0.15;
  const alongs = [0, 0.4, 0.6, 1].map((share) => start + share * (end - start));
  const acrosses = [from[cross], from[cross] + lean + bow, to[cross] - lean + bow, to[cross]];
  return alongs.map((along, at) =>
    main === "x" ? { x: along, y: acrosses[at] } : { x: acrosses[at], y: along },
  );
}

/** @type {(curve: Point[], share: number) => Point} */
export function pointOn(curve, share) {
  const weights = [1, 3, 3, 1].map((ways, at) => ways * share ** at * (1 - share) ** (3 - at));
  const mix = (/** @type {"x" | "y"} */ axis) =>
    curve.reduce((sum, point, at) => sum + point[axis] * weights[at], 0);
  return { x: mix("x"), y: mix("y") };
}
