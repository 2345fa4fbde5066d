// Sound, vibration and full screen.

// Desktop browsers have `vibrate` too, and nothing to shake.
export const canVibrate = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
export const canFillScreen = Boolean(document.fullscreenEnabled);

/** @type {AudioContext | undefined} */
let audio;

/** A browser allows no sound or vibration before the first gesture. */
const awaitsGesture = () => navigator.userActivation?.hasBeenActive === false;

/** @type {import("./channel.js").Handlers} */
export const device = {
  sound({ address, length, rate, delay }) {
    if (awaitsGesture()) return;
    audio ??= new AudioContext();
    // With no speaker the game is silent.
    audio.resume().catch(() => {});
    const buffer = new AudioBuffer({ length, sampleRate: rate });
    buffer.copyToChannel(new Float32Array(wasm_memory.buffer, address, length).slice(), 0);
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.start(audio.currentTime + delay);
  },
  vibrate({ milliseconds }) {
    if (canVibrate && !awaitsGesture()) navigator.vibrate(milliseconds);
  },
  toggleFullScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    // A refusal leaves the page as it was.
    change.catch(() => {});
  },
};
