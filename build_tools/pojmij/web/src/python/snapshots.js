// Keeps Python's memory in Cache Storage for the next visit. Any failure means a normal start.

const BLOCK = 16_384;

/**
 * Most of the memory is zeros. Without them there is a fraction to read back and to check.
 * @param {Uint8Array<ArrayBuffer>} memory
 */
function pack(memory) {
  const words = new Int32Array(memory.buffer, memory.byteOffset, memory.length / 4);
  const offsets = [];
  for (let at = 0; at < memory.length; at += BLOCK) {
    const end = Math.min(words.length, (at + BLOCK) / 4);
    let word = at / 4;
    while (word < end && !words[word]) word += 1;
    if (word < end) offsets.push(at);
  }
  const header = Uint32Array.of(memory.length, offsets.length, ...offsets);
  const blocks = offsets.map((at) => memory.subarray(at, at + BLOCK));
  return new Blob([header, ...blocks]).arrayBuffer();
}

/** @param {ArrayBuffer} buffer */
function unpack(buffer) {
  const [length, count] = new Uint32Array(buffer, 0, 2);
  const blocks = new Uint8Array(buffer, 4 * (2 + count));
  const memory = new Uint8Array(length);
  new Uint32Array(buffer, 8, count).forEach((at, block) => {
    memory.set(blocks.subarray(block * BLOCK, (block + 1) * BLOCK), at);
  });
  return memory;
}

/** @param {ArrayBuffer} buffer */
async function checksum(buffer) {
  return new Uint8Array(await crypto.subtle.digest("SHA-1", buffer)).join(".");
}

export class SnapshotStore {
  /**
   * One snapshot per site and runtime, valid only for the files and the worker that made it.
   * @param {{runtime: string, isSlim: boolean, wasm: string, archive: string, glue: string}} urls
   */
  constructor({ runtime, isSlim, wasm, archive, glue }) {
    this.name = `pojmij:${runtime}${isSlim ? "" : "-whole"}:${new URL(".", wasm).pathname}`;
    this.key = `${archive}?${wasm}&${glue}&${location.pathname}&${self.name}`;
  }

  /** The memory, if it is there and whole. */
  async read() {
    try {
      const response = await caches.match(this.key, { cacheName: this.name });
      if (!response) return undefined;
      const packed = await response.arrayBuffer();
      // Damaged memory could run and give wrong results, so it is never tried.
      const isWhole = (await checksum(packed)) === response.headers.get("x-checksum");
      return isWhole ? unpack(packed) : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} memory */
  async write(memory) {
    try {
      const packed = await pack(memory);
      const headers = { "x-checksum": await checksum(packed) };
      await caches.delete(this.name);
      await (await caches.open(this.name)).put(this.key, new Response(packed, { headers }));
    } catch {
      // Storage is blocked or full.
    }
  }
}
