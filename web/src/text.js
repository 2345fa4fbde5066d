// Splits, measures and paints the text that the game's own typefaces lack. `bridged.rs` asks.

/** @typedef {{text: string, family: string, bold: boolean, rtl: boolean, language: string, sheet: number[]}} Run */

/** Text is measured this large, so that no rounding shows. */
const MEASURING_SIZE = 256;

/** @type {CanvasRenderingContext2D | undefined} */
let context;
/** @type {Intl.Segmenter | undefined} */
let segmenter;

/** @type {(run: Run, size: number, width?: number, height?: number) => CanvasRenderingContext2D} */
function prepare({ family, bold, rtl, language }, size, width = 0, height = 0) {
  context ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  const { canvas } = context;
  if (canvas.width < width) canvas.width = width;
  if (canvas.height < height) canvas.height = height;
  // Some browsers take the language from the context, and others from its element.
  canvas.lang = language;
  return Object.assign(context, {
    lang: language,
    font: `${bold ? "bold " : ""}${size}px ${family}`,
    direction: rtl ? "rtl" : "ltr",
    textAlign: "left",
    textRendering: "geometricPrecision",
    fillStyle: "#fff",
  });
}

/** @type {import("./channel.js").Handlers} */
export const systemText = {
  /** @param {Run} run */
  splitText({ text }) {
    // An old browser has no segmenter. Marks and joiners are most of what one knows.
    if (Intl.Segmenter) segmenter ??= new Intl.Segmenter();
    const characters = segmenter
      ? Array.from(segmenter.segment(text), ({ segment }) => segment)
      : (text.match(/\p{RI}{2}|.(?:\u200d\p{ExtPict}|\u200c|\u200d|\p{M}|\p{EMod})*/gsu) ?? []);
    return Uint8Array.from(characters.flatMap((whole) => Array.from(whole, (_, index) => (index ? 0 : 1))));
  },

  /** @param {Run} run */
  measureText(run) {
    const { width } = prepare(run, MEASURING_SIZE).measureText(run.text);
    return new Uint8Array(Float32Array.of(width / MEASURING_SIZE).buffer);
  },

  /** @param {Run} run */
  paintText(run) {
    const [width, height, x, y, size] = run.sheet;
    const sheet = prepare(run, size, width, height);
    sheet.clearRect(0, 0, width, height);
    sheet.fillText(run.text, x, y);
    const { data } = sheet.getImageData(0, 0, width, height);
    for (let at = 0; at < data.length; at += 4)
      for (let channel = at; channel < at + 3; channel += 1) data[channel] *= data[at + 3] / 255;
    return new Uint8Array(data.buffer);
  },
};
