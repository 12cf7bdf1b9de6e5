/** A link that carries the sentence itself, since a seed may give another one in a later release. */
import { formatAddress, splitTokens, stateOf } from "../../runtime/address.js";
import { partsOf } from "../../runtime/blend.js";
import { isOwn } from "../corpus-id.js";
import { base } from "../library.js";
import { publicPart, requestFor } from "../navigation.js";

/** @import { Sentence } from "../../runtime/types.js" */
/** @import { State } from "../navigation.js" */

/** The keys that fix one sentence. Asking for another drops them. */
export const UNFIXED = { sentence: null, order: null, says: null, sewn: null };

/**
 * The state that opens this very sentence, with the settings that made it.
 * @param {State} state
 * @param {Sentence} sentence
 */
export function fixedState(state, { tokens, n, text, sewn }) {
  // Whoever lacks the text cannot have the tokens joined by Python, so the link says how they read.
  const says = partsOf(state.corpus).some(isOwn) && text !== tokens.join(" ") ? text : null;
  return stateOf({ ...state, order: n, sewn, sentence: tokens, says });
}

/**
 * For the visitor's own text this is the one address with words in it, and they are only the sentence's.
 * @param {State} state
 * @param {Sentence} sentence
 */
export function shareLink(state, sentence) {
  return base + formatAddress(fixedState({ ...publicPart(state), corpus: state.corpus }, sentence));
}

/**
 * The request that finds the patches of a link's sentence.
 * @param {State} state
 */
export function traceRequest({ corpus, sentence, order, n, tokens, weights }) {
  return { ...requestFor("trace", { corpus, sentence, tokens, weights, n: order ?? n }), passages: true };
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
