// Firefox and WebKit each play one whole game against the computer.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { firefox, until, webkit } from "./drivers.js";
import { serve, updateRelease } from "./server.js";

/** Runs in the page. The system's file dialogs cannot be driven, so this stands in for them. */
function watchPage() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
  HTMLAnchorElement.prototype.click = async function () {
    window.saved = await (await fetch(this.href)).text();
  };
  HTMLInputElement.prototype.click = function () {
    document.body.append(this);
  };
}

/** Runs in the page: the middle of the control whose label is, or starts with, `name`. */
function middleOf(name) {
  const controls = [...document.querySelectorAll("#mirror [data-id]")];
  const label = (control) => control.getAttribute("aria-label");
  const control =
    controls.find((one) => label(one) === name) ?? controls.find((one) => label(one).startsWith(name));
  if (!control || !document.getElementById("cover").hidden) return null;
  const { x, y, width, height } = control.getBoundingClientRect();
  if (height < 20) return void control.focus();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

class Player {
  #last = [0, 0];

  /** @param {import("./drivers.js").Driver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  async click(...names) {
    for (const name of names) {
      const [x, y] = await until(name, () => this.driver.run(middleOf, name));
      // The game takes two quick clicks in one place for a double click.
      if (Math.hypot(x - this.#last[0], y - this.#last[1]) < 16) await sleep(400);
      this.#last = [x, y];
      await this.driver.click(x, y);
    }
  }

  /** Each cell's label. */
  board() {
    return this.driver.run(() =>
      [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.getAttribute("aria-label")),
    );
  }

  async discs() {
    return (await this.board()).filter((label) => label.includes("player")).length;
  }

  isOver() {
    return this.driver.run(() => Boolean(document.querySelector('[aria-label="Play again"]')));
  }

  /** Drops a disc in the first column with room, and waits for the reply or the end. */
  async move() {
    const before = await this.discs();
    await this.click((await this.board()).find((label) => label.includes("empty")).split(":")[0]);
    await until("the reply", async () => (await this.discs()) === before + 2 || this.isOver());
  }

  shows(board) {
    return until(`the board ${board}`, async () => String(await this.board()) === String(board));
  }

  async reload() {
    const board = await this.board();
    assert.deepEqual(await this.driver.run(() => window.errors), []);
    await this.driver.reload();
    await this.driver.run(watchPage);
    await this.shows(board);
  }
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} plays, reloads, saves, loads, goes offline and updates`, async (context) => {
    const site = await serve();
    context.after(site.close);
    const folder = mkdtempSync(join(tmpdir(), "parlor-"));
    context.after(() => rmSync(folder, { recursive: true }));
    const driver = await launch();
    context.after(driver.close);
    const player = new Player(driver);

    await driver.open(site.url);
    await driver.run(watchPage);
    await player.click("Play Connect Four");
    await player.move();
    await player.reload();

    const board = await player.board();
    await player.click("Options", "Save game", "Whole game");
    const file = join(folder, "game.json");
    writeFileSync(file, await until("the saved file", () => driver.run(() => window.saved)));
    await player.move();
    await player.click("Options", "Load game", "Open a file");
    await until("the picker", () => driver.run(() => Boolean(document.querySelector("[type=file]"))));
    await driver.chooseFile("[type=file]", file);
    await player.shows(board);

    await until("the service worker", () =>
      driver.run(async () => (await navigator.serviceWorker.ready).active.state === "activated"),
    );
    site.isDown = true;
    await player.reload();
    await player.move();

    Object.assign(site, { isDown: false, isNewer: true });
    await driver.run(updateRelease);
    await player.reload();
    assert.match(await driver.run(() => document.querySelector("[type=module]").src), /\/newer\//);

    while (!(await player.isOver())) await player.move();
    assert.deepEqual(await driver.run(() => window.errors), []);
  });
}
