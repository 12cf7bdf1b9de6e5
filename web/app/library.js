/** Every corpus that the app can name (bundled, the visitor's own, or a blend), and the engine that loads it. */
import runtime from "site:runtime";
import shelf from "site:shelf";
import { partsOf } from "../runtime/blend.js";
import { Engine } from "../runtime/engine.js";
import { Problem } from "../runtime/problem.js";
import { isOwn } from "./corpus-id.js";
import { filesOf, opened, packOf, saved, savePack } from "./store.js";

/** @import { Entry, Source } from "../runtime/types.js" */

export const base = new URL(".", location.href).href;
export const engine = new Engine({ base, runtime, sourceOf });

/** @type {Map<string, Source>} Texts that are being looked over, and are not saved yet. */
export const drafts = new Map();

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
 * Store the pack of a saved text if there is none, so that the next visit opens it without reading it.
 * @param {string} id
 */
export async function keepPack(id) {
  try {
    if (await packOf(id, runtime.core.path)) return;
    const { data } = await engine.ask({ op: "pack", corpus: id });
    await savePack(id, runtime.core.path, data);
  } catch {
    // The original files are saved, and will do.
  }
}

/**
 * @param {string} corpus
 * @returns {Promise<Source>}
 */
async function sourceOf(corpus) {
  const parts = partsOf(corpus);
  if (parts.length > 1) return { parts };
  const bundled = shelf.find(({ id }) => id === corpus);
  if (bundled) return { download: { url: new URL(bundled.pack.path, base).href, size: bundled.pack.size } };
  const source = drafts.get(corpus) ?? (await savedSource(corpus));
  if (source) return source;
  const message = isOwn(corpus)
    ? "This text is not in this browser: it was deleted, or it belongs to whoever made the link."
    : `This site has no text called “${corpus.slice(0, 60)}”.`;
  throw new Problem({ message, demand: "corpus", relax: { corpus: null } });
}

/**
 * @param {string} id
 * @returns {Promise<Source | undefined>}
 */
async function savedSource(id) {
  await opened;
  const text = saved.texts.find((one) => one.id === id);
  const pack = text && (await packOf(id, runtime.core.path));
  if (pack) return { files: [{ name: "saved.quilt", data: new Blob([pack]) }] };
  const files = await filesOf(id);
  if (!text || !files) return undefined;
  return {
    files: files.map(({ name, bytes }) => ({ name, data: new Blob([bytes]) })),
    options: text.options,
  };
}
