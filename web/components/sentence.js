/** A sentence as a quilt: each patch underlined in its colour, and the words that two share stitched. */
import { html, nothing } from "lit";

/** @import { Patch, Sentence } from "../runtime/types.js" */
/** @typedef {{patch: number, word?: number}} Choice The patch (or -1) and word that the reader picked. */

/**
 * @typedef {object} Showing
 * @property {Choice} [choice]
 * @property {(choice: Choice | undefined) => void} [onChoose]
 * @property {string[]} [sources] In a blend, the title of each text. Colours then go by text.
 * @property {string} [title] Of the one text, to stand before the name of each passage's document.
 * @property {string} [language]
 * @property {number} [first] How many patches come before these, for numbers and colours to count on from.
 */

const COLOURS = 6;

/**
 * A word is picked by pointer, or with the arrow keys.
 * @param {Pick<Sentence, "pieces" | "patches">} sentence
 * @param {Showing & {origin?: string}} [showing] `origin` becomes `data-sentence`: give it to one sentence only.
 */
export function sentenceView({ pieces, patches }, showing = {}) {
  const { choice, onChoose, sources, language, origin, first = 0 } = showing;
  /** @param {number} word */
  const patchesAt = (word) => patches.flatMap(({ start, end }, i) => (start <= word && word < end ? i : []));
  /** @param {number} i */
  const colour = (i) => colourOf(patches[i], first + i, sources);
  /** @param {number} word */
  const pick = (word) => onChoose?.({ word, patch: patchesAt(word).at(-1) ?? -1 });

  /** @param {MouseEvent} event */
  const onClick = ({ target }) => {
    const word = Number(/** @type {HTMLElement} */ (target).dataset.word);
    if (word === choice?.word) onChoose?.(undefined);
    else if (word >= 0) pick(word);
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const step = getComputedStyle(/** @type {Element} */ (event.currentTarget)).direction === "rtl" ? -1 : 1;
    const at = choice?.word ?? -1;
    const next = { ArrowRight: at + step, ArrowLeft: at - step, Home: 0, End: pieces.length }[event.key];
    if (event.key === "Escape") onChoose?.(undefined);
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    pick(Math.max(0, Math.min(pieces.length - 1, next)));
  };

  const words = pieces.map((piece, word) => {
    const here = patchesAt(word);
    const last = here.at(-1) ?? -1;
    const classes = [
      here.length ? `word patch-${colour(here[0])}` : "word loose",
      here.length > 1 && `seam seam-${colour(last)}`,
      choice && here.includes(choice.patch) && `lit light-${colour(choice.patch)}`,
      choice?.word === word && "picked",
    ];
    const number = patches[last]?.start === word ? first + last + 1 : nothing;
    return html`<span class=${classes.filter(Boolean).join(" ")} data-word=${word} data-number=${number}>${piece}</span>`;
  });
  return html`<p class="sentence" dir="auto" lang=${language ?? nothing} data-sentence=${origin ?? nothing}
    tabindex=${onChoose ? 0 : nothing} @click=${onClick} @keydown=${onKey}>${words}</p>`;
}

/**
 * In a blend, whose colour is whose. The numbers of each text's patches say the same without colour.
 * @param {string[]} sources
 * @param {Patch[]} [patches] With them, a text that gave none is left out.
 */
export function legendView(sources, patches) {
  const items = sources.map((title, source) => {
    const numbers = patches?.flatMap((patch, i) => (patch.source === source ? i + 1 : []));
    if (numbers?.length === 0) return nothing;
    return html`<li class="patch-${source % COLOURS}"><span class="badge">${numbers?.join(" ")}</span> <bdi>${title}</bdi></li>`;
  });
  return html`<ul class="legend" aria-label="Whose words are whose">${items}</ul>`;
}

/**
 * The number in a patch's `patch-N` class.
 * @param {Patch} patch
 * @param {number} position
 * @param {string[]} [sources]
 */
export function colourOf(patch, position, sources) {
  return (sources ? patch.source : position) % COLOURS;
}
