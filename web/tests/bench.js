// Prints how long hints and values take, or with --boards GAMES the replies on large boards.
// Then, unless given --boards or --waits, how soon the page is playable,
// how long unpacking takes, and its longest frame and stall while Perfect thinks.

import { statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launch, visit } from "./harness.js";
import { DIST, RELEASE, serve } from "./server.js";
import { measureWaits } from "./waits.js";

const { values: options } = parseArgs({
  options: {
    waits: { type: "boolean" },
    boards: { type: "string" },
    against: { type: "string" },
    "read-back": { type: "boolean" },
  },
});
await measureWaits(options.against, options.boards ? ["--boards", options.boards] : []);
if (options.waits || options.boards) process.exit();

// With no GPU, Chromium blocks the page to read each frame back. These flags make it composite as with one.
const AS_WITH_A_GPU = ["--use-gl=angle", "--use-angle=swiftshader", "--enable-gpu", "--ignore-gpu-blocklist"];
const flags = options["read-back"] ? [] : AS_WITH_A_GPU;
const [browser, site] = [await launch(flags), await serve()];
const notePlayable = () => {
  const observer = new MutationObserver(
    () => document.querySelector("#mirror [data-id]") && (window.playable ??= performance.now()),
  );
  observer.observe(document, { childList: true, subtree: true });
};
const starts = [];
for (let run = 0; run < 5; run += 1) {
  await visit(browser, site, { script: notePlayable }, async (player) => {
    await player.sees("Welcome");
    starts.push(Math.round(await player.page.evaluate(() => window.playable)));
  });
}
console.log(`Playable after ${starts.join(", ")} ms.`);

const timeUnpacking = async (folder) => {
  const { downloadPacked } = await import(`${folder}/unpack.js`);
  await downloadPacked("parlor.lzma", () => {});
  const [{ responseEnd }] = performance.getEntriesByName(`${folder}/parlor.lzma`);
  return Math.round(performance.now() - responseEnd);
};
const SLOW_LINE = { offline: false, latency: 0, downloadThroughput: 200_000, uploadThroughput: -1 };
const delays = [];
for (let run = 0; run < 3; run += 1) {
  // The game's own page would have warmed the unpacker up. This one only gives the file's size.
  await visit(
    browser,
    site,
    { path: `${RELEASE}/unpack.js`, expected: /404/ },
    async ({ page }, { context }) => {
      await page.waitForLoadState();
      await page.setContent(
        `<meta name="sizes" content="parlor.lzma=${statSync(join(DIST, RELEASE, "parlor.lzma")).size}">`,
      );
      const session = await context.newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", SLOW_LINE);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      delays.push(await page.evaluate(timeUnpacking, site.url + RELEASE));
    },
  );
}
console.log(
  `At 1.6 Mbit/s and a quarter of the speed, unpacked ${delays.join(", ")} ms after the last byte.`,
);

// Each hint is Perfect's own search, from a position just past the opening book.
const positions = [
  "4.4.4.4.4.1.5.6",
  "1.7.1.7.2.6.2.6",
  "4.3.4.4.3.3.5.5",
  "2.2.6.6.1.1.7.7.4",
  "1.1.1.7.7.7.2.6",
];
const timeFrames = () => {
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (frame) =>
    request((now) => {
      const start = performance.now();
      frame(now);
      window.longestFrame = Math.max(window.longestFrame, performance.now() - start);
    });
};
const clickAndWatch = async ([label, outcome]) => {
  window.longestFrame = 0;
  document.querySelector(`[aria-label="${label}"]`).click();
  const start = performance.now();
  let stall = 0;
  for (let last = start; !document.querySelector(outcome); last = performance.now()) {
    await new Promise((resolve) => setTimeout(resolve, 2));
    stall = Math.max(stall, performance.now() - last);
  }
  const [wait, frame] = [performance.now() - start, window.longestFrame].map(Math.round);
  return `${wait} ms; longest frame of ours ${frame} ms, longest stall ${Math.round(stall)} ms.`;
};
await visit(browser, site, { script: timeFrames }, async (player) => {
  const { page } = player;
  for (const moves of positions) {
    await page.goto(`${site.url}#parlor=1&game=connect-four&moves=${moves}&end=${moves.split(".").length}z`);
    await player.sees("Game loaded.");
    await page.waitForTimeout(1500);
    console.log(`${moves}, hint: ${await page.evaluate(clickAndWatch, ["Hint", "[aria-label$=suggested]"])}`);
    await page.waitForTimeout(500);
    // A menu needs no thinking, so its stall is what the browser takes to show any frame.
    console.log(`${moves}, menu: ${await page.evaluate(clickAndWatch, ["Game Play", "[role=menu]"])}`);
    await page.keyboard.press("Escape");
  }
});
await browser.close();
site.close();
