// Serves the built site from a sub-path on loopback, and fails in the ways that hosts and networks do.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const DIST = join(import.meta.dirname, "../dist");
export const releaseIn = (dist) => readdirSync(dist).find((name) => /^[0-9a-f]{12}$/.test(name));
export const RELEASE = releaseIn(DIST);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** How each fault answers. `lasts` says whether the test has yet to mend it. */
export const FAULTS = {
  fails: (response) => response.writeHead(503).end(),
  // It never goes on, so only a new request can recover.
  stalls: (response, body) => response.write(body.subarray(0, body.length >> 1)),
  async crawls(response, body, lasts) {
    let sent = 0;
    while (lasts() && !response.destroyed && sent < body.length - 1) {
      response.write(body.subarray(sent, ++sent));
      await sleep(200);
    }
    response.end(body.subarray(sent));
  },
  "is a login page": (response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end("<p>Log in</p>"),
};

/** The site as it would be after a new release, named "newer", has replaced this one. */
async function readNewer(path) {
  if (path.startsWith(RELEASE)) throw new Error("that release is gone");
  const body = await readFile(join(DIST, path.replace("newer", RELEASE)));
  return /html$|page$|sw\.js$|manifest$/.test(path) ? String(body).replaceAll(RELEASE, "newer") : body;
}

/** Starts a server. Set `faults[fileName]`, `isDown` or `isNewer` on the result to change what it does. */
export async function serve(dist = DIST) {
  const site = { faults: {}, isDown: false, isNewer: false };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const path = request.url.match(/^\/some\/where\/([^?]*)/)?.[1];
    const name = path || "index.html";
    const read = () => (site.isNewer ? readNewer(name) : readFile(join(dist, name)));
    const body = path === undefined ? null : await read().catch(() => null);
    if (!body) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    const fault = () => site.faults[basename(name)];
    if (fault()) FAULTS[fault()](response, body, fault);
    else response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/some/where/`, close });
}

/** Runs in the page: has the service worker fetch the server's release, and waits until it takes over. */
export async function updateRelease() {
  const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  await (await navigator.serviceWorker.ready).update();
  await changed;
}
