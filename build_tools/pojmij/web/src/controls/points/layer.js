// The layer over a chart. It shows at once what the lesson has yet to draw.
import { svgElement } from "../../dom.js";
import { clamp } from "../drawing/keys.js";
import { watchGestures } from "./gestures.js";
import { looksOf, marksOf } from "./looks.js";

/**
 * @typedef {import("./editor.js").Editor} Editor
 * @typedef {import("../../render/picture.js").Scales} Scales
 * @typedef {{editor: Editor, at: number, distance: number}} Hit
 */

/** All the controls of one chart share its layer. @type {WeakMap<Element, Layer>} */
const layers = new WeakMap();

/** @type {(editor: Editor, box: HTMLElement, chart: Kit.ChartPiece, scales: Scales) => void} */
export function followChart(editor, box, chart, scales) {
  let layer = layers.get(box);
  if (!chart.edits.includes(editor.spec.name)) return layer?.release(editor);
  layer ??= new Layer(box, scales);
  layers.set(box, layer);
  layer.scales = scales;
  layer.names = chart.edits;
  layer.hold(editor);
}

export class Layer {
  /** @type {string[]} */
  names = [];
  /** @type {Set<Editor>} */
  #editors = new Set();
  #life = new AbortController();
  #svg = svgElement("svg", { class: "points-layer", "aria-hidden": "true" });

  /**
   * @param {HTMLElement} box
   * @param {Scales} scales
   */
  constructor(box, scales) {
    this.box = box;
    this.scales = scales;
    box.append(this.#svg);
    watchGestures(this, this.#life.signal);
  }

  /** @param {Editor} editor */
  hold(editor) {
    if (!this.#editors.has(editor)) {
      const { signal } = this.#life;
      editor.demo.signal.addEventListener("abort", () => this.release(editor), { signal });
    }
    this.#editors.add(editor);
    editor.layers.add(this);
    this.draw();
  }

  /** @param {Editor} editor */
  release(editor) {
    if (!this.#editors.delete(editor)) return;
    editor.layers.delete(this);
    if (this.#editors.size) return this.draw();
    this.#life.abort();
    this.#svg.remove();
    this.box.removeAttribute("data-points");
    layers.delete(this.box);
  }

  /** Those that can be edited, in the order of the chart's `edits`. */
  get editors() {
    const all = [...this.#editors].filter(({ edits }) => !edits.isLocked);
    return this.names.flatMap((name) => all.filter(({ spec }) => spec.name === name));
  }

  /** @type {(editor: Editor, point: number[]) => number[]} */
  pixelOf({ spec }, [across, up]) {
    return [this.scales.x.apply(across * spec.x.step), this.scales.y.apply(up * spec.y.step)];
  }

  /** In steps, and within the chart's frame. @type {(editor: Editor, pixel: number[]) => number[]} */
  placeAt({ spec }, pixel) {
    return /** @type {const} */ (["x", "y"]).map((axis, at) => {
      const { range, invert } = this.scales[axis];
      return invert(clamp(pixel[at], Math.min(...range), Math.max(...range))) / spec[axis].step;
    });
  }

  /** Whether a point can stand about here. @type {(editor: Editor, pixel: number[], slack: number) => boolean} */
  covers(editor, pixel, slack) {
    const [x, y] = this.pixelOf(
      editor,
      this.placeAt(editor, pixel).map((place, axis) => {
        const { first, last } = axis ? editor.spec.y : editor.spec.x;
        return clamp(place, first, last);
      }),
    );
    return Math.hypot(x - pixel[0], y - pixel[1]) <= slack;
  }

  /** The nearest first. @type {(editors: Editor[], pixel: number[], reach: number) => Hit[]} */
  near(editors, [x, y], reach) {
    const hits = editors.flatMap((editor) =>
      editor.points.map((point, at) => {
        const [left, top] = this.pixelOf(editor, point);
        return { editor, at, distance: Math.hypot(left - x, top - y) };
      }),
    );
    return hits.filter((hit) => hit.distance <= reach).sort((a, b) => a.distance - b.distance);
  }

  draw() {
    if (!this.box.isConnected) {
      for (const editor of this.#editors) editor.layers.delete(this);
      return;
    }
    this.#svg.replaceChildren(...this.editors.flatMap((editor) => this.#marks(editor)));
  }

  /** @param {Editor} editor */
  #marks(editor) {
    /** @type {(name: string, isDrawn: boolean) => SVGElement} */
    const group = (name, isDrawn) => {
      const points = editor.points.filter((point) => editor.drawn.has(String(point)) === isDrawn);
      const paths = looksOf(editor.spec).map((look, index) => {
        const own = points.filter((point) => (point[2] ?? 0) === index);
        const pixels = own
          .map((point) => this.pixelOf(editor, point))
          .filter((pixel) => pixel.every(Number.isFinite));
        return pixels.length > 0 && marksOf(look, pixels);
      });
      return svgElement("g", { class: name }, paths);
    };
    const marks = [group("points-drawn", true), group("points-new", false)];
    const held = editor.points[editor.held];
    const aim = held ?? editor.cursor;
    const [x, y] = aim ? this.pixelOf(editor, aim) : [];
    if (!Number.isFinite(x + y)) return marks;
    const outline = held
      ? "m-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0"
      : "m-12 0h8m8 0h8m-12-12v8m0 8v8";
    return [...marks, svgElement("path", { class: "points-aim", d: `M${x} ${y}${outline}` })];
  }
}
