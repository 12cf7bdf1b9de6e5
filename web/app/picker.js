/** The choice of corpus above every view, and the credits of the one that is chosen. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { entries, entryOf } from "./library.js";
import { publicPart, visit } from "./navigation.js";

/** @import { Entry } from "../runtime/types.js" */

/** What makes sense only for the text that it was chosen for. */
const TIED_TO_A_TEXT =
  "seed start end contains avoid keep weights match_tags sentence order sewn says tokens offset ended label".split(
    " ",
  );

/** @param {import("./navigation.js").State} state */
export function pickerView(state) {
  const { corpus } = state;
  /** @param {Event} event */
  const choose = ({ target }) => {
    const cleared = Object.fromEntries(TIED_TO_A_TEXT.map((key) => [key, null]));
    const chosen = /** @type {HTMLSelectElement} */ (target).value;
    // Words typed for one's own text were kept out of the address, and must not enter it now.
    visit({ ...publicPart(state), pasted: state.pasted, ...cleared, corpus: chosen });
  };
  /** @param {Pick<Entry, "id" | "title">} entry */
  const option = ({ id, title }) =>
    html`<option value=${id} .selected=${live(id === corpus)}>${title}</option>`;
  const isListed = entries().some(({ id }) => id === corpus);
  return html`<label class="picker">
    <span>Text</span>
    <select @change=${choose}>
      ${isListed ? nothing : option(entryOf(corpus) ?? { id: corpus, title: "Choose a text" })}
      ${[...groups(entries())].map(([name, group]) => html`<optgroup label=${name}>${group.map(option)}</optgroup>`)}
    </select>
  </label>`;
}

/**
 * Entries under headings: by kind, and by language too where a kind has English and others.
 * @param {Entry[]} all
 */
export function groups(all) {
  /** @type {Map<string, Entry[]>} */
  const byKind = new Map();
  for (const entry of all) {
    const kin = all.filter(({ kind }) => kind === entry.kind);
    const isMixed = kin.some(isEnglish) && !kin.every(isEnglish);
    const heading = entry.kind + (isMixed ? ` in ${isEnglish(entry) ? "English" : "other languages"}` : "");
    byKind.set(heading, [...(byKind.get(heading) ?? []), entry]);
  }
  return byKind;
}

/** @param {Entry} entry */
function isEnglish({ language }) {
  return language === "en";
}

/** @param {Entry} entry */
export function creditsView({ author, licence, source }) {
  return html`${[author, licence].filter(Boolean).join(" · ")}${source && html` · <a href=${source} rel="noreferrer">source</a>`}`;
}
