// Parlor's files in IndexedDB. `src/platform/web/storage.rs` is the other side of it.
//
// There is no lock, which a frozen tab could hold for ever. Each commit raises a generation, and is
// refused if another tab has raised it since the transaction began; the game then runs it again.
// The first release's files in local storage are read as if they lay here, and go once replaced.

import { unlessBlocked } from "./storage.js";

const FILES = "files";
/** No file has this name. */
const GENERATION = "/generation";
const RELEASED = "parlor/";
/** A database that has not opened after this many milliseconds is treated as blocked, until it has. */
const PATIENCE = 5000;

/** @typedef {{value?: unknown, error?: "conflict" | "full" | "blocked"}} Outcome */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** The names of the first release's files. */
const releasedNames = () =>
  (unlessBlocked(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(RELEASED))
    .map((key) => key.slice(RELEASED.length));

/** One tab's view of the files. */
class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;
  /** @type {IDBDatabase | undefined} */
  #open;
  #hasWaited = false;
  #hasOpened = false;
  #generation = 0;

  /** @returns {Promise<IDBDatabase>} */
  async #connect() {
    const request = indexedDB.open("parlor");
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    const database = await result(request);
    database.onclose = database.onversionchange = () => this.#forget();
    this.#hasOpened = true;
    return (this.#open = database);
  }

  #forget() {
    this.#open?.close();
    this.#open = this.#opening = undefined;
  }

  /** @param {IDBTransactionMode} mode */
  #files(mode) {
    if (!this.#open) throw new Error("the database is not open");
    return this.#open.transaction(FILES, mode).objectStore(FILES);
  }

  /** Only a database that the browser has always refused reads as empty. */
  #isExpected() {
    return this.#hasOpened || this.#opening !== undefined;
  }

  async begin() {
    const opening = (this.#opening ??= this.#connect());
    const patience = this.#hasWaited ? 200 : PATIENCE;
    this.#hasWaited = true;
    let isSlow = false;
    try {
      const timeout = new Promise((resolve) => setTimeout(resolve, patience));
      isSlow = !(await Promise.race([opening, timeout]));
      this.#generation = (await result(this.#files("readonly").get(GENERATION))) ?? 0;
    } catch (error) {
      // Safari drops the connection of a tab that has slept. The next transaction makes another.
      if (!isSlow) this.#forget();
      throw error;
    }
    this.#hasWaited = false;
  }

  /** @param {string} folder */
  async list(folder) {
    // The pages of games are many, so the top is listed around them.
    const ranges = folder
      ? [IDBKeyRange.bound(folder, `${folder}\uffff`)]
      : [IDBKeyRange.upperBound("games/"), IDBKeyRange.lowerBound("games0")];
    const lists = this.#isExpected()
      ? ranges.map((range) => result(this.#files("readonly").getAllKeys(range)))
      : [];
    const names = [...(await Promise.all(lists)).flat().map(String), ...releasedNames()];
    return names.filter((name) => name.startsWith(folder) && !name.includes("/", folder.length));
  }

  /** @param {string} name */
  async read(name) {
    const stored = this.#isExpected() ? await result(this.#files("readonly").get(name)) : undefined;
    return stored ?? unlessBlocked(() => localStorage.getItem(RELEASED + name));
  }

  /**
   * @param {[string, string | null][]} writes
   * @returns {Promise<boolean>} Whether no other tab had written first.
   */
  async commit(writes) {
    const files = this.#files("readwrite");
    const ended = new Promise((resolve, reject) => {
      files.transaction.oncomplete = resolve;
      files.transaction.onabort = () => reject(files.transaction.error);
    });
    ended.catch(() => {});
    if (((await result(files.get(GENERATION))) ?? 0) !== this.#generation) return false;
    try {
      files.put(this.#generation + 1, GENERATION);
      for (const [name, text] of writes) {
        if (text === null) files.delete(name);
        else files.put(text, name);
      }
    } catch (error) {
      files.transaction.abort();
      throw error;
    }
    await ended;
    for (const [name] of writes) unlessBlocked(() => localStorage.removeItem(RELEASED + name));
    return true;
  }
}

/**
 * The handlers of the storage's orders. Each starts its work, and hands the outcome to `finish` later.
 * @param {(outcome: Outcome) => void} finish
 * @param {import("./main.js").Report} report
 * @returns {import("./channel.js").Handlers}
 */
export function database(finish, report) {
  const files = new Database();
  const otherTabs = unlessBlocked(() => new BroadcastChannel("parlor"));
  let hasAskedToPersist = false;
  let hasBegun = false;

  /** @type {(work: Promise<Outcome>) => void} */
  const run = (work) =>
    void work
      .catch(
        (error) =>
          /** @type {Outcome} */ ({ error: error?.name === "QuotaExceededError" ? "full" : "blocked" }),
      )
      .then(finish);

  /** @type {(answer: Promise<boolean> | undefined) => void} */
  const reportPersistence = (answer) =>
    void answer?.then((granted) => report({ persistence: { granted } })).catch(() => {});

  /** @type {(writes: [string, string | null][]) => Promise<Outcome>} */
  async function commit(writes) {
    if (!(await files.commit(writes))) return { error: "conflict" };
    otherTabs?.postMessage(null);
    // Only once there is a game to keep, because Firefox puts the question to the player.
    if (!hasAskedToPersist && writes.some(([name]) => name.startsWith("games/"))) {
      hasAskedToPersist = true;
      reportPersistence(navigator.storage?.persist?.());
    }
    return { value: null };
  }

  return {
    begin() {
      if (!hasBegun) reportPersistence(navigator.storage?.persisted?.());
      if (!hasBegun && otherTabs) otherTabs.onmessage = () => report("returned");
      hasBegun = true;
      run(files.begin().then(() => ({ value: null })));
    },
    list: ({ folder }) => run(files.list(folder).then((value) => ({ value }))),
    read: ({ name }) => run(files.read(name).then((value) => ({ value }))),
    commit: ({ writes }) => run(commit(writes)),
    now: () => Date.now(),
    utcOffset: () => -60 * new Date().getTimezoneOffset(),
  };
}
