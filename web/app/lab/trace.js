/** Trace: a sentence's patches, and how the chain came by each of its words. */
import { html, nothing } from "lit";
import { passagesView } from "../../components/passages.js";
import { sentenceView } from "../../components/sentence.js";
import { capitalised, unitOf, whole } from "../format.js";
import { currentState, go, link, requestFor } from "../navigation.js";
import { View } from "../view.js";
import {
  formView,
  kindField,
  orderField,
  pasteField,
  phraseChanges,
  reseedButton,
  submitButton,
} from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { figuresView, pageView } from "./parts/page.js";
import {
  exampleSentence,
  findLink,
  NO_PHRASE,
  nextLink,
  ngramOf,
  phraseIn,
  phraseState,
  placesLink,
  tokensView,
  writingScope,
} from "./parts/phrases.js";
import { placesView } from "./parts/places.js";
import { offsetIn, pagerView, shareView, tableView } from "./parts/table.js";
import { respeltView, seamsView, stepInWords, verdict } from "./trace-words.js";

/** @import { Choice } from "../../components/sentence.js" */
/** @import { Request, Sentence } from "../../runtime/types.js" */
/** @import { Prediction, Scope } from "./parts/phrases.js" */
/** @typedef {Prediction & {known: boolean, count: number, total: number, probability: number, choices: number, continuous: boolean, spellings: string[]}} Step */
/** @typedef {Sentence & {rows: Step[], whole: boolean, sentences: number, respelt: string | null}} Trace */
/** @typedef {{trace: Trace, text: string, tokens?: string[], scope: Scope}} Answer */

const PAGE = 100;
const FIRST_PLACES = 5;

export default class TraceView extends View {
  /** @type {Inquiry<Answer>} */
  #trace = new Inquiry(this);
  /** @type {Inquiry<{found: import("./parts/places.js").Concordance, request: Request}>} */
  #places = new Inquiry(this);
  /** @type {{patch: number, state: unknown} | undefined} The passage that was opened. A word is `chosen` in the state. */
  #opened;

