import { clickable, colour, key } from "../paint.js";
import { rasterImages } from "../raster.js";
import { arrowHead } from "../shapes.js";
import { moved, point, sketch } from "../sketch.js";
import { fitted, haloed, widthOf } from "../text.js";
import { curveBetween, layOutGraph, pointOn, TEXT, wordsOf } from "./graph-layout.js";

/**
 * @typedef {import("./graph-layout.js").Place} Place
 * @typedef {import("./graph-layout.js").Point} Point
 * @typedef {import("../sketch.js").Sketch} Sketch
 */

const NEGATIVE = { stroke: colour("blue"), "stroke-dasharray": "5 2" };
const POSITIVE = { stroke: colour("orange") };

/** @param {Point} place */
const written = ({ x, y }) => point(x, y);

/** @type {(edge: Kit.GraphEdge, curve: Point[]) => Sketch} */
function drawEdge({ weight, tone, lit }, curve) {
  const d = `M${written(curve[0])}C${curve.slice(1).map(written).join(" ")}`;
  if (weight === undefined) {
    const stroke = tone ? colour(tone) : lit ? "var(--ink)" : "var(--field)";
    return sketch("path", {
      d: d + arrowHead(curve[2], curve[3], 7, 0.45),
      stroke,
      "stroke-width": lit ? 2.25 : 1.25,
    });
  }
  const strength = Math.abs(weight);
  return sketch("path", {
    d,
    ...(weight < 0 ? NEGATIVE : POSITIVE),
    ...(tone && { stroke: colour(tone) }),
    "stroke-width": (0.5 + 3.5 * strength + (lit ? 1.5 : 0)).toFixed(1),
    "stroke-opacity": lit ? 1 : (0.3 + 0.6 * strength).toFixed(2),
  });
}

/**
 * The forward label is above or left of its edge, and the backward one opposite. Both move along
 * the edge to stay clear of those that are `taken`.
 * @type {(edge: Kit.GraphEdge, curve: Point[], downward: boolean, taken: Point[]) => import("../sketch.js").Part[]}
 */
function edgeLabels({ label, back, lit }, curve, downward, taken) {
  if (!label && !back) return [];
  const width = widthOf([label ?? "", back ?? ""], TEXT);
  const [wide, tall] = downward ? [2 * width + 8, 12] : [width, back ? 30 : 13];
  const spots = [0.5, 0.3, 0.7, 0.18, 0.82].map((share) => pointOn(curve, share));
  const spot =
    spots.find(({ x, y }) =>
      taken.every((other) => Math.abs(other.x - x) > wide || Math.abs(other.y - y) > tall),
    ) ?? spots[0];
  taken.push(spot);
  return [label, back].map((text, at) => {
    const side = at ? 1 : -1;
    const look = {
      fill: at ? colour("red") : "var(--ink)",
      "font-weight": lit && 600,
      "text-anchor": downward && (at ? "start" : "end"),
    };
    return (
      text &&
      haloed(text, spot.x + (downward ? 3 * side : 0), spot.y + (downward ? 0 : 9 * side), look)
    );
  });
}

/** @type {(place: Place, downward: boolean) => Sketch[]} */
function nodeWords({ node, layer, width, height, hasTextInside }, downward) {
  const words = wordsOf(node);
  if (hasTextInside) {
    return words.map((word, line) => {
      const look = { "font-weight": word === node.text && 600, fill: "var(--ink)" };
      return sketch(
        "text",
        { y: (line - (words.length - 1) / 2) * 12.5, dy: "0.35em", ...look },
        word,
      );
    });
  }
  if (!words.length || height < 9) return [];
  const side = layer ? 1 : -1;
  const look = { fill: "var(--ink)", "text-anchor": !downward && (layer ? "start" : "end") };
  const [x, y] = downward ? [0, side * (height / 2 + 9)] : [side * (width / 2 + 5), 0];
  return [haloed(words.join(" "), x, y, look)];
}

/** @type {(place: Place, clicks: import("../sketch.js").Attributes, downward: boolean) => Sketch} */
function drawNode(place, clicks, downward) {
  const { node, width, height } = place;
  const { raster, level, tone, lit } = node;
  const box = { x: -width / 2, y: -height / 2, width, height };
  const frame = { ...box, rx: raster ? 1 : height / 2 };
  const tint = tone ?? (level === undefined ? undefined : level < 0 ? "blue" : "orange");
  const opacity =
    level === undefined
      ? 0.16
      : Math.abs(level) * (place.hasTextInside && wordsOf(node).length ? 0.45 : 0.9);
  const stroke = lit ? "var(--ink)" : tone ? colour(tone) : "var(--field)";
  return sketch("g", { transform: moved(place.x, place.y), ...clicks }, [
    sketch("rect", { ...frame, fill: "var(--surface)" }),
    raster
      ? rasterImages(raster, box)
      : tint && sketch("rect", { ...frame, fill: colour(tint), "fill-opacity": opacity }),
    sketch("rect", {
      ...frame,
      fill: "none",
      stroke,
      "stroke-width": lit ? 2.5 : 1,
      "data-rim": true,
    }),
    nodeWords(place, downward),
  ]);
}

/** @type {import("../picture.js").PictureKind<Kit.GraphPiece>} */
export const graph = {
  draw(item, size) {
    const { places, titles, downward, step } = layOutGraph(item, size);
    const curves = item.edges.map(({ ends }) =>
      curveBetween(places[ends[0]], places[ends[1]], places, downward),
    );
    /** @type {Point[]} */
    const taken = [];
    const type = { "font-size": TEXT };
    const layers = [
      sketch(
        "g",
        { fill: "none" },
        item.edges.map((edge, at) => drawEdge(edge, curves[at])),
      ),
      sketch(
        "g",
        type,
        places.map((place, at) => drawNode(place, clickable(item.sets, at), downward)),
      ),
      sketch(
        "g",
        type,
        item.edges.flatMap((edge, at) => edgeLabels(edge, curves[at], downward, taken)),
      ),
      sketch(
        "g",
        type,
        titles.map(({ text, x, y }) =>
          haloed(downward ? text : fitted(text, step, TEXT), x, y, { fill: "var(--muted)" }),
        ),
      ),
    ];
    return { layers: [sketch("g", {}, layers)] };
  },
  keys({ edges }) {
    if (!edges.some(({ weight, tone }) => weight !== undefined && !tone)) return [];
    const line = { d: "M-9,0H9", "stroke-width": 2.5 };
    return [
      ...key("waga dodatnia", "path", { ...line, ...POSITIVE }),
      ...key("waga ujemna", "path", { ...line, ...NEGATIVE }),
    ];
  },
};
