/** The one cache of a deployment, which its pages and its service worker both fill. */
import { receive, request } from "../download.js";
import { Problem } from "../problem.js";

/**
 * @typedef {object} File
 * @property {string} url Its key in the cache. It holds the hash, so that releases can lie side by side.
 * @property {string} hash The start of its SHA-256.
 */

/**
 * Named by the whole address, and never looked for by a prefix: one deployment may lie inside another.
 * @param {string} base
 */
export function cacheName(base) {
  return `wordquilt ${base}`;
}

/**
 * `packs/moby-dick-ab26461997.bin` -> `{corpus: "moby-dick", hash: "ab26461997"}`. Other files give undefined.
 * @param {string} url
 * @param {string} base
 */
export function packAt(url, base) {
  const match = url.startsWith(base) && url.slice(base.length).match(/^packs\/(.+)-([\da-f]{10})\.bin$/);
  return match ? { url, corpus: decodeURIComponent(match[1]), hash: match[2] } : undefined;
}

/**
 * Address -> file. Where a name stays the same from release to release, the key has the hash as a query.
 * @param {Record<string, string>} listed Path -> hash.
 * @param {string} base
 * @returns {Map<string, File>}
 */
export function filesOf(listed, base) {
  return new Map(
    Object.entries(listed).map(([path, hash]) => {
      const { href } = new URL(path, base);
      return [href, { url: isHashed(href, base) ? href : `${href}?${hash}`, hash }];
    }),
  );
}

/**
 * @param {string} url
 * @param {string} base
 */
export function isHashed(url, base) {
  return ["assets/", "runtime/", "packs/"].some((folder) => url.startsWith(base + folder));
}

/**
 * Whether a file belongs to a reader that few visitors need, and so is kept only once it has been used.
 * @param {string} url
 * @param {string} base
 */
export function isOnDemand(url, base) {
  return url.startsWith(`${base}runtime/on-demand/`);
}

/**
 * Keep all of a release but its packs and rare readers: a few files at a time, to leave room for what the visitor asks for.
 * @param {Cache} cache
 * @param {Map<string, File>} files
 * @param {string} base
 */
export async function keepSite(cache, files, base) {
  const queue = [...files.values()]
    .filter(({ url }) => !packAt(url, base) && !isOnDemand(url, base))
    .values();
  const work = async () => {
    for (const file of queue) await keep(cache, file);
  };
  await Promise.all([work(), work(), work()]);
}

/**
 * Put a file in the cache, unless it is there. Only the very bytes that the build wrote are let in.
 * @param {Cache} cache
 * @param {File} file
 * @param {{signal?: AbortSignal, onBytes?: (bytes: number) => void}} [watch]
 */
export async function keep(cache, { url, hash }, { signal, onBytes = () => {} } = {}) {
  if (await cache.match(url, { ignoreVary: true })) return;
  /** @param {RequestCache} mode */
  const download = async (mode) => {
    const response = await request(url, "a file", { cache: mode, signal, priority: "low" });
    const bytes = await new Blob(await receive(response.clone(), "a file", onBytes)).arrayBuffer();
    if (!(await hasHash(bytes, hash)))
      throw new Problem({ message: "A download was damaged.", canRetry: true });
    // A page may not be answered with a redirected response.
    return response.redirected ? new Response(bytes, response) : response;
  };
  // The HTTP cache has what the page has just used, but it may also have what a broken deploy served.
  await cache.put(url, await download("force-cache").catch(() => download("reload")));
}

/**
 * @param {ArrayBuffer} bytes
 * @param {string} hash
 */
export async function hasHash(bytes, hash) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hash);
}
