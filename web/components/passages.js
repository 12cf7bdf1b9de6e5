/** The passage behind each patch, in the patch's colour. The chosen one shows all its context. */
import { html, nothing } from "lit";
import { colourOf } from "./sentence.js";

/** Characters of context on each side of a passage that is not chosen. */
const GLIMPSE = 28;

/**
 * @param {import("../runtime/types.js").Patch[]} patches
 * @param {import("./sentence.js").Showing} [showing]
 */
export function passagesView(patches, { choice, onChoose, sources, language } = {}) {
  const items = patches.map((patch, i) => {
    const isOpen = choice?.patch === i;
    const { before = "", match = "", after = "" } = patch.passage ?? {};
    const names = [...new Set([sources?.[patch.source], patch.title, patch.place])].filter(Boolean);
    return html`<li>
      <button type="button" class="passage patch-${colourOf(patch, i, sources)}" aria-expanded=${isOpen}
        @click=${() => onChoose?.(isOpen ? undefined : { patch: i })}>
        <span class="badge">${i + 1}</span>
        <span class="place">${names.map((name, at) => html`${at ? " · " : ""}<bdi>${name}</bdi>`)}</span>
        <span class="excerpt" dir="auto" lang=${language ?? nothing}
          >${isOpen ? before : ending(before)}<mark>${match}</mark>${isOpen ? after : beginning(after)}</span>
      </button>
    </li>`;
  });
  return html`<ol class="passages">${items}</ol>`;
}

/** @param {string} text */
function ending(text) {
  const characters = [...text];
  return characters.length > GLIMPSE ? `…${characters.slice(-GLIMPSE).join("").replace(/^\S* /, "")}` : text;
}

/** @param {string} text */
function beginning(text) {
  const characters = [...text];
  return characters.length > GLIMPSE
    ? `${characters.slice(0, GLIMPSE).join("").replace(/ \S*$/, "")}…`
    : text;
}
