// What the page itself shows: the cover over the game, and a notice.

import { programName, words } from "./language.js";

/** How long the cover may hide a frame that lacks art, before the game goes on without it. */
const ART_PATIENCE_MS = 3000;

/** @type {(id: string) => HTMLElement} */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<string, string | null>} The name of the sentence that each subject has to show. */
const notices = new Map();
let artTimer = 0;
let isArtLate = false;
let hasMessage = false;

/** Puts the loading screen into the page's language. */
export function showLoading() {
  document.title = programName();
  part("message").textContent = words("loading");
  part("progress").setAttribute("aria-label", words("loading"));
  part("late").textContent = words("late");
}

export const isCovered = () => !part("cover").hidden;

/**
 * Covers the game for good, with a sentence.
 * @param {string} name
 */
export function showMessage(name) {
  hasMessage = true;
  part("message").textContent = words(name);
  part("progress").hidden = true;
  part("late").hidden = true;
  part("cover").hidden = false;
}

/**
 * Shows a sentence above the game, or takes the subject's away.
 * @param {"art" | "computer"} subject
 * @param {string | null} name
 */
export function setNotice(subject, name) {
  notices.set(subject, name);
  const shown = [...notices.values()].find(Boolean);
  const text = shown ? words(shown) : "";
  if (part("notice").textContent !== text) part("notice").textContent = text;
}

/**
 * Covers a frame that lacks art, so that a card or a name is not seen blank, and uncovers any other.
 * @param {boolean} lacksArt
 */
export function waitForArt(lacksArt) {
  part("cover").hidden = !hasMessage && (!lacksArt || isArtLate);
  setNotice("art", lacksArt && isArtLate ? "art-is-late" : null);
  if (!lacksArt) {
    clearTimeout(artTimer);
    artTimer = 0;
  } else if (!artTimer && !isArtLate) {
    artTimer = setTimeout(() => {
      isArtLate = true;
      waitForArt(true);
    }, ART_PATIENCE_MS);
  }
}
