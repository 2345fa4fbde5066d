// Reports what a person does. The game decides what it means.

import { importFile } from "./storage.js";

/** @type {(event: Event) => string | undefined} */
const controlOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.id : undefined);
/** @type {(event: Event) => boolean} */
const isInField = ({ target }) => target instanceof HTMLInputElement;

/**
 * @param {HTMLElement} stage
 * @param {import("./mirror.js").Mirror} mirror
 * @param {import("./main.js").Report} report
 */
export function listen(stage, mirror, report) {
  let lastPointer = -Infinity;
  /** @type {(phase: string) => (event: PointerEvent) => void} */
  const pointer = (phase) => (event) => {
    if (isInField(event) || event.button > 0) return;
    const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
    // A file picker, a keyboard or a sound may start only inside a gesture, so a release is acted on at once.
    report(
      { pointer: { phase, id: event.pointerId, x, y, touch: event.pointerType !== "mouse" } },
      phase === "up",
    );
    if (phase === "up") lastPointer = performance.now();
  };
  stage.addEventListener("pointerdown", pointer("down"));
  stage.addEventListener("pointermove", pointer("move"));
  stage.addEventListener("pointerup", pointer("up"));
  stage.addEventListener("pointercancel", pointer("cancel"));
  stage.addEventListener("mouseleave", () =>
    report({ pointer: { phase: "cancel", id: 0, x: 0, y: 0, touch: false } }),
  );
  // The game moves the focus after a click.
  stage.addEventListener("mousedown", (event) => isInField(event) || event.preventDefault());
  stage.addEventListener("contextmenu", (event) => isInField(event) || event.preventDefault());
  stage.addEventListener(
    "wheel",
    (event) => event.ctrlKey || report({ wheel: event.deltaY * (event.deltaMode ? 16 : 1) }),
    { passive: true },
  );

  // A screen reader may click with no pointer.
  stage.addEventListener("click", (event) => {
    const isBare = event.detail === 0 || performance.now() - lastPointer > 700;
    if (isBare && controlOf(event) && !isInField(event)) report({ activate: controlOf(event) }, true);
  });
  stage.addEventListener("focusin", (event) => mirror.isFocusing || report({ focus: controlOf(event) }));
  stage.addEventListener("input", ({ target }) =>
    report({ edited: /** @type {HTMLInputElement} */ (target).value }),
  );

  // Tab is left to the browser, so that it can leave the game.
  addEventListener("keydown", (event) => {
    const isTyping = isInField(event) && (event.isComposing || !["Enter", "Escape"].includes(event.key));
    const key = {
      name: event.key,
      shift: event.shiftKey,
      command: (event.ctrlKey && !event.altKey) || event.metaKey,
      held: event.repeat,
    };
    if (!isTyping && !(event.altKey && !event.ctrlKey) && report({ key }, true)) event.preventDefault();
  });

  // These are caught on the way down, before miniquad's own handlers can swallow them.
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    event.stopImmediatePropagation();
    if (isInField(event) || !data) return;
    event.preventDefault();
    if (data.files[0]) importFile(data.files[0], report);
    else report({ pasted: data.getData("text") });
  };
  addEventListener("paste", (event) => take(event, event.clipboardData), true);
  addEventListener("drop", (event) => take(event, event.dataTransfer), true);
}

/**
 * Reports the density, and what notches and the keyboard cover.
 * @param {HTMLElement} stage
 * @param {import("./main.js").Report} report
 */
export function measure(stage, report) {
  const style = getComputedStyle(stage);
  const insets = [
    style.scrollMarginLeft,
    style.scrollMarginTop,
    style.scrollMarginRight,
    style.scrollMarginBottom,
  ].map((inset) => parseFloat(inset) || 0);
  if (visualViewport?.scale === 1 && document.activeElement instanceof HTMLInputElement) {
    insets[1] = Math.max(insets[1], visualViewport.offsetTop);
    insets[3] = Math.max(insets[3], stage.clientHeight - visualViewport.height - visualViewport.offsetTop);
  }
  report({ metrics: { ratio: devicePixelRatio, insets: insets.map((inset) => inset * devicePixelRatio) } });
}
