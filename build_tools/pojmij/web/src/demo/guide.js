// A guided sequence: the paragraph being read sets the demo's values, until the reader sets their own.

/** How far down the free part of the screen a paragraph takes over. */
const READING_LINE = 0.6;

export class Guide {
  #following = true;
  /** @type {number | undefined} */
  #current;

  /**
   * @param {HTMLElement} demo
   * @param {(step: number) => void} show one past the last paragraph is the demo's own start
   * @param {AbortSignal} signal
   */
  constructor(demo, show, signal) {
    this.demo = demo;
    this.show = show;
    this.stops = [...demo.querySelectorAll(".guide-step, .demo-panel")];
    if (this.stops.length < 2) return;
    for (const type of ["scroll", "resize"]) {
      addEventListener(type, () => this.follow(), { signal, passive: true });
    }
  }

  /** On a phone the text passes between the pinned picture and figures, and elsewhere beside it. */
  #readingLine() {
    const text = this.stops[0].getBoundingClientRect();
    const picture = [...this.demo.querySelectorAll("[data-lead]")].at(-1)?.getBoundingClientRect();
    const top = picture && picture.right > text.left + text.width / 2 ? picture.height : 0;
    const foot = this.demo.querySelector(".demo-view > [data-foot]")?.getBoundingClientRect();
    const bottom = top && foot ? Math.min(foot.top, innerHeight) : innerHeight;
    return top + READING_LINE * (bottom - top);
  }

  follow() {
    if (!this.#following || this.stops.length < 2) return;
    const line = this.#readingLine();
    const reached = this.stops.findLastIndex((stop) => stop.getBoundingClientRect().top < line);
    // The page may end before its last stop gets to the line.
    const atEnd = reached >= 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
    const step = atEnd ? this.stops.length - 1 : Math.max(reached, 0);
    if (step !== this.#current) this.goTo(step);
  }

  /** A step that was reached far from the screen has been marked, but not shown. */
  wake() {
    this.#current = undefined;
    this.follow();
  }

  /** @param {number} step */
  goTo(step) {
    this.#mark(step);
    this.show(step);
  }

  /** @param {number} step */
  isAt(step) {
    return step === this.#current;
  }

  /** @param {Element} button */
  stepOf(button) {
    return this.stops.findIndex((stop) => stop.contains(button));
  }

  /** Scrolling back to reread must not undo the reader's own values. */
  pause() {
    this.#mark(undefined);
  }

  /** The demo is at its start again. */
  resume() {
    this.#mark(this.stops.length - 1);
  }

  /** @param {number | undefined} step */
  #mark(step) {
    this.#current = step;
    this.#following = step !== undefined;
    this.stops.slice(0, -1).forEach((stop, at) => {
      if (at === step) stop.setAttribute("aria-current", "step");
      else stop.removeAttribute("aria-current");
    });
  }
}
