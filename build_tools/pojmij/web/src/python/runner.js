// All that a demo knows of Python. A lesson, as the build describes it, is opaque elsewhere.
import { Channel, untilWhole, wakeWaiting } from "./channel.js";
import { Python } from "./client.js";
import { Supplies } from "./supplies.js";

// Milliseconds of computing, in one call or in many, after which a demo keeps its worker and the
// others move to a new one. It then holds up nobody, and cancelling it ends nobody else's work.
const KEEPS_WORKER_AFTER = 700;
// The first answer also imports the lesson and perhaps NumPy, which the next demo can share.
const FIRST_ANSWER_WITHIN = 2500;

/**
 * @typedef {{name: string, module: string, sources: Record<string, string>}} Lesson
 * @typedef {import("./channel.js").Watch} Watch
 * @typedef {object} Runner
 * @property {boolean} ready whether it can answer without a download or a start
 * @property {(onProgress: (done: number) => void) => Promise<unknown>} prepare
 * @property {(request: object, watch?: Watch) => Promise<any>} ask the result, or a Failure
 * @property {() => void} cancel ends this demo's work, whose `ask` then fails as "stopped"
 * @property {() => void} close the demo has left the page, or has another runner
 */

/** @param {Lesson} lesson */
export const sourceOf = (lesson) => lesson.sources[lesson.module];

/** @type {(lesson: Lesson, code: string) => Lesson & {edited: true}} */
export const withSource = (lesson, code) => ({
  ...lesson,
  sources: { ...lesson.sources, [lesson.module]: code },
  edited: true,
});

/** Serves every demo that has none of its own, and lives on across pages. */
let common = new Python("demos");
/** Those that have used it, and are still on the page. @type {Set<SiteRunner>} */
const sharing = new Set();

/** A failure is left to the demo that asks next. */
export const startCommonPython = () => void common.start().catch(() => {});

class SiteRunner {
  /** @type {Python | undefined} */
  #own;
  #channel;
  #spent = 0;
  #hasAnswered = false;
  #closed = false;

  /** @param {Supplies} supplies */
  constructor(supplies) {
    this.#channel = new Channel(() => this.#own ?? common, supplies);
  }

  get ready() {
    return this.#channel.ready;
  }

  /** @param {(done: number) => void} onProgress */
  prepare(onProgress) {
    return this.#channel.prepare(onProgress);
  }

  /** @type {Runner["ask"]} */
  ask(request, watch = {}) {
    return untilWhole(async () => {
      let [since, timer] = [Infinity, 0];
      const onStart = () => {
        if (!this.#own && !this.#closed) sharing.add(this);
        const left = this.#hasAnswered ? KEEPS_WORKER_AFTER - this.#spent : FIRST_ANSWER_WITHIN;
        since = performance.now();
        timer = window.setTimeout(() => this.#keepWorker(), left);
        watch.onStart?.();
      };
      try {
        const result = await this.#channel.ask(request, { ...watch, onStart });
        if (this.#hasAnswered) this.#spent += performance.now() - since;
        this.#hasAnswered = true;
        return result;
      } finally {
        clearTimeout(timer);
      }
    });
  }

  #keepWorker() {
    if (this.#channel.computing !== common) return;
    // Long work for a page that is gone would only burn the battery.
    if (this.#closed) return common.stop();
    [this.#own, common] = [common, new Python("demos")];
    sharing.delete(this);
    if (sharing.size) startCommonPython();
    wakeWaiting();
  }

  cancel() {
    this.#channel.cancel();
  }

  close() {
    this.#closed = true;
    sharing.delete(this);
    this.#channel.supplies.release();
    const own = this.#own;
    if (!this.#channel.computing) this.cancel();
    if (!own) return;
    this.#own = undefined;
    if (own.isBusy || common.isStarted) own.stop();
    else common = own;
  }
}

/** @type {(needs: string) => Runner} for a demo's `data-needs`, from the build */
export const siteRunner = (needs) => new SiteRunner(new Supplies(JSON.parse(needs || "{}")));

/** @type {(sandbox: import("./sandbox.js").Sandbox) => Runner} for one that has run an edit */
export const sandboxRunner = (sandbox) => ({
  get ready() {
    return sandbox.ready;
  },
  prepare: (onProgress) => sandbox.prepare(onProgress),
  ask: (request, watch) => untilWhole(() => sandbox.ask(request, watch)),
  cancel: () => sandbox.cancel(),
  close: () => sandbox.stop(),
});
