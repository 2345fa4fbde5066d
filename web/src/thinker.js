// The page's side of the worker. Whatever fails is tried again, and a wait is explained.

import { backOff, download, sleep } from "./download.js";
import { setNotice } from "./page.js";

/** @typedef {{ticket: number, question: string, needsBook: boolean}} Question */
/** @typedef {{thread: Worker, isReady: boolean, hasBook: boolean, question?: Question, stopTimers: number[]}} Helper It has a timer for each stop that it has yet to confirm. */
/** @typedef {{module: WebAssembly.Module, script: string}} Parts */

/** How long the first search that needs the book waits for it. Without it the answers are only slower. */
const BOOK_PATIENCE_MS = 2000;
/** How long a first worker may take to start. Each failure adds as much again. */
const START_PATIENCE_MS = 4000;
/** How long a worker may take to drop a question before it is replaced, which loses its table. */
const STOP_PATIENCE_MS = { withTable: 3000, other: 300 };
const NOTICE_AFTER_MS = 3000;
const LONG_SEARCH_MS = 10_000;
/** A module that compares two vectors, which is valid only where wasm has SIMD. `sw.js` asks the same. */
const SIMD_PROBE = "AGFzbQEAAAABBgFgAXsBewMCAQAKCwEJACAAIAD91gEL";

/** Has one question at a time answered in a worker. */
export class Thinker {
  /** @type {Promise<Parts | null> | undefined} Null where the browser cannot run the engine. */
  #parts;
  /** @type {Promise<void> | undefined} */
  #bookArrival;
  /** @type {Promise<void> | undefined} */
  #bookOrTimeout;
  /** @type {Uint8Array | undefined} */
  #book;
  /** @type {Helper | undefined} */
  #worker;
  /** @type {Question | undefined} */
  #inHand;
  #cannotRun = false;
  /** How many workers have failed since the last answer. */
  #failures = 0;
  #noticeTimer = 0;

  /** @param {import("./main.js").Report} report */
  constructor(report) {
    this.report = report;
  }

  /** Starts a worker, and fetches the book. */
  async warmUp() {
    await this.#advance();
    await this.#fetchBook();
  }

  /** @param {Question} question */
  think(question) {
    this.stop();
    this.#inHand = question;
    const askedAt = performance.now();
    this.#noticeTimer = setInterval(
      () => setNotice("computer", this.#explain(performance.now() - askedAt)),
      500,
    );
    this.#advance();
  }

  /** Drops the question in hand. */
  stop() {
    this.#inHand = undefined;
    clearInterval(this.#noticeTimer);
    setNotice("computer", null);
    const worker = this.#worker;
    if (!worker?.question) return;
    const patience = worker.question.needsBook ? STOP_PATIENCE_MS.withTable : STOP_PATIENCE_MS.other;
    const replace = () => {
      this.#endWorker();
      this.#advance();
    };
    worker.question = undefined;
    worker.stopTimers.push(setTimeout(replace, patience));
    worker.thread.postMessage({ stop: true });
  }

  /** @type {(waited: number) => string | null} The name of the sentence that says why no answer has come. */
  #explain(waited) {
    if (this.#cannotRun) return "engine-cannot-run";
    if (waited < NOTICE_AFTER_MS) return null;
    if (this.#failures > 0) return "engine-failed";
    if (!this.#worker?.isReady) return "engine-is-late";
    if (this.#inHand?.needsBook && !this.#book) return "book-is-late";
    return waited < LONG_SEARCH_MS ? null : "search-is-long";
  }

  /** Sees that there is a worker, and that it has the question in hand. It may be called at any time. */
  async #advance() {
    const parts = await (this.#parts ??= fetchParts());
    if (!parts) {
      this.#cannotRun = true;
      return;
    }
    const worker = (this.#worker ??= this.#startWorker(parts));
    const question = this.#inHand;
    if (question?.needsBook)
      await (this.#bookOrTimeout ??= Promise.race([this.#fetchBook(), sleep(BOOK_PATIENCE_MS)]));
    if (!question || question !== this.#inHand || worker !== this.#worker) return;
    if (this.#book && !worker.hasBook) {
      worker.thread.postMessage({ book: this.#book });
      worker.hasBook = true;
    }
    if (!worker.question) worker.thread.postMessage(question);
    worker.question = question;
  }

  #fetchBook() {
    return (this.#bookArrival ??= download("book.bin").then((book) => {
      this.#book = book;
      // A search that began without the book may take minutes.
      if (this.#inHand) this.#advance();
    }));
  }

  /** @param {Parts} parts */
  #startWorker({ module, script }) {
    const thread = new Worker(script, { type: "module" });
    /** @type {Helper} */
    const worker = { thread, isReady: false, hasBook: false, stopTimers: [] };
    const replace = async () => {
      if (worker !== this.#worker) return;
      this.#endWorker();
      await backOff(this.#failures++);
      if (this.#inHand) this.#advance();
    };
    const startTimer = setTimeout(replace, START_PATIENCE_MS * (this.#failures + 1));
    thread.onerror = replace;
    thread.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      clearTimeout(startTimer);
      worker.isReady = true;
      if (data.hasStopped) clearTimeout(worker.stopTimers.shift());
      // An answer that comes before a stop is confirmed belongs to the dropped question.
      if (!data.answer || worker.stopTimers.length > 0) return;
      worker.question = undefined;
      this.#failures = 0;
      this.stop();
      this.report(data);
    };
    thread.postMessage({ module });
    return worker;
  }

  #endWorker() {
    this.#worker?.thread.terminate();
    this.#worker?.stopTimers.forEach((timer) => clearTimeout(timer));
    this.#worker = undefined;
  }
}

/** @returns {Promise<Parts | null>} */
async function fetchParts() {
  const hasSimd = WebAssembly.validate(Uint8Array.from(atob(SIMD_PROBE), (byte) => byte.charCodeAt(0)));
  const name = hasSimd ? "engine.wasm" : "engine-plain.wasm";
  const [engine, source] = await Promise.all([download(name), download("worker.js")]);
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return { module: await WebAssembly.compile(engine), script };
  } catch {
    return null;
  }
}
