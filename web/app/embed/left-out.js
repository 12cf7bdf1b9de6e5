/** The documents that were unticked. They stay so in a blend, after a reload, and on the next visit. */

/** @import { Manuscript } from "./publication.js" */

const NAME = "wordquilt left out";

/** @type {Set<string>} The `key` of each, which holds nothing of its text or its name. */
const keys = new Set();

// Where storage is blocked, a text lasts only for the visit, and so may these.
try {
  for (const key of JSON.parse(localStorage.getItem(NAME) ?? "[]")) keys.add(key);
} catch {}

/** @param {Manuscript} manuscript */
export function leftOutOf({ documents }) {
  return new Set(documents.filter(({ key }) => keys.has(key)).map(({ number }) => number));
}

/**
 * @param {Manuscript} manuscript
 * @param {Set<number>} leftOut The numbers of its documents.
 */
export function rememberLeftOut({ documents }, leftOut) {
  for (const { key, number } of documents) keys[leftOut.has(number) ? "add" : "delete"](key);
  try {
    localStorage.setItem(NAME, JSON.stringify([...keys]));
  } catch {}
}
