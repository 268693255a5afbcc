// What charts, images, trees and graphs share: a figure with a caption, and a box to draw in.
import { find, findAll, h } from "../dom.js";
import { morph } from "./glide.js";
import { PICTURES } from "./pieces/index.js";
import { elementOf, sketch } from "./sketch.js";
import { FONT_SIZE } from "./text.js";

/**
 * @typedef {import("./pieces/index.js").Picture} Picture
 * @typedef {{width: number, height: number}} Size
 * @typedef {object} Scale
 * @property {(value: number | string | null) => number} apply a value's pixel, or its band's middle
 * @property {(pixel: number) => number} invert
 * @property {[number, number]} range from left to right, or from the bottom up
 * @property {number} band a name's width, on an axis of names
 * @typedef {{x: Scale, y: Scale}} Scales
 * @typedef {import("./sketch.js").Sketch} Sketch
 * @typedef {{item: Picture, signature: string, sketch: Sketch, svg: SVGElement, scales?: Scales}} Drawing
 */
/**
 * @template P
 * @typedef {object} PictureKind
 * @property {(item: P, size: Size) => {layers: Sketch[], scales?: Scales}} draw
 * @property {(item: P) => import("./paint.js").Key[]} [keys]
 * @property {(item: P) => number | undefined} [widest] the most width it can use, in heights
 * @property {(item: P) => boolean} [keepsRatio] whether less width than that also takes less height
 */

/** @type {WeakMap<Element, string>} */
const captions = new WeakMap();

/** @param {Picture} item */
const kindOf = (item) => /** @type {PictureKind<Picture>} */ (PICTURES[item.type]);

export function emptyFigure() {
  const save = { type: "button", "data-save-chart": true, "aria-label": "Pobierz wykres jako SVG" };
  return h(
    "figure",
    { class: "chart" },
    h("figcaption"),
    h("div", { class: "chart-box", role: "img" }),
    h("button", save, "SVG"),
  );
}

/**
 * Everything but the drawing, which needs the size of the box that this returns.
 * @type {(figure: Element, item: Picture) => HTMLElement}
 */
export function updateFigure(figure, item) {
  const { keys, widest, keepsRatio } = kindOf(item);
  const legend = keys?.(item) ?? [];
  const signature = JSON.stringify([item.title, legend]);
  const caption = find(figure, "figcaption");
  if (captions.get(caption) !== signature) {
    captions.set(caption, signature);
    caption.replaceChildren(
      ...(item.title ? [h("strong", {}, item.title)] : []),
      ...legend.map(({ label, sample }) => h("span", { class: "key" }, elementOf(sample), label)),
    );
  }
  const box = find(figure, ".chart-box");
  const ratio = widest?.(item);
  box.setAttribute("aria-label", item.alt);
  const style = `--height:${Number(item.height)}px${ratio ? `;--widest:${ratio}` : ""}`;
  if (box.getAttribute("style") !== style) box.setAttribute("style", style);
  box.toggleAttribute("data-keeps-ratio", Boolean(keepsRatio?.(item)));
  return box;
}

/**
 * The size that the style sheet gives a picture's box.
 * @type {(item: Picture, room: Size) => Size}
 */
export function sizeWithin(item, room) {
  const height = Math.min(item.height, room.height);
  const ratio = kindOf(item).widest?.(item) ?? Infinity;
  const width = Math.min(room.width, height * ratio);
  return {
    width: Math.round(width),
    height: Math.round(kindOf(item).keepsRatio?.(item) ? width / ratio : height),
  };
}

/**
 * Draws into the `previous` drawing's `svg`, if there is one, gliding for `duration` ms.
 * @type {(item: Picture, size: Size, previous?: Drawing, duration?: number) => Drawing}
 */
export function drawPicture(item, size, previous, duration = 0) {
  const signature = JSON.stringify([item, size]);
  if (signature === previous?.signature) return previous;
  const { layers, scales } = kindOf(item).draw(item, size);
  const frame = {
    class: "drawing",
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    fill: "currentColor",
    "font-size": FONT_SIZE,
    "text-anchor": "middle",
    "aria-hidden": "true",
  };
  const drawn = sketch("svg", frame, layers);
  if (previous) morph(previous.svg, previous.sketch, drawn, duration);
  return { item, signature, sketch: drawn, svg: previous?.svg ?? elementOf(drawn), scales };
}

/**
 * Takes the place of the build's drawings.
 * @type {(box: Element, svg: SVGElement) => void}
 */
export function mount(box, svg) {
  for (const old of findAll(box, ":scope > .drawing")) old.remove();
  box.prepend(svg);
}
