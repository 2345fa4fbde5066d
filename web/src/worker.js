// Where the computer thinks. It imports nothing, so the page can start it again with no network.
// A search runs in slices of time, between which the worker reads its messages.

const FIRST_SLICE_MS = 25;
/** Each slice is this much longer than the last, so a search ends even if its table is too small to resume from. */
const SLICE_GROWTH = 1.03;

/** @type {any} */
let engine;
/** @type {Uint8Array} What the engine is about to read. */
let input;
/** @type {{ticket: number, request: Uint8Array, sliceMs: number} | undefined} */
let job;
let sliceEnd = 0;
let isScheduled = false;
// A timer would pause for 4 ms between slices.
const { port1: scheduler, port2: runner } = new MessageChannel();

/** @param {WebAssembly.Module} module */
function instantiate(module) {
  const worker = {
    is_slice_over: () => performance.now() > sliceEnd,
    /** @type {(address: number) => void} */
    read_input: (address) => new Uint8Array(engine.memory.buffer).set(input, address),
    /** @type {(address: number, length: number) => void} */
    post_answer(address, length) {
      const json = new TextDecoder().decode(new Uint8Array(engine.memory.buffer, address, length));
      postMessage({ answer: { ticket: job?.ticket, json } });
    },
  };
  return new WebAssembly.Instance(module, { worker }).exports;
}

function schedule() {
  if (!isScheduled) scheduler.postMessage(null);
  isScheduled = true;
}

runner.onmessage = () => {
  isScheduled = false;
  if (!job) return;
  input = job.request;
  sliceEnd = performance.now() + job.sliceMs;
  job.sliceMs *= SLICE_GROWTH;
  if (engine.think(input.length)) job = undefined;
  else schedule();
};

onmessage = ({ data }) => {
  if (data.module) {
    engine = instantiate(data.module);
    postMessage({ isReady: true });
  } else if (data.book) {
    input = data.book;
    engine.take_book(input.length);
  } else if (data.stop) {
    job = undefined;
    postMessage({ hasStopped: true });
  } else {
    job = { ticket: data.ticket, request: new TextEncoder().encode(data.question), sliceMs: FIRST_SLICE_MS };
    schedule();
  }
};

export {};