  stateChanged() {
    const { state } = this;
    const { corpus, n, tokens } = requestFor("trace", state);
    const given = phraseIn(state);
    this.#trace.follow({ corpus, n, tokens, given, seed: state.seed }, async (ask, watch) => {
      const scope = await writingScope(state, watch);
      const example = given ? undefined : await exampleSentence(state, { n, tokens }, watch);
      const phrase = given ?? { sentence: example?.tokens };
      // `order` goes with one sewn sentence. As `n` it would also make the next example a chain's.
      const order = example?.n ?? n ?? (Number(state.order) || undefined);
      const trace = await ask({ op: "trace", corpus, ...phrase, n: order, tokens, passages: true });
      trace.sewn = example ? example.sewn : Boolean(state.sewn);
      return { trace, text: phrase.text ?? trace.text, tokens: phrase.sentence, scope };
    });
  }

  /** @param {Choice | undefined} choice */
  #choose = (choice) => {
    const word = choice?.word;
    go({ chosen: word === undefined ? null : offsetIn(this.state) + word + 1 }, { replace: true });
    this.#opened = choice && word === undefined ? { patch: choice.patch, state: currentState() } : undefined;
    this.requestUpdate();
  };

  /**
   * What is chosen, within the page on show.
   * @param {ReturnType<typeof pageOf>} page
   * @returns {Choice | undefined}
   */
  #choiceIn({ pieces, patches }) {
    const word = Number(this.state.chosen) - 1 - offsetIn(this.state);
    if (!(word in pieces))
      return this.#opened?.state === this.state ? { patch: this.#opened.patch } : undefined;
    // A word in a seam came from the earlier of its patches, which has the words before it too.
    return { word, patch: patches.findIndex(({ start, end }) => start <= word && word < end) };
  }

  /**
   * The first places of a step's n-gram.
   * @param {Step} step
   * @param {Scope} scope
   */
  #placesView(step, scope) {
    const { sentence, opening } = ngramOf(step);
    const request = {
      op: "find",
      corpus: this.state.corpus,
      tokens: scope.kind,
      opening,
      sentence,
      limit: FIRST_PLACES,
    };
    this.#places.follow(request, async (ask) => ({ found: await ask(request), request }));
    return this.#places.view(({ found, request }) => {
      const all =
        found.count > FIRST_PLACES ? placesLink(step, scope, `All ${whole(found.count)} places`) : nothing;
      return placesView(found, request, scope, all);
    });
  }

  render() {
    const { state } = this;
    const { answer } = this.#trace;
    const form = formView(
      [
        pasteField("A sentence: this one, or type or paste your own", answer?.text ?? phraseIn(state)?.text),
        orderField(state.n ?? answer?.trace.n),
        kindField(state, answer),
        submitButton("Trace"),
        reseedButton("Write another", NO_PHRASE),
      ],
      { changes: phraseChanges(state, answer, true) },
    );
    return pageView("trace", [this.#trace], [form, this.#trace.view((shown) => this.#answerView(shown))]);
  }

  /** @param {Answer} answer */
  #answerView({ trace, text, scope }) {
    const [offset, unit] = [offsetIn(this.state), unitOf(scope.kind)];
    const page = pageOf(trace, offset);
    const choice = this.#choiceIn(page);
    const showing = { choice, onChoose: this.#choose, language: scope.language };
    const step = choice?.word === undefined ? undefined : trace.rows[offset + choice.word];
    const scoring = { view: "score", ...phraseState(text, scope), n: trace.n };
    return html`
      <div class="card quilt">
        ${sentenceView(page, showing)}
        <div role="status" class="hint">${step ? stepInWords(step, scope) : `Choose a ${unit} to see the places behind it.`}</div>
        ${step?.count ? this.#placesView(step, scope) : nothing}
      </div>
      ${figuresView({
        [`${capitalised(unit)}s`]: whole(trace.tokens.length),
        Patches: whole(trace.patches.length),
        "Continuity breaks": whole(trace.breaks),
        "Not in the text": whole(trace.rows.filter((row) => !row.known).length),
      })}
      <p>${verdict(trace)} ${respeltView(trace, scope)} ${link(scoring, "Score it")}.</p>
      ${seamsView(trace)}
      <h3>${capitalised(unit)} by ${unit}</h3>
      ${tableView({
        title: "Steps",
        columns: columns(scope, trace.n),
        rows: trace.rows.slice(offset, offset + PAGE),
        all: async () => trace.rows,
        pager: pagerView(offset, PAGE, trace.rows.length),
        stacks: true,
      })}
      ${page.patches.length ? html`<h3>Sewn from</h3>${passagesView(page.patches, showing)}` : nothing}`;
  }
}

/**
 * The part of a long text that one page shows.
 * @param {Trace} trace
 * @param {number} offset
 */
function pageOf({ pieces, patches }, offset) {
  return {
    pieces: pieces.slice(offset, offset + PAGE),
    patches: patches
      .filter(({ start, end }) => end > offset && start < offset + PAGE)
      .map((patch) => ({ ...patch, start: Math.max(0, patch.start - offset), end: patch.end - offset })),
  };
}

/** @param {Step} step */
function continuity({ known, count, continuous }) {
  const lack = known ? "never follows" : "not in the text";
  if (continuous) return count ? "continuous" : lack;
  return count ? "break" : `break, ${lack}`;
}

/**
 * @param {Scope} scope
 * @param {number} n
 * @returns {import("./parts/table.js").Column<Step>[]}
 */
function columns(scope, n) {
  /** @param {Step} step */
  const context = (step) => tokensView(step.context, scope, step.opening);
  return [
    {
      label: "After",
      look: "before bare",
      value: (step) => step.context.join(" "),
      show: (step) =>
        step.continuous || !step.count ? context(step) : html`<span class="stitched">${context(step)}</span>`,
    },
    { label: "At the start", value: (step) => step.opening },
    {
      label: capitalised(unitOf(scope.kind)),
      look: "lead bare",
      value: (step) => step.token,
      show: ({ token, known }) =>
        known && token !== null ? findLink([token], scope) : tokensView([token], scope),
    },
    {
      label: "Probability",
      look: "bare",
      value: (step) => step.probability,
      show: (step) => shareView(step.probability),
    },
    {
      label: "Places",
      look: "number below",
      value: (step) => step.count,
      show: (step) => {
        const text = `${whole(step.count)} of ${whole(step.total)}`;
        return step.count ? placesLink(step, scope, text) : text;
      },
    },
    { label: "Places of the context", value: (step) => step.total },
    {
      label: "Choices",
      look: "number below",
      value: (step) => step.choices,
      show: (step) => (step.choices ? nextLink(step, scope, whole(step.choices), n) : "0"),
    },
    {
      label: "Continuity",
      look: "bare below",
      value: continuity,
      show: (step) =>
        html`<span class=${step.continuous && step.count ? "hint" : "flag"}>${continuity(step)}</span>`,
    },
  ];
}
