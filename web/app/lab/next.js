/** Next word: the table of a context, a sentence written by hand from such tables, and the tree beyond. */
import { html, nothing } from "lit";
import { Job } from "../../components/job.js";
import { capitalised, counted, percent, rounded, unitOf, whole } from "../format.js";
import { engine } from "../library.js";
import { currentState, go, link, requestFor } from "../navigation.js";
import { View } from "../view.js";
import {
  formView,
  kindField,
  orderField,
  phraseChanges,
  submitButton,
  textField,
  tickField,
} from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { pageView } from "./parts/page.js";
import { NO_PHRASE, phraseIn, phraseState, placesLink, scopeOf, tokensView, typed } from "./parts/phrases.js";
import { numberColumn, offsetIn, pagerView, shareView, tableView } from "./parts/table.js";
import { treeView } from "./tree.js";

/** @import { Request } from "../../runtime/types.js" */
/** @import { Next } from "./tree.js" */

/**
 * @typedef {object} Continuations
 * @property {string} text
 * @property {string[]} words
 * @property {string[]} context
 * @property {boolean} opening
 * @property {number} count
 * @property {number} choices
 * @property {Next[]} rows
 * @property {string[]} known
 * @property {{depth: number, branches: number, branching: number}[]} levels
 */
/** @typedef {{next: Continuations, request: Request, text: string, tokens?: string[], scope: import("./parts/phrases.js").Scope}} Answer */

const PAGE = 10;
const USUAL_ORDER = 3;
const DEPTH = 5;

export default class NextView extends View {
  /** @type {Inquiry<Answer>} */
  #next = new Inquiry(this);
  /** @type {Job<void>} */
  #rolling = new Job(this);
  /** @type {{row: Next, state: unknown} | undefined} What the dice last gave, and the state that it led to. */
  #rolled;

  stateChanged() {
    const { state } = this;
    const { corpus, n = USUAL_ORDER, opening, tokens } = requestFor("next", state);
    const phrase = phraseIn(state);
    const request = { op: "next", corpus, ...phrase, n, opening, tokens };
    const top = offsetIn(state) + PAGE;
    this.#rolling.cancel();
    this.#next.follow({ ...request, top }, async (ask) => {
      // At n = 1 there is no context for a tree to grow from.
      const next = await ask({ ...request, top, depth: n === 1 ? null : DEPTH });
      const text = phrase?.text ?? typed(next.words, next.tokens);
      return { next, request, text, tokens: phrase?.sentence, scope: scopeOf(state, next.tokens) };
    });
  }

  /**
   * The row that was picked may be gone from the next table, and the keyboard's place with it.
   * @param {import("lit").PropertyValues} changed
   */
  update(changed) {
    const picked = this.querySelector(".pick:focus");
    super.update(changed);
    if (!picked || picked.isConnected) return;
    const heir = this.querySelector(".pick") ?? this.querySelector(".quilt a");
    /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
  }

  /** The answer may be an earlier one while the next is on its way, so a roll waits for that. */
  #roll() {
    this.#rolling.run(async (watch) => {
      const answer = await this.#next.answered;
      if (!answer) return;
      const { rolled } = await engine.ask({ ...answer.request, top: 0, roll: true }, watch);
      if (!rolled) return;
      go(extended(answer, rolled.token));
      this.#rolled = { row: rolled, state: currentState() };
    });
  }

  render() {
    const { state } = this;
    const { answer } = this.#next;
    const changes = phraseChanges(state, answer);
    const form = formView(
      [
        textField("phrase", "So far", phraseIn(state)?.text ?? answer?.text, "nothing yet"),
        orderField(state.n ?? USUAL_ORDER),
        kindField(state, answer),
        submitButton("Look up"),
        html`<div class="whole">${tickField("opening", "This is how the sentence starts", state.opening)}</div>`,
      ],
      { changes: (values) => ({ ...changes(values), ended: null }) },
    );
    const answerView = (/** @type {Answer} */ shown) => [
      this.#sentenceView(shown),
      state.ended ? nothing : choicesView(shown, offsetIn(state)),
    ];
    return pageView("next", [this.#next], [form, this.#next.view(answerView)]);
  }

  /** @param {Answer} answer */
  #sentenceView({ next: { text, words, choices }, request, scope }) {
    const { ended } = this.state;
    const rolled = this.#rolled?.state === this.state ? this.#rolled.row : undefined;
    const back = { ...phraseState(ended ? words : words.slice(0, -1), scope), ended: null, offset: null };
    const tracing = { view: "trace", ...phraseState(words, scope), n: request.n };
    const isStuck = Boolean(ended) || !choices;
    return html`<div class="card quilt">
      <p class="sentence" dir="auto" lang=${scope.language ?? nothing} aria-live="polite"
        >${text}${ended ? nothing : html`<span class="blank"></span>`}</p>
      <div class="row">
        <button type="button" class="button" aria-disabled=${isStuck} @click=${() => isStuck || this.#roll()}>Roll the dice</button>
        <button type="button" class="button quiet" aria-disabled=${!words.length} @click=${() => words.length && go(back)}>Undo</button>
        <button type="button" class="button quiet"
          @click=${() => go({ ...NO_PHRASE, opening: null, ended: null, offset: null })}>Start again</button>
        ${words.length ? link(tracing, "Trace it", { class: "button quiet" }) : nothing}
      </div>
      <div class="hint" role="status">
        ${rolled ? html`The dice gave ${tokensView([rolled.token], scope)}, a chance of ${percent(rolled.probability)}.` : nothing}
        ${ended ? "The sentence is finished." : nothing}
        ${isStuck || rolled ? nothing : `Or pick a ${unitOf(scope.kind)} from the table below.`}
      </div>
      ${this.#rolling.failure ? this.#rolling.status() : nothing}
    </div>`;
  }
}

