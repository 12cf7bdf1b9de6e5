/** The zip that a blogger uploads: the runtime, the pack, its samples, a page and the snippets. */
import kit from "site:kit";
import verseKit from "site:verse-kit";
import { strFromU8, strToU8, zip } from "fflate";
import { partsOf } from "../../runtime/blend.js";
import { byteCounter, receive, request } from "../../runtime/download.js";
import { cardOf, FIRST_SAMPLES, sampleOf } from "../../widget/card.js";
import { isPoem } from "../../widget/settings.js";
import { base, entryOf } from "../library.js";
import { elementSnippet, escaped, iframeSnippet } from "./snippets.js";

/** @import { Generated, Watch } from "../../runtime/types.js" */
/** @import { Settings } from "../../widget/types.js" */

/**
 * @param {{pack: Uint8Array, replies: Generated[]}} text The replies were made from the pack, with the settings.
 * @param {{corpus: string, address: string, settings: Settings}} choices The address is the folder's, once uploaded.
 * @param {Required<Watch>} watch
 */
export async function folderZip({ pack, replies }, { corpus, address, settings }, watch) {
  const about = { title: settings.label, language: entryOf(corpus)?.language, more: "more-samples.json" };
  const files = await filesOf(isPoem(settings) ? { ...kit, ...verseKit } : kit, watch);
  const [snippet, iframe] = [elementSnippet(address, settings), iframeSnippet(address, settings)];
  /** @type {Record<string, string>} */
  const texts = { label: settings.label ?? "", address, snippet, iframe };
  const written = {
    "samples.json": JSON.stringify(cardOf(about, replies.slice(0, FIRST_SAMPLES), settings)),
    [about.more]: JSON.stringify(
      replies.map((reply) => ({ seed: reply.seed, sentences: [sampleOf(reply)] })),
    ),
    "index.html": strFromU8(files["index.html"]).replace(/{{(\w+)}}/g, (_, name) =>
      name === "widget" ? elementSnippet("", settings) : escaped(texts[name]),
    ),
    "snippet.txt": `Upload this whole folder to ${address} and paste this into a post:\n\n${snippet}\n\nWhere scripts are not allowed, or the folder is on another site that sends no CORS header:\n\n${iframe}\n`,
    "notices.txt": `\ufeff${credits(corpus)}${strFromU8(files["notices.txt"]).replace(/^\ufeff/, "")}`,
  };
  for (const [name, text] of Object.entries(written)) files[name] = strToU8(text);
  watch.onProgress({ stage: "Zipping", done: 0, total: 0 });
  return zipped({ ...files, "text.quilt": pack }, watch.signal);
}

/**
 * @param {typeof kit} assets
 * @param {Required<Watch>} watch
 * @returns {Promise<Record<string, Uint8Array>>}
 */
async function filesOf(assets, { onProgress, signal }) {
  const what = "the folder’s files";
  const total = Object.values(assets).reduce((sum, { size }) => sum + size, 0);
  const count = byteCounter("Gathering the folder", total, onProgress);
  const entries = Object.entries(assets).map(async ([name, { path }]) => {
    const chunks = await receive(await request(new URL(path, base), what, { signal }), what, count);
    return [name, new Uint8Array(await new Blob(chunks).arrayBuffer())];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * A blend may hold texts from the shelf, whose licences then go with it.
 * @param {string} corpus
 */
function credits(corpus) {
  return partsOf(corpus)
    .flatMap((id) => entryOf(id) ?? [])
    .filter(({ licence }) => licence)
    .map(
      ({ title, author, licence, source }) =>
        `text.quilt includes ${[title, author, licence, source].filter(Boolean).join(", ")}\n\n`,
    )
    .join("");
}

/**
 * @param {Record<string, Uint8Array>} files
 * @param {AbortSignal} signal
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
function zipped(files, signal) {
  return new Promise((resolve, reject) => {
    const stop = zip(files, { level: 3 }, (error, data) => (error ? reject(error) : resolve(data)));
    signal.addEventListener("abort", stop);
  });
}
