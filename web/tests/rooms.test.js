// Live rooms: real browsers and the real window, against the real server on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, launch, visit } from "./harness.js";
import { DIST, serve } from "./server.js";

const PARLOR = join(import.meta.dirname, "../../target/debug/parlor");
const folder = mkdtempSync(join(tmpdir(), "parlor-rooms-"));
const children = [];

function run(args, env = {}) {
  const child = spawn(PARLOR, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "ignore"] });
  children.push(child);
  return child;
}

async function startServer(port) {
  const child = run(["serve", "--port", port, "--site", DIST, "--data", join(folder, "server")]);
  const [line] = await once(child.stdout, "data");
  return { child, url: `${String(line).trim()}/` };
}

const browser = await launch();
let server = await startServer("0");
after(async () => {
  await browser.close();
  for (const child of children) child.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** A small window is soonest drawn. */
const OPTIONS = { ...PHONE, expected: /WebSocket connection to/ };

/** Opens a room, and gives its link. */
async function openRoom(player, ...choices) {
  await player.click("Play a friend", ...choices, "Open a room");
  const link = player.page.locator("#mirror").getByText(/#room=/);
  await link.waitFor({ state: "attached" });
  return link.textContent();
}

/** Makes the moves in turn. */
async function alternate(players, moves) {
  for (const [index, move] of moves.split(" ").entries()) {
    await players[index % 2].sees("Your turn");
    await players[index % 2].play(move);
    if (index < moves.split(" ").length - 1) await players[(index + 1) % 2].sees("Your turn");
  }
}

/** Plays four cards: the first player either matches at once, or shows the second where a pair is. */
async function playMemory(host, guest) {
  const face = async (name) => {
    await host.sees(new RegExp(`Row ${name[1]}, column ${name.charCodeAt(0) - 96}: (?!.*face down)`));
    return (await host.cell(name).getAttribute("aria-label")).split(/: |,/)[2];
  };
  await host.sees("Your turn");
  await host.play("a1");
  const first = await face("a1");
  await host.play("b1");
  await host.sees("Moves: 2");
  await sleep(1400);
  if (!(await host.cell("b1").getAttribute("aria-label")).endsWith("face down")) {
    await host.play("a2 b2");
    return host;
  }
  await guest.play("a2");
  await guest.play((await face("a2")) === first ? "a1 b1 b2" : "b1 a1 b2");
  return guest;
}

test("two browsers play each game", () =>
  visit(browser, server, OPTIONS, (host) =>
    visit(browser, server, OPTIONS, async (guest) => {
      const games = {
        "Connect Four": "a1 b1 a1 b1 a1 b1 a1",
        "Tic-Tac-Toe": "a1 a2 b1 b2 c1",
        "Numerical Tic-Tac-Toe": "a1=1 b1=6 c3=5 a3=2 b2=9",
        Memory: null,
      };
      for (const [title, moves] of Object.entries(games)) {
        const choices = moves ? [] : ["Number of cards: 6", "Fewer cards"];
        await guest.page.goto(await openRoom(host, title, ...choices));
        const winner = moves
          ? await alternate([host, guest], moves).then(() => host)
          : await playMemory(host, guest);
        await winner.sees("You win!");
        await (winner === host ? guest : host).sees("Friend wins!");
        if (!moves) await host.passesAxe();
        for (const player of [host, guest]) await player.click("Back to the main menu");
      }
      await guest.click("History");
      await guest.sees(/^Numerical/);
    }),
  ));

test(
  "a browser plays the desktop window through a reload, a second tab and a killed server",
  { timeout: 240_000 },
  () =>
    visit(browser, server, OPTIONS, async (host, { open }) => {
      const link = await openRoom(host, "Connect Four");
      const home = { PARLOR_HOME: join(folder, "desktop") };
      run([link], home);
      const xdotool = (...args) =>
        execFileSync("xdotool", args, { encoding: "utf8", timeout: 60_000 }).trim();
      const desktop = xdotool("search", "--sync", "--onlyvisible", "--class", "parlor");
      /** The window ignores the key until it has heard that it is to move. */
      const reply = async (isAnswered) => {
        for (let tries = 0; !(await isAnswered()); tries++) {
          assert.ok(tries < 100, "the window did not move");
          xdotool("windowfocus", "--sync", desktop, "key", "2");
          await sleep(600);
        }
      };
      const hasTurn = (player) => async () => (await player.page.title()).includes("Your turn");
      const move = async (player) => {
        await player.sees("Your turn");
        await player.play("a1");
        while (await hasTurn(player)()) await sleep(50);
      };
      await move(host);
      await reply(hasTurn(host));
      await host.page.reload();
      await move(host);

      await host.sees("Waiting for their move.");
      await host.page.evaluate(() => {
        const frame = window.wasm_exports.frame;
        window.frames_drawn = 0;
        window.wasm_exports.frame = () => frame(window.frames_drawn++);
      });
      await sleep(500);
      const drawn = await host.page.evaluate(() => window.frames_drawn);
      await sleep(6500);
      assert.equal(await host.page.evaluate(() => window.frames_drawn), drawn, "a heartbeat drew a frame");

      // A tab that is out of sight gets no animation frames, but its title must change.
      await host.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        window.requestAnimationFrame = () => 0;
      });
      await reply(hasTurn(host));

      const tab = await open(link);
      await tab.sees("Your turn");
      server.child.kill("SIGKILL");
      await tab.sees("Trying again");
      await tab.play("a1");
      server = await startServer(new URL(server.url).port);
      while (await hasTurn(tab)()) await sleep(50);
      await reply(hasTurn(tab));
      await visit(browser, server, { ...OPTIONS, path: link.slice(server.url.length) }, async (watcher) => {
        await tab.sees("1 watching");
        await move(tab);
        await watcher.sees("Player one wins!");
      });
      await host.sees("You win!");
      const env = { ...process.env, ...home };
      const kept = () => JSON.parse(execFileSync(PARLOR, ["history", "--json"], { env })).games[0];
      for (let tries = 0; tries < 100 && !kept(); tries++) await sleep(100);
      assert.deepEqual(kept().played, ["1", "2", "1", "2", "1", "2", "1"]);
    }),
);

test("a static host says that it has no server, and offers play by links", async () => {
  const site = await serve();
  await visit(browser, site, OPTIONS, async (player) => {
    await player.click("Play a friend", "Tic-Tac-Toe", "Open a room");
    await player.sees("No server");
    await player.click("Play by links");
    await player.play("b2");
    await player.sees(/Send/);
  }).finally(site.close);
});
