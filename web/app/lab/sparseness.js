/** Sparseness: breaks and copies by order, beside other texts, and against the size of the text. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { splitTokens } from "../../runtime/address.js";
import { fieldView } from "../fields.js";
import { engine, entries, entryOf } from "../library.js";
import { requestFor } from "../navigation.js";
import { View } from "../view.js";
import {
  formView,
  goWithTyped,
  kindField,
  reseedButton,
  submitButton,
  textField,
  tickField,
} from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { pageView } from "./parts/page.js";
import { writingScope } from "./parts/phrases.js";
import { byOrderView, bySizeView, byTextView } from "./sparseness-figures.js";

/** @import { Request, Watch } from "../../runtime/types.js" */
/** @import { Row, Stats } from "./sparseness-figures.js" */

const USUAL = { orders: "2-6", count: "1000", seed: "1" };
const SIZES = [0.01, 0.03, 0.1, 0.3, 1];
/** With this text, one for each colour of a chart. */
const MOST_OTHERS = 5;

export default class SparsenessView extends View {
  /** @type {Inquiry<{stats: Stats, scope: import("./parts/phrases.js").Scope}>} */
  #byOrder = new Inquiry(this);
  /** @type {Inquiry<Row[]>} */
  #byText = new Inquiry(this);
  /** @type {Inquiry<Row[]>} */
  #bySize = new Inquiry(this);

  get #others() {
    const { corpus, with: listed = "" } = this.state;
    return [...new Set(splitTokens(listed))].filter((id) => id !== corpus).slice(0, MOST_OTHERS);
  }

  /** The three take turns, so that the top of the page fills first. */
  stateChanged() {
    const { state } = this;
    const { corpus, orders, count, seed, tokens } = requestFor("stats", { ...USUAL, ...state });
    const request = { op: "stats", corpus, orders, count, seed, tokens };
    const [others, isLevel] = [this.#others, Boolean(state.level)];
    this.#byOrder.follow(request, async (ask, watch) => ({
      scope: await writingScope(state, watch),
      stats: await ask(request),
    }));
    this.#byText.follow({ ...request, others, isLevel }, async (ask, watch) => {
      await this.#byOrder.answered;
      return others.length ? compared(request, others, isLevel, ask, watch) : [];
    });
    this.#bySize.follow(request, async (ask) => {
      await this.#byOrder.answered;
      await this.#byText.ended;
      return (await ask({ ...request, sizes: SIZES })).rows;
    });
  }

  render() {
    const state = { ...USUAL, ...this.state };
    const { answer } = this.#byOrder;
    const form = formView(
      [textField("orders", "Orders", state.orders), submitButton("Measure"), reseedButton("Another sample")],
      {
        folded: [
          kindField(state, answer),
          fieldView("stats", "count", "Sentences", state.count),
          fieldView("stats", "seed", "Seed", state.seed),
        ],
      },
    );
    const rest =
      answer &&
      html`<h3>Beside other texts</h3>
        ${this.#othersView()} ${this.#byText.view((rows) => (rows.length ? byTextView(rows, answer.scope) : nothing))}
        <h3>Against the size of the text</h3>
        ${this.#bySize.view((rows) => bySizeView(rows, answer.scope))}`;
    return pageView(
      "sparseness",
      [this.#byOrder, this.#byText, this.#bySize],
      [form, this.#byOrder.view(({ stats, scope }) => byOrderView(stats, scope)), rest],
    );
  }

  #othersView() {
    const others = this.#others;
    const rest = entries().filter(({ id }) => id !== this.state.corpus && !others.includes(id));
    /** @param {Event} event */
    const add = ({ target }) =>
      goWithTyped(this, { with: [...others, /** @type {HTMLSelectElement} */ (target).value] });
    const removers = others.map(
      (id) => html`<button type="button" class="button" aria-label="Remove ${titleOf(id)}"
        @click=${() => goWithTyped(this, { with: others.filter((other) => other !== id) })}><bdi>${titleOf(id)}</bdi>&nbsp;×</button>`,
    );
    return html`<div class="row">
        ${removers}
        <select aria-label="Add a text to compare" ?disabled=${others.length >= MOST_OTHERS} @change=${add}>
          <option value="" .selected=${live(true)}>Add a text…</option>
          ${rest.map(({ id, title }) => html`<option value=${id}>${title}</option>`)}
        </select>
      </div>
      ${others.length ? formView(tickField("level", "Cut each to the size of the shortest, for a fair test", this.state.level)) : nothing}`;
  }
}

/**
 * The same request on several corpora, each row named after its own.
 * @param {Request} request
 * @param {string[]} others
 * @param {boolean} isLevel
 * @param {import("./parts/inquiry.js").Ask} ask
 * @param {Watch} watch
 */
async function compared(request, others, isLevel, ask, watch) {
  const corpora = [request.corpus, ...others];
  const lengths = await Promise.all(corpora.map(async (id) => (await engine.open(id, watch)).words));
  /** @type {Row[]} */
  const rows = [];
  for (const [at, corpus] of corpora.entries()) {
    const share = Math.max(0.0001, Number((Math.min(...lengths) / lengths[at]).toPrecision(3)));
    /** @type {Stats} */
    const stats = await ask({ ...request, corpus, sizes: isLevel && share < 1 ? [share] : null });
    rows.push(...stats.rows.map((row) => ({ ...row, text: titleOf(corpus) })));
  }
  return rows;
}

/** @param {string} corpus */
function titleOf(corpus) {
  return entryOf(corpus)?.title ?? corpus;
}
