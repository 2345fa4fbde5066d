import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, launch, visit } from "./harness.js";
import { serve, updateRelease } from "./server.js";

const [browser, site] = [await launch(), await serve()];
after(() => browser.close().then(site.close));
const scene = (name, options, body) => test(name, () => visit(browser, site, options, body));

/** A message of one line, as its language's file has it. */
function words(code, id) {
  const file = readFileSync(join(import.meta.dirname, `../../assets/locales/${code}.ftl`), "utf8");
  return file.match(new RegExp(`^${id} = (.*)$`, "m"))[1];
}

const describe = (page) =>
  page.evaluate(() => [document.documentElement.lang, document.documentElement.dir, document.title]);

const fetchedLanguages = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/words-(\w+)/)?.[1] ?? []),
  );

scene(
  "the browser's language is the default, and only it is fetched",
  { ...PHONE, locale: "ar-EG" },
  async (player) => {
    await player.sees(words("ar", "action-learn"));
    assert.deepEqual(await describe(player.page), ["ar", "rtl", words("ar", "program-name")]);
    assert.equal(await player.page.locator("#message").textContent(), words("ar", "site-loading"));
    assert.deepEqual(await fetchedLanguages(player.page), ["ar"]);
    await player.passesAxe();
    await player.click(words("ar", "language-title"), "English");
    await player.sees("Play Connect Four");
    assert.deepEqual(await describe(player.page), ["en", "ltr", "Parlor"]);
  },
);

const offline = { expected: /ERR_INTERNET_DISCONNECTED|ERR_FAILED|ERR_EMPTY_RESPONSE/ };
scene(
  "a picked language is kept for offline play, and through a new release",
  offline,
  async (player, { context }) => {
    const { page } = player;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await player.click("Language", "日本語");
    await player.sees(words("ja", "action-learn"));
    const isKept = async () => {
      const requests = await (await caches.open((await caches.keys()).at(-1))).keys();
      return requests.filter(({ url }) => url.endsWith("-ja.lzma")).length === 2;
    };
    while (!(await page.evaluate(isKept))) await page.waitForTimeout(100);
    try {
      site.isNewer = true;
      await page.evaluate(updateRelease);
      site.isDown = true;
      await context.setOffline(true);
      await page.reload();
      await player.click(words("ja", "language-title"), "Deutsch");
      await player.sees(words("ja", "language-not-loaded").replace("{ $name }", "Deutsch"));
      site.isDown = false;
      await context.setOffline(false);
      await player.sees(words("de", "action-learn"));
    } finally {
      Object.assign(site, { isDown: false, isNewer: false });
    }
  },
);
