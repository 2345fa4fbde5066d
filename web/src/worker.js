// Where the computer thinks: the page's own wasm module, with no canvas and `main` never called.

import { channel } from "./channel.js";

/** @type {any} */
let wasm;
/** @type {{ticket?: number, question?: string, book?: Uint8Array, module?: WebAssembly.Module}} */
let job;

/** @param {WebAssembly.Module} module */
function instantiate(module) {
  const parlor = channel(() => wasm.memory, {
    book: () => job.book,
    question: () => new TextEncoder().encode(job.question),
    answer: ({ json }) => postMessage({ ticket: job.ticket, json }),
  });
  const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]));
  return new WebAssembly.Instance(module, { env, parlor }).exports;
}

onmessage = ({ data }) => {
  job = data;
  if (job.module) wasm = instantiate(job.module);
  if (job.book) wasm.take_book();
  if (job.question) wasm.think();
};
