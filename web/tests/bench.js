// Prints how soon the page is playable, and the page's longest task while Perfect thinks.

import { launch, serve, visit } from "./harness.js";

const [browser, site] = [await launch(), await serve()];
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

// Each hint is Perfect's own search, from a position just past the opening book.
const positions = [
  "4.4.4.4.4.1.5.6",
  "1.7.1.7.2.6.2.6",
  "4.3.4.4.3.3.5.5",
  "2.2.6.6.1.1.7.7.4",
  "1.1.1.7.7.7.2.6",
];
await visit(browser, site, {}, async (player) => {
  const { page } = player;
  for (const moves of positions) {
    await page.goto(`${site.url}#parlor=1&game=connect-four&moves=${moves}&end=${moves.split(".").length}z`);
    await player.sees("Game loaded.");
    await page.waitForTimeout(1500);
    const [wait, longest] = await page.evaluate(async () => {
      document.querySelector("[aria-label=Hint]").click();
      const start = performance.now();
      let longest = 0;
      for (let last = start; !document.querySelector("[aria-label$=suggested]"); last = performance.now()) {
        await new Promise((resolve) => setTimeout(resolve, 2));
        longest = Math.max(longest, performance.now() - last);
      }
      return [performance.now() - start, longest].map(Math.round);
    });
    console.log(`${moves}: thought for ${wait} ms; the page's longest stall was ${longest} ms.`);
  }
});
await browser.close();
site.close();
