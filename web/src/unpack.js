// Unpacks the program, which is smaller as LZMA than a host's gzip could make it.

/**
 * The bytes that a `.lzma` file holds.
 * @param {Uint8Array<ArrayBuffer>} unpacker `unpack.wasm`, from `src/platform/unpacker.rs`.
 * @param {Uint8Array} packed
 * @returns {Promise<ArrayBuffer>}
 */
export async function unpack(unpacker, packed) {
  /** @type {ArrayBuffer[]} */
  const chunks = [];
  const { instance } = await WebAssembly.instantiate(unpacker, {
    unpacker: {
      /** @type {(address: number) => void} */
      read_packed: (address) => new Uint8Array(wasm.memory.buffer).set(packed, address),
      /** @type {(address: number, length: number) => void} */
      write_unpacked: (address, length) => chunks.push(wasm.memory.buffer.slice(address, address + length)),
    },
  });
  const wasm = /** @type {{memory: WebAssembly.Memory, unpack(length: number): number}} */ (instance.exports);
  if (!wasm.unpack(packed.length)) throw new Error("the program is damaged");
  return new Blob(chunks).arrayBuffer();
}
