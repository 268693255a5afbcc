// Turns a view into elements, reusing those that have not changed.
import { emptyFigure, updateFigure } from "./picture.js";
import { PICTURES, TEXTS } from "./pieces/index.js";

/**
 * @typedef {import("./pieces/index.js").Picture} Picture
 * @typedef {import("./pieces/index.js").Typeset} Typeset
 * @typedef {import("./pieces/index.js").Visible} Visible
 * @typedef {{box: HTMLElement, item: Picture, columns: number, leads: boolean}} Placed
 */

const MOST_AT_FOOT = 4;

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** @param {Kit.Piece} item @returns {item is Picture} */
const isPicture = (item) => item.type in PICTURES;
/** @param {Kit.Piece} item @returns {item is Visible} */
const isVisible = (item) => item.type in TEXTS || isPicture(item);
/** @type {(item: Kit.Piece) => boolean} */
const holdsPicture = (item) =>
  isPicture(item) || (item.type === "row" && item.items.some(holdsPicture));
/** @param {Kit.Piece} item */
const isPair = (item) =>
  item.type === "row" && item.items.length === 2 && item.items.every(isPicture);
/** @param {Visible} item */
const signatureOf = (item) =>
  isPicture(item) ? item.type : JSON.stringify(item.type === "row" ? { ...item, items: [] } : item);

/** @type {(item: Visible, typeset?: Typeset) => HTMLElement} */
function create(item, typeset) {
  if (isPicture(item)) return emptyFigure();
  return /** @type {import("./pieces/index.js").TextKind<Visible>} */ (TEXTS[item.type])(
    item,
    typeset,
  );
}

/**
 * A piece keeps its element where it can: it keeps the focus then, and the browser does not restyle the
 * pictures beside it.
 * @type {(shown: Element, fresh: Element) => Element}
 */
function renew(shown, fresh) {
  if (shown.tagName !== fresh.tagName || shown.className !== fresh.className) {
    shown.replaceWith(fresh);
    return fresh;
  }
  for (const name of shown.getAttributeNames())
    if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  shown.replaceChildren(...fresh.childNodes);
  return shown;
}

/**
 * Takes the build's first frame for a drawing of this view, so that it is not made again.
 * @type {(container: Element, view: Kit.Piece[]) => void}
 */
export function adopt(container, view) {
  view.filter(isVisible).forEach((item, at) => {
    const node = container.children[at];
    if (!node) return;
    drawnFrom.set(node, signatureOf(item));
    if (item.type === "row") adopt(node, item.items);
  });
}

/**
 * Lays the view out, and returns its pictures' boxes for the caller to draw at their sizes.
 * A picture's element outlives its drawings, so that a drag survives each redraw.
 * @param {Element} container
 * @param {Kit.Piece[]} view
 * @param {Typeset} [typeset]
 * @returns {Placed[]}
 */
export function layOutView(container, view, typeset, columns = 1, mayLead = true) {
  const items = view.filter(isVisible);
  const nodes = [...container.children];
  const lead = mayLead ? items.findIndex(holdsPicture) : -1;
  for (const surplus of nodes.slice(items.length)) surplus.remove();
  return items.flatMap((item, at) => {
    const signature = signatureOf(item);
    let node = nodes[at];
    if (!node || drawnFrom.get(node) !== signature) {
      const fresh = create(item, typeset);
      node = node ? renew(node, fresh) : container.appendChild(fresh);
      drawnFrom.set(node, signature);
    }
    const leads = at === lead;
    node.toggleAttribute("data-lead", leads);
    if (item.type === "stats" || item.type === "note")
      markUnder(node, at === lead + 1 && items[lead]);
    if (item.type === "stats") node.toggleAttribute("data-foot", item === footOf(items, lead));
    if (item.type !== "row")
      return isPicture(item) ? [{ box: updateFigure(node, item), item, columns, leads }] : [];
    const across = item.stacked ? 1 : item.items.length;
    const placed = layOutView(node, item.items, typeset, columns * across, leads);
    // Inside a column, the lesson has arranged its pictures itself.
    if (!container.hasAttribute("data-stacked")) markPair(node, item);
    return placed;
  });
}

/**
 * A wide guided sequence pins the figures or the sentence that follow its picture under it.
 * @type {(node: Element, above: Kit.Piece | false | undefined) => void}
 */
function markUnder(node, above) {
  const { style } = /** @type {HTMLElement} */ (node);
  const height = above && isPicture(above) ? Number(above.height) : 0;
  node.toggleAttribute("data-under", height > 0);
  if (height) style.setProperty("--above", `${height}px`);
}

/**
 * A phone's guided sequence pins the first figures too, if they fit in a row and leave room to read.
 * @type {(items: Visible[], lead: number) => Visible | undefined}
 */
function footOf(items, lead) {
  const [picture, stats] = [items[lead], items.find((item) => item.type === "stats")];
  return picture && !isPair(picture) && stats && stats.figures.length <= MOST_AT_FOOT
    ? stats
    : undefined;
}

/**
 * A guided sequence stacks a row of two pictures, and they can then share one legend.
 * @type {(row: Element, item: Kit.RowPiece) => void}
 */
function markPair(row, item) {
  const [first, second] = row.querySelectorAll("figcaption");
  row.toggleAttribute("data-pair", isPair(item));
  row.children[1]?.toggleAttribute("data-same-caption", isPair(item) && first.isEqualNode(second));
}

/** @type {(view: Kit.Piece[]) => boolean} */
export function hasFormula(view) {
  return view.some(
    (item) => item.type === "formula" || (item.type === "row" && hasFormula(item.items)),
  );
}
