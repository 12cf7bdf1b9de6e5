/** Every corpus that the app can name (bundled, the visitor's own, or a blend), and the engine that loads it. */
import runtime from "site:runtime";
import shelf from "site:shelf";
import { partsOf } from "../runtime/blend.js";
import { Engine } from "../runtime/engine.js";
import { Problem } from "../runtime/problem.js";
import { isOwn } from "./corpus-id.js";
import { filesOf, onSaved, opened, packOf, saved, savePack } from "./store.js";

/** @import { Asset, Entry, Source, Sources } from "../runtime/types.js" */

export const base = new URL(".", location.href).href;
export const engine = new Engine({ base, runtime, sourceOf, willBeKept: true });

/** @type {Map<string, Source>} Texts that are being looked over, and are not saved yet. */
export const drafts = new Map();

/** @type {Set<string>} The corpora that the engine has asked for. */
const asked = new Set();
let known = saved.texts;

// Python holds each text by its title, alone and in blends, so it must let go of one that is renamed or deleted.
onSaved(() => {
  const changed = known.filter(({ id, title }) => entryOf(id)?.title !== title);
  known = saved.texts;
  for (const corpus of asked)
    if (changed.some(({ id }) => partsOf(corpus).includes(id))) engine.forget(corpus);
});

/**
 * The visitor's texts, then the bundled ones. Saved texts join a moment after the page opens.
 * @returns {Entry[]}
 */
export function entries() {
  return [...saved.texts.map((text) => ({ ...text, kind: "Your texts" })), ...shelf];
}

/**
 * @param {string} corpus
 * @returns {Entry | undefined}
 */
export function entryOf(corpus) {
  const parts = partsOf(corpus).map((id) => entries().find((entry) => entry.id === id));
  if (parts.length === 1 || parts.includes(undefined)) return parts.length === 1 ? parts[0] : undefined;
  /** @param {"language" | "tokens"} key */
  const shared = (key) =>
    parts.every((part) => part?.[key] === parts[0]?.[key]) ? parts[0]?.[key] : undefined;
  const title = parts.map((part) => part?.title).join(" + ");
  return { id: corpus, kind: "Blend", title, language: shared("language"), tokens: shared("tokens") };
}

/**
 * In a blend, the title of each text.
 * @param {string} corpus
 */
export function sourcesOf(corpus) {
  const parts = partsOf(corpus);
  return parts.length > 1 ? parts.map((id) => entryOf(id)?.title ?? "Unknown text") : undefined;
}

/**
 * Store the pack of a saved text if there is none, so that later visits open it as it is now.
 * @param {string} id
 */
export async function keepPack(id) {
  try {
    if (await packOf(id)) return;
    const { data } = await engine.ask({ op: "pack", corpus: id });
    await savePack(id, runtime.core.path, data);
  } catch {
    // The original files are saved, and will do.
  }
}

/**
 * A saved text as its files, to be read by the rules of this release.
 * @param {string} id
 * @returns {Promise<Source>}
 */
export async function originalOf(id) {
  await opened;
  const text = saved.texts.find((one) => one.id === id);
  const files = await filesOf(id);
  if (!text || !files) {
    throw missing(
      "This text is not in this browser: it was deleted, or it belongs to whoever made the link.",
    );
  }
  return {
    files: files.map(({ name, bytes }) => ({ name, data: new Blob([bytes]) })),
    options: { ...text.options, title: text.title },
  };
}

/**
 * @param {string} corpus
 * @returns {Promise<Sources>}
 */
async function sourceOf(corpus) {
  asked.add(corpus);
  const parts = partsOf(corpus);
  if (parts.length > 1) return { parts };
  const bundled = shelf.find(({ id }) => id === corpus);
  /** @param {Asset} asset */
  const at = ({ path, size }) => ({ url: new URL(path, base).href, size });
  if (bundled)
    return {
      download: { ...at(bundled.pack), lean: bundled.lean && at(bundled.lean) },
      options: { title: bundled.title },
    };
  const draft = drafts.get(corpus);
  if (draft) return draft;
  if (!isOwn(corpus)) throw missing(`This site has no text called “${corpus.slice(0, 60)}”.`);
  // The pack comes first: it is quicker, and a later release may read less from the files, or refuse them.
  const [pack] = await Promise.all([packOf(corpus), opened]);
  if (!pack) return originalOf(corpus);
  return {
    files: [{ name: "saved.quilt", data: new Blob([pack.bytes]) }],
    options: { title: entryOf(corpus)?.title },
    otherwise: () => originalOf(corpus),
  };
}

/** @param {string} message */
function missing(message) {
  return new Problem({ message, demand: "corpus", relax: { corpus: null } });
}
