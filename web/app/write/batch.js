/** Many sentences with the settings in the form above, to copy or download. */
import { html, nothing } from "lit";
import { copyText } from "../../components/clipboard.js";
import { Job } from "../../components/job.js";
import { reveal } from "../../components/reveal.js";
import { saveFile } from "../exporting.js";
import { entryOf } from "../library.js";
import { View } from "../view.js";
import { generated, generateRequest, settingsIn } from "./requests.js";

/** @import { State } from "../navigation.js" */

const MOST = 10_000;

class Batch extends View {
  /** @type {Job<import("../../runtime/types.js").Generated & {key: string}>} */
  #job = new Job(this);
  /** @type {string | undefined} The id and the title, so that a deleted text's batch goes too. */
  #text;
  #message = "";
  /** Gives the settings as the form has them now. */
  settings = () => this.state;

  willUpdate() {
    const text = `${this.state.corpus} ${entryOf(this.state.corpus)?.title}`;
    if (text === this.#text) return;
    this.#text = text;
    this.#job.cancel();
    this.#job.value = undefined;
  }

  /** @param {SubmitEvent} event */
  async #write(event) {
    event.preventDefault();
    const count = Number(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("count"));
    const state = forBatch(this.settings());
    const request = { ...generateRequest(state), count, text_only: true };
    this.#message = "";
    this.#job.value = undefined;
    await this.#job.run(async (watch) => ({
      ...(await generated(request, state, watch)),
      key: keyOf(state),
    }));
    await this.updateComplete;
    reveal(this.querySelector("textarea, .failure"));
  }

  /** @param {string} text */
  async #copy(text) {
    const worked = await copyText(text);
    if (!worked) this.querySelector("textarea")?.select();
    this.#message = worked ? "Copied" : "The browser refused. The sentences are selected: copy them by hand.";
    this.requestUpdate();
  }

  render() {
    const batch = this.#job.value;
    const text = batch?.sentences.map((sentence) => `${sentence.text}\n`).join("") ?? "";
    const isOld = batch && batch.key !== keyOf(forBatch(this.settings()));
    return html`<details>
      <summary>Many at once</summary>
      <form class="row" @submit=${this.#write}>
        <label class="row">How many <input name="count" type="number" required min="1" max=${MOST} value="20"></label>
        <button class="button">Write them</button>
        ${this.#job.status()}
      </form>
      ${
        batch
          ? html`${isOld ? html`<p class="hint" role="status"><b>These were written with other settings.</b> Press “Write them” for new ones.</p>` : nothing}
            <textarea class=${isOld ? "old" : ""} readonly rows="10" dir="auto" aria-label="The sentences" .value=${text}></textarea>
            <div class="row">
              <button class="button" @click=${() => this.#copy(text)}>Copy all</button>
              <button class="button" @click=${() => saveFile("sentences.txt", text, "text/plain")}>Download</button>
              <span class="hint" role="status">${this.#message || batch.note}</span>
            </div>`
          : nothing
      }
    </details>`;
  }
}

/**
 * Without what belongs to the one sentence on show.
 * @param {State} state
 * @returns {State}
 */
function forBatch(state) {
  return { ...state, seed: undefined, keep: undefined, paragraph: undefined };
}

/** @param {State} state */
function keyOf(state) {
  return JSON.stringify(Object.entries(settingsIn(state)));
}

customElements.define("wq-batch", Batch);
