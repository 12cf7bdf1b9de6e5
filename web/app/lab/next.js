/** Next word: the table of a context, and a sentence written from such tables, by hand or by the dice. */
import { html, nothing } from "lit";
import { unitOf, whole } from "../format.js";
import { engine } from "../library.js";
import { currentState, go, link, requestFor } from "../navigation.js";
import { View } from "../view.js";
import { Branching } from "./branching.js";
import {
  formView,
  goWithTyped,
  kindField,
  orderField,
  phraseChanges,
  submitButton,
  textField,
  tickField,
} from "./parts/controls.js";
import { Dice, extended } from "./parts/dice.js";
import { Inquiry } from "./parts/inquiry.js";
import { contextView, keepingFocus, oddsColumns, temperatureView } from "./parts/odds.js";
import { pageView } from "./parts/page.js";
import { NO_PHRASE, phraseIn, phraseState, placesLink, scopeOf, typed } from "./parts/phrases.js";
import { offsetIn, pagerView, tableView } from "./parts/table.js";

/** @import { Request } from "../../runtime/types.js" */
/** @import { State } from "../navigation.js" */
/** @typedef {{next: import("./parts/odds.js").Continuations, request: Request, text: string, tokens?: string[], scope: import("./parts/phrases.js").Scope}} Answer */

const PAGE = 10;
const USUAL_ORDER = 3;
const AFRESH = { ...NO_PHRASE, opening: null, ended: null, offset: null };

export default class NextView extends View {
  /** @type {Inquiry<Answer>} */
  #next = new Inquiry(this);
  #branching = new Branching(this);
  /** @type {State | undefined} The last state that the dice led to, or began from. Any other stops them. */
  #diced;
  #dice = new Dice(this, {
    begin: () => {
      goWithTyped(this);
      if (currentState().ended) go(AFRESH);
      this.#diced = currentState();
      return requestOf(this.#diced);
    },
    show: (written, isFirst) => {
      go(changesTo(written), { replace: !isFirst });
      this.#diced = currentState();
    },
  });

  stateChanged() {
    const { state } = this;
    const [request, phrase] = [requestOf(state), phraseIn(state)];
    const top = offsetIn(state) + PAGE;
    if (state !== this.#diced) this.#dice.stop();
    this.#next.follow({ ...request, top }, async (ask) => {
      const next = await ask({ ...request, top });
      const text = phrase?.text ?? typed(next.words, next.tokens);
      return { next, request, text, tokens: phrase?.sentence, scope: scopeOf(state, next.tokens) };
    });
  }

  /** @param {import("lit").PropertyValues} changed */
  update(changed) {
    keepingFocus(this, () => super.update(changed));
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
      temperatureView(Number(state.temperature ?? 1), this.#turn),
      state.ended ? nothing : [choicesView(shown, offsetIn(state), this), this.#branching.view(shown)],
    ];
    return pageView("next", [this.#next], [form, this.#next.view(answerView)]);
  }

  /** @param {Answer} answer */
  #sentenceView({ next: { text, words }, request, scope }) {
    const ended = Boolean(this.state.ended);
    const back = { ...phraseState(ended ? words : words.slice(0, -1), scope), ended: null, offset: null };
    const tracing = { view: "trace", ...phraseState(words, scope), n: request.n };
    const buttons = html`${this.#dice.buttons()}
      <button type="button" class="button quiet" aria-disabled=${!words.length} @click=${() => words.length && goWithTyped(this, back)}>Undo</button>
      <button type="button" class="button quiet" @click=${this.#startAgain}>Start again</button>
      ${words.length ? link(tracing, "Trace it", { class: "button quiet" }) : nothing}`;
    return this.#dice.view(
      { text, ended, scope },
      buttons,
      `Or pick a ${unitOf(scope.kind)} from the table below.`,
    );
  }

  #startAgain() {
    this.#dice.stop();
    goWithTyped(this, AFRESH);
  }

  /** @param {number} temperature */
  #turn = (temperature) => {
    goWithTyped(this);
    go({ temperature: temperature === 1 ? null : temperature }, { replace: true });
  };
}

/** @param {State} state */
function requestOf(state) {
  const { corpus, n = USUAL_ORDER, opening, tokens, temperature } = requestFor("next", state);
  return { op: "next", corpus, ...phraseIn(state), n, opening, tokens, temperature };
}

/** @param {import("./parts/dice.js").Written} written */
function changesTo({ words, kind, opening, ended }) {
  return { ...phraseState(words, scopeOf(currentState(), kind)), opening, ended, offset: null };
}

/**
 * @param {Answer} answer
 * @param {number} offset
 * @param {Element} view
 */
function choicesView({ next, request, scope }, offset, view) {
  const { context, opening } = next;
  return html`${contextView(next, scope)}
    ${tableView({
      title: `Next ${unitOf(scope.kind)}s`,
      rows: next.rows.slice(offset),
      all: async (watch) => (await engine.ask(request, watch)).rows,
      pager: pagerView(offset, PAGE, next.choices),
      columns: [
        ...oddsColumns(next, scope, (token) => goWithTyped(view, changesTo(extended(next, request, token)))),
        {
          label: "Places",
          look: "number",
          value: (row) => row.count,
          show: ({ token, count }) => placesLink({ token, context, opening }, scope, whole(count)),
        },
      ],
    })}`;
}
