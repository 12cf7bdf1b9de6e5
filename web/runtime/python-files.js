/** Python's three large files: as xz from the network the first time, and unpacked from this device after that. */
import { byteCounter, receive, request } from "./download.js";
import { spareCacheName } from "./offline/names.js";
import { unpacked } from "./xz.js";

/** @import { Packed, Progress, PythonFiles } from "./types.js" */
/**
 * @typedef {object} Site
 * @property {string} base
 * @property {PythonFiles} runtime
 * @property {boolean} isKept Its service worker answers for this page, with files that are unpacked.
 * @property {boolean} [willBeKept] This page goes on to install that service worker.
 */

/** The rest takes about one round trip, so a request made now finds the wire just falling idle. */
const NEAR_END = 100_000; // bytes
/** On a faster line, a pack's index has arrived by the time that Python could begin to build it. */
const FAST = 1_500_000; // bytes a second
/** The page's own small fetches go first. */
const LOW = /** @type {RequestInit} */ ({ priority: "low" });

/**
 * The WebAssembly, the standard library and the core. Each can be read while it still arrives.
 * @param {Site} site
 * @param {(progress: Progress) => void} report
 * @param {(isFast: boolean) => void} onDownloaded Called when the wire is about to fall idle, and Python to boot.
 * @returns {Promise<Promise<Response>[]>}
 */
export async function pythonFiles({ base, runtime, isKept, willBeKept }, report, onDownloaded) {
  const urls = [runtime.wasm, runtime.stdlib, runtime.core].map(({ path }) => new URL(path, base).href);
  if (isKept) {
    onDownloaded(true);
    return urls.map((url) => request(url, "Python"));
  }
  if (willBeKept) return downloaded(base, runtime, report, onDownloaded);
  // No service worker can keep a widget's files. Where storage is refused, they are unpacked at each visit.
  const { cache, copies } = await spares(base, urls).catch(() => ({ cache: undefined, copies: [] }));
  if (copies.length === urls.length) {
    onDownloaded(false);
    return copies.map(async (copy) => copy);
  }
  const files = downloaded(base, runtime, report, onDownloaded);
  for (const [i, file] of files.entries()) file.then((it) => cache?.put(urls[i], it.clone())).catch(() => {});
  return files;
}

/**
 * The copies that an earlier visit left. Those of other releases are deleted.
 * @param {string} base
 * @param {string[]} urls
 */
async function spares(base, urls) {
  const cache = await caches.open(spareCacheName(base));
  for (const { url } of await cache.keys()) if (!urls.includes(url)) await cache.delete(url);
  const found = await Promise.all(urls.map((url) => cache.match(url)));
  return { cache, copies: found.filter((copy) => copy !== undefined) };
}

/**
 * Each file is asked for as the one before it ends, and arrives while that one is being set up.
 * @param {string} base
 * @param {PythonFiles} runtime
 * @param {(progress: Progress) => void} report
 * @param {(isFast: boolean) => void} onDownloaded
 */
function downloaded(base, runtime, report, onDownloaded) {
  const size = runtime.wasm.xz.size + runtime.stdlib.xz.size;
  const count = byteCounter("Downloading Python", size, report);
  const start = performance.now();
  const wasm = inTurn(base, runtime.wasm, Promise.resolve(), count);
  const stdlib = inTurn(base, runtime.stdlib, wasm.isEnding, count);
  const core = inTurn(base, runtime.core, stdlib.isEnding, () => {});
  stdlib.isEnding.then(
    () => onDownloaded((1000 * size) / (performance.now() - start) > FAST),
    () => {},
  );
  core.isEnding.catch(() => {}); // Whoever reads the file meets its failure.
  return [wasm.file, stdlib.file, core.file];
}

/**
 * One file, which is asked for when its `turn` comes. `isEnding` resolves when a round trip's worth is left.
 * @param {string} base
 * @param {Packed} asset
 * @param {Promise<unknown>} turn
 * @param {(bytes: number) => void} count
 */
function inTurn(base, { path, xz }, turn, count) {
  const response = turn.then(() => request(new URL(xz.path, base), "Python", LOW));
  let left = xz.size;
  const isEnding = new Promise((resolve, reject) => {
    /** @param {number} bytes */
    const onBytes = (bytes) => {
      count(bytes);
      left -= bytes;
      if (left < NEAR_END) resolve(null);
    };
    response.then((it) => receive(it.clone(), "Python", onBytes)).then(resolve, reject);
  });
  return { isEnding, file: response.then((it) => unpacked(it, path)) };
}
