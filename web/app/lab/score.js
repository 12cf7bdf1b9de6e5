/** Score: the probability of a text or a test file, with its arithmetic, and held-out perplexity by n. */
import { html, nothing } from "lit";
import { fieldView } from "../fields.js";
import { View } from "../view.js";
import { heldOutView } from "./held-out.js";
import {
  formView,
  kindField,
  orderField,
  pasteField,
  phraseChanges,
  submitButton,
} from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { pageView } from "./parts/page.js";
import { exampleSentence, phraseIn, scopeOf } from "./parts/phrases.js";
import { offsetIn } from "./parts/table.js";
import { scoreView } from "./score-figures.js";
import { settingField, smoothedRequest, smoothingField } from "./smoothing.js";
import { openTestText, testTextField } from "./test-text.js";

const USUAL = "kneser-ney";

export default class ScoreView extends View {
  /** @type {Inquiry<import("./score-figures.js").Answer>} */
  #score = new Inquiry(this);
  /** @type {Inquiry<import("./held-out.js").HeldOut>} */
  #heldOut = new Inquiry(this);

  stateChanged() {
    const { state } = this;
    const { file, smoothing = USUAL } = state;
    const given = file ? "" : phraseIn(state)?.text;
    const request = { ...smoothedRequest("score", state, smoothing), text: given };
    this.#score.follow({ ...request, seed: state.seed }, async (ask, watch) => {
      if (file) await openTestText(file, watch);
      // Written at a lower order than it is scored at, so that it has steps which need smoothing.
      const text = given ?? (await exampleSentence(state, { n: 2 }, watch)).text;
      const score = await ask({ ...request, text: text || undefined });
      // The words of a test text may be private, so its links keep them out of the address.
      const scope = scopeOf(state, score.tokens);
      return { score, text, scope: file ? { ...scope, isPasted: true } : scope };
    });
    const heldOut = smoothedRequest("heldout", state, smoothing);
    this.#heldOut.follow(heldOut, async (ask) => {
      await this.#score.ended;
      return ask(heldOut);
    });
  }

  render() {
    const { state } = this;
    const { file, smoothing = USUAL } = state;
    const { answer } = this.#score;
    const form = formView(
      [
        testTextField(file),
        file
          ? nothing
          : pasteField("A text: this one, or type or paste your own", phraseIn(state)?.text ?? answer?.text),
        orderField(state.n ?? answer?.score.n),
        smoothingField(smoothing),
        submitButton("Score"),
      ],
      {
        changes: file ? undefined : phraseChanges(state, answer, true),
        folded: [
          settingField(state, smoothing),
          kindField(state, answer),
          fieldView("heldout", "orders", "Held-out orders", state.orders),
        ],
      },
    );
    const body = html`${form} ${this.#score.view((shown) => scoreView(shown, offsetIn(state)))}
      ${answer && html`<h3>Which order predicts best?</h3>${this.#heldOut.view(heldOutView)}`}`;
    return pageView("score", [this.#score, this.#heldOut], body);
  }
}
