// Keeps our own site working offline. The widget never registers it. offline.py defines SITE.
// It handles only the files of its own build, since other people's may be under the same path.
// One with a hash in its name comes from the cache, and the others from the network if there is one.
// A file is stored only after it has been checked, so a copy in the cache is always good.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `divisor-game ${scope} `; // other sites may share the origin
const CACHE = PREFIX + SITE.version;
const PATIENCE = 4000; // ms for a network that is there but does not answer
/** @param {string} path */
const address = (path) => new URL(path, scope).href;
const OURS = new Map(Object.entries(SITE.files).map(([path, check]) => [address(path), check]));

/** @param {string} url */
const isHashed = (url) => /[.-][0-9a-f]{8,}\.[\w.]+$/.test(url);

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldCaches()));
worker.addEventListener("message", (event) => event.waitUntil(keepExtras(event.data.saveData)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const ours = [url, `${url}/`, `${url}.html`].some((spelling) => OURS.has(spelling));
  if (request.method === "GET" && ours) event.respondWith(answer(request, url));
});

/**
 * A server may send a part of a file, or a page that asks to log in, with the status 200.
 * @param {string} url @param {ArrayBuffer} bytes
 */
async function isRight(url, bytes) {
  const check = OURS.get(url);
  if (check && "holds" in check) return new TextDecoder().decode(bytes).includes(check.holds);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === check?.sha256;
}

/** @param {string} url @param {Response} response */
async function store(url, response) {
  // Opened after a slow download, it could bring back a cache that a newer worker has dropped.
  const cache = await caches.open(CACHE);
  const bytes = await response.arrayBuffer();
  const mistyped = url.endsWith(".js") && !response.headers.get("content-type")?.includes("script");
  if (!response.ok || mistyped || !(await isRight(url, bytes))) throw new Error(`Bad copy: ${url}`);
  // A browser refuses a page that was redirected, as some hosts do to one that ends in .html.
  await cache.put(url, new Response(bytes, response));
}

/** @param {string} url @param {RequestCache} cache */
const keep = async (url, cache) => store(url, await fetch(url, { cache, mode: "same-origin" }));

/**
 * The browser's own cache may hold a bad copy, so the second try goes past it.
 * @param {string} url
 */
const fetchAndKeep = (url) =>
  keep(url, isHashed(url) ? "default" : "no-cache").catch(() => keep(url, "reload"));

async function keepSite() {
  const paths = Object.keys(SITE.files).filter((path) => !SITE.extras.includes(path));
  await Promise.all(paths.map(address).map(fetchAndKeep));
  await worker.skipWaiting();
}

/** Python's library and the translations. To save data, only those that the browser already has. */
function keepExtras(saveData = false) {
  const one = async (url = "") =>
    (await keptCopy(url)) ?? (saveData ? keep(url, "only-if-cached") : fetchAndKeep(url));
  return Promise.allSettled(SITE.extras.map(address).map(one));
}

async function dropOldCaches() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} url */
const keptCopy = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/** @param {Request} request @param {string} url As it is kept. */
async function answer(request, url) {
  const kept = (await keptCopy(url)) ?? (await keptCopy(`${url}.html`));
  if (isHashed(url)) {
    if (kept) return kept;
    const response = await fetch(request);
    store(url, response.clone()).catch(() => {});
    return response;
  }
  const fresh = fetch(request, { cache: "no-cache" });
  const slashed = Response.redirect(request.url.replace(/[?#]|$/, "/$&"));
  const spare = kept ?? ((await keptCopy(`${url}/`)) && slashed);
  if (!spare) return fresh;
  const usable = fresh.then((got) => (got.status >= 500 || got.status === 429 ? spare : got));
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, spare));
  return Promise.race([usable.catch(() => spare), late]);
}
