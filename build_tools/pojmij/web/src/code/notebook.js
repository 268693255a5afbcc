// A page's `python run` cells. Running one runs all above it in a new Python, so nothing is hidden.
import { closest } from "../dom.js";
import { Failure } from "../failure.js";
import { saveFile } from "../files.js";
import { ResultBox } from "./result.js";
import { failed, Workbench } from "./workbench.js";

/**
 * @typedef {import("./result.js").Result} Result
 * @typedef {import("./workbench.js").Outcome} Outcome
 */

/** The page's cells by their positions, from the top. @type {NotebookCell[]} */
const cells = [];

/** All that a cell hands down to those below, as far as it can be seen. */
const traceOf = (/** @type {string} */ code, /** @type {Result} */ { output, draws }) =>
  JSON.stringify([code, output, draws]);

function markOutdated() {
  for (const cell of cells) cell?.mark();
}

export class NotebookCell {
  /** The code that gave the result on screen, and how each cell above had run by then. */
  #origin = { code: "", above: /** @type {string[]} */ ([]) };
  /** How this cell last ran. */
  #trace = "";
  /** The file that the next run is to save. @type {string | undefined} */
  #download;

  /**
   * @param {HTMLElement} element
   * @param {Pick<import("./workbench.js").Job, "original" | "saved" | "needs">} job
   */
  constructor(element, job) {
    this.at = Number(element.dataset.id?.split("-")[1]) - 1;
    this.box = new ResultBox(element);
    this.builtTrace = traceOf(job.original, this.box.built);
    this.workbench = new Workbench(element, {
      ...job,
      execute: (python, code, watch) => this.#runDownTo(python, code, watch),
      onChange: (what) => {
        if (what === "code" || what === "restored") {
          for (const below of cells.slice(this.at + 1)) below?.workbench.outdate();
        }
        if (what === "restored") this.#restore();
        if (what === "run") this.box.show({ output: "", draws: "" });
        markOutdated();
      },
    });
    this.box.view.addEventListener("click", (event) => {
      this.#download = closest(event, "[data-action=download]")?.dataset.file;
      if (this.#download) this.workbench.run().then(() => (this.#download = undefined));
    });
    cells[this.at] = this;
    // After the page's other cells have arrived too.
    queueMicrotask(() => {
      this.#showBuilt();
      if (this.#isEdited) this.box.show({ output: "", draws: "" });
      queueMicrotask(() => this.mark());
    });
  }

  get #isEdited() {
    return this.workbench.code !== this.workbench.job.original;
  }

  get #above() {
    return cells.slice(0, this.at);
  }

  #showBuilt() {
    this.box.showBuilt();
    this.#trace = this.builtTrace;
    const above = this.#above.map((cell) => cell.builtTrace);
    this.#origin = { code: this.workbench.job.original, above };
  }

  /** With the last edit gone, the whole page is as it was built. */
  #restore() {
    const isUntouched = cells.every((cell) => !cell.#isEdited && !cell.workbench.isRunning);
    (isUntouched ? cells : [this]).forEach((cell) => {
      cell.#showBuilt();
      cell.workbench.report({});
    });
  }

  mark() {
    const isCurrent = (/** @type {NotebookCell} */ cell) =>
      cell.#origin.code === cell.workbench.code;
    const { above } = this.#origin;
    const stale =
      !isCurrent(this) ||
      this.#above.some((cell, at) => !isCurrent(cell) || cell.#trace !== above[at]);
    this.box.mark(stale && !this.workbench.isRunning);
  }

  /** @type {import("./workbench.js").Job["execute"]} */
  async #runDownTo(python, ownCode, watch) {
    const download = this.#download;
    const codes = [...this.#above.map((cell) => cell.workbench.code), ownCode];
    /** @type {string[]} */
    const traces = [];
    try {
      for (const [at, code] of codes.entries()) {
        const cell = cells[at];
        const isOwn = cell === this;
        if (isOwn) this.#origin = { code, above: [...traces] };
        const own = isOwn ? { download } : { name: `komórka ${at + 1}` };
        // A snapshot would repeat its random numbers.
        const request = { op: "run", code, ...own, ...(at ? {} : { seed: null }) };
        const answer = await python.ask(request, {
          ...watch,
          onText: isOwn ? watch.onText : undefined,
        });
        const { error, file } = answer;
        cell.#origin = { code, above: [...traces] };
        cell.#trace = traceOf(code, answer);
        traces.push(cell.#trace);
        if (isOwn || !cell.workbench.isRunning) await cell.box.show(answer);
        if (!isOwn) cell.workbench.report(error ? failed(new Failure("python", error)) : {});
        if (file && download) saveFile(download, "text/csv;charset=utf-8", file);
        if (error && isOwn) throw new Failure("python", error);
        if (error) {
          const feedback = `Najpierw popraw błąd w komórce ${at + 1}: kod wykonuje się od góry strony.`;
          return { feedback, trace: error.trace, verdict: "failed" };
        }
      }
    } finally {
      markOutdated();
    }
    return { feedback: this.box.isEmpty ? "Kod nic nie wypisał." : "" };
  }

  close() {
    if (cells[this.at] === this) delete cells[this.at];
    this.box.close();
    this.workbench.close();
  }
}
