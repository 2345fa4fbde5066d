// Parlor's files in local storage.

const PREFIX = "parlor/";

/**
 * Blocked storage reads as empty; only writing to it is an error.
 * @template T
 * @param {() => T} read
 * @returns {T | null}
 */
export function unlessBlocked(read) {
  try {
    return read();
  } catch {
    return null;
  }
}

/** @type {import("./channel.js").Handlers} */
export const storage = {
  names: () =>
    (unlessBlocked(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
  read: ({ name }) => unlessBlocked(() => localStorage.getItem(PREFIX + name)),
  remove: ({ name }) => unlessBlocked(() => localStorage.removeItem(PREFIX + name)),
  write({ name, text }) {
    try {
      localStorage.setItem(PREFIX + name, text);
    } catch (error) {
      const isFull = /** @type {Error} */ (error).name === "QuotaExceededError";
      throw new Error(`the browser's storage is ${isFull ? "full" : "blocked"}`, { cause: error });
    }
  },
  now: () => Date.now(),
  utcOffset: () => -60 * new Date().getTimezoneOffset(),
};
