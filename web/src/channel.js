// The one call that wasm makes to JavaScript.

/** @typedef {Record<string, (order: any) => unknown>} Handlers What to do for each order's `do`. */

/**
 * The imports of the module "parlor". A handler's bytes go back as they are; any other result, or what it throws, as JSON.
 * @param {() => WebAssembly.Memory} memory
 * @param {Handlers} handlers
 * @returns {WebAssembly.ModuleImports}
 */
export function channel(memory, handlers) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  /** @type {Uint8Array} */
  let pending = new Uint8Array();
  /** @type {(order: {do: string}) => Uint8Array} */
  const obey = (order) => {
    try {
      const value = handlers[order.do](order);
      return value instanceof Uint8Array ? value : encoder.encode(JSON.stringify({ value: value ?? null }));
    } catch (error) {
      return encoder.encode(JSON.stringify({ error: /** @type {Error} */ (error).message }));
    }
  };
  return {
    /** @type {(address: number, length: number) => number} */
    order: (address, length) => {
      pending = obey(JSON.parse(decoder.decode(new Uint8Array(memory().buffer, address >>> 0, length))));
      return pending.length;
    },
    /** @type {(address: number) => void} */
    reply: (address) => {
      new Uint8Array(memory().buffer).set(pending, address >>> 0);
      pending = new Uint8Array();
    },
  };
}
