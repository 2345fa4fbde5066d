// Prints how long hints and values take on one native thread and in each browser's worker, which take turns.
// $PARLOR_TOOLS names a release build of the tools, and --against another build's web/dist to run as well.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { firefox } from "./drivers.js";
import { launch } from "./harness.js";
import { ask } from "./questions.js";
import { DIST, releaseIn, serve } from "./server.js";

/** A site's engine in a browser's page, where `open` and `run` are those of a driver. */
async function runner(name, dist, { open, run }) {
  const site = await serve(dist);
  const folder = site.url + releaseIn(dist);
  await open(`${folder}/worker.js`);
  const answer = async (question) => (await run(ask, folder, "engine.wasm", [question]))[0];
  return { name, answer, close: site.close };
}

function summarise(times, native) {
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  const sorted = times.toSorted((a, b) => a - b);
  const percentile = (percent) => Number(sorted[Math.ceil((sorted.length * percent) / 100) - 1].toFixed(1));
  return {
    "mean, ms": Number((sum(times) / times.length).toFixed(1)),
    median: percentile(50),
    "95%": percentile(95),
    worst: percentile(100),
    "times native": Number((sum(times) / sum(native)).toFixed(2)),
  };
}

/** `otherDist` is not asked for findings, which the first release does not have. `flags` are those of `tools waits`. */
export async function measureWaits(otherDist, flags) {
  const [chromium, fox] = [await launch(), await firefox()];
  const tab = async () => {
    const page = await chromium.newPage();
    const run = (action, ...values) => page.evaluate(`(${action})(...${JSON.stringify(values)})`);
    return { open: (address) => page.goto(address), run };
  };
  const runners = [await runner("Chromium", DIST, await tab()), await runner("Firefox", DIST, fox)];
  const other = otherDist && (await runner("the other site, Chromium", otherDist, await tab()));
  const [program, ...words] = process.env.PARLOR_TOOLS ? [process.env.PARLOR_TOOLS] : ["cargo", "tools"];
  const native = spawn(program, [...words, "waits", ...flags], { stdio: ["pipe", "pipe", "inherit"] });
  // After the last question it has ended, and reads no more.
  native.stdin.on("error", () => {}).write("\n");
  const times = {};
  for await (const line of createInterface(native.stdout)) {
    const { title, question, answer, milliseconds } = JSON.parse(line);
    const note = (name, time) => ((times[title] ??= {})[name] ??= []).push(time);
    note("native", milliseconds);
    for (const each of other && question.task.Findings !== 0 ? [...runners, other] : runners) {
      const result = await each.answer(question);
      assert.deepEqual(result.answer, answer, `${each.name}: ${line}`);
      note(each.name, result.milliseconds);
    }
    native.stdin.write("\n");
  }
  for (const [title, byRunner] of Object.entries(times)) {
    const { native } = byRunner;
    console.log(`From an empty table in ${native.length} positions of ${title}:`);
    console.table(
      Object.fromEntries(Object.entries(byRunner).map(([name, own]) => [name, summarise(own, native)])),
    );
  }
  await Promise.all([chromium, fox, ...runners, other].map((each) => each?.close()));
}
