// Starts Pyodide the same way in the browser and in the build, so both compute the same views.
import { loadPyodide } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

/**
 * @typedef {Record<string, string | null>} Files each supply's address, or null if there is none
 * @typedef {(request: string, files: Files) => {answer?: string, missing?: string}} Handle
 * @typedef {object} Host
 * @property {(address: string) => Uint8Array} read
 * @property {(id: number) => string} [table]
 * @property {(done: number) => void} progress
 * @property {(text: string) => void} write
 */

/** @type {(options: object) => Promise<any>} */
function loadPython(options) {
  return loadPyodide({
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    env: { PYTHONHASHSEED: "0" },
    // Python gets none of the worker's globals: no network and no storage.
    jsglobals: {},
    stdin: () => null,
    stdout() {},
    stderr() {},
    ...options,
  });
}

/**
 * The option that tells when the slim runtime reaches a function that it lacks. Nothing that it
 * answers from then on counts, since Python may have caught the failure and gone on.
 * @type {(create: (settings: object) => unknown, listener: () => void) => object}
 */
export const onAbort = (create, listener) => ({
  createPyodideModule: (/** @type {object} */ settings) =>
    create(
      Object.assign(settings, {
        onAbort() {
          listener();
          // Emscripten would go on to its own trap, which the slim runtime lacks too.
          throw new WebAssembly.RuntimeError("the slim runtime lacks this function");
        },
      }),
    ),
});

/**
 * Python with the kit imported: restored from a snapshot of its memory, or started to make one.
 * Snapshots are Pyodide's private API, which is why its version is pinned exactly.
 * @param {object} options
 * @param {Uint8Array<ArrayBuffer>} [snapshot]
 * @returns {Promise<{python: any, snapshot: Uint8Array<ArrayBuffer>}>}
 */
export async function loadSession(options, snapshot, prelude = "import pojmij_kit.session") {
  if (snapshot) {
    return { python: await loadPython({ ...options, _loadSnapshot: snapshot }), snapshot };
  }
  const python = await loadPython({ ...options, _makeSnapshot: true });
  python.runPython(prelude);
  return { python, snapshot: python.makeMemorySnapshot() };
}

/** @type {(python: any, host: Host) => Handle} */
export function connect(python, { read, ...host }) {
  /** @type {Files} */
  let files = {};
  /** @type {string | undefined} */
  let missing;
  /** @type {(name: string, use: (address: string) => string) => string | undefined} */
  const supply = (name, use) => {
    if (Object.hasOwn(files, name)) return files[name] === null ? "" : use(files[name]);
    missing ??= name;
  };
  /** The archive that lies in Python's files under each name. @type {Map<string, string>} */
  const mounted = new Map();
  /** @type {(name: string, address: string) => string} */
  const mount = (name, address) => {
    const [path, earlier] = [`/tmp/${address.split(/[/\\]/).pop()}`, mounted.get(name)];
    if (path === earlier) return path;
    // Each demo has its own parcel, and they must not pile up.
    if (earlier) python.FS.unlink(earlier);
    python.FS.writeFile(path, read(address), { canOwn: true });
    mounted.set(name, path);
    return path;
  };
  const session = python.pyimport("pojmij_kit.session");
  session.connect({
    ...host,
    archive: (/** @type {string} */ name) => supply(name, (address) => mount(name, address)),
    dataset: (/** @type {string} */ name) =>
      supply(`data/${name}`, (address) => new TextDecoder().decode(read(address))),
  });
  const { handle, discard } = session;
  return (request, supplied) => {
    [files, missing] = [supplied, undefined];
    const answer = handle(request, JSON.stringify(files));
    // Even an answer is void then: the code may have caught the exception and gone on.
    if (missing === undefined) return { answer };
    discard();
    return { missing };
  };
}
