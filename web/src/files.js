// The files that a player picks or is given.

const LARGEST_FILE = 8 * 1024 * 1024;
const LARGEST_PROFILE = 256 * 1024 * 1024;
/** A profile names its format within this many bytes. */
const HEADER_BYTES = 4096;

/**
 * A file is read to just past the largest of its kind, so that a huge one is refused at once.
 * @param {File} file
 */
export async function readFile(file) {
  const isProfile = (await file.slice(0, HEADER_BYTES).text()).includes('"parlor-profile"');
  const largest = isProfile ? LARGEST_PROFILE : LARGEST_FILE;
  return new Uint8Array(await file.slice(0, largest + 1).arrayBuffer());
}

/** @type {(name: string, contents: Blob) => void} */
export function giveFile(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {(file: File) => Promise<void>} importFile
 * @returns {import("./channel.js").Handlers}
 */
export function files(importFile) {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = async () => {
    if (picker.files?.[0]) await importFile(picker.files[0]);
    picker.value = "";
  };
  return {
    import: () => picker.click(),
    export: ({ name, text }) => giveFile(name, new Blob([text], { type: "application/octet-stream" })),
  };
}
