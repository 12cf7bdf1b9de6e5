/** Every document that would be published, to search and to leave out. A change is told as `wq-left-out`. */
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { counted, whole } from "../format.js";
import { Part } from "../view.js";

/** @import { PublicDocument } from "./publication.js" */

const PAGE = 200;

class Documents extends Part {
  static properties = { documents: { attribute: false }, leftOut: { attribute: false } };
  #query = "";
  #most = PAGE;

  constructor() {
    super();
    /** @type {PublicDocument[]} */
    this.documents = [];
    /** @type {Set<number>} */
    this.leftOut = new Set();
  }

  /**
   * @param {PublicDocument[]} documents
   * @param {boolean} isKept
   */
  #keep(documents, isKept) {
    const detail = new Set(this.leftOut);
    for (const { number } of documents) detail[isKept ? "delete" : "add"](number);
    this.dispatchEvent(new CustomEvent("wq-left-out", { detail, bubbles: true }));
  }

  /** @param {Event} event */
  #search({ target }) {
    this.#query = /** @type {HTMLInputElement} */ (target).value;
    this.#most = PAGE;
    this.requestUpdate();
  }

  #showMore() {
    this.#most += 5 * PAGE;
    this.requestUpdate();
  }

  render() {
    const { documents, leftOut } = this;
    const wanted = this.#query.trim().toLowerCase();
    const found = documents.filter((one) =>
      [...namesOf(one), one.opening, one.doubt].join("\n").toLowerCase().includes(wanted),
    );
    const doubtful = documents.filter(({ doubt }) => doubt).length;
    const anyKept = found.some(({ number }) => !leftOut.has(number));
    const all = wanted ? `these ${whole(found.length)}` : "all";
    return html`
      <h4>${leftOut.size ? `${whole(documents.length - leftOut.size)} of ` : ""}${counted(documents.length, "document")}</h4>
      ${
        documents.length > 1
          ? html`<p class="hint">Untick any to leave it out.
              ${doubtful ? `The first ${doubtful > 1 ? `${whole(doubtful)} deserve` : "deserves"} a look.` : ""}</p>
            <div class="finder">
              <input type="search" dir="auto" aria-label="Search the documents" placeholder="Search names and first words" @input=${this.#search}>
              <button class="button quiet" ?disabled=${!found.length} @click=${() => this.#keep(found, !anyKept)}
                >${anyKept ? "Leave out" : "Keep"} ${all}</button>
            </div>`
          : nothing
      }
      <ul tabindex="0" aria-label="Public documents" ?hidden=${!found.length}>
        ${repeat(
          found.slice(0, this.#most),
          ({ number }) => number,
          (one) => this.#item(one),
        )}
      </ul>
      <p class="hint" role="status">${found.length ? "" : "No document matches."}</p>
      ${
        found.length > this.#most
          ? html`<button class="button quiet" @click=${this.#showMore}>Show more documents</button>`
          : nothing
      }`;
  }

  /** @param {PublicDocument} one */
  #item(one) {
    const isKept = !this.leftOut.has(one.number);
    return html`<li class=${isKept ? "" : "left-out"}>
      <label class="tick">
        <input type="checkbox" .checked=${isKept} ?hidden=${this.documents.length === 1} @change=${() => this.#keep([one], !isKept)}>
        <bdi class="name">${namesOf(one).join(" · ")}</bdi>
      </label>
      <span class="hint">${counted(one.words, "word")}</span>
      ${one.doubt ? html`<b class="doubt">Check: ${one.doubt}.</b>` : nothing}
      <span class="opening" dir="auto">${one.opening}</span>
    </li>`;
  }
}

/** @param {PublicDocument} one */
function namesOf({ name, title, labels }) {
  return [...new Set([name, title, ...labels])].filter(Boolean);
}

customElements.define("wq-documents", Documents);
