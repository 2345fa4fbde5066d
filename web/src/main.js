// Loads the wasm file, and stands between it and the page.

import { channel } from "./channel.js";
import { listen, measure } from "./input.js";
import { Mirror } from "./mirror.js";
import { Navigation } from "./navigation.js";
import { files, storage } from "./storage.js";
import { thinker } from "./thinker.js";

/** @typedef {(report: unknown, isUrgent?: boolean) => boolean} Report Tells the game something, and returns whether that means anything to it. */

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(feature: string) => boolean} */
const prefers = (feature) => matchMedia(`(prefers-${feature})`).matches;

let pendingReport = "";
let timer = 0;
let isLost = false;
/** @type {AudioContext | undefined} */
let audio;

const wake = () => isLost || importObject.env.sapp_schedule_update();

/** @type {Report} */
function report(what, isUrgent = false) {
  pendingReport = JSON.stringify(what);
  const isTaken = Boolean(wasm_exports.receive());
  // An event may be raised from inside a frame, so even an urgent frame waits for the stack to empty.
  if (isTaken && isUrgent) queueMicrotask(() => isLost || wasm_exports.frame());
  else if (isTaken) wake();
  return isTaken;
}

/** @param {string} text */
function showMessage(text) {
  part("message").textContent = text;
  part("progress").hidden = true;
  part("cover").hidden = false;
}

/** @returns {Promise<WebAssembly.Module>} */
async function download() {
  const response = await fetch(new URL("parlor.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const progress = /** @type {HTMLProgressElement} */ (part("progress"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value = received += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // The type is set here, because not every host knows it.
  return WebAssembly.compileStreaming(
    new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } }),
  );
}

/** @type {(cue: {address: number, length: number, rate: number, delay: number}) => void} */
function sound({ address, length, rate, delay }) {
  // A browser allows no sound before the first gesture.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  const buffer = new AudioBuffer({ length, sampleRate: rate });
  buffer.copyToChannel(new Float32Array(wasm_memory.buffer, address, length).slice(), 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(audio.currentTime + delay);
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
    showMessage("The picture was lost. Parlor is coming back…");
    setTimeout(() => navigation.reload(), 500);
  });
}

async function start() {
  if (typeof WebAssembly !== "object")
    return showMessage("Parlor needs WebAssembly, which this browser lacks or has turned off.");
  const compiled = download();
  if (!canvas.getContext("webgl", { antialias: false }))
    return showMessage("Parlor needs WebGL, which this browser lacks or has turned off.");
  const module = await compiled;
  const [mirror, navigation, computer] = [
    new Mirror(part("mirror"), part("announcer")),
    new Navigation(report),
    thinker(module, report),
  ];
  const parlor = channel(() => wasm_memory, {
    ...storage,
    ...files(report),
    ...computer,
    sound,
    start: () => ({
      seed: [...crypto.getRandomValues(new Uint32Array(2))],
      site: location.origin + location.pathname,
      dark: prefers("color-scheme: dark"),
      reduce_motion: prefers("reduced-motion: reduce"),
    }),
    report: () => pendingReport,
    announce: ({ text }) => mirror.announce(text),
    bookmark: ({ text }) => navigation.keep(text),
    mirror(frame) {
      mirror.show(frame);
      navigation.show(frame.isHome);
      if (!part("cover").hidden) {
        part("cover").hidden = true;
        setTimeout(settleIn, 200, computer);
      }
    },
    rest({ seconds }) {
      clearTimeout(timer);
      if (seconds === 0) wake();
      else if (seconds !== null) timer = setTimeout(wake, Math.ceil(seconds * 1000));
    },
  });
  const { exports } = await WebAssembly.instantiate(module, { ...importObject, parlor });
  // A frame may move the focus, and miniquad must not be entered again from inside one.
  wasm_exports = { ...exports, focus() {} };
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
  watchTheCanvas(navigation);
  listen(part("parlor"), mirror, report);
  navigation.start();
  document.addEventListener("visibilitychange", () => document.hidden || report("returned"));
  addEventListener("storage", () => report("returned"));
}

/**
 * Fetches what the first move does not need.
 * @param {{warmUp: () => void}} computer
 */
function settleIn(computer) {
  computer.warmUp();
  // Where there can be no service worker, the game still plays online.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("sw.js"))
    .catch(() => {});
}

start().catch((error) =>
  showMessage(`Parlor could not start: ${error.message}. Check the connection, and reload the page.`),
);
