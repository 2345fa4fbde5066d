// Fetches the release's files, however long that takes.

/** @typedef {(share: number, chunks: Uint8Array[]) => void} OnProgress Each attempt has its own list of chunks, which grows. */

/** How long a first attempt may go without a byte. Each later one is given twice as long. */
const FIRST_PATIENCE_MS = 4000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;

/** The length of each binary file, by name. */
const SIZES = new URLSearchParams(
  document.querySelector("meta[name=sizes]")?.getAttribute("content")?.replaceAll(" ", "&"),
);

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @type {(failures: number) => Promise<void>} The pause before something is tried again. */
export const backOff = (failures) => sleep(Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS));

/**
 * A file's bytes. An attempt that fails, stalls or brings something else is made again, so this never rejects.
 * @param {string} name
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(name, onProgress = () => {}) {
  for (let failures = 0; ; failures += 1) {
    try {
      return await attempt(name, failures, onProgress);
    } catch {
      await backOff(failures);
    }
  }
}

/** @type {(name: string, failures: number, onProgress: OnProgress) => Promise<Uint8Array<ArrayBuffer>>} */
async function attempt(name, failures, onProgress) {
  const size = Number(SIZES.get(name));
  const controller = new AbortController();
  const startTimer = () =>
    setTimeout(() => controller.abort(), FIRST_PATIENCE_MS * 2 ** Math.min(failures, 3));
  let timer = startTimer();
  try {
    const response = await fetch(new URL(name, import.meta.url), {
      signal: controller.signal,
      cache: failures > 0 ? "reload" : "default",
    });
    // A host or a hotel's network may answer with a page of its own.
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html") && !size;
    if (!response.ok || !response.body || isPage) throw new Error(`${name} did not come`);
    const reader = response.body.getReader();
    const chunks = [];
    let received = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = startTimer();
      if (read.value.length > 0) chunks.push(read.value);
      received += read.value.length;
      if (size) onProgress(received / size, chunks);
    }
    // A book of other bytes would give wrong answers, and no error.
    if (size && received !== size) throw new Error(`${name} has ${received} bytes`);
    const bytes = new Uint8Array(received);
    let offset = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}
