// Parlor's files in local storage, and the files that a player picks or is given.

const PREFIX = "parlor/";
/** A file is read to just past the largest that Parlor takes, so that a huge one is refused at once. */
const MOST_BYTES = 8 * 1024 * 1024 + 1;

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

/**
 * @param {File} file
 * @param {import("./main.js").Report} report
 */
export async function importFile(file, report) {
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    // One character for each byte, which no TextDecoder gives.
    let text = "";
    for (let start = 0; start < bytes.length; start += 8192)
      text += String.fromCharCode(...bytes.subarray(start, start + 8192));
    report({ imported: { name: file.name, bytes: text } });
  } catch {
    report({ imported: { name: file.name, bytes: "", error: "the browser cannot read it" } });
  }
}

/**
 * @param {import("./main.js").Report} report
 * @returns {import("./channel.js").Handlers}
 */
export function files(report) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () =>
    picker.files?.[0] && importFile(picker.files[0], report).then(() => (picker.value = ""));
  /** @type {(text: string | null) => unknown} */
  const paste = (text) => text === null || report({ pasted: text });
  return {
    import: () => picker.click(),
    export({ name, text }) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    // A page that is not secure has no clipboard, and any page may be refused it.
    copy: ({ text }) =>
      void (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() =>
        prompt("Copy this link:", text),
      ),
    paste: () =>
      void (navigator.clipboard?.readText() ?? Promise.reject())
        .catch(() => prompt("Paste the link:"))
        .then(paste),
  };
}
