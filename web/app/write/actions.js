/** Trace, Copy, Save and Share, for the sentence on show. */
import { html, nothing } from "lit";
import { onFirstClick } from "../../components/clicks.js";
import { copyText } from "../../components/clipboard.js";
import { newOwnId } from "../corpus-id.js";
import { entryOf } from "../library.js";
import { link } from "../navigation.js";
import { deleteFavourite, saved, saveFavourite } from "../store.js";
import { Part } from "../view.js";
import { fixedState, shareLink } from "./links.js";
import { sentenceAround } from "./paragraph.js";
import "./share.js";

/** @import { Shown } from "./desk.js" */

class SentenceActions extends Part {
  static properties = { shown: { attribute: false }, word: { attribute: false } };
  /** @type {boolean | undefined} Whether Copy worked, if it has been pressed. */
  #isCopied;
  #isSaving = false;

  constructor() {
    super();
    /** @type {Shown | undefined} */
    this.shown = undefined;
    /** The word that is picked. Of a paragraph, Trace takes the sentence that has it. */
    this.word = 0;
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("shown")) this.#isCopied = undefined;
  }

  render() {
    const { shown } = this;
    if (!shown || shown.origin === "link") return nothing;
    const { sentence, state } = shown;
    const work = { lines: [sentence], corpus: state.corpus, link: shareLink(state, sentence) };
    return html`
      <span class="hint" role="status">${this.#isCopied ? "Sentence copied" : nothing}</span>
      ${link({ view: "trace", sentence: sentenceAround(sentence, this.word), [sentence.sewn ? "order" : "n"]: sentence.n, sewn: sentence.sewn, tokens: state.tokens }, "Trace", { class: "button quiet" })}
      <button type="button" class="button quiet" @click=${() => this.#copy(sentence.text)}>Copy</button>
      <button type="button" class="button quiet" @click=${onFirstClick(() => this.#saveOrNot(shown))}
        >${favouritesLike(shown).length ? "Saved ✓" : "Save"}</button>
      <wq-share .work=${work}></wq-share>
      ${this.#isCopied === false ? html`<input class="by-hand" readonly aria-label="Sentence to copy" .value=${sentence.text}>` : nothing}`;
  }

  /**
   * Until the store has answered, the button still says what it said, so a press then changes nothing.
   * @param {Shown} shown
   */
  async #saveOrNot(shown) {
    if (this.#isSaving) return;
    this.#isSaving = true;
    const { sentence, state } = shown;
    const same = favouritesLike(shown);
    for (const { id } of same) await deleteFavourite(id);
    if (!same.length) {
      await saveFavourite({
        id: newOwnId(),
        text: sentence.text,
        from: entryOf(state.corpus)?.title ?? "",
        added: Date.now(),
        state: { ...fixedState(state, sentence) },
      });
    }
    this.#isSaving = false;
  }

  /**
   * Where the clipboard is refused, the text is offered in a box instead.
   * @param {string} text
   */
  async #copy(text) {
    this.#isCopied = await copyText(text);
    this.requestUpdate();
    await this.updateComplete;
    /** @type {HTMLInputElement | null} */ (this.querySelector(".by-hand"))?.select();
  }
}

/** @param {Shown} shown */
function favouritesLike({ sentence, state }) {
  return saved.favourites.filter((one) => one.text === sentence.text && one.state.corpus === state.corpus);
}

customElements.define("wq-sentence-actions", SentenceActions);
