/** Says, and shows, all that a snippet or a published folder makes public. */
import { html, nothing } from "lit";
import { Job } from "../../components/job.js";
import { saveFile } from "../exporting.js";
import { clipped, counted } from "../format.js";
import { engine } from "../library.js";
import { warningsView } from "../shelf/preview.js";
import { Part } from "../view.js";
import "./documents.js";

/** @import { Card } from "../../widget/types.js" */
/** @import { Manuscript, Publication } from "./publication.js" */

const MORE = 100;

class Disclosure extends Part {
  static properties = {
    manuscript: { attribute: false },
    leftOut: { attribute: false },
    publication: { attribute: false },
    carried: { attribute: false },
  };
  /** @type {Job<unknown>} */
  #job = new Job(this);

  constructor() {
    super();
    /** @type {Manuscript | undefined} */
    this.manuscript = undefined;
    /** @type {Set<number>} */
    this.leftOut = new Set();
    /** @type {Publication | undefined} Undefined while it is being made. */
    this.publication = undefined;
    /** @type {Card | undefined} What the one-paste snippet carries, once that has been made. */
    this.carried = undefined;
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
    const { manuscript, publication } = this;
    if (!manuscript) return nothing;
    return html`<section class="card" aria-labelledby="will-be-public">
      <h3 id="will-be-public">This will be public</h3>
      <p>With a folder, anyone who opens your post can read <b>every sentence that was learnt</b>, in order, and
        <b>the names and titles of the documents</b>.</p>
      <p>The one-paste snippet holds less: <b>its ready sentences</b>, and for each patch <b>a few words on either
        side</b>, with the document’s title or name and the place in it. Of a short text, that may be most.</p>
      <p>Both hold the title and settings that you choose below, and nothing of a document that you untick. The
        original files stay in this browser, and so does whatever was removed from them.</p>
      ${warningsView(manuscript.warnings)}
      <div class="lists">
        <wq-documents .documents=${manuscript.documents} .leftOut=${this.leftOut}></wq-documents>
        <div>${publication ? this.#sentences(publication) : nothing}</div>
      </div>
      ${this.#job.status()}
      <details class="more">
        <summary>All that the one-paste snippet carries</summary>
        <ol class="carried" tabindex="0" aria-label="Carried sentences">${this.carried?.samples.map(carriedView)}</ol>
      </details>
    </section>`;
  }

  /** @param {Publication} publication */
  #sentences(publication) {
    const { sentences, total } = publication;
    return html`<h4>${counted(total, "sentence")}</h4>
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
      </div>`;
  }
}

/** @param {Card["samples"][number]} sample */
function carriedView({ pieces, patches }) {
  return html`<li>
    <b dir="auto">${pieces.join("")}</b>
    ${patches.map(
      ({ title, place, passage }) => html`<span class="hint"><bdi>${title}</bdi> · <bdi>${place}</bdi>: <bdi
        >${passage?.before}${passage?.match}${passage?.after}</bdi></span>`,
    )}
  </li>`;
}

customElements.define("wq-disclosure", Disclosure);
