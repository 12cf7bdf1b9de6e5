/** What the Poems view asks of Python, and the link that opens a poem again. */
import { formatAddress, stateOf } from "../../runtime/address.js";
import { blendDefaults, partsOf } from "../../runtime/blend.js";
import { isOwn } from "../corpus-id.js";
import { base, entryOf } from "../library.js";
import { requestFor } from "../navigation.js";
import { generated } from "../write/requests.js";

/** @import { Sentence, Watch } from "../../runtime/types.js" */
/** @import { State } from "../navigation.js" */
/** @typedef {Sentence & {grafts: string[]}} Line */
/** @typedef {{form: string, text: string, lines: Line[], stanzas: number[]}} Poem */
/** @typedef {{poem: Poem, state: State, title?: string}} Written A poem, the state that it was written for, and its text's title then. */

const MOST_RECENT = 20; // lines. They stand in the address, so that it gives the same poem again

/** @param {State} state */
export function formOf({ form, acrostic }) {
  return form ?? (acrostic ? "acrostic" : "haiku");
}

/**
 * The poem that a state describes. The `lines` of a link are all kept, so Python only finds their patches.
 * @param {State} state
 * @param {Watch} watch
 * @returns {Promise<Written>}
 */
export async function written(state, watch) {
  const asked = requestFor("poem", { ...state, keep_lines: state.lines ?? state.keep_lines });
  const request = { ...blendDefaults(state.corpus, state.weights), ...asked, count: 1, passages: true };
  const reply = /** @type {unknown} */ (await generated(request, state, watch));
  return {
    poem: /** @type {{poems: Poem[]}} */ (reply).poems[0],
    state,
    title: entryOf(state.corpus)?.title,
  };
}

/**
 * It carries the lines themselves, since a seed may give others in a later release.
 * A poem from the visitor's own text has none: nobody else has that text.
 * @param {Written} written
 */
export function linkTo({ poem, state }) {
  if (partsOf(state.corpus).some(isOwn)) return undefined;
  const lines = poem.lines.map((line) => line.text);
  const spent = { seed: null, keep_lines: null, unlike: null, recent: null };
  return base + formatAddress(stateOf({ ...state, ...spent, lines, grafts: graftsOf(poem.lines) }));
}

/**
 * The words that were put into some lines on request. Without them, those lines would seem edited.
 * @param {Line[]} lines
 */
export function graftsOf(lines) {
  return [...new Set(lines.flatMap(({ grafts }) => grafts))];
}

/**
 * The lines of the last few poems, the newest first, for the next one to differ from.
 * @param {Written} written
 */
export function recentLines({ poem, state }) {
  const earlier = /** @type {string[]} */ (requestFor("poem", state).recent ?? []);
  return [...new Set([...poem.lines.map(({ text }) => text), ...earlier])].slice(0, MOST_RECENT);
}
