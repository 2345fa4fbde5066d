// The program comes as LZMA, which is smaller than a host's gzip, and is unpacked while it arrives.

import { download } from "./download.js";

/** @typedef {{memory: WebAssembly.Memory, restart(): void, unpack(length: number): number}} Exports Those of `src/platform/unpacker.rs`. */

/**
 * The bytes that a `.lzma` file of the release holds.
 * @param {string} name
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<ArrayBuffer>}
 */
export async function downloadPacked(name, onProgress = () => {}) {
  /** @type {Exports | undefined} */
  let wasm;
  /** @type {Uint8Array[]} What the latest attempt has brought. */
  let packed = [];
  /** @type {ArrayBuffer[]} */
  let unpacked = [];
  /** How many of the packed chunks have been read. */
  let read = 0;

  const unpacker = {
    /** @type {(address: number) => void} */
    read_packed: (address) => wasm && new Uint8Array(wasm.memory.buffer).set(packed[read++] ?? [], address),
    /** @type {(address: number, length: number) => void} */
    write_unpacked(address, length) {
      if (wasm) unpacked.push(wasm.memory.buffer.slice(address, address + length));
    },
  };
  const catchUp = () => {
    while (wasm && read < packed.length) wasm.unpack(packed[read].length);
  };
  const loadUnpacker = async () => {
    const { instance } = await WebAssembly.instantiate(await download("unpack.wasm"), { unpacker });
    wasm = /** @type {Exports} */ (instance.exports);
    catchUp();
    return wasm;
  };
  const arrival = download(name, (share, chunks) => {
    onProgress(share);
    if (chunks !== packed) {
      packed = chunks;
      unpacked = [];
      read = 0;
      wasm?.restart();
    }
    catchUp();
  });
  const [{ unpack }] = await Promise.all([loadUnpacker(), arrival]);
  if (!unpack(0)) throw new Error(`${name} is damaged`);
  return new Blob(unpacked).arrayBuffer();
}
