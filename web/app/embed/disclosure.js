/** Says, and shows, all that a published folder makes public. */
import { html, nothing } from "lit";
import { Job } from "../../components/job.js";
import { saveFile } from "../exporting.js";
import { clipped, counted } from "../format.js";
import { engine } from "../library.js";
import { Part } from "../view.js";

/** @import { Publication } from "./publication.js" */

const MORE = 100;

class Disclosure extends Part {
  static properties = { publication: { attribute: false } };
  /** @type {Job<unknown>} */
  #job = new Job(this);

  constructor() {
    super();
    /** @type {Publication | undefined} */
    this.publication = undefined;
  }

  /** @param {Publication} publication */
  #showMore({ id, sentences }) {
    this.#job.run(async (watch) => {
      const more = await engine.ask({ op: "read", corpus: id, offset: sentences.length, limit: MORE }, watch);
      sentences.push(...more.sentences);
    });
  }

  /** @param {Publication} publication */
  #saveAll({ id }) {
    this.#job.run(async (watch) => {
      const { sentences } = await engine.ask({ op: "read", corpus: id }, watch);
      saveFile("public-sentences.txt", `${sentences.join("\n")}\n`, "text/plain");
    });
  }

  render() {
    const { publication } = this;
    if (!publication) return nothing;
    const { documents, sentences, total } = publication;
    const names = documents.map(({ name, title, labels }) =>
      [...new Set([name, title, ...labels])].filter(Boolean),
    );
    return html`<section class="card" aria-labelledby="will-be-public">
      <h3 id="will-be-public">This will be public</h3>
      <p>Anyone who opens your post can read <b>every sentence that was learnt</b>, in order, and <b>the names
        and titles of the documents</b>. The original files stay in this browser, and so does whatever was removed from them.</p>
      <div class="lists">
        <div>
          <h4>${counted(documents.length, "document")}</h4>
          <ul class="sentences" tabindex="0" aria-label="Public names">
            ${names.map((all) => html`<li dir="auto">${all.join(" · ")}</li>`)}
          </ul>
        </div>
        <div>
          <h4>${counted(total, "sentence")}</h4>
          <ol class="sentences" tabindex="0" aria-label="Public sentences">
            ${sentences.map((sentence) => html`<li dir="auto">${clipped(sentence)}</li>`)}
          </ol>
          <div class="row">
            ${
              sentences.length < total
                ? html`<button class="button quiet" @click=${() => this.#showMore(publication)}>Show more</button>`
                : nothing
            }
            <button class="button quiet" @click=${() => this.#saveAll(publication)}>Save all to check</button>
          </div>
        </div>
      </div>
      ${this.#job.status()}
    </section>`;
  }
}

customElements.define("wq-disclosure", Disclosure);
