/** Bigram table: the counts and probabilities among some words, as the textbook sets them out. */
import { html, nothing } from "lit";
import { capitalised, rounded, unitOf, whole } from "../format.js";
import { View } from "../view.js";
import { formView, kindField, phraseChanges, submitButton, textField } from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { pageView } from "./parts/page.js";
import { phraseIn, placesLink, scopeOf, tokensView, typed } from "./parts/phrases.js";
import { numberColumn, tableView } from "./parts/table.js";
import { METHODS, measureOf, settingField, smoothedRequest, smoothingField } from "./smoothing.js";

/** @import { Scope } from "./parts/phrases.js" */
/** @typedef {{token: string | null, total: number, counts: number[], probabilities: number[], adjusted: number[]}} Row A null token is the start. */
/** @typedef {{smoothing: string, vocabulary: number, columns: (string | null)[], rows: Row[]}} Bigrams */
/** @typedef {{table: Bigrams, text: string, tokens?: string[], scope: Scope}} Answer */

const USUAL = "mle";

export default class BigramsView extends View {
  /** @type {Inquiry<Answer>} */
  #table = new Inquiry(this);

  stateChanged() {
    const { state } = this;
    const { text, sentence, ...settings } = smoothedRequest("bigrams", state, state.smoothing ?? USUAL);
    const given = phraseIn(state);
    this.#table.follow({ ...settings, given }, async (ask) => {
      const table = await ask({ ...settings, ...given });
      const words = table.columns.filter(Boolean);
      const shown = { text: given?.text ?? typed(words, table.tokens), tokens: given?.sentence };
      return { table, ...shown, scope: scopeOf(state, table.tokens) };
    });
  }

  render() {
    const { state } = this;
    const { answer } = this.#table;
    const smoothing = state.smoothing ?? USUAL;
    const form = formView(
      [
        textField("phrase", "Words", phraseIn(state)?.text ?? answer?.text),
        smoothingField(smoothing),
        submitButton("Tabulate"),
      ],
      {
        changes: phraseChanges(state, answer),
        folded: [settingField(state, smoothing), kindField(state, answer)],
      },
    );
    return pageView("bigrams", [this.#table], [form, this.#table.view(answerView)]);
  }
}

/** @param {Answer} answer */
function answerView(answer) {
  const { table, scope } = answer;
  const unit = unitOf(scope.kind);
  const title = measureOf(table.smoothing) === "score" ? "Scores" : "Probabilities";
  const adjusted = html`<h3>Adjusted counts</h3>
    <p class="hint">Each figure above times its row’s total. Set these beside the counts to see what smoothing moved.</p>
    ${gridView(answer, "Adjusted counts", "adjusted")}`;
  return html`<h3>Counts</h3>
    <p class="hint">A row is the first ${unit}, and a column the one that follows it. The total takes in every ${unit}
      that follows, not just these. The vocabulary has ${whole(table.vocabulary)} entries.</p>
    ${gridView(answer, "Counts", "counts")}
    <h3>${title}</h3>
    ${table.smoothing === "kneser-ney" ? nothing : html`<p class="formula">${METHODS[table.smoothing].formula}</p>`}
    ${gridView(answer, title, "probabilities")}
    ${table.smoothing === USUAL ? nothing : adjusted}`;
}

/**
 * @param {Answer} answer
 * @param {string} title
 * @param {"counts" | "probabilities" | "adjusted"} key
 */
function gridView({ table: { rows, columns }, scope }, title, key) {
  /** @type {import("./parts/table.js").Column<Row>[]} */
  const cells = columns.map((token, at) => ({
    label: token === " " ? "␣" : (token ?? "(end)"),
    look: "number",
    value: (row) => row[key][at],
    show(row) {
      const shown = rounded(row[key][at]);
      const context = row.token === null ? [] : [row.token];
      return row.counts[at]
        ? placesLink({ token, context, opening: !context.length }, scope, shown)
        : html`<span class="hint">${shown}</span>`;
    },
  }));
  return html`<div class="grid">${tableView({
    title,
    rows,
    columns: [
      {
        label: `${capitalised(unitOf(scope.kind))} before`,
        value: (row) => row.token ?? "(start)",
        show: ({ token }) => tokensView(token === null ? [] : [token], scope, token === null),
      },
      ...cells,
      ...(key === "counts" ? [numberColumn("Total", (/** @type {Row} */ row) => row.total)] : []),
    ],
  })}</div>`;
}
