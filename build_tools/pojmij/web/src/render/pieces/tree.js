import { maxIndex } from "d3-array";
import { formatNumber } from "../../format.js";
import { clickable, colour } from "../paint.js";
import { classKeys, glyph } from "../shapes.js";
import { moved, point, sketch, tenths } from "../sketch.js";
import { fitted, haloed, lengthOf, widthOf } from "../text.js";
import { holdsText, layOutTree } from "./tree-layout.js";

/**
 * @typedef {import("./tree-layout.js").Place} Place
 * @typedef {import("../sketch.js").Sketch} Sketch
 */

const LINE_HEIGHT = 12;
const BAR = 5;
// Between a node's text and its two sides, at the least.
const PADDING = 4;

/**
 * A text that is too long for one line breaks before its comparison, or at its last space.
 * @type {(text: string, room: number, size: number) => string[]}
 */
function lines(text, room, size) {
  if (lengthOf(text, size) <= room) return [text];
  const [, first, second] = text.match(/^(.+) ([≤≥<>=∈].*)$/) ?? text.match(/^(.+) (.+)$/) ?? [];
  return first ? [first, second] : [text];
}

/** @type {(shares: number[], looks: Kit.ClassLook[], width: number, y: number, height: number) => Sketch[]} */
function shareBar(shares, looks, width, y, height) {
  let x = -width / 2;
  return shares.flatMap((share, at) => {
    const part = { x, y, width: share * width, height, fill: colour(looks[at].tone) };
    x += part.width;
    return share ? [sketch("rect", part)] : [];
  });
}

/** @type {(node: Kit.TreeNode, text: string, looks: Kit.ClassLook[]) => string} */
function tip({ shares, hint }, text, looks) {
  const parts = shares.map((share, at) => {
    const percent = formatNumber(Number(share.toFixed(2)), { percent: true });
    return share ? `${looks[at].label ?? `klasa ${at}`}: ${percent}` : "";
  });
  return [text, hint, ...parts].filter(Boolean).join("\n");
}

/**
 * A node shows what it has room for: text and shares, its class's shape and shares, or shares.
 * @type {(place: Place, at: number, item: Kit.TreePiece) => Sketch}
 */
function drawNode(place, at, { looks, sets }) {
  const { node, isLeaf } = place;
  const winner = isLeaf ? looks[maxIndex(node.shares)] : undefined;
  const text = node.text || winner?.label || "";
  const size = place.width < 100 ? 10.5 : 12;
  const bar = node.shares.length ? BAR : 0;
  // Leaves that are named after their classes show all the names, or none.
  const alike = node.text ? [text] : looks.map(({ label }) => label ?? "");
  const room = place.width - PADDING;
  const fitsOneLine =
    alike.every((each) => lengthOf(each, size) <= room) && place.height >= LINE_HEIGHT + bar;
  const rows = text && (holdsText(place) || fitsOneLine) ? lines(text, room, size) : [];
  const hasHint =
    node.hint &&
    rows.length &&
    place.height >= (rows.length + 1) * LINE_HEIGHT + bar + 4 &&
    lengthOf(node.hint, 10) <= room;
  const all = hasHint ? [...rows, node.hint] : rows;
  const longest = Math.max(30, widthOf(all, size), ...rows.map((row) => lengthOf(row, size)));
  const width = Math.min(place.width, all.length ? longest + 14 : 28);
  const tallest = all.length || winner ? Math.max(1, all.length) * LINE_HEIGHT + bar + 9 : 10;
  const height = Math.min(place.height, tallest);
  const isTiny = !all.length && (!winner || Math.min(width, height - bar) < 9);
  const middle = -bar / 2;
  const frame = { x: -width / 2, y: -height / 2, width, height, rx: isTiny ? 0 : 3 };
  const tone = node.tone ?? winner?.tone;
  const rim = node.lit
    ? { stroke: "var(--ink)", "stroke-width": 2 }
    : { stroke: !(isTiny && bar) && "var(--field)", "stroke-width": 0.75 };
  const texts = all.map((row, line) => {
    const isHint = line === rows.length;
    const look = { "font-size": isHint ? 10 : size, fill: isHint ? "var(--muted)" : "var(--ink)" };
    const y = middle + (line - (all.length - 1) / 2) * LINE_HEIGHT;
    return sketch("text", { y, dy: "0.35em", ...look }, fitted(row, room, look["font-size"]));
  });
  return sketch(
    "g",
    { transform: moved(place.x, place.y), "data-tips": true, ...clickable(sets, at) },
    [
      sketch("title", {}, tip(node, text, looks)),
      sketch("rect", { ...frame, fill: "var(--surface)" }),
      tone && sketch("rect", { ...frame, fill: colour(tone), "fill-opacity": 0.14 }),
      shareBar(
        node.shares,
        looks,
        width,
        isTiny ? -height / 2 : height / 2 - bar,
        isTiny ? height : bar,
      ),
      sketch("rect", { ...frame, ...rim, fill: "none", "data-rim": true }),
      texts,
      winner &&
        !all.length &&
        !isTiny &&
        sketch("path", {
          ...glyph(winner.shape, colour(winner.tone), 34),
          transform: moved(0, middle),
        }),
    ],
  );
}

/** @type {(from: Place, to: Place, downward: boolean) => Sketch} */
function drawEdge(from, to, downward) {
  const [across, down] = [`H${tenths(to.x)}`, `V${tenths(to.y)}`];
  const turn = downward ? across + down : down + across;
  const look = to.node.lit
    ? { stroke: "var(--ink)", "stroke-width": 2.5 }
    : { stroke: "var(--field)" };
  return sketch("path", {
    d: `M${point(from.x, from.y)}${turn}`,
    fill: "none",
    "stroke-linejoin": "round",
    ...look,
  });
}

/** @type {(from: Place, to: Place, downward: boolean) => Sketch | false} */
function edgeLabel(from, to, downward) {
  const { edge, lit } = to.node;
  const width = widthOf([edge], 10);
  const look = {
    "font-size": 10,
    fill: lit ? "var(--ink)" : "var(--muted)",
    "font-weight": lit && 600,
  };
  if (!edge || !holdsText(from)) return false;
  if (downward) {
    const [start, end] = [from.y + from.height / 2, to.y - to.height / 2];
    return end - start >= 12 && to.width >= width && haloed(edge, to.x, (start + end) / 2, look);
  }
  const [clear, between] = [
    Math.abs(to.y - from.y) >= from.height / 2 + 6,
    to.x - to.width / 2 - from.x - from.width / 2,
  ];
  if (between >= width)
    return to.height >= 10 && haloed(edge, to.x - to.width / 2 - between / 2, to.y, look);
  return clear && haloed(edge, from.x + width / 2 + 4, to.y, look);
}

/** @type {import("../picture.js").PictureKind<Kit.TreePiece>} */
export const tree = {
  draw(item, size) {
    const { places, downward } = layOutTree(item.nodes, size);
    const links = places.flatMap((to) =>
      to.node.parent === null ? [] : [{ from: places[to.node.parent], to }],
    );
    const edges = links.map(({ from, to }) => drawEdge(from, to, downward));
    const labels = links.map(({ from, to }) => edgeLabel(from, to, downward));
    const nodes = places.map((place, at) => drawNode(place, at, item));
    return { layers: [sketch("g", { "data-still": true }, [edges, labels, nodes])] };
  },
  keys: (item) => classKeys(item.looks),
};
