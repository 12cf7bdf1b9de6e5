/**
 * What the visitor keeps in this browser: texts, with their original files, and favourite sentences.
 * Each has a key of its own, so two tabs never write over each other. What cannot be stored is kept in
 * memory for the visit, and `warning` says so.
 */
import { createStore, delMany, get, getMany, keys, setMany, update } from "idb-keyval";

/** @typedef {{name: string, bytes: ArrayBuffer}} StoredFile Not a Blob, which Safari cannot always store. */

/**
 * @typedef {object} SavedText
 * @property {number} version
 * @property {string} id
 * @property {string} title
 * @property {number} added
 * @property {Record<string, unknown>} options How it is read.
 * @property {number} [words]
 * @property {string} [tokens]
 * @property {boolean} [tagged]
 */

/**
 * @typedef {object} Favourite
 * @property {number} version
 * @property {string} id
 * @property {string} text
 * @property {string} from The title of its corpus.
 * @property {number} added
 * @property {import("../runtime/address.js").State} state Opens it again.
 */

/** Of each record. One from a later release is left alone, and not shown. */
export const VERSION = 1;

/** @type {Map<string, unknown>} */
const unsaved = new Map();
/** @type {Set<() => void>} */
const listeners = new Set();
const name = `wordquilt ${new URL(".", location.href).pathname}`;
const database = createStore(name, "saved");
const otherTabs = new BroadcastChannel(name);

export const saved = {
  /** @type {SavedText[]} */
  texts: [],
  /** @type {Favourite[]} */
  favourites: [],
  warning: "",
};

/** Resolves once `saved` has been filled. */
export const opened = refresh();
otherTabs.onmessage = refresh;

/**
 * @param {() => void} listener Called when `saved` changes, in this tab or another.
 * @returns {() => void} Stops that.
 */
export function onSaved(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * @param {Omit<SavedText, "version">} text
 * @param {StoredFile[]} files
 */
export function saveText(text, files) {
  return write({ [`text ${text.id}`]: { ...text, version: VERSION }, [`files ${text.id}`]: files });
}

/**
 * @param {string} id
 * @returns {Promise<StoredFile[] | undefined>}
 */
export function filesOf(id) {
  return read(`files ${id}`);
}

/**
 * Keep a text's pack beside its files, to open it faster, and as it was when it was saved.
 * @param {string} id
 * @param {string} core Names the core that made it.
 * @param {Uint8Array} bytes
 */
export async function savePack(id, core, bytes) {
  if (await get(`text ${id}`, database)) await setMany([[`pack ${id}`, { core, bytes }]], database);
}

/**
 * @param {string} id
 * @returns {Promise<{core: string, bytes: Uint8Array<ArrayBuffer>} | undefined>}
 */
export function packOf(id) {
  return read(`pack ${id}`);
}

/**
 * @param {string} id
 * @param {string} title
 */
export function renameText(id, title) {
  const key = `text ${id}`;
  /** @param {any} text It is undefined if another tab has just deleted it. */
  const renamed = (text) => text && { ...text, title };
  if (unsaved.has(key)) return write({ [key]: renamed(unsaved.get(key)) });
  return change(() => update(key, renamed, database));
}

/** @param {string} id */
export function deleteText(id) {
  return remove([`text ${id}`, `files ${id}`, `pack ${id}`]);
}

/** @param {Omit<Favourite, "version">} favourite */
export function saveFavourite(favourite) {
  return write({ [`favourite ${favourite.id}`]: { ...favourite, version: VERSION } });
}

/** @param {string} id */
export function deleteFavourite(id) {
  return remove([`favourite ${id}`]);
}

/**
 * @param {string} key
 * @returns {Promise<any>}
 */
async function read(key) {
  try {
    return unsaved.get(key) ?? (await get(key, database));
  } catch {
    return undefined;
  }
}

/** @param {Record<string, unknown>} records Written together or not at all. */
function write(records) {
  const entries = Object.entries(records);
  return change(async () => {
    const isWhole = !entries.some(([key]) => unsaved.has(key));
    for (const [key, record] of entries) unsaved.set(key, record);
    if (!isWhole) return;
    await setMany(entries, database);
    for (const [key] of entries) unsaved.delete(key);
  });
}

/** @param {string[]} names */
function remove(names) {
  const wasUnsaved = names.filter((key) => unsaved.delete(key)).length > 0;
  return change(async () => wasUnsaved || delMany(names, database));
}

/** @param {() => Promise<unknown>} work */
async function change(work) {
  try {
    await work();
    if (!unsaved.size) saved.warning = "";
    otherTabs.postMessage(null);
  } catch (error) {
    const cause = error instanceof Error && error.name === "QuotaExceededError" ? "is full" : "is blocked";
    saved.warning = `This browser’s storage ${cause}, so your last change is kept only until you close this tab.`;
  }
  await refresh();
}

async function refresh() {
  const stored = await storedRecords().catch(() => []);
  /** @type {[string, any][]} */
  const all = [...new Map([...stored, ...unsaved])];
  /** @param {string} kind */
  const list = (kind) =>
    all
      .flatMap(([key, record]) => (key.startsWith(kind) && record?.version === VERSION ? record : []))
      .sort((a, b) => b.added - a.added);
  Object.assign(saved, { texts: list("text "), favourites: list("favourite ") });
  for (const listener of listeners) listener();
}

/** @returns {Promise<[string, unknown][]>} */
async function storedRecords() {
  const names = (await keys(database)).map(String).filter((key) => /^(text|favourite) /.test(key));
  return (await getMany(names, database)).map((record, i) => [names[i], record]);
}
