// The service worker: keeps one whole edition of the page, so that it opens with no network.
// Whoever serves this file puts `EDITION` before it, so it changes whenever the page does.

const ROOT = new URL("./", location.href);
const INDEX = new URL("index.html", ROOT);
/** Other sites, and other copies of this one, may share the origin. */
const FAMILY = `battleship ${ROOT.pathname} `;
const CACHE = FAMILY + EDITION.folder;
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => event.waitUntil(keepEdition().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const path = url.pathname.slice(ROOT.pathname.length);
  if (path.startsWith("assets/") || EDITION.files.includes(path)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  } else if (request.mode === "navigate" && isScreen(path)) {
    event.respondWith(EDITION.hasServer ? serversOrKept(request) : keptIndex().then((kept) => kept ?? fetch(request)));
  }
});
// A page that has opened says which edition it is of.
worker.addEventListener("message", (event) => String(event.data).includes(EDITION.folder) && event.waitUntil(dropOlderEditions()));
worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});

/** @param {string} address */
async function bringUp(address) {
  const open = (await worker.clients.matchAll({ type: "window" })).find(({ url }) => url === address);
  await (open?.focus() ?? worker.clients.openWindow(address));
}

/** @param {string} path */
function isScreen(path) {
  return EDITION.hasServer ? !/^(api\/|healthz)/.test(path) : path === "" || path === "index.html";
}

/** All or nothing: if this fails, the edition before stays, and the browser tries again later. */
async function keepEdition() {
  const index = await fetch(INDEX, { cache: "reload" });
  const text = await index.text();
  if (!text.includes(EDITION.folder)) throw new Error("The host is between two editions.");
  const cache = await caches.open(CACHE);
  await cache.addAll(EDITION.files);
  // A new response, since one that a host redirected may not answer a navigation.
  await cache.put(INDEX, new Response(text, { headers: index.headers }));
}

function keptIndex() {
  return caches.match(INDEX, { cacheName: CACHE, ignoreVary: true });
}

/**
 * A server is asked first: its page is of its own version, and another program may have its port now.
 * @param {Request} request
 */
async function serversOrKept(request) {
  const asked = fetch(request);
  /** @type {Response | undefined} */
  const prompt = await Promise.race([asked.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return prompt && prompt.status < 500 ? prompt : ((await keptIndex()) ?? asked);
}

/** Only if that page is the one tab, since another that is open on an older edition may yet ask for its files. */
async function dropOlderEditions() {
  if ((await worker.clients.matchAll({ type: "window" })).length > 1) return;
  // They are listed oldest first, and a later one may be on its way in.
  const editions = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  await Promise.all(editions.slice(0, Math.max(0, editions.indexOf(CACHE))).map((name) => caches.delete(name)));
}
