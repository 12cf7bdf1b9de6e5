/**
 * `sw.js`: holds one release whole, and answers from it.
 * Workbox's precaching is not used, as it deletes the last release's files under the tabs that still need them.
 */
import listed from "site:offline";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { unpacked } from "../xz.js";
import { filesOf, hasHash, keep, keepSite } from "./files.js";
import { cacheName, isHashed, optionalAt, spareCacheName, XZ } from "./names.js";

/** @type {any} The project is checked against the DOM's types, which lack a service worker's. */
const worker = self;
/** @type {string} */
const base = worker.registration.scope;
const name = cacheName(base);

const files = filesOf(listed, base);
const optional = [...files.keys()].flatMap((url) => optionalAt(url, base) ?? []);

/** @type {Set<string>} The ids of the pages that are known to run this release. */
const served = new Set();

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(tidy()));
worker.addEventListener("fetch", (/** @type {any} */ { request, resultingClientId }) => {
  if (request.mode === "navigate") served.add(resultingClientId);
});

const fromCache = new CacheFirst({
  cacheName: name,
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      cacheKeyWillBeUsed: async ({ request }) => files.get(plain(request.url))?.url ?? plain(request.url),
      cacheWillUpdate: async ({ request, response }) => {
        const file = files.get(plain(request.url));
        const isRight =
          file && !response.redirected && (await hasHash(await response.clone().arrayBuffer(), file.hash));
        return isRight ? response : null;
      },
    },
  ],
});

// An earlier release's hashed files are answered too. Whatever else lies under this path is not ours.
registerRoute(({ url }) => files.has(plain(url)) || isHashed(plain(url), base), fromCache);

/** If any file is missing or wrong this fails, the release before goes on, and the next visit tries again. */
async function install() {
  await navigator.locks.request(name, async () => {
    const cache = await caches.open(name);
    await keepSite(cache, files, base);
    await unpackTwins(cache);
    await renewOptional(cache);
    await caches.delete(spareCacheName(base));
  });
  await worker.skipWaiting();
}

/**
 * Unpack Python once, so that no later start has to.
 * @param {Cache} cache
 */
async function unpackTwins(cache) {
  for (const { url } of files.values()) {
    const twin = await cache.match(url + XZ, { ignoreVary: true });
    if (twin && !(await cache.match(url, { ignoreVary: true }))) await cache.put(url, unpacked(twin, url));
  }
}

/**
 * A pack or a rare part that was kept under an earlier release stays kept.
 * @param {Cache} cache
 */
async function renewOptional(cache) {
  const kept = (await cache.keys()).map(({ url }) => optionalAt(url, base)?.name);
  for (const file of optional) if (kept.includes(file.name)) await keep(cache, file);
}

/** Delete the files of earlier releases, unless an open page may need them or a later one is on its way in. */
function tidy() {
  return navigator.locks.request(name, async () => {
    /** @type {{id: string}[]} */
    const pages = await worker.clients.matchAll();
    const { installing, waiting } = worker.registration;
    if (installing || waiting || !pages.every(({ id }) => served.has(id))) return;
    const cache = await caches.open(name);
    await renewOptional(cache);
    const wanted = new Set([...files.values()].map(({ url }) => url));
    for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  });
}

/**
 * The file that an address means, without its query or fragment.
 * @param {string | URL} url
 */
function plain(url) {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/$/, "/index.html");
}
