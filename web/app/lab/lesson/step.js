/** What the lesson's steps share: their questions, and the table of a small text's next words. */
import { html } from "lit";
import { percent } from "../../format.js";
import { Part } from "../../view.js";
import { oddsColumns } from "../parts/odds.js";
import { tokensView } from "../parts/phrases.js";
import { numberColumn, tableView } from "../parts/table.js";
import { SCOPE } from "./texts.js";

/** @import { Continuations, Next } from "../parts/odds.js" */

export class Step extends Part {
  static properties = { isDone: { attribute: false } };
  /** @type {import("./question.js").Question[]} */
  questions = [];
  onDone = () => {};

  constructor() {
    super();
    /** After a reload a step has its tick without its answers, and all of it stays on show. */
    this.isDone = false;
  }

  updated() {
    if (!this.isDone && this.questions.every(({ isRight }) => isRight)) this.onDone();
  }
}

/**
 * Words of the text, within a sentence of the lesson.
 * @param {string | null | (string | null)[]} words A null is the end of the sentence.
 */
export function quoted(words) {
  return tokensView([words].flat(), SCOPE);
}

/**
 * The row of one word. A word that never comes next has a row of noughts.
 * @param {Continuations} next
 * @param {string} word
 * @returns {Next}
 */
export function rowOf({ rows }, word) {
  return rows.find(({ token }) => token === word) ?? { token: word, count: 0, share: 0, probability: 0 };
}

/**
 * Whether a typed percentage is a share, to the nearest whole one. A small chance is not the same as none.
 * @param {number} typed
 * @param {number} share
 */
export function isPercent(typed, share) {
  return share ? Math.abs(typed - 100 * share) <= 0.5 : typed === 0;
}

/**
 * "3 out of 5 is 60%"
 * @param {Next} row
 * @param {Continuations} next
 */
export function working(row, next) {
  return `${row.count} out of ${next.count} is ${percent(row.share)}`;
}

/**
 * @param {Continuations} next
 * @param {object} [more]
 * @param {(token: string | null) => void} [more.onPick]
 * @param {import("../parts/table.js").Column<Next>} [more.last] In place of the counts.
 */
export function oddsView(next, { onPick, last = numberColumn("Count", (row) => row.count) } = {}) {
  const { context, opening, rows } = next;
  const after =
    context.length || opening ? html`After ${tokensView(context, SCOPE, opening)}` : "With no context";
  const columns = [...oddsColumns(next, SCOPE, onPick), last];
  return html`<p class="caption">${after}${rows.length < next.choices ? `, the ${rows.length} likeliest` : ""}:</p>
    ${tableView({ title: "Next words", rows, columns, saves: null })}`;
}

/**
 * Each sentence once, since a small text gives the same ones again and again.
 * @param {import("../../../runtime/types.js").Sentence[]} sentences
 */
export function different(sentences) {
  return [...new Map(sentences.map((one) => [one.text, one])).values()];
}

/**
 * What a step comes to, in a sentence or two.
 * @param {unknown} idea
 */
export function ideaView(idea) {
  return html`<p class="idea">${idea}</p>`;
}
