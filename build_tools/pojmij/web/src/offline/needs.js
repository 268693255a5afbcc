// What a page needs in order to open again, read from its HTML.
import { siteRoot } from "../config.js";
import { find, findAll } from "../dom.js";
import { pathOf } from "./paths.js";

const SHELL = "script[src], link:is([rel=stylesheet], [rel=preload], [rel=icon])";

/** @typedef {import("../python/downloads.js").File} File */

/**
 * @param {Document} page
 * @param {string} address
 * @param {Set<string>} loaded what this tab has fetched of its own accord
 */
export function needsOf(page, address, loaded) {
  const isThrifty = /** @type {any} */ (navigator).connection?.saveData;
  /** @param {string} path */
  const isWanted = (path) => !isThrifty || loaded.has(path);
  /** @param {string} selector */
  const linked = (selector) =>
    findAll(page, selector).flatMap((element) => {
      const link = element.getAttribute("src") ?? element.getAttribute("href");
      return pathOf(new URL(link, address).href, siteRoot) ?? [];
    });
  const { scripts, python } = JSON.parse(find(page, "#pojmij-config").textContent);
  const shell = linked(SHELL);
  const demos = findAll(page, "pojmij-demo").filter(({ dataset }) => isWanted(dataset.src));
  const controls = Object.keys(scripts).filter((name) =>
    shell.some((path) => path.startsWith(`assets/${name}-`) && name.startsWith("control-")),
  );
  if (controls.includes("control-table")) controls.push("table", "workbook");
  const names = demos.length ? ["render", "katex", "editor", ...controls] : [];
  /** @type {File[]} */
  const supplies = demos.flatMap(({ dataset }) => Object.values(JSON.parse(dataset.needs)));
  const runsPython =
    demos.length > 0 || [python?.wasm, python?.whole].some((file) => loaded.has(file?.url));
  return {
    shell,
    pictures: linked("img[src]").filter(isWanted),
    /** @type {string[]} */
    forDemos: [
      ...demos.map(({ dataset }) => dataset.src),
      ...names.map((name) => scripts[name]).filter(isWanted),
      ...findAll(page, "pojmij-cell[data-src]")
        .map(({ dataset }) => dataset.src)
        .filter(isWanted),
      ...(runsPython ? [scripts.worker, python.glue] : []),
    ],
    /** @type {File[]} */
    python: demos.length ? [python.wasm, python.demos, ...supplies] : [],
    /** What Python falls back on. @type {string[]} */
    spare: runsPython && !isThrifty ? [python.whole.url] : [],
  };
}
