// Saves every file that `publish/offline.py` lists. The course saved before stays in use until
// the new one is whole.
import { siteUrl } from "../config.js";
import { digestOf, fetchCopy, Missing, shelf, storeHashed } from "./copies.js";
import { isHashed, isPage, LIST } from "./paths.js";

/** Large files keep the line busy while each small one waits for its round trip. */
const AT_ONCE = { large: 2, small: 8 };
const LIST_WITHIN = 30_000;

/** @typedef {[path: string, size: number, digest: string]} Entry */

/** Addresses fetched for the course, which say nothing about what the open page needs. */
export const askedFor = new Set();

/** @returns {Promise<Entry[]>} */
const readList = async () =>
  (await fetchCopy(siteUrl(LIST), "no-cache", AbortSignal.timeout(LIST_WITHIN))).json();

/** @param {Entry[]} list */
const recordOf = (list) => ({
  files: Object.fromEntries(list.map(([path, , digest]) => [path, digest])),
});

/** @param {Entry[]} list */
const sizeOf = (list) => list.reduce((sum, [, size]) => sum + size, 0);

/** @type {(list: Entry[], stored: Set<string>) => Entry[]} */
const lacking = (list, stored) =>
  list.filter(([path, , digest]) => !stored.has(shelf.key(path, digest)));

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Where saving stands. The sizes are unknown without a network. */
export async function standing() {
  const [list, saved, begun, stored] = await Promise.all([
    readList().catch(() => undefined),
    shelf.course("saved"),
    shelf.course("saving"),
    shelf.keys(),
  ]);
  const isWhole = saved && Object.entries(saved.files).every((f) => stored.has(shelf.key(...f)));
  const isCurrent = !list || same(saved, recordOf(list));
  /** @type {"ready" | "outdated" | "partial" | "none"} */
  const state = isWhole ? (isCurrent ? "ready" : "outdated") : saved || begun ? "partial" : "none";
  return { state, sizes: list && { total: sizeOf(list), left: sizeOf(lacking(list, stored)) } };
}

/** @type {(entry: Entry, signal: AbortSignal) => Promise<void>} */
async function store([path, , digest], signal) {
  const key = shelf.key(path, digest);
  askedFor.add(key);
  if (isHashed(path)) return storeHashed(path, signal);
  // With the digest in its address, no cache on the way has an older one.
  const response = await fetchCopy(key, "no-store", signal);
  // Some hosts add to the pages that they serve, so another digest alone is no fault.
  if (isPage(path) && (await digestOf(response)) !== digest) {
    const isOurs = /pojmij-config|rel="?canonical/.test(await response.clone().text());
    if (!isOurs) throw new Missing(key);
  }
  await shelf.putFile(path, digest, response);
}

/** @typedef {(done: number, total: number) => void} OnProgress */

/** @type {(list: Entry[], signal: AbortSignal, onProgress: OnProgress) => Promise<void>} */
async function storeAll(list, signal, onProgress) {
  await shelf.setCourse("saving", recordOf(list));
  const queue = lacking(list, await shelf.keys()).sort((one, other) => one[1] - other[1]);
  const total = sizeOf(list);
  let done = total - sizeOf(queue);
  onProgress(done, total);
  /** @type {unknown} */
  let failure;
  /** @param {() => Entry | undefined} next */
  const drain = async (next) => {
    for (let entry = next(); entry && !failure; entry = next()) {
      await store(entry, signal);
      done += entry[1];
      onProgress(done, total);
    }
  };
  /** @param {unknown} error */
  const stop = (error) => {
    failure ??= error;
  };
  const lanes = [
    ...Array.from({ length: AT_ONCE.large }, () => drain(() => queue.pop())),
    ...Array.from({ length: AT_ONCE.small }, () => drain(() => queue.shift())),
  ];
  await Promise.all(lanes.map((lane) => lane.catch(stop)));
  if (failure) throw failure;
}

/** @type {(signal: AbortSignal, onProgress: OnProgress) => Promise<void>} */
export async function saveCourse(signal, onProgress) {
  await shelf.filling(async () => {
    // A redeploy meanwhile shows in the list, and what has changed is fetched in another round.
    for (let list = await readList(); ; ) {
      const missing = await storeAll(list, signal, onProgress).catch((error) => {
        if (error instanceof Missing) return error;
        throw error;
      });
      const latest = await readList();
      if (same(list, latest)) {
        if (missing) throw missing;
        await shelf.setCourse("saved", recordOf(list));
        return shelf.setCourse("saving", undefined);
      }
      list = latest;
    }
  });
  await shelf.sweep();
}

export async function removeCourse() {
  await shelf.setCourse("saved", undefined);
  await shelf.setCourse("saving", undefined);
  await shelf.sweep();
}
