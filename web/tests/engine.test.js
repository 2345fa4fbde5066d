// Both builds of the engine give the right answers, and a search survives being cancelled.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, visit } from "./harness.js";
import { ask } from "./questions.js";
import { RELEASE, serve } from "./server.js";

const TOOLS = process.env.PARLOR_TOOLS ?? join(import.meta.dirname, "../../target/debug/examples/tools");
const lines = execFileSync(TOOLS, ["questions"], { encoding: "utf8", maxBuffer: 1 << 26 }).trim();
const cases = lines.split("\n").map((line) => JSON.parse(line));
const questions = cases.map(({ question }) => question);

// V8 has no wasm SIMD on an x86 processor without SSE 4.1.
const BROWSERS = {
  "engine.wasm": await launch(),
  "engine-plain.wasm": await launch(["--js-flags=--no-enable-sse4-1"]),
};
const site = await serve();
after(() => Promise.all(Object.values(BROWSERS).map((browser) => browser.close())).then(site.close));
const folder = site.url + RELEASE;
const viewport = { width: 640, height: 420 };

for (const [file, browser] of Object.entries(BROWSERS)) {
  test(`${file} is fetched alone, and offline gives the reference's values and the native games`, () =>
    visit(browser, site, { viewport }, async (player, { context }) => {
      const { page } = player;
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const fetched = await page.evaluate(async () => {
        const kept = await (await caches.open((await caches.keys())[0])).keys();
        return [
          ...performance.getEntriesByType("resource").map(({ name }) => name),
          ...kept.map(({ url }) => url),
        ];
      });
      assert.deepEqual(
        fetched.filter((address) => address.includes("/engine")),
        Array(2).fill(`${folder}/${file}`),
      );
      site.isDown = true;
      try {
        await context.setOffline(true);
        await page.reload();
        await player.click("Play Connect Four", "Hint");
        await player.sees("Column 4 wins in 21 moves.");
        const results = await page.evaluate(`(${ask})(...${JSON.stringify([folder, file, questions])})`);
        assert.deepEqual(
          results.map(({ answer }) => answer),
          cases.map(({ answer }) => answer),
        );
      } finally {
        site.isDown = false;
      }
    }));
}

/** Runs in the page. Findings come a few at a time, unless the table already has them all. */
async function cancelBetweenFindings([folder, costly, endless]) {
  const { Thinker } = await import(`${folder}/thinker.js`);
  let deliver;
  const thinker = new Thinker(({ answer }) => deliver(JSON.parse(answer.json)));
  const put = (question) =>
    new Promise((resolve) => {
      deliver = resolve;
      thinker.think({ ticket: 1, question: JSON.stringify(question), needsBook: true });
    });
  const countFindings = async () => (await put({ ...costly, task: { Findings: 0 } })).Values.length;
  const [before, values] = [await countFindings(), await put(costly)];
  put(endless);
  await new Promise((resolve) => setTimeout(resolve, 100));
  return { before, values, after: await countFindings() };
}

test("with no book, an endless search is cancelled and the table is kept", async () => {
  site.faults = { "book.bin": "fails" };
  await visit(BROWSERS["engine.wasm"], site, { viewport, expected: /Failed to load/ }, async (player) => {
    await player.sees("Welcome");
    const [costly] = cases;
    const endless = { ...questions.find(({ moves_made }) => moves_made === 0), task: "Values" };
    assert.equal(endless.query.Open[0], "ConnectFour");
    const found = await player.page.evaluate(cancelBetweenFindings, [folder, costly.question, endless]);
    const all = 2 * costly.answer.Values.length;
    assert.ok(found.before < all, `${found.before} findings came at once from an empty table`);
    assert.deepEqual([found.values, found.after], [costly.answer, all]);
  });
});
