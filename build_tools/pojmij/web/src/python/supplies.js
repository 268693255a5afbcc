// What Python may ask its host for, by name: data sets, and archives of modules.
import { config, loadJson } from "../config.js";
import { useWholeRuntime } from "./client.js";
import { download, forget } from "./downloads.js";

/** @typedef {import("./downloads.js").File} File */

/** @type {{page: string, files: Promise<Record<string, File>>} | undefined} */
let known;

/** Everything that the site has. No page names it by a hash, so no page changes with it. */
function catalogue() {
  // Another page may belong to a newer deployment.
  if (known?.page !== location.pathname) {
    known = { page: location.pathname, files: loadJson(config.python.catalogue, "no-cache") };
  }
  return known.files;
}

export class Supplies {
  /** Null for what the site does not have. @type {Map<string, File | null>} */
  #files;
  /** @type {Set<File>} */
  #coming = new Set();
  isFetched = false;

  /** @param {Record<string, File>} files that the build knows to be needed */
  constructor(files = {}) {
    this.#files = new Map(Object.entries({ parcel: null, ...files }));
    if (this.#files.delete("whole")) useWholeRuntime();
  }

  /** @param {string} name */
  has(name) {
    return this.#files.has(name);
  }

  get files() {
    return [...this.#files.values(), ...this.#coming].filter((file) => file !== null);
  }

  /** @param {string[]} names */
  async add(names) {
    const adding = names.map(async (name) => {
      if (this.#files.has(name)) return;
      const files = await catalogue();
      const file = Object.hasOwn(files, name) ? files[name] : null;
      if (file) {
        this.#coming.add(file);
        await download(file).finally(() => this.#coming.delete(file));
      }
      this.#files.set(name, file);
    });
    await Promise.all(adding).catch((failure) => {
      known = undefined;
      throw failure;
    });
  }

  /** The parcel is one demo's own. The rest may serve the next page. */
  release() {
    const parcel = this.#files.get("parcel");
    if (parcel) forget(parcel);
  }

  /** As a request takes them along. Sending a Blob to a worker copies nothing. */
  async fetch() {
    const entries = [...this.#files];
    /** @type {Blob[]} */
    const blobs = await Promise.all(entries.map(([, file]) => file && download(file)));
    this.isFetched = true;
    return {
      files: Object.fromEntries(entries.map(([name, file]) => [name, file?.url ?? null])),
      blobs: new Map(entries.map(([, file], at) => [file?.url, blobs[at]])),
    };
  }
}

let readers = { page: "", supplies: new Supplies() };

/** All that the reader's code has needed on this page, so that the next run has it at once. */
export function readersSupplies() {
  if (readers.page !== location.pathname) {
    readers = { page: location.pathname, supplies: new Supplies() };
  }
  return readers.supplies;
}
