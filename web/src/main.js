// Loads the wasm file, and stands between it and the page.

import { channel } from "./channel.js";
import { canCopyPictures, clipboard } from "./clipboard.js";
import { database } from "./database.js";
import { canFillScreen, canVibrate, device } from "./device.js";
import { download, sleep } from "./download.js";
import { files, readFile } from "./files.js";
import { listen, measure } from "./input.js";
import * as language from "./language.js";
import { Mirror } from "./mirror.js";
import { Navigation } from "./navigation.js";
import { part, showLoading, showMessage, waitForArt } from "./page.js";
import { socket } from "./socket.js";
import { systemText } from "./text.js";
import { Thinker } from "./thinker.js";
import { downloadPacked } from "./unpack.js";

/** @typedef {(report: unknown, isUrgent?: boolean) => boolean} Report Tells the game something, and returns whether that means anything to it. */

/** How long the game waits for its language, once it is here itself, before it starts in English. */
const LANGUAGE_PATIENCE_MS = 3000;

/** @type {(feature: string) => boolean} */
const prefers = (feature) => matchMedia(`(prefers-${feature})`).matches;

/** @type {(string | Uint8Array)[]} What the game is about to take, in order. */
let pending = [];
let timer = 0;
let isLost = false;
let isReplaced = false;
/** @type {() => void} */
let catchUp = () => {};

const wake = () => isLost || importObject.env.sapp_schedule_update();
const drawAtOnce = () => isLost || wasm_exports.frame();
/** Whether a room is open in a tab that gets no animation frames. It must still reconnect, and change its title. */
const isListeningUnseen = () => document.hidden && document.title !== language.programName();

/** @type {Report} */
function report(what, isUrgent = false) {
  pending = [JSON.stringify(what)];
  const isTaken = Boolean(wasm_exports.receive());
  // An event may be raised from inside a frame, so even an urgent frame waits for the stack to empty.
  if (isTaken && isUrgent) queueMicrotask(drawAtOnce);
  else if (isTaken) wake();
  return isTaken;
}

/** @param {File} file */
async function importFile(file) {
  const bytes = await readFile(file).catch(() => null);
  if (!bytes)
    return void report({ imported: { name: file.name, bytes: "", error: language.words("unreadable") } });
  pending = [file.name, bytes];
  wasm_exports.receive_file();
  wake();
}

/** @param {unknown} outcome */
function finishStoring(outcome) {
  pending = [new TextEncoder().encode(JSON.stringify(outcome))];
  if (wasm_exports.receive_stored()) wake();
}

/** @type {import("./language.js").Deliver} */
function deliverWords(code, pack, isLate) {
  pending = [code, pack];
  wasm_exports.receive_words(isLate);
}

/** @type {(order: {wanted: string, shown: string}, navigation: Navigation) => void} */
function followLanguage({ wanted, shown }, navigation) {
  // Once a new release has replaced this one, only that has the languages that were not kept.
  catchUp = () => isReplaced && wanted !== shown && setTimeout(() => navigation.reload(), 500);
  catchUp();
  language.showLanguage(shown);
  language.rememberLanguage(wanted);
  language.provideLanguage(wanted, (...words) => {
    deliverWords(...words);
    wake();
  });
}

/** @param {Navigation} navigation */
function watchTheCanvas(navigation) {
  const fit = () => {
    resize(canvas, wasm_exports.resize);
    measure(part("parlor"), report);
  };
  onresize = fit;
  visualViewport?.addEventListener("resize", fit);
  new ResizeObserver(fit).observe(canvas);
  measure(part("parlor"), report);
  canvas.addEventListener("webglcontextlost", (event) => {
    // This asks for a new context, but miniquad cannot rebuild on one; so the page starts again.
    event.preventDefault();
    isLost = true;
    showMessage("context-lost");
    setTimeout(() => navigation.reload(), 500);
  });
}

/** What the game needs to know before its first frame. */
function describePage() {
  return {
    site: location.origin + location.pathname,
    language: language.systemLanguage,
    dark: prefers("color-scheme: dark"),
    reduceMotion: prefers("reduced-motion: reduce"),
    canVibrate,
    canFillScreen,
    canCopyPictures,
  };
}

async function start() {
  if (navigator.serviceWorker?.controller) {
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      isReplaced = true;
      catchUp();
    });
  }
  const code = language.expectedLanguage();
  language.showLanguage(code);
  showLoading();
  if (typeof WebAssembly !== "object") return showMessage("no-web-assembly");
  const progress = /** @type {HTMLProgressElement} */ (part("progress"));
  const bytes = downloadPacked("parlor.lzma", (share) => (progress.value = share));
  const words = language.firstWords(
    code,
    bytes.then(() => sleep(LANGUAGE_PATIENCE_MS)),
  );
  if (!canvas.getContext("webgl", { antialias: false })) return words.then(() => showMessage("no-web-gl"));
  const mirror = new Mirror(part("mirror"), part("announcer"));
  const navigation = new Navigation(report);
  const thinker = new Thinker(report);
  let hasDrawn = false;
  const parlor = channel(() => wasm_memory, {
    ...database(finishStoring, report),
    ...files(importFile),
    ...clipboard(report),
    ...device,
    ...systemText,
    ...socket((news) => report(news, document.hidden)),
    title: ({ text }) => (document.title = text),
    language: (order) => followLanguage(order, navigation),
    start: describePage,
    take: () => pending.shift(),
    think: (question) => thinker.think(question),
    stopThinking: () => thinker.stop(),
    announce: ({ text }) => mirror.announce(text),
    bookmark: ({ text }) => navigation.keep(text),
    mirror({ frame }) {
      mirror.show(frame);
      navigation.show(frame.isHome);
      waitForArt(frame.lacksArt);
      if (hasDrawn) return;
      hasDrawn = true;
      progress.removeAttribute("value");
      setTimeout(fetchTheRest, 0, thinker);
    },
    rest({ seconds }) {
      clearTimeout(timer);
      if (seconds === null) return;
      if (seconds === 0) wake();
      else timer = setTimeout(() => (isListeningUnseen() ? drawAtOnce() : wake()), Math.ceil(seconds * 1000));
    },
  });
  const { instance } = await WebAssembly.instantiate(await bytes, { ...importObject, parlor });
  const first = await words;
  // A frame may move the focus, and miniquad must not be entered again from inside one.
  wasm_exports = { ...instance.exports, focus() {} };
  wasm_memory = wasm_exports.memory;
  deliverWords(...first, false);
  wasm_exports.main();
  watchTheCanvas(navigation);
  listen(part("parlor"), mirror, report, importFile);
  navigation.start();
  document.addEventListener("visibilitychange", () => document.hidden || report("returned"));
}

/** @type {(name: string, receive: () => void) => Promise<void>} Hands a file to the game, which then draws again. */
async function deliver(name, receive) {
  pending = [await download(name)];
  receive();
  wake();
}

/**
 * Fetches what the first frame does not need, and then keeps the release for offline use.
 * @param {Thinker} thinker
 */
async function fetchTheRest(thinker) {
  await Promise.all([
    deliver("art.bin", wasm_exports.receive_art),
    deliver("learn.bin", wasm_exports.receive_material),
    thinker.warmUp(),
  ]);
  try {
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // Where there can be no service worker, the game still plays online.
  }
}

start().catch((error) => {
  showMessage("cannot-start");
  throw error;
});
