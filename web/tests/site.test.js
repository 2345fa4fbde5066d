import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { DESKTOP, PHONE, launch, visit } from "./harness.js";
import { DIST, RELEASE, serve, updateRelease } from "./server.js";

const [browser, site] = [await launch(), await serve()];
after(() => browser.close().then(site.close));
const scene = (name, options, body) => test(name, () => visit(browser, site, options, body));
const labels = (player) =>
  player.page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

async function clearTheTable(player) {
  const seen = new Map();
  for (const name of ["a1", "b1", "c1", "a2", "b2", "c2"]) {
    await player.play(name);
    const face = (await player.cell(name).getAttribute("aria-label")).split(/: |,/)[2];
    seen.set(face, [...(seen.get(face) ?? []), name]);
  }
  await player.sees("Moves: 6");
  await player.page.waitForTimeout(1400);
  for (const pair of seen.values()) {
    if (
      (await labels(player)).length &&
      (await player.cell(pair[0]).getAttribute("aria-label")).endsWith("face down")
    )
      await player.play(pair.join(" "));
  }
}

for (const [device, options] of Object.entries({ mouse: DESKTOP, touch: PHONE })) {
  scene(`each game is played to its end by ${device}`, options, async (player) => {
    const games = {
      "Connect Four": "a1 b1 a1 b1 a1 b1 a1",
      "Tic-Tac-Toe": "a1 a2 b1 b2 c1",
      "Numerical Tic-Tac-Toe": "a1=1 b1=6 c3=5 a3=2 b2=9",
    };
    for (const [title, moves] of Object.entries(games)) {
      await player.twoPeople(title);
      await player.play(moves);
      await player.sees("Player one wins!");
      await player.click("Main menu");
    }
    await player.click("Set up Memory", "Number of cards: 6", "Start");
    assert.ok((await labels(player)).every((label) => label.endsWith(": face down")));
    await clearTheTable(player);
    await player.sees("Par is");
    await player.click("Exit", "Exit");
    await player.sees("Welcome");
  });
}

scene("a game is played by keyboard and roles alone, and announced", {}, async (player) => {
  const { page } = player;
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  const tabTo = async (label) => {
    for (let presses = 0; (await focused()) !== label; presses += 1) {
      assert.ok(presses < 30, `Tab does not reach ${label}`);
      await page.keyboard.press("Tab");
    }
  };
  await page.getByRole("button", { name: "Play Connect Four" }).waitFor();
  await player.passesAxe();
  await tabTo("Set up Connect Four");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog", { name: "Connect Four" }).waitFor();
  await player.passesAxe();
  await page.getByRole("radio", { name: "Player two: Person" }).dispatchEvent("click");
  await tabTo("Start");
  await page.keyboard.press("Enter");
  assert.equal(await focused(), "Row 6, column 4: empty");
  for (const key of ["Enter", "ArrowLeft", "Space", "4", "3"]) await page.keyboard.press(key);
  assert.equal(await focused(), "Row 6, column 3: player two");
  await page.getByRole("button", { name: "Options" }).press("Enter");
  await page.getByRole("menuitem", { name: "How to play" }).waitFor();
  await player.passesAxe();
  for (const key of ["Escape", "4", "3", "4"]) await page.keyboard.press(key);
  assert.match(
    await page.getByRole("log").innerText(),
    /Player one moved to 3,4\. This is a valid move\.\s+Player one wins!/,
  );
  await page.getByRole("button", { name: "Play again" }).waitFor();
  await player.passesAxe();
  await page.getByRole("button", { name: "Review" }).press("Enter");
  await player.sees("Accuracy of Player one");
  await player.passesAxe();
  await tabTo("Analyse");
  await page.keyboard.press("Tab");
  assert.equal(await focused(), null, "Tab leaves the game");
  const afterLeavingWithinAFrame = await page.evaluate(async () => {
    document.querySelector("#mirror [role=button]").focus();
    document.activeElement.blur();
    for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
    return document.activeElement.ariaLabel;
  });
  assert.equal(afterLeavingWithinAFrame, null, "a late frame does not pull the focus back");
});

scene("a reload, Back and a lost context keep the game", { expected: /CONTEXT_LOST/ }, async (player) => {
  const { page } = player;
  await player.twoPeople("Tic-Tac-Toe");
  await player.play("a1 b2");
  await page.reload();
  await player.sees("Row 2, column 2: O");
  await player.play("c3");
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate(() => canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext()),
  ]);
  await player.click("Options");
  await page.goBack();
  await page.getByRole("menu").waitFor({ state: "detached" });
  await player.sees("Row 3, column 3: X");
  await page.goBack();
  await player.click("Continue Tic-Tac-Toe", "Reverse move");
  await player.sees("Row 3, column 3: empty");
  await player.click("Back to the main menu", "Continue Tic-Tac-Toe");
  await player.sees("Row 3, column 3: empty");
});

