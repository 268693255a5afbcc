// Python's files. The page fetches each once and hands it to every worker, as two requests for
// one large file at the same time can fail in the browser's cache.
import { siteUrl } from "../config.js";
import { Failure } from "../failure.js";

const STALLED_AFTER = 45_000;

/** @typedef {{url: string, size: number}} File */

/** @type {Map<string, {received: number, content: Promise<any>}>} */
const downloads = new Map();
/** Called whenever bytes arrive. @type {Set<() => void>} */
const listeners = new Set();

/** Aborts when nothing at all has arrived for long: one file may have to wait for another. */
function watchdog() {
  const controller = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const feed = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), STALLED_AFTER);
  };
  feed();
  listeners.add(feed);
  const end = () => {
    clearTimeout(timer);
    listeners.delete(feed);
  };
  return { signal: controller.signal, end };
}

/** @param {Response} response */
function compile(response) {
  // Browsers cache compiled code only for the response itself, and only if its type is right.
  const headers = { "content-type": "application/wasm" };
  const isRight = response.headers.get("content-type") === headers["content-type"];
  return WebAssembly.compileStreaming(
    isRight ? response : new Response(response.body, { headers }),
  );
}

/** @type {(file: File, state: {received: number}, options: RequestInit) => Promise<any>} */
async function attempt({ url, size }, state, options) {
  const response = await fetch(siteUrl(url), options);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  const count = async (/** @type {ReadableStreamDefaultReader<Uint8Array>} */ reader) => {
    state.received = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      state.received += chunk.value.length;
      for (const listener of listeners) listener();
    }
    if (state.received !== size) throw new Error(`${url} is not whole`);
  };
  const counting = count(/** @type {ReadableStream} */ (response.clone().body).getReader());
  const reading = url.endsWith(".wasm") ? compile(response) : response.blob();
  return (await Promise.all([reading, counting]))[0];
}

/** @param {File} file */
function begin(file) {
  const { signal, end } = watchdog();
  const state = { received: 0, content: Promise.resolve() };
  // The name holds a hash, so a cached copy is right, unless it is damaged or another tab's
  // request for it has failed.
  state.content = attempt(file, state, { cache: "force-cache", signal })
    .catch(() => attempt(file, state, { cache: "reload", signal }))
    .catch(() => {
      downloads.delete(file.url);
      throw new Failure("download");
    })
    .finally(end);
  downloads.set(file.url, state);
  return state;
}

/**
 * @param {File} file
 * @returns {Promise<any>} a compiled module for WebAssembly, and otherwise a Blob
 */
export const download = (file) => (downloads.get(file.url) ?? begin(file)).content;

/** @param {File} file that the tab need not hold any longer */
export const forget = (file) => downloads.delete(file.url);

/**
 * Reports how much of these files has arrived, 0 to 1, for as long as the work lasts.
 * @type {<T>(work: Promise<T>, files: () => File[], onProgress?: (done: number) => void) => Promise<T>}
 */
export function withProgress(work, files, onProgress) {
  const report = () => {
    let [received, total] = [0, 0];
    for (const { url, size } of files()) {
      received += downloads.get(url)?.received ?? 0;
      total += size;
    }
    if (received < total) onProgress?.(received / total);
  };
  listeners.add(report);
  return work.finally(() => listeners.delete(report));
}
