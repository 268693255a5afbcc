// Keeps each page that the reader opens, with the files of the same deployment.
import { siteRoot } from "../config.js";
import { find } from "../dom.js";
import { digestOf, fetchCopy, Missing, shelf, storeHashed } from "./copies.js";
import { askedFor } from "./course.js";
import { needsOf } from "./needs.js";
import { addressOf, isHashed, isPage, LIST, pathOf } from "./paths.js";
import { untilQuiet } from "./quiet.js";

const GIVE_UP_AFTER = 600_000;
const SETTLE = 1000;
/** Longer than a page takes to start its first demo by itself. */
const SPARE_AFTER = 3000;

/** @typedef {typeof import("../python/downloads.js").download} Download */

/** @type {Set<string>} */
const loaded = new Set();
/**
 * A tab fetches a font or a script once for all its pages, so each page keeps them all.
 * A demo's own files are not among them: its page names those.
 */
const isCommon = (/** @type {string} */ path) =>
  path !== LIST &&
  !/^assets\/(demos\/|search\/|python\/parcel-)/.test(path) &&
  (isHashed(path) || /\.(css|js|json|woff2?)$/.test(path));

/** @type {(path: string, response: Response) => Promise<string>} */
async function storeChanging(path, response) {
  const digest = await digestOf(response);
  if (!(await shelf.file(path, digest))) await shelf.putFile(path, digest, response);
  return digest;
}

/** A large file that is seldom needed comes last, and once for all tabs. @param {string} file */
async function storeSpare(file) {
  await untilQuiet(SPARE_AFTER);
  await navigator.locks.request(shelf.key(file), async () => {
    if (!(await shelf.file(file))) await storeHashed(file, AbortSignal.timeout(GIVE_UP_AFTER));
  });
}

/**
 * @param {string} path
 * @param {Download} download
 * @returns {Promise<boolean>} whether the page's files are other than last time
 */
async function keepPage(path, download) {
  const [address, signal] = [addressOf(path, siteRoot), AbortSignal.timeout(GIVE_UP_AFTER)];
  const response = await fetchCopy(address, "force-cache", signal);
  const page = new DOMParser().parseFromString(await response.clone().text(), "text/html");
  const needs = needsOf(page, address, loaded);
  const earlier = await shelf.page(path);
  const files = { [path]: await storeChanging(path, response) };
  const record = { path, title: find(page, "h1")?.textContent ?? page.title, files };

  /** @param {string} file */
  const add = async (file) => {
    if (Object.hasOwn(files, file)) return;
    if (isHashed(file)) {
      if (!(await shelf.file(file))) await storeHashed(file, signal);
      files[file] = "";
    } else {
      const fresh = await fetchCopy(addressOf(file, siteRoot), "no-cache", signal);
      files[file] = await storeChanging(file, fresh);
    }
  };
  /** @param {string} file */
  const addIfThere = (file) =>
    add(file).catch((error) => {
      if (!(error instanceof Missing)) throw error;
    });

  await Promise.all(needs.shell.map((file) => (isHashed(file) ? add : addIfThere)(file)));
  // The text alone is better than nothing, but does not replace an older page that is whole.
  if (!earlier) await shelf.setPage(path, record);
  // What an earlier visit to this very text made use of stays.
  const named = earlier?.files[path] === files[path] ? Object.keys(earlier.files) : [];
  const used = named.filter((file) => !needs.spare.includes(file));
  await Promise.all([...needs.pictures, ...used, ...[...loaded].filter(isCommon)].map(addIfThere));
  if (!earlier) await shelf.setPage(path, record);
  await Promise.all(needs.forDemos.map(add));
  for (const file of needs.python) {
    // Through the demos' own downloads, which a demo that starts meanwhile then shares.
    if (!(await shelf.file(file.url))) await download(file);
    await add(file.url);
  }
  // The page can do without these for now. Its record names them, so no sweep takes them later.
  for (const file of needs.spare) files[file] = "";
  await shelf.setPage(path, record);
  for (const file of needs.spare) storeSpare(file).catch(Boolean);
  const fingerprint = (of = {}) => String(Object.entries(of).sort());
  return fingerprint(files) !== fingerprint(earlier?.files);
}

/** @type {Map<string, Promise<unknown>>} */
const underWay = new Map();

/** @type {(address: string, download: Download) => void} */
function keep(address, download) {
  const path = pathOf(address, siteRoot);
  if (path === undefined || !isPage(path)) return;
  const work = async () => {
    if (!navigator.onLine) return;
    // A failure leaves files that no record names.
    const hasChanged = await shelf.filling(() => keepPage(path, download)).catch(() => true);
    if (hasChanged) await shelf.sweep({ ifAvailable: true });
  };
  underWay.set(path, Promise.resolve(underWay.get(path)).then(work).catch(Boolean));
}

/** @param {PerformanceEntryList} entries @returns {boolean} whether any is new and worth keeping */
function note(entries) {
  const paths = entries
    .filter(({ name }) => !askedFor.has(name))
    .flatMap(({ name }) => pathOf(name, siteRoot) ?? [])
    .filter((path) => !loaded.has(path));
  for (const path of paths) loaded.add(path);
  return paths.some((path) => isCommon(path) || /\.(avif|gif|jpe?g|png|svg|webp)$/i.test(path));
}

/** @type {PerformanceObserver | undefined} */
let observer;

/** @type {(address: string, download: Download) => void} */
export function keepVisited(address, download) {
  if (!observer) {
    note(performance.getEntriesByType("resource"));
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    // What the reader uses later, such as Python for an exercise, joins the page's copy.
    observer = new PerformanceObserver((list) => {
      if (!note(list.getEntries())) return;
      clearTimeout(timer);
      timer = setTimeout(keep, SETTLE, location.href, download);
    });
    observer.observe({ type: "resource" });
    addEventListener("online", () => keep(location.href, download));
  }
  keep(address, download);
}
