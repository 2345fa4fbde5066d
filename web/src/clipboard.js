// Copying and pasting. A page that is not secure has no clipboard, and any page may be refused it.

import { giveFile } from "./files.js";
import { words } from "./language.js";

export const canCopyPictures = "ClipboardItem" in window && Boolean(navigator.clipboard?.write);

/** @type {(write: () => Promise<void>) => Promise<boolean>} */
async function succeeds(write) {
  try {
    await write();
    return true;
  } catch {
    return false;
  }
}

/** @type {(pixels: {address: number, width: number, height: number}) => Promise<Blob>} */
function encodePng({ address, width, height }) {
  const rgba = new Uint8ClampedArray(wasm_memory.buffer, address >>> 0, width * height * 4).slice();
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  sheet.getContext("2d")?.putImageData(new ImageData(rgba, width, height), 0, 0);
  return new Promise((resolve, reject) => sheet.toBlob((png) => (png ? resolve(png) : reject())));
}

/**
 * @param {import("./main.js").Report} report
 * @returns {import("./channel.js").Handlers}
 */
export function clipboard(report) {
  /** @param {{text: string}} order */
  async function copy({ text }) {
    const succeeded = await succeeds(() => navigator.clipboard.writeText(text));
    report({ copied: { succeeded } });
    // Text on the canvas cannot be selected, but this can.
    if (!succeeded) prompt(words("copy-by-hand"), text);
  }

  /** @param {{address: number, width: number, height: number}} pixels */
  async function copyPicture(pixels) {
    // Safari takes only an item that is made inside the gesture, so the item holds a promise.
    const png = encodePng(pixels);
    const succeeded = await succeeds(() =>
      navigator.clipboard.write([new ClipboardItem({ "image/png": png })]),
    );
    if (succeeded) return report({ copied: { succeeded } });
    giveFile("parlor.png", await png);
  }

  async function paste() {
    const text = await (navigator.clipboard?.readText() ?? Promise.reject()).catch(() =>
      prompt(words("paste-by-hand")),
    );
    if (text !== null) report({ pasted: text });
  }

  return {
    copy: (order) => void copy(order),
    copyPicture: (order) => void copyPicture(order),
    paste: () => void paste(),
  };
}
