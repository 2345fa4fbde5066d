// Back, links in the address, and coming back to the game after a reload.

import { unlessBlocked } from "./storage.js";

const BOOKMARK = "parlor/bookmark";
/** A fragment that is a Parlor link or a position. Any other, such as `#top`, is only an anchor. */
const GAME = /[#&](parlor\b|(game|moves|pos|room)=)|^#[1-7]{2,}$/;

/** Keeps one history entry above the page's own for as long as Back has something to close. */
export class Navigation {
  #bookmark = "";
  /** Whether the entry is being taken away because the game went home by itself. */
  #isLeaving = false;
  #isHome = true;

  /** @param {import("./main.js").Report} report */
  constructor(report) {
    this.report = report;
  }

  /** Reports the link or the game that the page was opened with, and starts following Back. */
  start() {
    const bookmark = history.state?.bookmark ?? unlessBlocked(() => sessionStorage.getItem(BOOKMARK));
    if (history.state?.bookmark) history.replaceState({ isInside: history.state.isInside }, "");
    if (!this.#followLink() && bookmark) this.report({ resume: bookmark });
    addEventListener("popstate", () => {
      const wasLeaving = this.#isLeaving;
      this.#isLeaving = false;
      if (location.hash) this.#followLink();
      else if (!wasLeaving && !history.state?.isInside) this.report("back", true);
      this.show(this.#isHome);
    });
  }

  /** Takes the fragment out of the address. Returns whether it held a game. */
  #followLink() {
    const link = location.hash;
    if (!link) return false;
    // Left in the address, it would open again on a reload, over the moves made since.
    history.replaceState(null, "", location.pathname + location.search);
    if (!GAME.test(link)) return false;
    // A room is on the server that the page came from.
    this.report({ link: link.startsWith("#room=") ? location.href + link : link });
    this.#isHome = false;
    return true;
  }

  /** @param {boolean} isHome */
  show(isHome) {
    this.#isHome = isHome;
    if (this.#isLeaving) return;
    if (!isHome && !history.state?.isInside) {
      history.pushState({ isInside: true }, "");
    } else if (isHome && history.state?.isInside) {
      this.#isLeaving = true;
      history.back();
    }
  }

  /** @param {string} bookmark */
  keep(bookmark) {
    this.#bookmark = bookmark;
    unlessBlocked(() => sessionStorage.setItem(BOOKMARK, bookmark));
  }

  /** Starts afresh with the game in hand, even where storage is blocked. */
  reload() {
    history.replaceState({ ...history.state, bookmark: this.#bookmark }, "");
    location.reload();
  }
}
