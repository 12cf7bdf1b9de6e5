/** Export: the Kneser-Ney model as an ARPA file. */
import { html } from "lit";
import { saveFile } from "../exporting.js";
import { fieldView } from "../fields.js";
import { whole } from "../format.js";
import { requestFor } from "../navigation.js";
import { View } from "../view.js";
import { formView, kindField, orderField, submitButton } from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { figuresView, pageView } from "./parts/page.js";
import { scopeOf } from "./parts/phrases.js";

/** @typedef {{n: number, ngrams: number[], file: Blob, opening: string, scope: import("./parts/phrases.js").Scope}} Answer */

const SHOWN_LINES = 24;

export default class ArpaView extends View {
  /** @type {Inquiry<Answer>} */
  #file = new Inquiry(this);

  stateChanged() {
    const { state } = this;
    const request = requestFor("arpa", state);
    this.#file.follow(request, async (ask) => {
      const { n, ngrams, text, tokens } = await ask(request);
      const opening = text.split("\n", SHOWN_LINES).join("\n");
      return { n, ngrams, file: new Blob([text]), opening, scope: scopeOf(state, tokens) };
    });
  }

  render() {
    const { state } = this;
    const { answer } = this.#file;
    const form = formView(
      [orderField(state.n ?? answer?.n), kindField(state, answer), submitButton("Estimate")],
      {
        folded: fieldView("arpa", "discount", "Discount", state.discount),
      },
    );
    return pageView("arpa", [this.#file], [form, this.#file.view(answerView)]);
  }
}

/** @param {Answer} answer */
function answerView({ n, ngrams, file, opening }) {
  const name = `${n}-gram.arpa`;
  return html`${figuresView(Object.fromEntries(ngrams.map((size, at) => [`${at + 1}-grams`, whole(size)])))}
    <p><button type="button" class="button" @click=${() => saveFile(name, file)}
      >Download ${name} (${whole(Math.ceil(file.size / 1000))} kB)</button></p>
    <h3>How it begins</h3>
    <p class="hint">Each line has the log₁₀ of a probability, an n-gram, and the log₁₀ of the weight that it leaves to
      a shorter context. Much of the text could be pieced together from the file.</p>
    <pre class="arpa" tabindex="0">${opening}</pre>`;
}
