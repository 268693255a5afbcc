// Brings a drawing up to date in place, and lets its shapes glide to their new places.
import { easeCubicOut } from "d3-ease";
import { interpolateString } from "d3-interpolate";
import { elementOf, written } from "./sketch.js";

const LONGEST = 240;
// Views that come faster than this are a film already.
const SHORTEST = 70;
const MOST_SHAPES = 1500;
const GEOMETRY = /^(d|transform|c?[xy][12]?|r|width|height|stroke-width)$/;
const NUMBERS = /-?[\d.]+(e-?\d+)?/g;

/**
 * @typedef {import("./sketch.js").Sketch} Sketch
 * @typedef {{from: string, to: string, duration: number, start: number, at?: ((share: number) => string)}} Glide
 */

/** By element, and by attribute. @type {Map<Element, Map<string, Glide>>} */
const glides = new Map();
let nextFrame = 0;

/** Only the numbers of like shapes can glide. @param {Glide} glide */
const pathOf = ({ from, to }) =>
  from.replace(NUMBERS, "") === to.replace(NUMBERS, "") ? interpolateString(from, to) : () => to;

function advance(now = Infinity) {
  for (const [element, own] of glides) {
    for (const [name, glide] of own) {
      const share = (now - glide.start) / glide.duration;
      if (share <= 0) continue;
      if (share < 1) {
        glide.at ??= pathOf(glide);
        element.setAttribute(name, glide.at(easeCubicOut(share)));
      } else {
        element.setAttribute(name, glide.to);
        own.delete(name);
      }
    }
    if (!own.size) glides.delete(element);
  }
  cancelAnimationFrame(nextFrame);
  nextFrame = glides.size && requestAnimationFrame(advance);
}

export const finishGlides = () => advance();

/** @type {(element: Element, name: string, to: string | null, duration: number, start: number) => void} */
function update(element, name, to, duration, start) {
  const own = glides.get(element);
  own?.delete(name);
  if (to === null) return element.removeAttribute(name);
  const from = duration && GEOMETRY.test(name) && element.getAttribute(name);
  if (!from || from === to) return element.setAttribute(name, to);
  glides.set(element, (own ?? new Map()).set(name, { from, to, duration, start }));
  nextFrame ||= requestAnimationFrame(advance);
}

/**
 * How many of the last shapes are the same: one that is added before them need not move them all.
 * @type {(olds: Sketch[], news: Sketch[]) => number}
 */
function commonEnd(olds, news) {
  const most = Math.min(olds.length, news.length);
  let count = 0;
  while (
    count < most &&
    JSON.stringify(olds.at(-1 - count)) === JSON.stringify(news.at(-1 - count))
  )
    count++;
  return count;
}

/**
 * Makes an element that shows `before` show `after`. Nothing glides under `data-still`, or where
 * the number of shapes has changed, since it is then unknown which is which.
 * @type {(element: Element, before: Sketch, after: Sketch, duration: number, start?: number) => void}
 */
export function morph(element, before, after, duration, start = performance.now()) {
  const [olds, news] = [before.content, after.content];
  if (before.tag !== after.tag || typeof olds !== typeof news)
    return element.replaceWith(elementOf(after));
  const { attributes } = after;
  const time = attributes["data-still"] ? 0 : duration;
  for (const name in before.attributes)
    if (!(name in attributes)) update(element, name, null, 0, 0);
  for (const name in attributes) {
    if (attributes[name] === before.attributes[name]) continue;
    // A nested `svg` clips, and must keep step with its `viewBox`.
    update(element, name, written(name, attributes[name]), after.tag === "svg" ? 0 : time, start);
  }
  if (typeof olds === "string" || typeof news === "string") {
    if (olds !== news) element.textContent = String(news);
    return;
  }
  const shown = [...element.children];
  // A chart's marks come and go, and those that stay still glide.
  const areAlike = olds.length === news.length || after.tag === "svg";
  const inner = areAlike && news.length <= MOST_SHAPES ? time : 0;
  const kept = areAlike ? 0 : commonEnd(olds, news);
  const [end, had] = [shown[olds.length - kept] ?? null, olds.length - kept];
  const wanted = news.slice(0, news.length - kept);
  for (const surplus of shown.slice(wanted.length, had)) surplus.remove();
  wanted.forEach((part, at) => {
    if (at < had) morph(shown[at], olds[at], part, inner, start);
    else element.insertBefore(elementOf(part), end);
  });
}

/**
 * Gives each new view its time to glide: none during a drag, and less than the views are apart.
 * @param {AbortSignal} signal
 */
export function pacer(signal) {
  const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");
  let isPressed = false;
  let last = -Infinity;
  for (const type of ["pointerdown", "pointerup", "pointercancel", "blur"]) {
    /** @param {Event} event */
    const listener = (event) => {
      if (type !== "blur" || event.target === window) isPressed = type === "pointerdown";
    };
    addEventListener(type, listener, { capture: true, signal });
  }
  return () => {
    const gap = performance.now() - last;
    last = performance.now();
    return prefersCalm.matches || isPressed || gap < SHORTEST ? 0 : Math.min(LONGEST, 0.9 * gap);
  };
}
