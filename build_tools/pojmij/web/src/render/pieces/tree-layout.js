// Where a tree's nodes go, and how much room each has.
import { cluster, stratify } from "d3-hierarchy";

// The least room for a node with two lines of text, and the most that one takes.
const CARD = { width: 62, height: 30 };
const LARGEST = { width: 132, height: 46 };
// The least room for a level without text, and for the leaves' level.
const BARE_LEVEL = 12;
const LEAF_LEVEL = 26;

/** @typedef {{node: Kit.TreeNode, isLeaf: boolean, x: number, y: number, width: number, height: number}} Place */

/**
 * As many levels as can be get room for text, from the root on, and the rest share what is left.
 * @type {(count: number, length: number, least: number, most: number) => number[]}
 */
function levelLengths(count, length, least, most) {
  if (count * least <= length) return Array(count).fill(Math.min(most, length / count));
  const spare = length - LEAF_LEVEL - (count - 1) * BARE_LEVEL;
  const full = Math.max(0, Math.min(count - 1, Math.floor(spare / (least - BARE_LEVEL))));
  const rest = (length - full * least) / (count - full);
  const [roomy, bare] =
    full === count - 1 ? [(length - LEAF_LEVEL) / full, LEAF_LEVEL] : [least, rest];
  return Array.from({ length: count }, (_, depth) => (depth < full ? roomy : bare));
}

/** @type {(nodes: Kit.TreeNode[], size: import("../picture.js").Size, downward: boolean) => Place[]} */
function arrange(nodes, size, downward) {
  const root = /** @type {import("d3-hierarchy").StratifyOperator<Kit.TreeNode>} */ (stratify())
    .id((_, at) => String(at))
    .parentId(({ parent }) => parent?.toString())(nodes);
  const [breadth, length] = downward ? [size.width, size.height] : [size.height, size.width];
  const [side, deep] = /** @type {("width" | "height")[]} */ (
    downward ? ["width", "height"] : ["height", "width"]
  );
  // Each leaf has a lane of its own, so no edge crosses a node.
  const leaves = root.leaves().length;
  const lane = Math.min(breadth / leaves, LARGEST[side] + 24);
  const gap = downward ? 18 : 6;
  const levels = levelLengths(root.height + 1, length, CARD[deep] + gap, LARGEST[deep] + 44);
  /** @type {Place[]} */
  const places = [];
  const laidOut = /** @type {import("d3-hierarchy").ClusterLayout<Kit.TreeNode>} */ (cluster())
    .size([lane * leaves, 1])
    .separation(() => 1)(root);
  for (const point of laidOut) {
    const own = point.leaves();
    const reach = Math.min(point.x - own[0].x, own[own.length - 1].x - point.x) * 2 + lane;
    const level = levels[point.depth];
    const isLast = point.depth === root.height;
    const extent = Math.min(
      LARGEST[deep],
      level < CARD[deep] + gap ? level * (isLast ? 0.95 : 0.6) : level - gap,
    );
    const across = point.x + (breadth - lane * leaves) / 2;
    const along = levels.slice(0, point.depth).reduce((sum, each) => sum + each, 1) + extent / 2;
    const wide = Math.min(LARGEST[side], Math.max(reach - 3, reach * 0.8));
    const box = downward
      ? { x: across, y: along, width: wide, height: extent }
      : { x: along, y: across, width: extent, height: wide };
    places[Number(point.id)] = { node: point.data, isLeaf: !point.children, ...box };
  }
  return places;
}

/** @param {Place} place */
export const holdsText = ({ width, height }) => width >= CARD.width && height >= CARD.height;

/**
 * The root is on top, unless more questions can be read with it on the left.
 * @type {(nodes: Kit.TreeNode[], size: import("../picture.js").Size) => {places: Place[], downward: boolean}}
 */
export function layOutTree(nodes, size) {
  const [down, right] = [true, false].map((downward) => {
    const places = arrange(nodes, size, downward);
    return {
      places,
      downward,
      legible: places.filter((place) => !place.isLeaf && holdsText(place)).length,
    };
  });
  return right.legible > down.legible ? right : down;
}
