// A service worker that keeps a whole copy of one build, for when the network is away.
// `scripts/dist` fills in the version and the list of files.
"use strict";

// Other folders of the same site may hold other copies, which are not this worker's to clear.
const PREFIX = `mindcade ${self.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;
const FILES = "@FILES@".split(" ");
const PATIENCE_MS = 3000;

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function clearOldCopies() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

// For the page itself the network comes first, so that a new build shows at once. Its code has the build
// in its names, so whichever page wins gets only code of its own build.
async function answer(request) {
  const copy = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  if (!copy) return fetch(request);
  if (request.mode !== "navigate") return copy;
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => (response.ok ? response : copy));
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  return Promise.race([fresh.catch(() => copy), timeout]);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(clearOldCopies()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
