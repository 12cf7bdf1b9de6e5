/** Copy, Share and Save, for the sentence on show. */
import { html, nothing } from "lit";
import { newOwnId } from "../corpus-id.js";
import { copyText } from "../exporting.js";
import { entryOf } from "../library.js";
import { link } from "../navigation.js";
import { deleteFavourite, saved, saveFavourite } from "../store.js";
import { Part } from "../view.js";
import { fixedState, shareLink } from "./sharing.js";

class SentenceActions extends Part {
  static properties = { shown: { attribute: false } };
  /** @type {{what: string, text: string, worked: boolean} | undefined} */
  #copied;

  constructor() {
    super();
    /** @type {import("./view.js").Shown | undefined} */
    this.shown = undefined;
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("shown")) this.#copied = undefined;
  }

  render() {
    if (!this.shown || this.shown.origin === "link") return nothing;
    const { sentence, state } = this.shown;
    const favourite = saved.favourites.find(
      (one) => one.text === sentence.text && one.state.corpus === state.corpus,
    );
    const save = () =>
      saveFavourite({
        id: newOwnId(),
        text: sentence.text,
        from: entryOf(state.corpus)?.title ?? "",
        added: Date.now(),
        state: { ...fixedState(state, sentence) },
      });
    const copied = this.#copied;
    return html`
      <span class="hint" role="status">${copied?.worked ? `${copied.what} copied` : nothing}</span>
      ${link({ view: "trace", sentence: sentence.tokens, [sentence.sewn ? "order" : "n"]: sentence.n, sewn: sentence.sewn, tokens: state.tokens }, "Trace", { class: "button quiet" })}
      <button type="button" class="button quiet" @click=${() => this.#copy("Sentence", sentence.text)}>Copy</button>
      <button type="button" class="button quiet" @click=${() => this.#copy("Link", shareLink(state, sentence))}>Share</button>
      <button type="button" class="button quiet" @click=${favourite ? () => deleteFavourite(favourite.id) : save}
        >${favourite ? "Saved ✓" : "Save"}</button>
      ${
        copied && !copied.worked
          ? html`<input readonly aria-label="${copied.what} to copy" .value=${copied.text}>`
          : nothing
      }`;
  }

  /**
   * Where the clipboard is refused, the text is offered in a box instead.
   * @param {string} what
   * @param {string} text
   */
  async #copy(what, text) {
    this.#copied = { what, text, worked: await copyText(text) };
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector("input")?.select();
  }
}

customElements.define("wq-sentence-actions", SentenceActions);
