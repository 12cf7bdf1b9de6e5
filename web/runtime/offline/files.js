/** The one cache of a deployment, which its pages and its service worker both fill. */
import { receive, request } from "../download.js";
import { Problem } from "../problem.js";
import { isHashed, optionalAt, XZ } from "./names.js";

/**
 * @typedef {object} File
 * @property {string} url Its key in the cache. It holds the hash, so that releases can lie side by side.
 * @property {string} hash The start of its SHA-256.
 */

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
 * Download a release, a few files at a time, to leave room for what the visitor asks for. That leaves out packs,
 * rare parts, and files that can be unpacked from their twins.
 * @param {Cache} cache
 * @param {Map<string, File>} files
 * @param {string} base
 */
export async function keepSite(cache, files, base) {
  const queue = [...files.values()]
    .filter(({ url }) => !optionalAt(url, base) && !files.has(url + XZ))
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
