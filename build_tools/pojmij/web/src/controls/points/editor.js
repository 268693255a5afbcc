// One `Points` control: its points, its tool, and the changes that a pointer or a key can make.
import { find } from "../../dom.js";
import { formatNumber } from "../../format.js";
import { Edits } from "../drawing/edits.js";
import { clamp } from "../drawing/keys.js";
import { countText, hintsOf } from "./form.js";
import { pointsOf } from "./value.js";

export class Editor {
  /** @type {number[][]} */
  points = [];
  /** Those that the lesson has drawn, as text. @type {Set<string>} */
  drawn = new Set();
  /** The index of the point in hand, or -1. */
  held = -1;
  /** Where the keyboard aims, while it is in use. @type {number[] | undefined} */
  cursor;
  /** Of two controls on a chart, the one chosen last gets new points. */
  chosenAt = 0;
  /** @type {Set<{draw(): void}>} */
  layers = new Set();

  /**
   * @param {HTMLElement} node
   * @param {Kit.PointsSpec} spec
   * @param {import("../kind.js").Host} demo
   */
  constructor(node, spec, demo) {
    this.node = node;
    this.spec = spec;
    this.demo = demo;
    this.edits = new Edits(node, demo);
    /** @param {Event} event */
    const choose = (event) => {
      // A tool is no value of the demo.
      if (event.type === "input") event.stopPropagation();
      this.chosenAt = event.timeStamp;
      this.#showTool();
    };
    for (const type of ["input", "click"]) {
      node.addEventListener(type, choose, { signal: demo.signal });
    }
    this.#showTool();
  }

  /** A class's index, "erase" or "move". @returns {string} */
  get tool() {
    return find(this.node, ":checked")?.value ?? "move";
  }

  get isFull() {
    return this.points.length >= this.spec.limit;
  }

  #showTool() {
    find(this.node, ".edit-hint").replaceChildren(...hintsOf(this.spec, this.tool));
  }

  /** @param {number} index */
  chooseClass(index) {
    find(this.node, `[type=radio][value="${index}"]`).checked = true;
    this.#showTool();
  }

  /** @param {unknown} value */
  show(value) {
    this.points = pointsOf(this.spec, value);
    this.edits.follow(this.points);
    // With nothing left to erase or move, the next click should add.
    if (!this.points.length && !this.spec.fixed && !(Number(this.tool) >= 0)) this.chooseClass(0);
    if (this.held >= this.points.length) this.held = -1;
    const count = find(this.node, ".points-count");
    count.textContent = countText(this.spec, this.points.length);
    count.toggleAttribute("data-full", this.isFull);
    this.redraw();
  }

  /** The view has caught up with the points. */
  settle() {
    this.edits.accept();
    this.drawn = new Set(this.points.map(String));
    this.redraw();
  }

  redraw() {
    for (const layer of this.layers) layer.draw();
  }

  /** The nearest place that a point can take. @param {number[]} place */
  within([across, up]) {
    const { x, y } = this.spec;
    return [clamp(Math.round(across), x.first, x.last), clamp(Math.round(up), y.first, y.last)];
  }

  /** Adds as many as fit, in the chosen class. @param {number[][]} places */
  add(places) {
    const { limit, classes } = this.spec;
    if (this.isFull) {
      this.demo.announce(`Limit punktów to ${limit}. Usuń któryś, aby dodać nowy.`);
      return false;
    }
    const group = classes.length ? [Number(this.tool) || 0] : [];
    const added = places.map((place) => [...this.within(place), ...group]);
    this.edits.set([...this.points, ...added].slice(0, limit));
    return true;
  }

  /** @type {(at: number, place: number[]) => void} */
  move(at, place) {
    const point = this.points[at];
    if (point) this.edits.set(this.points.with(at, [...this.within(place), ...point.slice(2)]));
  }

  /** Gives a point the chosen class. @param {number} at */
  relabel(at) {
    const [point, group] = [this.points[at], Number(this.tool)];
    if (point?.length === 3 && group >= 0)
      this.edits.set(this.points.with(at, point.with(2, group)));
  }

  /** @param {number[]} indices */
  remove(indices) {
    this.held = -1;
    this.edits.set(this.points.filter((_, at) => !indices.includes(at)));
  }

  /** A point or a place, in words. @param {number[]} point */
  describe([across, up, group]) {
    const { x, y, classes } = this.spec;
    const place = `x ${formatNumber(across * x.step)}; y ${formatNumber(up * y.step)}`;
    return classes[group] ? `${place}; ${classes[group].label}` : place;
  }
}
