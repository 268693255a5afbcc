// Copies wait for whatever the reader is waiting for.
import { find } from "../dom.js";

const LOOK_EVERY = 500;
const LONGEST_WAIT = 30_000;

const isQuiet = () =>
  document.readyState === "complete" &&
  !find(document, ":is(pojmij-demo, pojmij-cell)[data-state=loading]");

/** @param {number} span milliseconds for which nothing has been loading */
export async function untilQuiet(span = LOOK_EVERY) {
  for (let waited = 0, quiet = 0; quiet < span && waited < LONGEST_WAIT; waited += LOOK_EVERY) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY));
    quiet = isQuiet() ? quiet + LOOK_EVERY : 0;
  }
}
