/** The local ids of a visitor's own texts (`own_1f3a…`), as against those of bundled ones (`moby-dick`). */

/** No bundled id has an underscore. */
const OWN = "own_";

/** @param {string} id */
export function isOwn(id) {
  return id.startsWith(OWN);
}

/** An id that says nothing about the text. */
export function newOwnId() {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return OWN + Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
