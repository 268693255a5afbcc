// Turns drags and clicks in a picture into new control values.
import { closest, findAll, h, pointIn } from "../dom.js";
import { knobOf } from "./marks/handle.js";
import { pick } from "./paint.js";

/**
 * @typedef {import("./picture.js").Drawing} Drawing
 * @typedef {import("./picture.js").Scales} Scales
 * @typedef {{x: number, y: number}} Point
 * @typedef {{box: Element, handle: number}} Grab
 */

/** @param {Drawing} drawing */
const handlesOf = ({ item }) =>
  item.type === "chart" ? item.marks.filter((mark) => mark.mark === "handle") : [];

/**
 * A finger scrolls the page everywhere except on these, which outlive the drawings.
 * @type {(box: Element, drawing: Drawing) => void}
 */
export function placeGrips(box, drawing) {
  if (!drawing.scales) return;
  const handles = handlesOf(drawing);
  const grips = findAll(box, ":scope > .grip");
  for (const surplus of grips.slice(handles.length)) surplus.remove();
  for (const [at, handle] of handles.entries()) {
    const grip = grips[at] ?? box.appendChild(h("span", { class: "grip" }));
    const { x, y } = knobOf(handle, drawing.scales);
    grip.style.translate = `${x}px ${y}px`;
  }
  box.toggleAttribute("data-draggable", handles.length > 0);
}

/** @type {(handles: Kit.HandleMark[], scales: Scales, point: Point) => number} */
function nearest(handles, scales, point) {
  const distances = handles.map((handle) => {
    const { x, y } = knobOf(handle, scales);
    return Math.hypot(handle.x === null ? 0 : x - point.x, handle.y === null ? 0 : y - point.y);
  });
  return distances.indexOf(Math.min(...distances));
}

/** @type {(handle: Kit.HandleMark, scales: Scales, point: Point, controls: any[]) => Record<string, number>} */
function draggedValues(handle, scales, point, controls) {
  const entries = handle.drags.map(({ axis, control, span }) => {
    const [from, to] = [...scales[axis].range].sort((a, b) => a - b);
    const coordinate = scales[axis].invert(Math.min(Math.max(point[axis], from), to));
    if (!span) return [control, coordinate];
    const { low, high } = controls.find(({ name }) => name === control);
    return [control, low + ((coordinate - span[0]) / (span[1] - span[0])) * (high - low)];
  });
  return Object.fromEntries(entries);
}

/** @type {(drawing: Drawing, element: Element) => Record<string, unknown>} */
function clickedValues({ item }, element) {
  const position = Number(element.closest("[data-mark]")?.getAttribute("data-mark"));
  const source = item.type === "chart" ? item.marks[position] : item;
  const at = Number(element.getAttribute("data-at"));
  const entries = Object.entries(("sets" in source && source.sets) || {});
  const values = entries.map(([control, given]) => {
    const axis = "sets_along" in source && source.sets_along[control];
    // A heatmap's cell begins half a unit before its column's or row's number.
    return [control, pick(given, axis ? pick(source[axis], at) + 0.5 : at)];
  });
  return Object.fromEntries(values.filter(([, value]) => value !== null));
}

/**
 * @param {HTMLElement} container
 * @param {WeakMap<Element, Drawing>} drawings what each picture's box shows
 * @param {import("./index.js").Owner} owner
 * @param {AbortSignal} signal
 */
export function watchPointer(container, drawings, owner, signal) {
  /** @type {Grab | undefined} */
  let drag;
  let wasDragged = false;

  /** @type {(event: MouseEvent) => Grab | undefined} */
  function grab(event) {
    const box = closest(event, ".chart-box[data-draggable]");
    const drawing = drawings.get(box);
    if (!drawing?.scales || closest(event, "[data-mark]")) return undefined;
    return { box, handle: nearest(handlesOf(drawing), drawing.scales, pointIn(box, event)) };
  }

  /** @type {(grabbed: Grab | undefined, event: MouseEvent) => void} */
  function move(grabbed, event) {
    const drawing = grabbed && drawings.get(grabbed.box);
    const handle = drawing && handlesOf(drawing)[grabbed.handle];
    if (!handle || !drawing.scales) return;
    const point = pointIn(grabbed.box, event);
    owner.set?.(draggedValues(handle, drawing.scales, point, owner.controls?.() ?? []));
  }

  /** @type {(type: "click" | `pointer${"down" | "move" | "up" | "cancel"}`, listener: (event: PointerEvent) => void) => void} */
  const listen = (type, listener) => container.addEventListener(type, listener, { signal });
  const release = () => {
    drag = undefined;
  };
  listen("pointerdown", (event) => {
    const scrolls = event.pointerType === "touch" && !closest(event, ".grip");
    drag = event.button === 0 && !scrolls && !event.defaultPrevented ? grab(event) : undefined;
    wasDragged = Boolean(drag);
    drag?.box.setPointerCapture(event.pointerId);
    move(drag, event);
  });
  listen("pointermove", (event) => move(drag, event));
  listen("pointerup", release);
  listen("pointercancel", release);
  listen("click", (event) => {
    // Pressed on one element and released on another, a click lands on their parent: it is none.
    const element = closest(event, "[data-at]");
    const drawing = drawings.get(closest(event, ".chart-box"));
    if (element && drawing) owner.set?.(clickedValues(drawing, element));
    else if (!wasDragged) move(grab(event), event);
  });
}
