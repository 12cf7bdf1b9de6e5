/** Score: each word's probability with its arithmetic, perplexity, and held-out perplexity by n. */
import { html, nothing } from "lit";
import { fieldView } from "../fields.js";
import { capitalised, counted, rounded, unitOf, whole } from "../format.js";
import { link, requestFor } from "../navigation.js";
import { View } from "../view.js";
import { chartView } from "./parts/chart.js";
import {
  choiceField,
  formView,
  kindField,
  orderField,
  pasteField,
  phraseChanges,
  submitButton,
} from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { figuresView, pageView } from "./parts/page.js";
import {
  exampleSentence,
  findLink,
  nextLink,
  phraseIn,
  phraseState,
  scopeOf,
  tokensView,
} from "./parts/phrases.js";
import { numberColumn, offsetIn, pagerView, tableView } from "./parts/table.js";

/** @import { Prediction, Scope } from "./parts/phrases.js" */
/** @typedef {Prediction & {probability: number, unseen: boolean, arithmetic: string[]}} Scored */
/** @typedef {{n: number, smoothing: string, perplexity: number | null, vocabulary: number, unseen: number, zeros: number, rows: Scored[]}} Score */
/** @typedef {{n: number, perplexity: number | null, zeros: number}} Perplexity */
/** @typedef {{tokens: string, learnt: number, predictions: number, vocabulary: number, unseen: number, rows: Perplexity[]}} HeldOut */
/** @typedef {{score: Score, text: string, scope: Scope}} Answer */

const PAGE = 50;
const SMOOTHINGS = { "kneser-ney": "Kneser-Ney", "add-k": "Add-k", mle: "Maximum likelihood" };

/** @type {Record<string, [string, string]>} Each estimate's formula, and the idea behind it. */
const METHODS = {
  mle: [
    "count / total",
    "The total is how often the context stands in the text, and the count is how often this came next.",
  ],
  "add-k": [
    "(count + k) / (total + k × vocabulary)",
    "Every count gets k more, so nothing is impossible. The vocabulary includes the end, and one entry for all that is unseen.",
  ],
  "kneser-ney": [
    "(count − discount + discount × choices × the line above) / total",
    "Each line looks one step further back. It takes a little from every choice that it has seen, and shares that out as the line above would. The shorter contexts count how many different things come before a phrase, not how often it stands.",
  ],
};

export default class ScoreView extends View {
  /** @type {Inquiry<Answer>} */
  #score = new Inquiry(this);
  /** @type {Inquiry<HeldOut>} */
  #heldOut = new Inquiry(this);

