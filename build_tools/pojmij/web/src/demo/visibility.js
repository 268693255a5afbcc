// When a demo starts by itself: those on the screen first, then those near it, and the page's first
// one while the reader reads.
import { fragmentId } from "../page/fragment.js";
import { startCommonPython } from "../python/runner.js";

const NEAR_VIEWPORT = "400px";
/** Whoever only glances at a page has left by then, and its own files have arrived. */
const READING_AFTER = 1500;

/** Settles once the demos that the reader can see are live. Those nearby wait for it. */
let demosOnScreen = Promise.resolve();

/**
 * @param {HTMLElement} element
 * @param {() => Promise<void>} wake
 * @returns {() => void} stops watching
 */
export function wakeWhenVisible(element, wake) {
  if (/** @type {any} */ (navigator).connection?.saveData) return () => {};
  // The address tells that it will be on the screen, so Python need not wait to see it there.
  if (element.id === fragmentId() || element.closest(".page--alone")) startCommonPython();
  /** @type {(rootMargin: string, onEnter: () => void) => IntersectionObserver} */
  const watch = (rootMargin, onEnter) => {
    /** @type {IntersectionObserverCallback} */
    const onChange = (entries) => entries.some((entry) => entry.isIntersecting) && onEnter();
    const observer = new IntersectionObserver(onChange, { rootMargin });
    observer.observe(element);
    return observer;
  };
  const onScreen = watch("0px", () => {
    demosOnScreen = Promise.allSettled([demosOnScreen, wake()]).then(() => {});
  });
  // After a turn of the event loop, by when those on the screen have been seen.
  const nearby = watch(NEAR_VIEWPORT, () => setTimeout(() => demosOnScreen.then(wake)));
  const isFirst = document.querySelector("pojmij-demo") === element;
  const whileReading = () => document.hidden || demosOnScreen.then(wake);
  const timer = isFirst ? setInterval(whileReading, READING_AFTER) : undefined;
  return () => {
    clearInterval(timer);
    onScreen.disconnect();
    nearby.disconnect();
  };
}
