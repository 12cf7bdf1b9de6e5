/** What a file's path says of it. The build and the browser both go by this. */

/** The folder of the parts that few visitors need. */
export const ON_DEMAND = "runtime/on-demand/";

/** Added to a file's path, it names the same file compressed. Every host serves .bin. */
export const XZ = ".xz.bin";

/**
 * Named by the whole address, and never looked for by a prefix: one deployment may lie inside another.
 * @param {string} base
 */
export function cacheName(base) {
  return `wordquilt ${base}`;
}

/**
 * That of the cache in which a widget leaves Python's files, where the site itself is not kept.
 * @param {string} base
 */
export function spareCacheName(base) {
  return `wordquilt python ${base}`;
}

/**
 * @param {string} url
 * @param {string} base
 */
export function isHashed(url, base) {
  return ["assets/", "runtime/", "packs/"].some((folder) => url.startsWith(base + folder));
}

/**
 * A pack or a rare part, which is kept only once it has been used. Its `name` is the same in every release:
 * `packs/moby-dick-ab26461997.bin` -> `{name: "packs/moby-dick", hash: "ab26461997"}`. Other files give undefined.
 * @param {string} url
 * @param {string} base
 */
export function optionalAt(url, base) {
  const path = url.startsWith(base) ? url.slice(base.length) : "";
  const match =
    path.match(/^(packs\/.+)-([\da-f]{10})\.bin$/) ??
    (path.startsWith(ON_DEMAND) && path.match(/^(.+)-([\da-f]{10})[./]/));
  return match ? { url, name: match[1], hash: match[2] } : undefined;
}
