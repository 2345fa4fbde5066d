// Each download and the worker go wrong. The player is told, and the game recovers by itself.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { launch, visit } from "./harness.js";
import { FAULTS, serve } from "./server.js";

const browser = await launch();
after(() => browser.close());

const CONNECT_FOUR = "#parlor=1&game=connect-four&end=0z";
const MEMORY = "#parlor=1&game=memory&seed=7&size=2x2&end=0z";
const SLOW_START = "This is taking longer than usual.";

function scene(name, faults, options, body) {
  test(name, async () => {
    const site = Object.assign(await serve(), { faults });
    const expected = /Failed to load resource|MIME type|the worker crashed/;
    const viewport = { width: 640, height: 420 };
    await visit(browser, site, { expected, viewport, ...options }, (player) => body(player, site)).finally(
      site.close,
    );
  });
}

const askForHint = (player) => player.click("Hint");
const getsHint = (player) => player.sees("Column 4 wins in 21 moves.");
const hint = { path: CONNECT_FOUR, act: askForHint, recovers: getsHint };
const start = { message: SLOW_START, recovers: (player) => player.sees("Play Memory") };
const DOWNLOADS = {
  "parlor.lzma": start,
  "unpack.wasm": start,
  "art.bin": {
    path: MEMORY,
    act: (player) => player.play("a1"),
    message: "Some pictures and letters have not loaded",
  },
  "engine.wasm": { ...hint, message: "The computer player has not loaded" },
  "worker.js": { ...hint, message: "The computer player has not loaded" },
  "book.bin": { ...hint, message: "until its opening book has loaded" },
};

/** Runs in the page: the packed program comes with the right length, and the wrong bytes in its middle. */
function damageThePackedProgram() {
  const realFetch = window.fetch;
  window.fetch = async (address, options) => {
    const response = await realFetch(address, options);
    if (!String(address).endsWith(".lzma")) return response;
    return new Response(new Uint8Array(await response.arrayBuffer()).fill(255, 1000, 2000));
  };
}

scene(
  "Learn says that its lessons have not come, and opens once they do",
  { "learn.bin": Object.keys(FAULTS)[0] },
  {},
  async (player, site) => {
    await player.click("Learn");
    await player.sees("The lessons and puzzles are on their way.");
    site.faults = {};
    await player.sees("Start lesson");
  },
);

// These mostly wait, so they run side by side.
describe("a download", { concurrency: 3 }, () => {
  for (const [file, { path, act, message, recovers }] of Object.entries(DOWNLOADS)) {
    for (const fault of Object.keys(FAULTS)) {
      scene(`${file} ${fault}`, { [file]: fault }, { path }, async (player, site) => {
        await act?.(player);
        await player.isTold(message);
        site.faults = {};
        await recovers?.(player);
        await player.page.getByText(message).waitFor({ state: "hidden" });
      });
    }
  }
  for (const fault of ["fails", "stalls", "crawls"]) {
    scene(`a script ${fault}`, { "mirror.js": fault }, {}, (player) => player.isTold(SLOW_START));
  }
  scene("parlor.lzma is damaged", {}, { script: damageThePackedProgram, expected: /is damaged/ }, (player) =>
    player.isTold("Parlor could not start."),
  );
  scene("gl.js fails", { "gl.js": "fails" }, { expected: /Failed to load|canvas is not defined/ }, (player) =>
    player.isTold("Parlor could not start."),
  );
});

scene(
  "the welcome screen needs no later download in any theme",
  { "art.bin": "fails" },
  {},
  async (player) => {
    for (const theme of ["Theme one", "Theme two", "Original theme"]) {
      await player.click(theme);
      await player
        .control(theme)
        .and(player.page.locator("[aria-checked=true]"))
        .waitFor({ state: "attached" });
      assert.equal(await player.page.locator("#cover").isHidden(), true, theme);
      assert.equal(await player.page.locator("#notice").textContent(), "", theme);
    }
  },
);

const WORKERS = {
  "never starts": { source: "", message: "The computer player" },
  crashes: {
    source:
      "onmessage = ({ data }) => { if (data.module) postMessage({}); else throw new Error('the worker crashed'); }",
    message: "The computer player stopped.",
  },
  "never answers": {
    source: "onmessage = ({ data }) => data.module && postMessage({})",
    message: "The computer is taking a long time.",
    needsHelp: true,
  },
};

describe("the worker", { concurrency: 3 }, () => {
  for (const [fault, { source, message, needsHelp }] of Object.entries(WORKERS)) {
    const script = `{
      const Real = Worker;
      const broken = URL.createObjectURL(new Blob([${JSON.stringify(source)}], { type: "text/javascript" }));
      window.Worker = function (address, options) {
        return new Real(window.isMended ? address : broken, options);
      };
    }`;
    scene(fault, {}, { script, path: CONNECT_FOUR }, async (player) => {
      await askForHint(player);
      await player.isTold(message);
      await player.page.evaluate(() => (window.isMended = true));
      if (needsHelp) {
        await player.play("d1");
        await player.sees("Row 6, column 4: player one");
        await player.click("Reverse move", "Hint");
      }
      await getsHint(player);
    });
  }
});
