// One asker's way to Python: gets a worker and the files ready, and waits for its turn.
import { Failure } from "../failure.js";
import { attached } from "./attachments.js";
import { withProgress } from "./downloads.js";

/**
 * @typedef {import("./client.js").Python} Python
 * @typedef {import("./client.js").Listener & {onStart?(): void}} Watch
 */

/** A request lacked a file or a function, which the next will have. Whatever led up to it must be done again. */
export class Interrupted extends Error {}

/** @type {(() => void)[]} */
const waiting = [];

/** A worker has finished a request, or a channel has another worker. First come, first served. */
export function wakeWaiting() {
  for (const wake of waiting.splice(0)) wake();
}

export class Channel {
  /** The worker that is running this channel's request. @type {Python | undefined} */
  computing;
  /** @type {Set<(failure: Failure) => void>} */
  #pending = new Set();

  /**
   * @param {() => Python} python which may be another one each time
   * @param {import("./supplies.js").Supplies} supplies
   */
  constructor(python, supplies) {
    this.python = python;
    this.supplies = supplies;
  }

  get ready() {
    return this.python().ready && this.supplies.isFetched;
  }

  /** @type {<T>(work: Promise<T>, onProgress?: (done: number) => void) => Promise<T>} */
  #wait(work, onProgress) {
    const files = () => [
      ...(this.python().ready ? [] : this.python().files),
      ...this.supplies.files,
    ];
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      withProgress(work, files, onProgress)
        .then(resolve, reject)
        .finally(() => this.#pending.delete(reject));
    });
  }

  /**
   * @param {(done: number) => void} [onProgress]
   * @param {string[]} [needs] more supplies, to fetch meanwhile
   */
  async prepare(onProgress, needs = []) {
    const python = this.python();
    const starting = python.start();
    // Python's own files get the whole line, and the supplies arrive while it starts.
    const supplies = python.arrived
      .then(() => this.supplies.add(needs))
      .then(() => this.supplies.fetch());
    return (await this.#wait(Promise.all([supplies, starting]), onProgress))[0];
  }

  /**
   * The session's result. It throws a Failure, or Interrupted.
   * @type {(request: Record<string, any>, watch?: Watch) => Promise<any>}
   */
  async ask(request, watch = {}) {
    const tables = await attached();
    let supplied = await this.prepare(watch.onProgress, request.edited ? request.needs : []);
    while (!this.python().ready || this.python().isBusy) {
      if (this.python().isBusy)
        await this.#wait(new Promise((wake) => waiting.push(() => wake(0))));
      supplied = await this.prepare(watch.onProgress);
    }
    const message = { request: JSON.stringify(request), ...supplied, tables };
    this.computing = this.python();
    const sending = this.computing.send({ ...message, asFile: "file" in request }, watch);
    watch.onStart?.();
    const { answer, file, missing, outgrown } = await sending.finally(() => {
      this.computing = undefined;
      wakeWaiting();
    });
    if (outgrown) throw new Interrupted();
    if (missing) {
      await this.#wait(this.supplies.add([missing]), watch.onProgress);
      throw new Interrupted();
    }
    const { result = file, error } = JSON.parse(answer ?? "{}");
    if (error) throw new Failure("python", error);
    return result;
  }

  /** Ends this channel's work, and stops a worker only if that is where the work is. */
  cancel() {
    this.computing?.stop();
    for (const reject of this.#pending) reject(new Failure("stopped"));
  }
}

/** @type {<T>(work: () => Promise<T>) => Promise<T>} */
export async function untilWhole(work) {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
    }
  }
}
