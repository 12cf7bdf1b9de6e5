/** Where the address leaves the visitor's words out, this makes a link with them on request. */
import { html, nothing } from "lit";
import { copyText } from "../../../components/clipboard.js";
import { formatAddress } from "../../../runtime/address.js";
import { partsOf } from "../../../runtime/blend.js";
import { isOwn } from "../../corpus-id.js";
import { base } from "../../library.js";
import { hasPrivateWords } from "../../navigation.js";
import { View } from "../../view.js";

/** Chat and mail programs may cut a link of more characters. */
const LONG = 2000;

class FullLink extends View {
  /** @type {boolean | undefined} Whether the clipboard took it, once it was asked for. */
  #isCopied;

  stateChanged() {
    this.#isCopied = undefined;
  }

  get #link() {
    return base + formatAddress(this.state);
  }

  async #copy() {
    this.#isCopied = await copyText(this.#link);
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector("input")?.select();
  }

  render() {
    if (!hasPrivateWords(this.state)) return nothing;
    return html`
      <button type="button" class="button quiet" title="This page’s address leaves your words out" @click=${this.#copy}
        >Copy a link with the words</button>
      ${this.#isCopied === false ? html`<input readonly aria-label="Link to copy" .value=${this.#link}>` : nothing}
      <span class="hint" role="status">${this.#isCopied === undefined ? nothing : this.#remarks()}</span>`;
  }

  #remarks() {
    return [
      this.#isCopied && "Link copied. Unlike this page’s address, it has your words in it.",
      partsOf(this.state.corpus).some(isOwn) && "It works only in a browser that has this text of yours.",
      this.#link.length > LONG && "It is long, so check that it arrives whole.",
    ]
      .filter(Boolean)
      .join(" ");
  }
}

customElements.define("wq-full-link", FullLink);