/**
 * The changes that add a token to the sentence, or end it.
 * @param {Answer} answer
 * @param {string | null} token
 */
function extended({ next: { words }, request, scope }, token) {
  const phrase = phraseState(token === null ? words : [...words, token], scope);
  return { ...phrase, opening: request.opening || !words.length, ended: token === null, offset: null };
}

/**
 * @param {Answer} answer
 * @param {number} offset
 */
function choicesView(answer, offset) {
  const { next, request, scope } = answer;
  const { context, opening, count, choices, known } = next;
  const unit = unitOf(scope.kind);
  const before = tokensView(context, scope, opening);
  if (!choices) {
    const n = Math.min(known.length + 1, context.length + Number(opening));
    return html`<p class="finding">Nothing follows ${before} in this text, so the model is stuck. It could look back less far:
      <button type="button" class="button" @click=${() => go({ n })}>Try n = ${n}</button></p>`;
  }
  const found = context.length
    ? html`${before} stands in ${counted(count, "place")}, with`
    : opening
      ? `The text has ${counted(count, "sentence")}, with`
      : "With nothing to look back at, there are";
  return html`
    <p class="finding">${found} <strong>${counted(choices, "choice")}</strong> for the
      ${opening && !context.length ? "first" : "next"} ${unit}.</p>
    ${tableView({
      title: `Next ${unit}s`,
      rows: next.rows.slice(offset),
      all: async (watch) => (await engine.ask(request, watch)).rows,
      pager: pagerView(offset, PAGE, choices),
      columns: [
        {
          label: `Next ${unit}`,
          value: (row) => row.token,
          show: ({
            token,
          }) => html`<button type="button" class="button pick" @click=${() => go(extended(answer, token))}
            >${tokensView([token], scope)}</button>`,
        },
        {
          label: "Probability",
          look: "broad",
          value: (row) => row.probability,
          show: (row) => shareView(row.probability),
        },
        {
          label: "Places",
          look: "number",
          value: (row) => row.count,
          show: ({ token, count }) => placesLink({ token, context, opening }, scope, whole(count)),
        },
      ],
    })}
    ${next.levels.length ? branchingView(answer) : nothing}`;
}

/** @param {Answer} answer */
function branchingView({ next: { context, opening, levels }, request, scope }) {
  return html`<div class="halves"><div>
    <h3>The tree of continuations</h3>
    <p class="hint">All the ways in which the text itself goes on from here. Open a branch to follow it.</p>
    ${treeView({ corpus: request.corpus, context, opening, scope })}
    </div><div>
    <h3>How it branches</h3>
    <p class="hint">The last column divides by the branches a row above, less those that ended the sentence.
      Near 1, the tree has stopped forking, and only copying is left.</p>
    ${tableView({
      title: "Branching by depth",
      rows: levels,
      columns: [
        numberColumn(`${capitalised(unitOf(scope.kind))}s ahead`, (level) => level.depth),
        numberColumn("Branches", (level) => level.branches),
        numberColumn("For each branch before", (level) => level.branching, rounded),
      ],
    })}
  </div></div>`;
}
