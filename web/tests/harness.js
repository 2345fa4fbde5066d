// Opens the site in the Chromium on the path (or in $CHROMIUM).

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 900, height: 600 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
// Software WebGL in a headless browser reports on its own reading back of pixels.
const NOT_OURS = /GPU stall due to ReadPixels/;

export function launch(flags = []) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--enable-unsafe-swiftshader", ...flags],
  });
}

/** One page, played by roles and labels. */
export class Player {
  constructor(page, isTouch) {
    this.page = page;
    this.isTouch = isTouch;
  }

  control(name) {
    // A row's label goes on, after a colon, with its detail.
    const label = (operator, text) => `#mirror [data-id][aria-label${operator}${JSON.stringify(text)}]`;
    return this.page.locator(`${label("=", name)}, ${label("^=", `${name}: `)}`).last();
  }

  cell(name) {
    return this.page.getByRole("gridcell", { name: `Row ${name[1]}, column ${name.charCodeAt(0) - 96}:` });
  }

  /** A real click or tap in the middle, never so soon as to be half of a double click. */
  async hit(locator) {
    await locator.waitFor({ state: "attached" });
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    let box = await locator.boundingBox();
    if (box.height < 20) {
      await locator.focus();
      await locator.waitFor();
      await this.page.waitForTimeout(100);
      box = await locator.boundingBox();
    }
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (Math.hypot(x - this.x, y - this.y) < 16) await this.page.waitForTimeout(300);
    Object.assign(this, { x, y });
    await (this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async click(...names) {
    for (const name of names) await this.hit(this.control(name));
  }

  async play(moves) {
    for (const [cell, digit] of moves.split(" ").map((move) => move.split("="))) {
      await this.hit(this.cell(cell));
      if (digit) await this.click(`Digit ${digit}`);
    }
  }

  twoPeople(title) {
    const seat = { "Tic-Tac-Toe": "O", "Numerical Tic-Tac-Toe": "Even" }[title] ?? "Player two";
    return this.click(`Set up ${title}`, `${seat}: Person`, "Start");
  }

  sees(text) {
    const mirror = this.page.locator("#mirror");
    return mirror.getByText(text).or(mirror.getByLabel(text)).first().waitFor({ state: "attached" });
  }

  /** Waits for one of the page's own sentences to be in sight. */
  isTold(text) {
    return this.page.getByText(text).waitFor();
  }

  async passesAxe() {
    await this.page.evaluate(createRequire(import.meta.url)("axe-core").source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
}

/** Runs `body` in a new profile, and fails on any console error or warning, or request to another site. */
export async function visit(browser, site, { script, path = "", expected = /$^/, ...options }, body) {
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", ...options });
  const complaints = [];
  context.setDefaultTimeout(60_000);
  context.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()),
  );
  context.on("weberror", (error) => complaints.push(error.error().stack));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(site.url) && !url.startsWith("blob:")) complaints.push(url);
  });
  if (script) await context.addInitScript(script);
  const open = async (address) => {
    const page = await context.newPage();
    await page.goto(address, { waitUntil: "commit" });
    return new Player(page, options.hasTouch);
  };
  try {
    await body(await open(site.url + path), { open, context });
  } finally {
    await context.close();
    assert.deepEqual(
      complaints.filter((text) => !NOT_OURS.test(text) && !expected.test(text)),
      [],
    );
  }
}
