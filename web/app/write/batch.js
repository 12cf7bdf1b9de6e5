/** Many sentences with the current settings, to copy or download. */
import { html, nothing } from "lit";
import { Job } from "../../components/job.js";
import { copyText, saveFile } from "../exporting.js";
import { engine } from "../library.js";
import { View } from "../view.js";
import { generateRequest } from "./requests.js";

const MOST = 10_000;

class Batch extends View {
  /** @type {Job<import("../../runtime/types.js").Generated>} */
  #job = new Job(this);
  #corpus = "";
  #message = "";

  stateChanged() {
    if (this.state.corpus === this.#corpus) return;
    this.#corpus = this.state.corpus;
    this.#job.cancel();
    this.#job.value = undefined;
  }

  /** @param {SubmitEvent} event */
  #write(event) {
    event.preventDefault();
    const count = Number(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("count"));
    const request = { ...generateRequest(this.state), count, seed: null, keep: null, text_only: true };
    this.#message = "";
    this.#job.value = undefined;
    this.#job.run((watch) => engine.ask(request, watch));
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
    return html`<details>
      <summary>Many at once</summary>
      <form class="row" @submit=${this.#write}>
        <label class="row">How many <input name="count" type="number" required min="1" max=${MOST} value="20"></label>
        <button class="button">Write them</button>
        ${this.#job.status()}
      </form>
      ${
        batch
          ? html`<textarea readonly rows="10" dir="auto" aria-label="The sentences" .value=${text}></textarea>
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

customElements.define("wq-batch", Batch);
