/**
 * The words that a view is about, in the state and in links.
 *
 * They are `text` as typed, or `sentence` as exact tokens. What was pasted is `pasted` instead, which never
 * enters the address, and so is every phrase that a link takes from it; `exact` then says that it is tokens.
 */
import { html } from "lit";
import { splitTokens } from "../../../runtime/address.js";
import { engine, entryOf } from "../../library.js";
import { link } from "../../navigation.js";

/** @import { Sentence, Watch } from "../../../runtime/types.js" */
/** @import { Changes, State } from "../../navigation.js" */
/** @typedef {{kind: string, isPasted: boolean, language?: string}} Scope What links from an answer keep. */
/** @typedef {{token: string | null, context: string[], opening: boolean}} Prediction A null token is the end. */

export const NO_PHRASE = {
  text: null,
  sentence: null,
  pasted: null,
  exact: null,
  sewn: null,
  order: null,
  chosen: null,
};

/**
 * The options of a request that give the state's phrase, if it has one.
 * @param {State} state
 * @returns {{text?: string, sentence?: string[]} | undefined}
 */
export function phraseIn({ text, sentence, pasted, exact }) {
  if (pasted) return exact ? { sentence: splitTokens(pasted) } : { text: pasted };
  if (sentence) return { sentence: splitTokens(sentence) };
  return text ? { text } : undefined;
}

/**
 * The state of some exact tokens, or of a text.
 * @param {string[] | string} phrase
 * @param {Scope} scope
 * @returns {Changes}
 */
export function phraseState(phrase, { kind, isPasted }) {
  const exact = Array.isArray(phrase);
  const words = isPasted ? { pasted: phrase, exact } : { [exact ? "sentence" : "text"]: phrase };
  return { ...NO_PHRASE, ...words, tokens: kind };
}

/**
 * @param {State} state
 * @param {string} kind
 * @returns {Scope}
 */
export function scopeOf({ corpus, pasted }, kind) {
  return { kind, isPasted: Boolean(pasted), language: entryOf(corpus)?.language };
}

/**
 * The scope of an op that writes, whose reply does not name its kind of token.
 * @param {State} state
 * @param {Watch} watch
 */
export async function writingScope(state, watch) {
  return scopeOf(state, state.tokens ?? (await engine.open(state.corpus, watch)).tokens);
}

/**
 * A short sentence to open a view with: an original one, if the corpus has any.
 * @param {State} state
 * @param {Record<string, unknown>} options
 * @param {Watch} watch
 * @returns {Promise<Sentence>}
 */
export async function exampleSentence({ corpus, seed = "1" }, options, watch) {
  const request = { op: "generate", corpus, seed: Number.parseInt(seed, 10) || 0, ...options };
  const { sentences } = await engine
    .ask({ ...request, min_words: 8, max_words: 16 }, watch)
    .catch(() => engine.ask({ ...request, allow_copies: true }, watch));
  return sentences[0];
}

/**
 * Tokens as one would type them.
 * @param {string[]} tokens
 * @param {string} kind
 */
export function typed(tokens, kind) {
  return tokens.join(kind === "letters" ? "" : " ");
}

/**
 * Tokens in the book face, parted so that each can be told from the next.
 * @param {(string | null)[]} tokens A null is the end of the sentence.
 * @param {Scope} scope
 * @param {boolean} [opening] They follow the start of a sentence.
 */
export function tokensView(tokens, { language }, opening = false) {
  const words = tokens.flatMap((token) => (token === " " ? "␣" : (token ?? []))).join(" ");
  const [start, end] = [opening && "start", tokens.includes(null) && "end"].map((name) =>
    name ? html`<span class="edge">${name}</span>` : "",
  );
  return html`<span class="tokens" dir="auto"
    >${start && html`<bdi>${start}</bdi> `}<span lang=${language ?? ""}>${words}</span>${end && html` <bdi>${end}</bdi>`}</span>`;
}

/**
 * The concordance of some tokens.
 * @param {string[]} tokens
 * @param {Scope} scope
 */
export function findLink(tokens, scope) {
  return link({ view: "find", ...phraseState(tokens, scope) }, tokensView(tokens, scope));
}

/**
 * What `find` needs for the n-gram that ends in a prediction's token.
 * @param {Prediction} prediction
 */
export function ngramOf({ token, context, opening }) {
  return { sentence: token === null ? context : [...context, token], opening, closing: token === null };
}

/**
 * The concordance of the n-gram that ends in a prediction's token.
 * @param {Prediction} prediction
 * @param {Scope} scope
 * @param {unknown} content
 */
export function placesLink(prediction, scope, content) {
  const { sentence, ...marks } = ngramOf(prediction);
  return sentence.length
    ? link({ view: "find", ...phraseState(sentence, scope), ...marks }, content)
    : content;
}

/**
 * The table of what follows a context.
 * @param {Omit<Prediction, "token">} prediction
 * @param {Scope} scope
 * @param {unknown} content
 * @param {number} [n]
 */
export function nextLink({ context, opening }, scope, content, n = context.length + Number(opening) + 1) {
  return link({ view: "next", ...phraseState(context, scope), opening, n: Math.min(n, 100) }, content);
}

/**
 * The trace of a generated sentence.
 * @param {Sentence} sentence
 * @param {Scope} scope
 * @param {unknown} content
 */
export function traceLink({ tokens, n }, scope, content) {
  return link({ view: "trace", ...phraseState(tokens, scope), n }, content);
}
