// Keeps one whole release for offline use. Every file of a release lies in a folder named by their
// hash, and its page names only those, so two releases never mix.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "@RELEASE@";
/** Valid only where wasm has SIMD. The page chooses its engine by the same module. */
const SIMD_PROBE = "AGFzbQEAAAABBgFgAXsBewMCAQAKCwEJACAAIAD91gEL";
const HAS_SIMD = WebAssembly.validate(Uint8Array.from(atob(SIMD_PROBE), (byte) => byte.charCodeAt(0)));
/** A language's files are kept only once it has been used, but for the English, which stands in. */
const OF_LANGUAGE = /\/(?:words|lessons)-(?!en\.)(.*)\.lzma$/;
const NAMES = "@FILES@".split(" ");
const FILES = NAMES.filter((name) => !OF_LANGUAGE.test(name))
  .filter((name) => name !== (HAS_SIMD ? "./engine-plain.wasm" : "./engine.wasm"))
  .map((name) => `${RELEASE}/${name}`);
const PREFIX = `parlor ${worker.registration.scope} `;

/** @type {(address: string) => string | undefined} */
const languageOf = (address) => OF_LANGUAGE.exec(address)?.[1];

/** @param {(string | undefined)[]} codes */
async function keepLanguages(codes) {
  const cache = await caches.open(PREFIX + RELEASE);
  for (const name of NAMES.filter((name) => languageOf(name) && codes.includes(languageOf(name))))
    if (!(await cache.match(`${RELEASE}/${name}`))) await cache.add(`${RELEASE}/${name}`);
}

async function install() {
  for (const name of (await caches.keys()).filter((name) => name.startsWith(PREFIX)))
    await keepLanguages((await (await caches.open(name)).keys()).map(({ url }) => languageOf(url)));
  await (await caches.open(PREFIX + RELEASE)).addAll([...FILES, "manifest.webmanifest"]);
  await worker.skipWaiting();
}

async function activate() {
  // The release before this one stays, for a page that is still open on it.
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && ["", "index.html"].includes(path);
  const own = await caches.match(isPage ? `${RELEASE}/page` : request, {
    cacheName: PREFIX + RELEASE,
    ignoreVary: true,
  });
  if (own && isPage)
    return new Response(own.body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  // A browser that has gained SIMD since this release was kept needs the other engine from now on.
  if (!own && path === `${RELEASE}/engine.wasm`) await (await caches.open(PREFIX + RELEASE)).add(request);
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(keepLanguages([event.data])));
