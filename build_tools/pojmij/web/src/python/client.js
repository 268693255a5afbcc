// The page's side of one Python worker: starts it, passes it one request at a time, stops it.
import { config, siteUrl } from "../config.js";
import { Failure } from "../failure.js";
import { download } from "./downloads.js";

const START_WITHIN = 45_000;

/**
 * @typedef {{onProgress?(done: number): void, onText?(text: string): void}} Listener
 * @typedef {{answer?: string, file?: Blob, missing?: string, outgrown?: boolean}} Reply
 */

/** An iPad calls itself a Mac, and only the page can see its touch screen. */
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

let isSlimEnough = true;

/** From now on, each Python that starts in this tab has all of Pyodide's functions. */
export function useWholeRuntime() {
  isSlimEnough = false;
}

export class Python {
  ready = false;
  /** Settles when the files of its last start are here, or have failed. @type {Promise<unknown>} */
  arrived = Promise.resolve();
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {((data: any) => void) | undefined} */
  #listener;

  /** @param {"demos" | "sandbox"} runtime the demos' trimmed modules, or all, for readers */
  constructor(runtime) {
    this.runtime = runtime;
  }

  /** @returns {import("./downloads.js").File[]} */
  get files() {
    return [isSlimEnough ? config.python.wasm : config.python.whole, config.python[this.runtime]];
  }

  get isStarted() {
    return Boolean(this.#starting);
  }

  get isBusy() {
    return this.ready && Boolean(this.#listener);
  }

  start() {
    if (typeof WebAssembly !== "object" || typeof Worker !== "function") {
      return Promise.reject(new Failure("unsupported"));
    }
    this.#starting ??= this.#boot();
    return this.#starting;
  }

  /** @returns {Promise<void>} */
  async #boot() {
    const name = isIos() ? "without-wasm-gc" : "";
    const worker = new Worker(siteUrl(config.scripts.worker), { type: "module", name });
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#listener?.(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#end(this.ready ? "crash" : "download");
    };
    const fail = () => this.#worker === worker && !this.ready && this.#end("download");
    this.arrived = Promise.all(this.files.map(download)).then(([module, archive]) => {
      worker.postMessage({ module, archive });
      setTimeout(fail, START_WITHIN);
    }, fail);
    const [wasm, archive] = this.files.map((file) => siteUrl(file.url));
    const glue = siteUrl(config.python.glue);
    const boot = { runtime: this.runtime, isSlim: isSlimEnough, wasm, archive, glue };
    if ((await this.send({ boot }, {})).outgrown) return this.start();
    this.ready = this.#worker === worker;
  }

  /** @type {(message: object, listener: Listener) => Promise<Reply>} */
  send(message, { onProgress, onText }) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) return reject(new Failure("stopped"));
      this.#listener = (data) => {
        if ("progress" in data) return onProgress?.(data.progress);
        if ("text" in data) return onText?.(data.text);
        if (data.failure) return this.#end(data.failure);
        this.#listener = undefined;
        if (data.outgrown) {
          useWholeRuntime();
          this.stop();
        }
        return data.ended ? reject(new Failure(data.ended)) : resolve(data);
      };
      this.#worker.postMessage(message);
    });
  }

  /** Ends whatever is running, at once. The next start makes a new worker. */
  stop() {
    this.#end("stopped");
  }

  /** @param {Failure["kind"]} ended */
  #end(ended) {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = this.#starting = undefined;
    this.ready = false;
    this.#listener?.({ ended });
  }
}
