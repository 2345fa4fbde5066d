// Serves the built site from a sub-path, and opens it in the Chromium on the path (or in $CHROMIUM).

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

export const DIST = join(import.meta.dirname, "../dist");
export const DESKTOP = { viewport: { width: 900, height: 600 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
// Software WebGL in a headless browser reports on its own reading back of pixels.
const NOT_OURS = /GPU stall due to ReadPixels/;

export async function serve() {
  const site = { read: (path) => readFile(join(DIST, path)) };
  const server = createServer(async (request, response) => {
    const path = request.url.match(/^\/some\/where\/([^?]*)/)?.[1];
    const name = path || "index.html";
    const body = path === undefined ? null : await site.read(name).catch(() => null);
    response
      .writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/some/where/`, close });
}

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
    return this.page.locator("#mirror [data-id]").and(this.page.getByLabel(name, { exact: true }));
  }

  cell(name) {
    return this.page.getByRole("gridcell", { name: `Row ${name[1]}, column ${name.charCodeAt(0) - 96}:` });
  }

  /** A real click or tap in the middle, never so soon as to be half of a double click. */
  async hit(locator) {
    await locator.waitFor({ state: "attached" });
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
  context.setDefaultTimeout(20_000);
  context.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()),
  );
  context.on("weberror", (error) => complaints.push(error.error().stack));
  context.on("request", (request) => request.url().startsWith(site.url) || complaints.push(request.url()));
  if (script) await context.addInitScript(script);
  const open = async (address) => {
    const page = await context.newPage();
    await page.goto(address);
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