scene("a lesson plays, and a reload keeps a puzzle", {}, async (player) => {
  const { page } = player;
  await player.click("Learn", "Start lesson");
  await player.play("f1");
  await player.sees("Right!");
  await player.passesAxe();
  await player.click("Back");
  await player.passesAxe();
  await player.click("Puzzles");
  await player.sees("Show the move");
  const board = () => page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const before = await board();
  await page.reload();
  await player.sees("Show the move");
  assert.deepEqual(await board(), before);
  await player.click("Back");
  await player.sees("Start lesson");
});

scene("it plays offline, and a new release replaces the old one whole", {}, async (player, { context }) => {
  const { page } = player;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  try {
    site.isDown = true;
    await context.setOffline(true);
    await page.reload();
    await player.click("Play Connect Four", "Hint");
    await player.sees("Column 4 wins in 21 moves.");
    await player.play("d1");
    await player.sees("Puppy moved to");

    await context.setOffline(false);
    Object.assign(site, { isDown: false, isNewer: true });
    await page.evaluate(updateRelease);
    await page.reload();
    await player.sees("Row 6, column 4: player one");
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    assert.ok(loaded.length > 5 && !loaded.some((name) => name.includes(RELEASE)), String(loaded));
  } finally {
    Object.assign(site, { isDown: false, isNewer: false });
  }
});

scene("a game is saved as a download, and loaded by the picker and by a drop", {}, async (player) => {
  const { page } = player;
  await player.twoPeople("Tic-Tac-Toe");
  await player.play("a1 c1 b2");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.click("Options", "Save game", "Board only (CSV)"),
  ]);
  assert.deepEqual(
    [download.suggestedFilename(), readFileSync(await download.path(), "utf8")],
    ["tic-tac-toe.csv", "X\nX,,O\n,X,\n,,\n"],
  );
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    player.click("New game", "Options", "Load game", "Open a file"),
  ]);
  await picker.setFiles(await download.path());
  await player.click("Start");
  await player.sees("Row 2, column 2: X");
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["X\nX,\n,,\n,,"], "short.csv"));
    return data;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await player.sees("short.csv: row 2, column 3");
});

scene(
  "a link goes back and forth, and costs no game",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (player, { open }) => {
    await player.twoPeople("Connect Four");
    await player.play("d1");
    await player.click("Options", "Share", "Invite a friend");
    await player.page.locator("#announcer").getByText("Link copied.").waitFor({ state: "attached" });
    const link = await player.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link.replace(/&id=\w+/, ""), `${site.url}#parlor=1&game=connect-four&moves=4&end=1z`);
    const otherTab = await open(link);
    await otherTab.sees("Friend's turn");
    await otherTab.page.goto(link.slice(0, -3));
    await otherTab.sees("The link: it is incomplete");
    await player.page.goto(`${site.url}#parlor=1&game=tic-tac-toe&moves=b2&end=1z`);
    await player.sees("Row 2, column 2: X");
    await player.sees("Your turn");
    await player.click("Back to the main menu");
    await player.sees("Continue Connect Four");
  },
);

scene(
  "one seed gives the desktop's deal and replies",
  { path: "#parlor=1&game=memory&seed=7&size=2x2&end=0z" },
  async (player) => {
    const home = mkdtempSync(join(tmpdir(), "parlor-"));
    const binary = process.env.PARLOR ?? join(import.meta.dirname, "../../target/debug/parlor");
    const parlor = (words, input) =>
      execFileSync(binary, words.split(" "), {
        input,
        cwd: home,
        env: { PARLOR_HOME: home },
        encoding: "utf8",
      });
    await player.click("Options", "Settings", "Choose the cards", "Letters", "Done", "Done");
    await player.play("a1 b2");
    const { board } = JSON.parse(parlor("show --game memory --seed 7 --size 2x2 --moves a1 --json"));
    await player.sees(`Row 1, column 1: ${board[0][0]}`);

    const replies = parlor(
      "play connect-four --opponent perfect --seed 7",
      "save start.json\n1\n7\n1\n7\n2\n",
    ).match(/Computer moved to \d,\d/g);
    const [picker] = await Promise.all([
      player.page.waitForEvent("filechooser"),
      player.click("Options", "Load game", "Open a file"),
    ]);
    await picker.setFiles(join(home, "start.json"));
    await player.sees("Game loaded.");
    for (const [index, reply] of replies.entries()) {
      await player.page.keyboard.press("17172"[index]);
      await player.sees(reply.replace("Computer", "Owl"));
    }
  },
);

