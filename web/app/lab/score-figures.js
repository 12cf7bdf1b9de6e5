/** A text's score: its totals, and the tables of its sentences and its words. */
import { html, nothing } from "lit";
import { capitalised, clipped, counted, percent, rounded, unitOf, whole } from "../format.js";
import { link } from "../navigation.js";
import { figuresView } from "./parts/page.js";
import { findLink, nextLink, phraseState, tokensView } from "./parts/phrases.js";
import { numberColumn, pagerView, tableView } from "./parts/table.js";
import { METHODS, measureOf } from "./smoothing.js";

/** @import { Prediction, Scope } from "./parts/phrases.js" */
/** @typedef {Prediction & {probability: number, unseen: boolean, arithmetic: string[]}} Scored */
/** @typedef {{text: string, log10_probability: number | null, unseen: number}} ScoredSentence */

/**
 * @typedef {object} Score A null is infinite.
 * @property {number} n
 * @property {string} smoothing
 * @property {number | null} perplexity
 * @property {number | null} known_perplexity
 * @property {number | null} log10_probability
 * @property {number} predictions
 * @property {number} vocabulary
 * @property {number} unseen
 * @property {number} unseen_rate
 * @property {number} zeros
 * @property {number[]} weights
 * @property {ScoredSentence[]} sentences
 * @property {Scored[]} rows
 */
/** @typedef {{score: Score, text: string, scope: Scope}} Answer `text` is empty for a test text. */

const PAGE = 50;
const SENTENCES = 10;
const LOG = new Intl.NumberFormat("en", { maximumFractionDigits: 3, minimumFractionDigits: 3 });

/**
 * @param {Answer} answer
 * @param {number} offset
 */
export function scoreView({ score, text, scope }, offset) {
  const { n, zeros, unseen, weights, sentences, rows, predictions } = score;
  const [unit, measure] = [unitOf(scope.kind), measureOf(score.smoothing)];
  const { formula, idea } = METHODS[score.smoothing];
  const lambdas = weights.map(
    (weight, at) => html`${at ? ", " : ""}λ<sub>${at}</sub>\u00a0=\u00a0${rounded(weight)}`,
  );
  return html`
    ${figuresView({
      Perplexity: rounded(score.perplexity),
      [`log₁₀ ${measure}`]: logarithm(score.log10_probability),
      Predictions: whole(predictions),
      Vocabulary: whole(score.vocabulary),
      [`Unseen ${unit}s`]: whole(unseen),
    })}
    <p>
      ${
        zeros
          ? `Perplexity is infinite, because the ${measure} is 0 for ${counted(zeros, "prediction")}.`
          : "Perplexity is 1 over the geometric mean of the figures below. Lower is better."
      }
      ${
        unseen
          ? `The unseen ${unit}s are ${percent(score.unseen_rate)} of all. Without them, perplexity is ${rounded(score.known_perplexity)}.`
          : nothing
      }
      ${text ? html`${link({ view: "trace", ...phraseState(text, scope), n }, "Trace it")}.` : nothing}
    </p>
    ${weights.length ? html`<p class="weights">The weights are ${lambdas}. Unless you give your own under “More settings”, they are fitted on held-out sentences.</p>` : nothing}
    ${sentences.length > 1 ? sentencesView(score, scope) : nothing}
    <h3>${capitalised(unit)} by ${unit}</h3>
    <p class="formula">${formula}</p>
    <p class="hint">${idea} ${rows.length < predictions ? `Only the first ${whole(rows.length)} are listed.` : nothing}</p>
    ${wordsView(score, scope, offset)}`;
}

/** @param {number | null} log */
function logarithm(log) {
  return log === null ? "−∞" : LOG.format(log).replace("-", "−");
}

/**
 * @param {string} label
 * @returns {import("./parts/table.js").Column<{log10_probability: number | null}>}
 */
export function logColumn(label) {
  return {
    label,
    look: "number",
    value: (row) => row.log10_probability ?? -Infinity,
    show: (row) => logarithm(row.log10_probability),
  };
}

/**
 * @param {Score} score
 * @param {Scope} scope
 */
function sentencesView({ sentences, smoothing }, { language = "" }) {
  const isCut = sentences.length > SENTENCES;
  /** @type {import("./parts/table.js").Column<ScoredSentence>[]} */
  const columns = [
    {
      label: "Sentence",
      value: (row) => row.text,
      show: (row) => html`<bdi class="tokens" lang=${language}>${clipped(row.text)}</bdi>`,
    },
    logColumn(`log₁₀ ${measureOf(smoothing)}`),
    numberColumn("Unseen", (row) => row.unseen),
  ];
  return html`<h3>${isCut ? "The first sentences" : "Sentence by sentence"}</h3>
    ${tableView({
      title: "Sentences",
      rows: sentences.slice(0, SENTENCES),
      all: async () => sentences,
      saves: isCut ? `Download CSV (${counted(sentences.length, "sentence")})` : undefined,
      columns,
    })}`;
}

/**
 * @param {Score} score
 * @param {Scope} scope
 * @param {number} offset
 */
function wordsView({ n, rows, smoothing }, scope, offset) {
  const unit = unitOf(scope.kind);
  return tableView({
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
      numberColumn(capitalised(measureOf(smoothing)), (row) => row.probability, rounded),
      {
        label: "Arithmetic",
        look: "sums bare below",
        value: (row) => row.arithmetic.join("; "),
        show: (row) => row.arithmetic.map((sum) => html`<div>${sum}</div>`),
      },
    ],
  });
}
