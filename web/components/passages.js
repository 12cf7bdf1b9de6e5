/** The passage behind each patch, in the patch's colour. The chosen one shows all its context. */
import { html, nothing } from "lit";
import { colourOf } from "./sentence.js";

/** Characters of context on each side of a passage that is not chosen. */
const GLIMPSE = 28;

/**
 * @param {import("../runtime/types.js").Patch[]} patches
 * @param {import("./sentence.js").Showing} [showing]
 */
export function passagesView(patches, { choice, onChoose, sources, title, language, first = 0 } = {}) {
  const items = patches.map((patch, i) => {
    const isOpen = choice?.patch === i;
    const { passage = { before: "", match: "", after: "" } } = patch;
    const { before, match, after } = isOpen ? passage : glimpse(passage);
    const names = [...new Set([sources?.[patch.source] ?? title, patch.title, patch.place])].filter(Boolean);
    return html`<li>
      <button type="button" class="passage patch-${colourOf(patch, first + i, sources)}" aria-expanded=${isOpen}
        @click=${() => onChoose?.(isOpen ? undefined : { patch: i })}>
        <span class="badge">${first + i + 1}</span>
        <span class="place">${names.map((name, at) => html`${at ? " · " : ""}<bdi>${name}</bdi>`)}</span>
        <span class="excerpt" dir="auto" lang=${language ?? nothing}
          >${before}<mark>${match}</mark>${after}</span>
      </button>
    </li>`;
  });
  return html`<ol class="passages">${items}</ol>`;
}

/**
 * A passage with no more than so many characters on each side of its patch, cut between words.
 * @param {NonNullable<import("../runtime/types.js").Patch["passage"]>} passage
 */
export function glimpse({ before, match, after }, most = GLIMPSE) {
  const [left, right] = [[...before], [...after]];
  return {
    before: left.length > most ? `…${left.slice(-most).join("").replace(/^\S* /, "")}` : before,
    match,
    after: right.length > most ? `${right.slice(0, most).join("").replace(/ \S*$/, "")}…` : after,
  };
}
