/** The card that holds a widget's samples: how one is written, as a file or into an attribute, and read back. */
import { glimpse } from "../components/passages.js";
import { Problem } from "../runtime/problem.js";
import { steeringOf } from "./settings.js";

/** @import { Generated } from "../runtime/types.js" */
/** @import { Card, Sample, Settings } from "./types.js" */

/** Few, since every reader of the post downloads them. */
export const FIRST_SAMPLES = 3;
/** Characters on each side of a patch: enough to place it, while a card stays small. */
const CONTEXT = 70;

/**
 * @param {Omit<Card, "samples" | "steering">} about
 * @param {Generated[]} replies
 * @param {Settings} [settings] Those that the replies were made with.
 * @returns {Card}
 */
export function cardOf(about, replies, settings = {}) {
  return { ...about, steering: steeringOf(settings), samples: replies.map(sampleOf) };
}

/**
 * Only what a widget shows or needs of a reply, since a card is public.
 * @param {Generated} reply
 * @returns {Sample}
 */
export function sampleOf({ seed, sentences: [{ tokens, pieces, patches, n, words, sewn }] }) {
  const shown = patches.map(({ start, end, title, place, source, passage }) => ({
    start,
    end,
    title,
    place,
    source,
    passage: passage && glimpse(passage, CONTEXT),
  }));
  return { seed, tokens, pieces, patches: shown, n, words, sewn };
}

/**
 * @param {any} json
 * @returns {json is Card}
 */
export function isCard(json) {
  /** @param {any} sample */
  const isSample = (sample) => Array.isArray(sample?.pieces) && sample.patches?.every?.(Boolean);
  return Boolean(json?.samples?.every?.(isSample));
}

/**
 * A card as the value of `ready`. Base64 has nothing that HTML, Markdown or a template would act on.
 * @param {Card} card
 */
export async function readyOf(card) {
  const packed = new Blob([JSON.stringify(card)]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} ready */
export async function cardIn(ready) {
  try {
    const bytes = Uint8Array.from(atob(ready), (character) => character.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const json = await new Response(unpacked).json();
    if (isCard(json)) return json;
  } catch {
    // The cause would mean nothing to a blogger.
  }
  throw new Problem({ message: "The ready attribute was cut or changed. Paste the whole snippet again." });
}
