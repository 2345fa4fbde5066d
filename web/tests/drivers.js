// Firefox and WebKit behind the same few calls. Both need a display.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

const PATIENCE_MS = 60_000;

/**
 * @typedef {object} Driver
 * @property {(address: string) => Promise<unknown>} open
 * @property {() => Promise<unknown>} reload
 * @property {(action: Function, ...values: unknown[]) => Promise<any>} run Calls a function in the page.
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {(selector: string, path: string) => Promise<unknown>} chooseFile
 * @property {() => Promise<unknown>} close
 */

/** Polls until `condition` gives something, and returns that. */
export async function until(what, condition) {
  let cause;
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(100)) {
    try {
      const value = await condition();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

const output = (program, ...words) => execFileSync(program, words, { encoding: "utf8" }).trim();

/** @returns {Promise<Driver>} */
export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? output("which", "firefox-esr"),
    headless: false,
    timeout: 2 * PATIENCE_MS,
    defaultViewport: { width: 700, height: 500 },
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  const [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (action, ...values) => page.evaluate(action, ...values),
    click: (x, y) => page.mouse.click(x, y),
    chooseFile: async (selector, path) => (await page.$(selector)).uploadFile(path),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** @returns {Promise<Driver>} */
export async function webkit() {
  const port = await freePort();
  const server = spawn("dbus-run-session", ["--", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(server, "spawn");
  const stop = () => process.kill(-server.pid);
  const send = async (method, path, body) => {
    const signal = AbortSignal.timeout(2 * PATIENCE_MS);
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal,
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    await until("WebKitWebDriver", () => send("GET", "/status"));
    const { sessionId } = await send("POST", "/session", {
      capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
    });
    session = `/session/${sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const post = (path, body = {}) => send("POST", session + path, body);
  return {
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    run: (action, ...args) => post("/execute/sync", { script: `return (${action})(...arguments)`, args }),
    click(x, y) {
      const actions = [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return post("/actions", {
        actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
      });
    },
    async chooseFile(selector, path) {
      const [id] = Object.values(await post("/element", { using: "css selector", value: selector }));
      await post(`/element/${id}/value`, { text: path });
    },
    close: () => send("DELETE", session).finally(stop),
  };
}
