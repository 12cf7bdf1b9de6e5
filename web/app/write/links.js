/** A link that carries the sentence itself, since a seed may give another one in a later release. */
import { formatAddress, splitTokens, stateOf } from "../../runtime/address.js";
import { partsOf } from "../../runtime/blend.js";
import { isOwn } from "../corpus-id.js";
import { base } from "../library.js";
import { publicPart, requestFor } from "../navigation.js";
import { parted } from "./paragraph.js";

/** @import { Sentence } from "../../runtime/types.js" */
/** @import { Writing } from "./paragraph.js" */
/** @import { State } from "../navigation.js" */

/** The keys that fix one sentence. Asking for another drops them. */
export const UNFIXED = { sentence: null, lengths: null, order: null, says: null, sewn: null };

/**
 * The state that opens this very sentence, with the settings that made it.
 * @param {State} state
 * @param {Writing} sentence
 */
export function fixedState(state, { tokens, lengths, n, text, sewn }) {
  // Whoever lacks the text cannot have the tokens joined by Python, so the link says how they read.
  const says = partsOf(state.corpus).some(isOwn) && text !== tokens.join(" ") ? text : null;
  return stateOf({ ...state, order: n, sewn, sentence: tokens, lengths, says });
}

/**
 * For the visitor's own text this is the one address with words in it, and they are only the sentence's.
 * @param {State} state
 * @param {Sentence} sentence
 */
export function shareLink(state, sentence) {
  const { corpus, start, keep } = state;
  const opening = keep ? { keep } : { start };
  return base + formatAddress(fixedState({ ...publicPart(state), ...opening, corpus }, sentence));
}

/**
 * The requests that find the patches of a link's sentence, or of each in its paragraph.
 * An opening that was given is not the text's doing, and is not held against it.
 * @param {State} state
 */
export function traceRequests({
  corpus,
  sentence = "",
  lengths = "",
  order,
  n,
  tokens,
  weights,
  start,
  keep,
}) {
  return parted(splitTokens(sentence), lengths.split(",").map(Number)).map((own, i) => ({
    ...requestFor("trace", { corpus, tokens, weights, n: order ?? n, ...(i === 0 && { start, keep }) }),
    sentence: own,
    passages: true,
  }));
}

/**
 * A link's sentence as it stands, before its corpus has been asked about it.
 * @param {State} state
 * @returns {Sentence}
 */
export function unchecked({ sentence = "", says }) {
  const tokens = splitTokens(sentence);
  const text = says ?? tokens.join(tokens.every((token) => [...token].length === 1) ? "" : " ");
  return { text, tokens, pieces: [text], patches: [], breaks: 0, copy: false, n: 0 };
}
