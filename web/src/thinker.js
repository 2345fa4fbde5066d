// The page's side of the worker.

/** @typedef {{ticket: number, question: string, needsBook: boolean}} Question */

/**
 * @param {WebAssembly.Module} module
 * @param {import("./main.js").Report} report
 * @returns {import("./channel.js").Handlers & {warmUp: () => void}}
 */
export function thinker(module, report) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {Promise<Uint8Array | undefined> | undefined} */
  let book;
  /** @type {Question | undefined} */
  let inHand;
  let hasBook = false;

  // Without the book the answers are the same, only slower; so a failed fetch is tried again later.
  const fetchBook = () =>
    (book ??= fetch(new URL("book.bin", import.meta.url))
      .then(async (response) =>
        response.ok ? new Uint8Array(await response.arrayBuffer()) : Promise.reject(),
      )
      .catch(() => (book = undefined)));

  function start() {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    hasBook = false;
    worker.onmessage = ({ data }) => {
      if (data.ticket === inHand?.ticket) inHand = undefined;
      report({ answer: data });
    };
    worker.postMessage({ module });
    return worker;
  }

  // A busy worker reads no message, and a shared flag would need special headers. So it is replaced.
  function stopThinking() {
    if (inHand) {
      worker?.terminate();
      worker = inHand = undefined;
    }
  }

  /** @param {Question} question */
  async function ask(question) {
    const bytes = question.needsBook && !(worker && hasBook) ? await fetchBook() : undefined;
    if (inHand === question) {
      (worker ?? start()).postMessage({ ...question, book: bytes });
      hasBook ||= bytes !== undefined;
    }
  }

  return {
    think(question) {
      stopThinking();
      ask((inHand = question));
    },
    stopThinking,
    warmUp() {
      worker ?? start();
      fetchBook();
    },
  };
}