  stateChanged() {
    const { state } = this;
    const given = phraseIn(state)?.text;
    const request = { ...requestFor("score", state), text: given };
    this.#score.follow({ ...request, seed: state.seed }, async (ask, watch) => {
      // Written at a lower order than it is scored at, so that it has steps which need smoothing.
      const text = given ?? (await exampleSentence(state, { n: 2 }, watch)).text;
      const score = await ask({ ...request, text });
      return { score, text, scope: scopeOf(state, score.tokens) };
    });
    const heldOut = requestFor("heldout", state);
    this.#heldOut.follow(heldOut, async (ask) => {
      await this.#score.ended;
      return ask(heldOut);
    });
  }

  render() {
    const { state } = this;
    const { answer } = this.#score;
    const form = formView(
      [
        pasteField("A text: this one, or type or paste your own", phraseIn(state)?.text ?? answer?.text),
        orderField(state.n ?? answer?.score.n),
        choiceField("smoothing", "Smoothing", SMOOTHINGS, state.smoothing ?? "kneser-ney"),
        submitButton("Score"),
      ],
      {
        changes: phraseChanges(state, answer, true),
        folded: [
          kindField(state, answer),
          fieldView("score", "k", "k", state.k),
          fieldView("score", "discount", "Discount", state.discount),
          fieldView("heldout", "orders", "Held-out orders", state.orders),
        ],
      },
    );
    const body = html`${form} ${this.#score.view((shown) => scoreView(shown, offsetIn(state)))}
      ${answer && html`<h3>Which order predicts best?</h3>${this.#heldOut.view(heldOutView)}`}`;
    return pageView("score", [this.#score, this.#heldOut], body);
  }
}

/**
 * @param {Answer} answer
 * @param {number} offset
 */
function scoreView({ score, text, scope }, offset) {
  const { n, rows, zeros } = score;
  const unit = unitOf(scope.kind);
  const [formula, idea] = METHODS[score.smoothing];
  return html`
    ${figuresView({
      Perplexity: rounded(score.perplexity),
      Predictions: whole(rows.length),
      Vocabulary: whole(score.vocabulary),
      [`Unseen ${unit}s`]: whole(score.unseen),
    })}
    <p>
      ${
        zeros
          ? `Perplexity is infinite, because the probability is 0 for ${counted(zeros, "prediction")}. Smoothing mends that.`
          : "Perplexity is 1 over the geometric mean of the probabilities below. Lower is better."
      }
      ${link({ view: "trace", ...phraseState(text, scope), n }, "Trace it")}.
    </p>
    <h3>${capitalised(unit)} by ${unit}</h3>
    <p class="formula">probability = ${formula}</p>
    <p class="hint">${idea}</p>
    ${tableView({
      title: "Probabilities",
      rows: rows.slice(offset, offset + PAGE),
      all: async () => rows,
      pager: pagerView(offset, PAGE, rows.length),
      stacks: true,
      columns: [
        {
          label: "After",
          look: "before bare",
          value: (row) => row.context.join(" "),
          show: (row) =>
            n > 1 && (row.opening || row.context.length)
              ? nextLink(row, scope, tokensView(row.context, scope, row.opening), n)
              : nothing,
        },
        { label: "At the start", value: (row) => row.opening },
        {
          label: capitalised(unit),
          look: "lead bare",
          value: (row) => row.token,
          show: ({ token, unseen }) =>
            unseen || token === null
              ? html`${tokensView([token], scope)} ${unseen ? html`<span class="flag">unseen</span>` : nothing}`
              : findLink([token], scope),
        },
        { label: "Unseen", value: (row) => row.unseen },
        numberColumn("Probability", (row) => row.probability, rounded),
        {
          label: "Arithmetic",
          look: "sums bare below",
          value: (row) => row.arithmetic.join("; "),
          show: (row) => row.arithmetic.map((sum) => html`<div>${sum}</div>`),
        },
      ],
    })}`;
}

/** @param {HeldOut} heldOut */
function heldOutView({ tokens, learnt, predictions, vocabulary, unseen, rows }) {
  const unit = unitOf(tokens);
  const points = rows.flatMap(({ n, perplexity }) => (perplexity === null ? [] : { x: n, y: perplexity }));
  return html`
    <p>A fair test uses sentences that the model has not read. Some were held out, evenly through the text, and the
      model learnt the other ${counted(learnt, unit)}, a vocabulary of ${whole(vocabulary)}. It then made
      ${counted(predictions, "prediction")}, and met ${counted(unseen, `unseen ${unit}`)}.</p>
    ${
      points.length > 1
        ? chartView("Perplexity on the held-out sentences. Lower is better.", {
            form: "dots",
            x: { label: "Order, n", scale: "order" },
            y: { label: "Perplexity" },
            points,
          })
        : nothing
    }
    ${tableView({
      title: "Held-out perplexity",
      rows,
      columns: [
        numberColumn("n", (row) => row.n),
        {
          ...numberColumn("Perplexity", (row) => row.perplexity, rounded),
          value: (row) => row.perplexity ?? Infinity,
        },
        numberColumn("Probabilities of 0", (row) => row.zeros),
      ],
    })}`;
}
