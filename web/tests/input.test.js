// Taps, keys, addresses, the clipboard and large files.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, launch, visit } from "./harness.js";
import { serve } from "./server.js";

const [browser, site] = [await launch(), await serve()];
after(() => browser.close().then(site.close));
const scene = (name, options, body) => test(name, () => visit(browser, site, options, body));

for (const [device, options] of Object.entries({ click: {}, tap: PHONE })) {
  scene(`one ${device} is one action when a frame takes a second`, options, async (player) => {
    await player.click("Settings");
    const toggle = player.control("Reduce motion");
    assert.equal(await toggle.getAttribute("aria-checked"), "true");
    await player.page.evaluate(() => {
      // This runs after the page's own listener, and before the click.
      addEventListener("pointerup", () => {
        for (const start = performance.now(); performance.now() - start < 1000;);
      });
      window.clicked = new Promise((resolve) =>
        addEventListener("click", () => requestAnimationFrame(resolve)),
      );
    });
    await player.hit(toggle);
    await player.page.evaluate(() => window.clicked);
    assert.equal(await toggle.getAttribute("aria-checked"), "false");
    await toggle.dispatchEvent("click", { detail: 1 });
    assert.equal(await toggle.getAttribute("aria-checked"), "true", "a screen reader's click still counts");
  });
}

scene("Ctrl+Z works on a Russian layout", {}, async (player) => {
  await player.twoPeople("Tic-Tac-Toe");
  await player.play("b2");
  await player.sees("Row 2, column 2: X");
  await player.page.dispatchEvent("body", "keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await player.sees("Row 2, column 2: empty");
});

scene("an anchor is no error, and is not Back", { path: "#top" }, async (player) => {
  const { page } = player;
  await player.sees("Play Memory");
  await page.waitForFunction(() => !location.hash);
  await player.twoPeople("Tic-Tac-Toe");
  await page.evaluate(() => (location.hash = "rules"));
  await page.waitForFunction(() => !location.hash);
  await player.play("b2");
  await player.sees("Row 2, column 2: X");
  assert.equal(await page.getByRole("dialog").count(), 0);
});

const refuseClipboard = () => {
  const refuse = () => Promise.reject(new Error("refused"));
  Object.assign(navigator.clipboard ?? {}, { write: refuse, writeText: refuse });
};
scene(
  "a refused clipboard is admitted, and the link can be copied by hand",
  { script: refuseClipboard },
  async (player) => {
    let offered;
    player.page.on("dialog", (dialog) => {
      offered = dialog.defaultValue();
      dialog.dismiss();
    });
    await player.twoPeople("Connect Four");
    await player.click("Options", "Share", "Show this game");
    await player.sees("The link could not be copied.");
    assert.match(offered, /#parlor=1&game=connect-four/);
  },
);

scene("only a profile is read past 8 MB", {}, async (player) => {
  await player.sees("Play Memory");
  const lengths = await player.page.evaluate(async () => {
    const { readFile } = await import(new URL("files.js", document.querySelector("[type=module]").src));
    const length = async (start) => (await readFile(new File([start.padEnd(9 << 20)], "large"))).length;
    return [await length('{"format": "parlor-profile"'), await length(`${" ".repeat(4096)}"parlor-profile"`)];
  });
  assert.deepEqual(lengths, [9 << 20, (8 << 20) + 1]);
});

/** Runs in the page: orders a copy of some bytes of memory as a picture, and keeps what is reported. */
async function copyPicture() {
  const { clipboard } = await import(new URL("clipboard.js", document.querySelector("[type=module]").src));
  clipboard((report) => (window.reported = report)).copyPicture({ address: 0, width: 3, height: 2 });
}

scene(
  "a picture is copied as a PNG",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (player) => {
    await player.sees("Play Memory");
    await player.page.evaluate(copyPicture);
    const reported = await player.page.waitForFunction(() => window.reported);
    assert.deepEqual(await reported.jsonValue(), { copied: { succeeded: true } });
    const size = await player.page.evaluate(async () => {
      const [item] = await navigator.clipboard.read();
      const { width, height } = await createImageBitmap(await item.getType("image/png"));
      return [width, height];
    });
    assert.deepEqual(size, [3, 2]);
  },
);

scene("a picture that the clipboard refuses is downloaded", { script: refuseClipboard }, async (player) => {
  await player.sees("Play Memory");
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.page.evaluate(copyPicture),
  ]);
  assert.equal(download.suggestedFilename(), "parlor.png");
});

scene("the fields of a deck's pair are empty again once it is added", {}, async (player) => {
  await player.click("Set up Memory", "Choose the cards", "New deck", "Card");
  await player.page.keyboard.insertText("cat");
  await player.click("Answer");
  await player.page.keyboard.insertText("猫");
  await player.click("Add the pair");
  await player.sees("cat, and its answer 猫");
  for (const field of ["Card", "Answer"]) assert.equal(await player.control(field).inputValue(), "");
});
