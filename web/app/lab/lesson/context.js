/** Step 5: the further the model looks back, the fewer its choices, until it can only copy. */
import { html } from "lit";
import { counted, percent } from "../../format.js";
import { exampleView } from "../parts/example.js";
import { Inquiry } from "../parts/inquiry.js";
import { shareView } from "../parts/table.js";
import { Question } from "./question.js";
import { different, ideaView, quoted, Step } from "./step.js";
import { OUTINGS, SCOPE } from "./texts.js";

/** @typedef {{n: number, copies: number, examples: import("../../../runtime/types.js").Sentence[]}} Sample */

const LENGTHS = [1, 2, 3, 4, 5, 6];
/** The seed is fixed, so that a whole class sees the same figures. */
const SAMPLING = { orders: LENGTHS.map((length) => length + 1), count: 200, examples: 20, seed: 1 };
const SHOWN = 3;
const [SHORT, LONG] = ["took the bus to", "Leo took the bus to"];

export class Context extends Step {
  /** @type {Inquiry<Sample[]>} One for each length. */
  #samples = new Inquiry(this);
  #length = 1;

  #onlyCopies = new Question(this, {
    prompt: "What is the shortest context at which the model writes nothing but copies?",
    unit: "words",
    check: async ({ number }, watch) => {
      /** @type {{rows: Sample[]}} */
      const { rows } = await OUTINGS.ask("stats", SAMPLING, watch);
      const shortest = LENGTHS[rows.findIndex(({ copies }) => copies === 1)];
      const copies = rows[LENGTHS.indexOf(number)]?.copies;
      const found =
        copies === 1
          ? "That does give only copies, but a shorter context does too."
          : `At ${number}, copies are ${percent(copies)}, so some sentences are still new.`;
      return {
        isRight: number === shortest,
        why: `From ${counted(shortest, "word")} on, all ${SAMPLING.count} sentences are copies.`,
        hint:
          copies === undefined
            ? "Try each of the numbers above, and watch the bar."
            : `${found} Watch the bar.`,
      };
    },
  });

  #choices = new Question(this, {
    prompt: html`Why? Look in the text. How many different words can follow ${quoted(LONG)}?`,
    unit: "words",
    check: async ({ number }, watch) => {
      const [short, long] = [await OUTINGS.after(SHORT, {}, watch), await OUTINGS.after(LONG, {}, watch)];
      return {
        isRight: number === long.choices,
        why: html`${quoted(SHORT)} has ${counted(short.choices, "choice")}, but ${quoted(LONG)} has
          ${long.choices}: ${quoted(long.rows.map(({ token }) => token))}. With no choice left, the dice do not matter.`,
        hint: html`${number === short.choices ? html`That is right for ${quoted(SHORT)}.` : ""}
          The whole context has to match, ${quoted("Leo")} included. Look only at the one word that comes next.`,
      };
    },
  });

  render() {
    const request = OUTINGS.request("stats", SAMPLING);
    this.#samples.follow(request, async (ask) => (await ask(request)).rows);
    return html`
      <p>So far the model has looked back one word. What it looks back at is its <dfn>context</dfn>.
        Would a longer one make it a better writer? Here is a new text.</p>
      ${OUTINGS.view()}
      <p class="task">Make the context longer, one word at a time. Read what the model writes.</p>
      <div class="lengths" role="group" aria-label="Words of context">${LENGTHS.map((length) => this.#lengthView(length))}</div>
      ${this.#samples.view((samples) => this.#sampleView(samples[LENGTHS.indexOf(this.#length)]))}
      ${this.#onlyCopies.view(() =>
        this.#choices.view(() =>
          ideaView(`A short context gives nonsense, and a long one gives copies. A model that only counts needs
            far more text for each extra word that it looks back.`),
        ),
      )}`;
  }

  /** @param {number} length */
  #lengthView(length) {
    const choose = () => {
      this.#length = length;
      this.requestUpdate();
    };
    return html`<button type="button" class="button" aria-pressed=${length === this.#length} @click=${choose}>${length}</button>`;
  }

  /** @param {Sample} sample */
  #sampleView({ n, copies, examples }) {
    return html`<div role="status">
        <p class="caption">Copies, in ${SAMPLING.count} sentences with ${counted(n - 1, "word")} of context:</p>
        ${shareView(copies)}
      </div>
      ${different(examples)
        .slice(0, SHOWN)
        .map((one) => exampleView(one, SCOPE, one.copy ? "" : "new"))}
      <p class="hint">Each underline is a piece that was copied from one place in the text.</p>`;
  }
}
