// Keeps one whole version of the page for use offline. The build fills in the first two constants.
//
// `index.html` names its version's files, so versions cannot mix. It comes from the network when
// that answers, so a new version shows at once.

const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
const NETWORK_WAIT_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = `${scope} ${VERSION}`;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  const page = await (await cache.match("index.html"))?.text();
  if (!page?.includes(VERSION)) throw new Error("the server is between two versions");
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function deleteOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} `) && name !== cacheName) await caches.delete(name);
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const [address = ""] = request.url.split(/[?#]/);
  const cached = await caches.match(address === scope ? "index.html" : address, { cacheName });
  if (!cached) return fetch(request);
  if (request.mode !== "navigate") return cached;
  const signal = AbortSignal.timeout(NETWORK_WAIT_MS);
  const fresh = await fetch(request, { cache: "no-cache", signal }).catch(() => null);
  // A copy, since a browser refuses a page that was cached by way of a redirect.
  return fresh && fresh.status < 400 ? fresh : new Response(cached.body, cached);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOldVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
