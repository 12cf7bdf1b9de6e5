/** A snippet and its Copy button. Its size never changes, so the button stays under the pointer. */
import { html } from "lit";
import { copyText } from "../../components/clipboard.js";
import { failureView } from "../../components/status.js";
import { Part } from "../view.js";

/**
 * @typedef {object} Offer
 * @property {string} name
 * @property {string} [text]
 * @property {Promise<unknown>} [making] Without a text or a failure, there will be one once this settles.
 * @property {import("../../runtime/types.js").Failure} [failure]
 * @property {() => void} [onRetry]
 * @property {string} [note]
 */

class SnippetBox extends Part {
  static properties = { offer: { attribute: false } };
  /** @type {{text: string, worked: boolean} | undefined} */
  #copied;

  constructor() {
    super();
    /** @type {Offer} */
    this.offer = { name: "" };
  }

  async #copy() {
    await this.offer.making;
    await this.updateComplete;
    const { text } = this.offer;
    if (!text) return;
    this.#copied = { text, worked: await copyText(text) };
    if (!this.#copied.worked) this.querySelector("textarea")?.select();
    this.requestUpdate();
  }

  render() {
    const { name, text = "", failure, onRetry, note = "" } = this.offer;
    const outcome = this.#copied?.worked ? "Copied" : "The browser refused. It is selected: copy it by hand.";
    return html`<div class="box">
        ${
          failure
            ? failureView(failure, { onRetry })
            : html`<textarea readonly aria-label=${name} placeholder="Writing its sentences…" .value=${text}></textarea>`
        }
      </div>
      <div class="row">
        <button class="button" ?disabled=${Boolean(failure)} @click=${this.#copy}>Copy ${name.toLowerCase()}</button>
        <span class="hint" role="status">${this.#copied?.text === text ? outcome : note}</span>
      </div>`;
  }
}

customElements.define("wq-snippet", SnippetBox);

/** @param {Offer} offer */
export function snippetBox(offer) {
  return html`<wq-snippet .offer=${offer}></wq-snippet>`;
}
