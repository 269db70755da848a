// Keeps our own site working offline. The widget never registers it. offline.py defines SITE.
// A file with a hash in its name comes from the cache; all else from the network, if there is one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `divisor-game ${scope} `; // other sites may share the origin
const CACHE = PREFIX + SITE.version;
const PATIENCE = 4000; // ms for a network that is there but does not answer

/** @param {string} url */
const isHashed = (url) => /[.-][0-9a-f]{8,}\.[\w.]+$/.test(url);

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldCaches()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event.request));
});

async function keepSite() {
  const cache = await caches.open(CACHE);
  const urls = SITE.paths.map((path) => scope + path);
  await cache.addAll(
    urls.map((url) => new Request(url, { cache: isHashed(url) ? "default" : "no-cache" })),
  );
  await worker.skipWaiting();
}

async function dropOldCaches() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = await caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (isHashed(url)) {
    // The widget asks for a reload when it finds a copy damaged.
    if (kept && request.cache !== "reload") return kept;
    const response = await fetch(request);
    const copy = response.clone();
    if (response.ok)
      caches
        .open(CACHE)
        .then((cache) => cache.put(url, copy))
        .catch(() => {});
    return response;
  }
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}
