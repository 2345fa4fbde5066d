// Reports what a person does. The game decides what it means.

import { isCovered } from "./page.js";

/** @type {(event: Event) => string | undefined} */
const controlOf = ({ target }) => (target instanceof HTMLElement ? target.dataset.id : undefined);
/** @type {(event: Event) => boolean} */
const isInField = ({ target }) => target instanceof HTMLInputElement;

/**
 * @param {HTMLElement} stage
 * @param {import("./mirror.js").Mirror} mirror
 * @param {import("./main.js").Report} report
 * @param {(file: File) => void} importFile
 */
export function listen(stage, mirror, report, importFile) {
  /** @type {(phase: string) => (event: PointerEvent) => void} */
  const pointer = (phase) => (event) => {
    if (isInField(event) || event.button > 0 || (phase === "down" && isCovered())) return;
    const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
    // A file picker, a keyboard or a sound may start only inside a gesture, so a release is acted on at once.
    report(
      { pointer: { phase, id: event.pointerId, x, y, touch: event.pointerType !== "mouse" } },
      phase === "up",
    );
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

  onBareClick(stage, (event) => {
    if (controlOf(event) && !isInField(event)) report({ activate: controlOf(event) }, true);
  });
  stage.addEventListener("focusin", (event) => {
    if (mirror.isFocusing) return;
    mirror.expectFocus(controlOf(event));
    report({ focus: controlOf(event) });
  });
  stage.addEventListener("input", ({ target }) =>
    report({ edited: /** @type {HTMLInputElement} */ (target).value }),
  );

  // Tab is left to the browser, so that it can leave the game.
  addEventListener("keydown", (event) => {
    const isTyping = isInField(event) && (event.isComposing || !["Enter", "Escape"].includes(event.key));
    const key = {
      name: event.key,
      code: event.code,
      shift: event.shiftKey,
      command: (event.ctrlKey && !event.altKey) || event.metaKey,
      held: event.repeat,
    };
    if (isTyping || isCovered() || (event.altKey && !event.ctrlKey)) return;
    if (report({ key }, true)) event.preventDefault();
  });

  // These are caught on the way down, before miniquad's own handlers can swallow them.
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    event.stopImmediatePropagation();
    if (!data) return;
    // A field would lose the tabs and line ends of rows from a spreadsheet.
    if (isInField(event) && !/[\t\n]/.test(data.getData("text").trim())) return;
    event.preventDefault();
    if (data.files[0]) importFile(data.files[0]);
    else report({ pasted: data.getData("text") });
  };
  addEventListener("paste", (event) => take(event, event.clipboardData), true);
  addEventListener("drop", (event) => take(event, event.dataTransfer), true);
}

/**
 * Calls `listener` for a click that no pointer made, as a screen reader's may be. Clicks are paired with
 * releases by counting, because a slow frame can put any length of time between the two.
 * @param {HTMLElement} stage
 * @param {(event: MouseEvent) => void} listener
 */
function onBareClick(stage, listener) {
  let clicksToCome = 0;
  let isInRelease = false;
  stage.addEventListener("pointerup", (event) => {
    // A mouse's click comes at once or never. A finger's may come after its next tap.
    clicksToCome = event.pointerType === "mouse" ? 1 : clicksToCome + 1;
    isInRelease = true;
    setTimeout(() => (isInRelease = false));
  });
  // A drag ends in no click, so the count starts again when the pointer is put aside.
  addEventListener("keydown", () => (clicksToCome = 0));
  stage.addEventListener("click", (event) => {
    // A real click has a `detail`. Some screen readers act out a release, and then click with none.
    if (clicksToCome > 0 && (event.detail > 0 || isInRelease)) clicksToCome -= 1;
    else listener(event);
  });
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
