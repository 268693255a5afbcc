// The shipped Pyodide under Node. The generator lays its files out beside this script.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { connect, loadSession, onAbort } from "../python/session.js";

/** @typedef {{modules: string, wasm: string, snapshot: string}} Runtime the paths of its parts */

const GLUE = new URL("pyodide.asm.mjs", import.meta.url).href;
/** While a module lives, V8 reuses its machine code for every start. @type {Map<string, unknown>} */
const compiled = new Map();
/** @type {import("../python/session.js").Handle} */
let handle;

/**
 * Restored from its snapshot, which the first start writes.
 * @type {(runtime: Runtime, prelude?: string, more?: object) => Promise<any>}
 */
async function newPython({ modules, wasm, snapshot: file }, prelude, more) {
  if (!compiled.has(wasm)) compiled.set(wasm, new WebAssembly.Module(readFileSync(wasm)));
  const { default: createPyodideModule } = await import(GLUE);
  const options = { indexURL: dirname(wasm), stdLibURL: modules, createPyodideModule, ...more };
  const kept = existsSync(file) ? readFileSync(file) : undefined;
  const { python, snapshot } = await loadSession(options, kept, prelude);
  if (!kept) writeFileSync(file, snapshot);
  return python;
}

/**
 * The code's value, in a Python of its own that sees the folder as `/work`.
 * @param {{runtime: Runtime, folder: string, code: string, env: Record<string, string>}} request
 */
export async function script({ runtime, folder, code, env }) {
  const python = await newPython(runtime, "", { env });
  python.FS.mkdir("/work");
  python.FS.mount(python.FS.filesystems.NODEFS, { root: folder }, "/work");
  return python.runPython(code);
}

/**
 * A new Python for `ask` to use.
 * @param {{runtime: Runtime, isSlim: boolean}} request
 */
export async function start({ runtime, isSlim }) {
  let hasAborted = false;
  const watched = onAbort((await import(GLUE)).default, () => {
    hasAborted = true;
  });
  /** @type {typeof handle} */
  let answer;
  try {
    const python = await newPython(runtime, undefined, isSlim ? watched : {});
    answer = connect(python, { read: readFileSync, progress() {}, write() {} });
  } catch (error) {
    if (!hasAborted) throw error;
  }
  if (hasAborted) rmSync(runtime.snapshot, { force: true });
  handle = (request, files) => {
    try {
      const reply = answer(request, files);
      if (!hasAborted) return reply;
    } catch (error) {
      if (!hasAborted) throw error;
    }
    return { missing: "whole" };
  };
}

/** @param {{request: string, files: import("../python/session.js").Files}} message */
export const ask = ({ request, files }) => handle(request, files);
