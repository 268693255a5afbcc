// The renderer in the browser. `build/frame.js` uses the same parts for first frames.
import { closest, findAll } from "../dom.js";
import { finishGlides, pacer } from "./glide.js";
import { drawPicture, mount } from "./picture.js";
import { placeGrips, watchPointer } from "./pointer.js";
import { savePicture } from "./save.js";
import { adopt, layOutView } from "./view.js";

export { hasFormula } from "./view.js";

/**
 * What a view belongs to. A cell's has only a name.
 * @typedef {object} Owner
 * @property {string} name starts the names of downloaded files
 * @property {(slug: string) => string | undefined} [articleUrl]
 * @property {() => any[]} [controls]
 * @property {(values: Record<string, any>) => void} [set]
 * @property {(box: HTMLElement, item: Kit.ChartPiece, scales: import("./picture.js").Scales) => void} [onChart]
 */

export class Screen {
  /** @type {WeakMap<Element, import("./picture.js").Drawing>} */
  #drawings = new WeakMap();
  /** @type {import("./view.js").Placed[]} */
  #shown = [];
  /** @type {WeakMap<Element, {style: string | null, size: import("./picture.js").Size}>} */
  #sizes = new WeakMap();
  #resizes = new ResizeObserver(() => {
    this.#measure({ all: true });
    this.#drawPictures();
  });
  #life = new AbortController();
  #pace = pacer(this.#life.signal);
  #owner;

  /**
   * @param {HTMLElement} container
   * @param {Kit.Piece[]} firstView what the container already shows
   * @param {Owner} owner
   */
  constructor(container, firstView, owner) {
    adopt(container, firstView);
    this.container = container;
    this.#owner = owner;
    const { signal } = this.#life;
    watchPointer(container, this.#drawings, owner, signal);
    container.addEventListener(
      "click",
      (event) => this.#save(closest(event, "[data-save-chart]")?.parentElement),
      { signal },
    );
  }

  /**
   * @param {Kit.Piece[]} view
   * @param {import("./pieces/index.js").Typeset} [typeset] needed for a formula that is not shown yet
   */
  show(view, typeset) {
    const before = this.#shown;
    this.#shown = layOutView(this.container, view, typeset);
    for (const link of findAll(this.container, "a[data-article][hidden]")) {
      const href = this.#owner.articleUrl?.(link.dataset.article);
      if (href) Object.assign(link, { href, hidden: false });
    }
    for (const { box } of before) if (!box.isConnected) this.#resizes.unobserve(box);
    for (const { box } of this.#shown)
      if (!before.some((old) => old.box === box)) this.#resizes.observe(box);
    this.#measure();
    this.#drawPictures(before.length ? this.#pace() : 0);
  }

  /** Reading a size lays the page out, so only a box that is new or restyled is asked for it. */
  #measure({ all = false } = {}) {
    for (const { box } of this.#shown) {
      const style = box.getAttribute("style");
      if (all || this.#sizes.get(box)?.style !== style)
        this.#sizes.set(box, { style, size: { width: box.clientWidth, height: box.clientHeight } });
    }
  }

  #drawPictures(duration = 0) {
    for (const { box, item } of this.#shown) {
      const size = this.#sizes.get(box)?.size;
      if (!size?.width) continue;
      const previous = this.#drawings.get(box);
      const drawing = drawPicture(item, size, previous, duration);
      this.#drawings.set(box, drawing);
      if (!previous) mount(box, drawing.svg);
      if (this.#owner.set) placeGrips(box, drawing);
      if (item.type === "chart" && drawing.scales) this.#owner.onChart?.(box, item, drawing.scales);
    }
  }

  /** @param {HTMLElement | undefined} figure */
  #save(figure) {
    // A stale picture belongs to other values than the controls show.
    if (!figure || figure.closest("[data-stale]")) return;
    finishGlides();
    const at = this.#shown.findIndex(({ box }) => figure.contains(box));
    savePicture(
      figure,
      this.#shown.length > 1 ? `${this.#owner.name}-${at + 1}` : this.#owner.name,
    );
  }

  close() {
    this.#resizes.disconnect();
    this.#life.abort();
  }
}
