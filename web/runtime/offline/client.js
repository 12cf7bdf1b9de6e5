/** The page's side of working offline: starts the service worker, and keeps the packs and rare parts that are used. */
import { byteCounter, request } from "../download.js";
import { Problem } from "../problem.js";
import { filesOf, keep, keepSite } from "./files.js";
import { cacheName, optionalAt } from "./names.js";

/** @import { Asset, Watch } from "../types.js" */

const base = new URL(".", location.href).href;
/** @type {Set<() => void>} */
const listeners = new Set();

export const offline = {
  /** @type {"waiting" | "saving" | "ready" | "failed" | "impossible"} How far the site itself is kept. */
  site: "waiting",
  /** @type {Set<string>} The addresses of the packs that are kept. */
  packs: new Set(),
};

/** @type {Promise<void> | undefined} */
let starting;

// `noteUse` leaves these marks, also before there is a service worker to see the downloads.
/** @type {Set<string>} */
const used = new Set();
new PerformanceObserver((list) => {
  const files = list.getEntries().filter(({ name }) => optionalAt(name, base) && !used.has(name));
  for (const { name } of files) used.add(name);
  if (starting && files.length) keepUsed();
}).observe({ type: "mark", buffered: true });

addEventListener("online", () => starting && register().then(keepUsed));

/** Begin to keep the site. Call it when the wire is free: it downloads all that the visitor has not used yet. */
export function startOffline() {
  starting ??= register();
  keepUsed();
}

/**
 * @param {() => void} listener Called when `offline` changes.
 * @returns {() => void} Stops that.
 */
export function onOffline(listener) {
  listeners.add(listener);
  look();
  return () => listeners.delete(listener);
}

/** @param {Asset} pack */
export function isKept({ path }) {
  return offline.packs.has(new URL(path, base).href);
}

/**
 * Keep these packs, and the site, and ask the browser not to clear them to make room.
 * @param {Asset[]} packs
 * @param {Required<Watch>} watch
 */
export async function keepAll(packs, { onProgress, signal }) {
  navigator.storage?.persist?.().catch(() => {});
  if (!starting || offline.site === "failed") starting = register();
  const missing = packs.filter((pack) => !isKept(pack));
  const size = missing.reduce((sum, pack) => sum + pack.size, 0);
  const onBytes = byteCounter("Downloading the texts", size, onProgress);
  try {
    for (const { path } of missing) await keepOptional(new URL(path, base).href, { signal, onBytes });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) throw error;
    throw new Problem({ message: "This browser’s storage is full, so not every text could be kept." });
  }
}

async function register() {
  try {
    if (navigator.vendor.startsWith("Apple")) await fillFirst();
    const registration = await navigator.serviceWorker.register(new URL("sw.js", base));
    const follow = () => {
      const { installing, waiting, active } = registration;
      (installing ?? waiting)?.addEventListener("statechange", follow, { once: true });
      show({ site: active ? "ready" : installing || waiting ? "saving" : "failed" });
    };
    follow();
    if (registration.installing || !registration.active) return;
    // Both are tried again on the next visit.
    await registration.update().catch(() => {});
    registration.active?.postMessage("tidy");
  } catch (error) {
    const isRefused =
      !navigator.serviceWorker || (error instanceof DOMException && error.name !== "QuotaExceededError");
    show({ site: isRefused ? "impossible" : "failed" });
  }
}

/**
 * If the visitor leaves during a first install, WebKit can leave it stuck, and every later try waits behind it.
 * So there the page does the downloading, and the install finds all in place.
 */
async function fillFirst() {
  if ((await navigator.serviceWorker.getRegistration(base))?.scope === base) return;
  show({ site: "saving" });
  const listed = await request(new URL("offline.json", base), "the list of files", { cache: "no-cache" });
  await keepSite(await caches.open(cacheName(base)), filesOf(await listed.json(), base), base);
}

function keepUsed() {
  // One that fails is still shown as not kept.
  for (const url of used) keepOptional(url).catch(() => {});
}

/**
 * @param {string} url
 * @param {Parameters<typeof keep>[2]} [watch]
 */
async function keepOptional(url, watch) {
  const file = optionalAt(url, base);
  if (file) await keep(await caches.open(cacheName(base)), file, watch);
  await look();
}

/** Find out what is kept, by this tab, another, or an earlier visit. */
async function look() {
  try {
    const registration = await navigator.serviceWorker.getRegistration(base);
    const keys = await (await caches.open(cacheName(base))).keys();
    const isReady = registration?.scope === base && registration.active;
    show({ packs: new Set(keys.map(({ url }) => url)), ...(isReady && { site: "ready" }) });
  } catch {
    show({ site: "impossible" });
  }
}

/** @param {Partial<typeof offline>} changes */
function show(changes) {
  Object.assign(offline, changes);
  for (const listener of listeners) listener();
}
