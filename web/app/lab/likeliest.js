/** Likeliest sentences: those that the exact chain writes most often, with their probabilities. */
import { html, nothing } from "lit";
import { fieldView } from "../fields.js";
import { counted, percent, rounded } from "../format.js";
import { link, requestFor } from "../navigation.js";
import { View } from "../view.js";
import { formView, kindField, orderField, submitButton } from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { pageView } from "./parts/page.js";
import { phraseState, scopeOf } from "./parts/phrases.js";
import { numberColumn, offsetIn, pagerView, tableView } from "./parts/table.js";
import { logColumn } from "./score-figures.js";

/** @typedef {{text: string, tokens: string[], probability: number, log10_probability: number, count: number}} Likely */
/** @typedef {{n: number, rows: Likely[], isAll: boolean, scope: import("./parts/phrases.js").Scope}} Answer */

const PAGE = 25;
const USUAL = { top: "10" };

export default class LikeliestView extends View {
  /** @type {Inquiry<Answer>} */
  #likeliest = new Inquiry(this);

  stateChanged() {
    const { state } = this;
    const request = requestFor("likeliest", { ...USUAL, ...state });
    this.#likeliest.follow(request, async (ask) => {
      const { n, rows, tokens } = await ask(request);
      return { n, rows, isAll: rows.length < Number(request.top), scope: scopeOf(state, tokens) };
    });
  }

  render() {
    const { state } = this;
    const { answer } = this.#likeliest;
    const form = formView(
      [orderField(state.n ?? answer?.n), kindField(state, answer), submitButton("Search")],
      {
        folded: fieldView("likeliest", "top", "Sentences", state.top),
      },
    );
    const answers = this.#likeliest.view((shown) => answerView(shown, offsetIn(state)));
    return pageView("likeliest", [this.#likeliest], [form, answers]);
  }
}

/**
 * @param {Answer} answer
 * @param {number} offset
 */
function answerView({ n, rows, isAll, scope }, offset) {
  const together = rows.reduce((sum, row) => sum + row.probability, 0);
  return html`<p class="finding">The ${counted(rows.length, "sentence")} here ${rows.length > 1 ? "make" : "makes"} up
      <strong>${percent(together)}</strong> of all that the model writes. ${isAll ? "It can write no other." : nothing}
      Choose one to see its steps.</p>
    ${tableView({
      title: "Likeliest sentences",
      rows: rows.slice(offset, offset + PAGE),
      all: async () => rows,
      pager: pagerView(offset, PAGE, rows.length),
      columns: [
        {
          label: "Sentence",
          value: (row) => row.text,
          show: ({ text, tokens }) =>
            link(
              { view: "trace", ...phraseState(tokens, scope), n },
              html`<bdi class="tokens" lang=${scope.language ?? ""}>${text}</bdi>`,
            ),
        },
        numberColumn("Probability", (row) => row.probability, rounded),
        logColumn("log₁₀"),
        numberColumn("Times in the text", (row) => row.count),
      ],
    })}`;
}
