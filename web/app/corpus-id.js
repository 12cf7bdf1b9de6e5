/** A corpus's id is a bundled one's (`moby-dick`), a local one (`own_1f3a…`), or a blend's (`a,b`). */

/** No bundled id has an underscore. */
const OWN = "own_";

/** @param {string} id */
export function isOwn(id) {
  return id.startsWith(OWN);
}

/** @param {string} id */
export function partsOf(id) {
  return id.split(",");
}

/** An id that says nothing about the text. */
export function newOwnId() {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return OWN + Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
