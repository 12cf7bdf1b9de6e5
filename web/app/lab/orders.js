/** Orders: sentences of the unfiltered chain side by side, for several n and several start words. */
import { html, nothing } from "lit";
import { fieldView } from "../fields.js";
import { counted } from "../format.js";
import { go, link, requestFor } from "../navigation.js";
import { View } from "../view.js";
import { formView, kindField, reseedButton, submitButton, textField } from "./parts/controls.js";
import { exampleView } from "./parts/example.js";
import { Inquiry } from "./parts/inquiry.js";
import { pageView } from "./parts/page.js";
import { traceLink, writingScope } from "./parts/phrases.js";
import { downloadView } from "./parts/table.js";

/** @import { Sentence } from "../../runtime/types.js" */
/** @import { Scope } from "./parts/phrases.js" */
/** @typedef {{n: number, examples: Sentence[]}} Sample */
/** @typedef {{columns: Sample[][], starts: string[], scope: Scope}} Answer A column for each start. */

const USUAL_ORDERS = "1-5,50";
/** Its sentences from the default corpus are short enough to compare at a glance. */
const USUAL_SEED = "134";

export default class OrdersView extends View {
  /** @type {Inquiry<Answer>} */
  #samples = new Inquiry(this, (changes) => go(this.#mended(changes)));
  /** @type {string | null} The start that was last asked for, and so the one that a failure is about. */
  #asked = null;

  stateChanged() {
    const { state } = this;
    const starts = startsIn(state);
    const usual = { orders: USUAL_ORDERS, examples: starts.length > 1 ? "1" : "2", seed: USUAL_SEED };
    const { corpus, orders, examples, seed, tokens } = requestFor("stats", { ...usual, ...state });
    const request = { op: "stats", corpus, orders, examples, count: examples || 1, seed, tokens };
    this.#samples.follow({ ...request, starts }, async (ask, watch) => {
      const scope = await writingScope(state, watch);
      const columns = [];
      for (const start of starts.length ? starts : [null]) {
        this.#asked = start;
        columns.push((await ask({ ...request, start })).rows);
      }
      return { columns, starts, scope };
    });
  }

  /**
   * A change to `start` is a change to one of the starts.
   * @param {import("../navigation.js").Changes} changes
   */
  #mended(changes) {
    if (!("start" in changes)) return changes;
    const starts = startsIn(this.state).map((start) => (start === this.#asked ? changes.start : start));
    return { ...changes, start: starts.filter(Boolean).join(", ") };
  }

  render() {
    const { state } = this;
    const form = formView(
      [
        textField("orders", "Orders", state.orders ?? USUAL_ORDERS),
        textField("start", "Start words", state.start, "such as: the, I, but"),
        submitButton("Write"),
        reseedButton("Write others"),
      ],
      {
        folded: [
          kindField(state, this.#samples.answer),
          fieldView("stats", "examples", "Sentences", state.examples),
          fieldView("stats", "seed", "Seed", state.seed ?? USUAL_SEED),
        ],
      },
    );
    return pageView("orders", [this.#samples], [form, this.#samples.view(answerView)]);
  }
}

/** @param {import("../navigation.js").State} state */
function startsIn({ start = "" }) {
  return start.split(/[,，،]/).flatMap((one) => one.trim() || []);
}

/** @param {Answer} answer */
function answerView({ columns, starts, scope }) {
  const orders = columns[0].map(
    ({ n }, row) => html`<section class="order-row">
      <h3>n = ${n}</h3>
      <div>${columns.flatMap((column) => column[row].examples).map((one) => exampleView(one, scope, remarkView(one, scope)))}</div>
    </section>`,
  );
  return html`${orders}
    <p class="hint">Each underline is a patch, and stitches mark the words that two patches share. A seam counts as a
      break only where no passage has the n\u00a0+\u00a01 words that cross it. Every order rolls the same dice, so those that can only copy tend to copy the same sentence.</p>
    <div class="row foot">
      ${link({ view: "sparseness", tokens: scope.kind }, "Measure how often each order copies")}
      ${downloadView({
        title: "Sentences by order",
        rows: columns.flatMap((column, at) =>
          column.flatMap(({ examples }) => examples.map((one) => ({ ...one, start: starts[at] }))),
        ),
        columns: [
          { label: "n", value: (one) => one.n },
          { label: "Start", value: (one) => one.start },
          { label: "Sentence", value: (one) => one.text },
          { label: "Patches", value: (one) => one.patches.length },
          { label: "Continuity breaks", value: (one) => one.breaks },
          { label: "Copy", value: (one) => one.copy },
        ],
      })}
    </div>`;
}

/**
 * @param {Sentence} sentence
 * @param {Scope} scope
 */
function remarkView(sentence, scope) {
  const { copy, breaks, patches } = sentence;
  const place = patches.length === 1 ? html`<bdi>${patches[0].title}</bdi>, ${patches[0].place}` : nothing;
  return html`${copy ? place : `${counted(patches.length, "patch", "patches")}, ${counted(breaks, "break")}`}
    · ${traceLink(sentence, scope, "Trace")}`;
}
