// Where the computer thinks. It imports nothing, so the page can start it again with no network.

/** @type {any} */
let engine;
/** @type {Uint8Array} What the engine is about to read. */
let input;
let ticket = 0;

/** @param {WebAssembly.Module} module */
function instantiate(module) {
  const worker = {
    checkpoint: () => void performance.now(),
    /** @type {(address: number) => void} */
    read_input: (address) => new Uint8Array(engine.memory.buffer).set(input, address),
    /** @type {(address: number, length: number) => void} */
    post_answer(address, length) {
      const json = new TextDecoder().decode(new Uint8Array(engine.memory.buffer, address, length));
      postMessage({ answer: { ticket, json } });
    },
  };
  // miniquad's own exports stay in the file. Nothing calls them, or what they import.
  const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]));
  return new WebAssembly.Instance(module, { env, worker }).exports;
}

onmessage = ({ data }) => {
  if (data.module) {
    engine = instantiate(data.module);
    postMessage({ isReady: true });
  } else if (data.book) {
    input = data.book;
    engine.take_book(input.length);
  } else {
    ticket = data.ticket;
    input = new TextEncoder().encode(data.question);
    engine.think(input.length);
  }
};

export {};