scene("a name full of markup stays text", PHONE, async (player) => {
  const name = '<img src=x onerror="console.error(1)">小明';
  await player.click("Profiles", "New profile");
  await player.passesAxe();
  await player.page.keyboard.insertText(name);
  await player.page.keyboard.press("Enter");
  await player.click("Close", "Play Connect Four");
  await player.play("d1");
  await player.click("Move log");
  await player.sees(`${name} moved to`);
  assert.equal(await player.page.locator("#mirror img, #announcer img").count(), 0);
});

const blockStorage = () => {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get: () => window.noSuchThing.here });
};
const fillStorage = () => {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  };
};
for (const [state, script] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
  scene(`with storage ${state} the game plays on and says so`, { script }, async (player) => {
    await player.twoPeople("Tic-Tac-Toe");
    await player.play("a1 b2");
    await player.sees(`Cannot save: the browser's storage is ${state}`);
    await player.sees("Row 2, column 2: O");
  });
}

const RELEASED_DATA = new URL("../../tests/fixtures/v1/data/", import.meta.url);
const releasedFiles = readdirSync(RELEASED_DATA).map((name) => [
  name,
  readFileSync(new URL(name, RELEASED_DATA), "utf8"),
]);
const leaveReleasedFiles = `if (location.protocol !== "about:" && !localStorage.isPrepared) {
  localStorage.isPrepared = true;
  for (const [name, text] of ${JSON.stringify(releasedFiles)}) localStorage.setItem("parlor/" + name, text);
}`;
scene(
  "the first release's local storage moves whole into the database",
  { script: leaveReleasedFiles },
  async (player) => {
    const { page } = player;
    await player.sees("Continue Connect Four");
    await page.waitForFunction(
      () => !Object.keys(localStorage).some((key) => /profile-|round-|scores/.test(key)),
    );
    await page.reload();
    assert.equal(await player.control("Theme two").getAttribute("aria-checked"), "true");
    await player.sees("Continue Connect Four");
    await player.click("Profiles");
    await player.sees("Zoë: 3 games played");
  },
);

const countRequestsToPersist = () => {
  if (location.protocol === "about:") return;
  window.asked = 0;
  navigator.storage.persist = async () => Boolean((window.asked += 1));
};
scene(
  "persistent storage is asked for once there is a game to keep",
  { script: countRequestsToPersist },
  async (player) => {
    await player.twoPeople("Tic-Tac-Toe");
    assert.equal(await player.page.evaluate(() => window.asked), 0);
    await player.play("a1 b2");
    await player.page.waitForFunction(() => window.asked === 1);
  },
);

scene("two tabs lose nothing", {}, async (first, { open }) => {
  const second = await open(site.url);
  for (const player of [first, second]) await player.twoPeople("Tic-Tac-Toe");
  for (const player of [first, second]) await player.play("a1 a2 b1 b2 c1");
  await first.click("Main menu", "Profiles", "Player one");
  await first.sees("Wins: 2");
});

scene(
  "the system's preferences set the defaults, and nothing is drawn at rest",
  { colorScheme: "dark", deviceScaleFactor: 2 },
  async (player) => {
    const { page } = player;
    assert.equal(await player.control("Theme one").getAttribute("aria-checked"), "true");
    await player.click("Settings");
    assert.equal(await player.control("Reduce motion").getAttribute("aria-checked"), "true");
    await page.setViewportSize({ width: 400, height: 700 });
    await page.waitForFunction(() => canvas.width === 800 && canvas.height === 1400);
    await page.waitForTimeout(1000);
    await page.evaluate(() => (window.requestAnimationFrame = () => console.error("a frame was asked for")));
    await page.waitForTimeout(1500);
  },
);

const lacks = {
  WebGL: () => (HTMLCanvasElement.prototype.getContext = () => null),
  WebAssembly: () => delete window.WebAssembly,
};
for (const [feature, script] of Object.entries(lacks)) {
  scene(`without ${feature} there is a plain message`, { script }, (player) =>
    player.page.getByText(`Parlor needs ${feature}`).waitFor(),
  );
}

test("the download is within its budget in the longest language", () => {
  const sizes = readdirSync(join(DIST, RELEASE)).map((name) => [
    name,
    gzipSync(readFileSync(join(DIST, RELEASE, name))).length,
  ]);
  const LATER = /^(art|learn|lessons|book|engine|worker|licenses|icon)\b/;
  const isWords = (name) => name.startsWith("words-");
  const total = (files) => files.reduce((sum, [, size]) => sum + size, 0);
  const [first, all] = [
    total(sizes.filter(([name]) => !LATER.test(name) && !isWords(name))) +
      Math.max(...sizes.filter(([name]) => isWords(name)).map(([, size]) => size)),
    total(sizes),
  ];
  console.log(`Gzipped: ${first} bytes before the first move, ${all} in all.`);
  assert.ok(first < 700_000, `${first} bytes before the first move`);
  assert.ok(all < 3_000_000, `${all} bytes in all`);
});
