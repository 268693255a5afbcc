// Files that the reader downloads. They are made in the page, and go nowhere else.
import { h } from "./dom.js";

/** @type {(name: string, type: string, content: BlobPart) => void} */
export function saveFile(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
