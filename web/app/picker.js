/** The choice of corpus above every view, of a second to mix it with, and the credits of those chosen. */
import shelf from "site:shelf";
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { partsOf, readyPairs } from "../runtime/blend.js";
import { entries, entryOf } from "./library.js";
import { currentState, link, publicPart, visit } from "./navigation.js";

/** @import { Entry } from "../runtime/types.js" */
/** @import { State } from "./navigation.js" */

/** What makes sense only for the text that it was chosen for. */
const TIED_TO_A_TEXT =
  `seed start end contains about avoid keep weights mix match_tags sentence lengths order sewn
  says tokens offset ended label keep_lines lines acrostic unlike recent grafts`.split(/\s+/);

const pairs = readyPairs(shelf);

/** @param {State} state */
export function pickerView(state) {
  const parts = partsOf(state.corpus);
  const isPair = parts.length === 2 && mixable(entryOf(parts[0]), entryOf(parts[1]));
  const [first, second = ""] = isPair ? parts : [state.corpus];
  const entry = entries().find(({ id }) => id === first);
  /** @param {(chosen: string) => string[]} texts */
  const choose =
    (texts) =>
    (/** @type {Event} */ { target }) =>
      open(state, texts(/** @type {HTMLSelectElement} */ (target).value));
  return html`<div class="pickers">
    <label class="picker">
      <span>Text</span>
      <select @change=${choose((chosen) => [chosen, second])}>
        ${entry ? nothing : option(entryOf(first) ?? { id: first, title: "Choose a text" }, first)}
        ${optionGroups(entries(), first)}
      </select>
    </label>
    ${
      entry && partnersOf(entry).length
        ? html`<select class="partner ${second ? "" : "unset"}" aria-label="Mix with" @change=${choose((chosen) => [first, chosen])}>
            ${option({ id: "", title: second ? "Stop mixing" : "Mix with…" }, second)}
            ${optionGroups(partnersOf(entry), second)}
          </select>`
        : nothing
    }
  </div>`;
}

/**
 * Links to the ready pairs, but for the one that is open. Those with the open text come first.
 * @param {string} lead
 * @param {number} [most]
 */
export function pairsView(lead, most) {
  const { corpus } = currentState();
  const isNear = (/** @type {string} */ pair) => Number(partsOf(pair).includes(corpus));
  const offered = pairs.filter((pair) => !most || pair !== corpus).sort((a, b) => isNear(b) - isNear(a));
  if (!offered.length) return nothing;
  const name = (/** @type {string} */ id) => entryOf(id)?.short ?? entryOf(id)?.title;
  return html`<p class="pairs"><span>${lead}</span>
    ${offered.slice(0, most).map((pair) => link({ corpus: pair }, partsOf(pair).map(name).join(" + ")))}</p>`;
}

/**
 * The id of a blend of these texts. A ready pair keeps the order that its samples were made in.
 * @param {string[]} ids
 */
export function blendOf(ids) {
  return pairs.find((pair) => pair === [...ids].reverse().join(",")) ?? ids.join(",");
}

/**
 * @param {State} state
 * @param {string[]} chosen One or two ids, and perhaps an empty one.
 */
function open(state, chosen) {
  const [first, second] = chosen;
  const corpus = mixable(entryOf(first), entryOf(second)) ? blendOf(chosen) : first;
  const cleared = Object.fromEntries(TIED_TO_A_TEXT.map((key) => [key, null]));
  // Words typed for one's own text were kept out of the address, and must not enter it now.
  visit({ ...publicPart(state), pasted: state.pasted, ...cleared, corpus });
}

/**
 * The texts that one can be mixed with. Its ready partners come first, under a heading of their own.
 * @param {Entry} entry
 */
function partnersOf(entry) {
  const others = entries().filter((other) => mixable(entry, other));
  const isGood = (/** @type {Entry} */ { id, mixes }) =>
    entry.mixes?.includes(id) || mixes?.includes(entry.id);
  const good = others.filter(isGood).map((other) => ({ ...other, kind: "Good with it", series: undefined }));
  return [...good, ...others.filter((other) => !isGood(other))];
}

/**
 * Letters do not mix with words.
 * @param {Entry | undefined} one
 * @param {Entry | undefined} other
 */
function mixable(one, other) {
  return one && other && one.id !== other.id && one.tokens === other.tokens;
}

/**
 * A series, such as the presidents, has a heading of its own.
 * @param {Entry[]} all
 * @param {string} chosen
 */
function optionGroups(all, chosen) {
  return [...groups(all, ({ series, kind }) => series ?? kind)].map(
    ([name, group]) =>
      html`<optgroup label=${name}>${group.map((entry) => option(entry, chosen))}</optgroup>`,
  );
}

/**
 * Under its series' heading a short name will do. A closed menu shows no heading, so the chosen one is in full.
 * @param {Pick<Entry, "id" | "title" | "short" | "series">} entry
 * @param {string} chosen
 */
function option({ id, title, short = title, series }, chosen) {
  const isChosen = id === chosen;
  return html`<option value=${id} .selected=${live(isChosen)}>${series && !isChosen ? short : title}</option>`;
}

/**
 * Entries under headings, in the order in which each heading first comes.
 * @param {Entry[]} all
 * @param {(entry: Entry) => string} [headingOf]
 */
export function groups(all, headingOf = ({ kind }) => kind) {
  const headings = new Set(all.map(headingOf));
  return new Map(
    [...headings].map((heading) => [heading, all.filter((entry) => headingOf(entry) === heading)]),
  );
}

/** @param {Entry} entry */
export function creditsView({ author, licence, source }) {
  return html`${[author, licence].filter(Boolean).join(" · ")}${source && html` · <a href=${source} rel="noreferrer">source</a>`}`;
}
