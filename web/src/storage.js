// Storage that the browser may have blocked.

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
