/** A poem's lines, each with its patches and a tick that keeps it, and the passages behind them. */
import { html, nothing } from "lit";
import { passagesView } from "../../components/passages.js";
import { sentenceView } from "../../components/sentence.js";

/** @import { Choice, Showing } from "../../components/sentence.js" */
/** @import { Poem } from "./requests.js" */
/** @typedef {Choice & {line: number}} Pick A choice within one of the lines. */
/** @typedef {Omit<Showing, "choice" | "onChoose"> & {pick?: Pick, onPick: (pick?: Pick) => void}} Reading */

/**
 * A picked word's passage opens right below its line, since the list of them all is far down.
 * @param {Poem} poem
 * @param {Reading} reading
 * @param {{kept: Set<number>, onKeep: (line: number, isKept: boolean) => void}} keeping
 */
export function versesView(poem, reading, { kept, onKeep }) {
  const starts = stanzaStarts(poem);
  const lines = poem.lines.map((line, number) => {
    const showing = showingOf(poem, number, reading);
    const { patch = -1, word } = showing.choice ?? {};
    const behind = { ...showing, first: showing.first + patch, choice: { patch: 0 } };
    /** @param {Event} event */
    const tick = ({ target }) => onKeep(number, /** @type {HTMLInputElement} */ (target).checked);
    return html`<li class="${starts.includes(number) ? "stanza" : ""}">
      <label title="Keep this line">
        <input type="checkbox" aria-label="Keep line ${number + 1}" .checked=${kept.has(number)} @change=${tick}>
      </label>
      ${sentenceView(line, showing)}
      ${word !== undefined && patch >= 0 ? passagesView([line.patches[patch]], behind) : nothing}
    </li>`;
  });
  return html`<ol class="verses ${poem.form}" data-poem=${poem.form}>${lines}</ol>`;
}

/**
 * A warning, if the poem has lines that its text could not have made.
 * @param {Poem} poem
 */
export function editedView({ lines }) {
  const numbers = lines.flatMap(({ possible }, number) => (possible ? [] : `${number + 1}`));
  if (!numbers.length) return nothing;
  const which = `${numbers.length > 1 ? "lines" : "line"} ${new Intl.ListFormat("en").format(numbers)}`;
  return html`<p class="failure" role="alert">This text could not have made ${which}. The link was edited, or made from another edition.</p>`;
}

/**
 * @param {Poem} poem
 * @param {Reading} reading
 */
export function sourcesView(poem, reading) {
  return poem.lines.map(({ patches }, number) => passagesView(patches, showingOf(poem, number, reading)));
}

/**
 * The lines as a picture or the clipboard takes them, with an empty one between stanzas.
 * @param {Poem} poem
 */
export function withGaps(poem) {
  const starts = stanzaStarts(poem);
  const gap = { text: "", pieces: [], patches: [] };
  return poem.lines.flatMap((line, number) => (starts.includes(number) ? [gap, line] : [line]));
}

/**
 * The numbers of the lines that open a stanza, but for the first.
 * @param {Poem} poem
 */
function stanzaStarts({ stanzas }) {
  let line = 0;
  return stanzas.slice(0, -1).map((size) => {
    line += size;
    return line;
  });
}

/**
 * Numbers and colours run on from line to line.
 * @param {Poem} poem
 * @param {number} line
 * @param {Reading} reading
 */
function showingOf({ lines }, line, { pick, onPick, ...showing }) {
  return {
    ...showing,
    first: lines.slice(0, line).flatMap(({ patches }) => patches).length,
    choice: pick?.line === line ? pick : undefined,
    onChoose: (/** @type {Choice | undefined} */ choice) => onPick(choice && { ...choice, line }),
  };
}
