/** Counts: how many n-grams there are, the commonest, and the rank-frequency plot. */
import { html, nothing } from "lit";
import { percent, whole } from "../format.js";
import { requestFor } from "../navigation.js";
import { View } from "../view.js";
import { chartView } from "./parts/chart.js";
import { formView, kindField, orderField, submitButton, textField } from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { figuresView, pageView } from "./parts/page.js";
import { findLink, scopeOf } from "./parts/phrases.js";
import { numberColumn, offsetIn, pagedDownload, pagerView, tableView } from "./parts/table.js";

/** @typedef {{ngram: string[], count: number}} Ngram */
/** @typedef {{rank: number, count: number}} Rank */
/** @typedef {{n: number, total: number, distinct: number, once: number, matching: number, rows: Ngram[], ranks: Rank[]}} Ngrams */
/** @typedef {{table: Ngrams, request: import("../../runtime/types.js").Request, scope: import("./parts/phrases.js").Scope}} Answer */

const PAGE = 15;

export default class CountsView extends View {
  /** @type {Inquiry<Answer>} */
  #counts = new Inquiry(this);

  stateChanged() {
    const { state } = this;
    const request = { ...requestFor("ngrams", state), top: PAGE, offset: offsetIn(state) };
    this.#counts.follow(request, async (ask) => {
      const table = await ask(request);
      return { table, request, scope: scopeOf(state, table.tokens) };
    });
  }

  render() {
    const { state } = this;
    const { answer } = this.#counts;
    const form = formView(
      [
        textField("phrase", "Only those that include", state.contains, "any word or phrase"),
        orderField(state.n ?? answer?.table.n),
        kindField(state, answer),
        submitButton("Count"),
      ],
      // A control named `contains` would hide the form's own method of that name.
      { changes: ({ phrase, ...values }) => ({ ...values, contains: phrase }) },
    );
    return pageView("counts", [this.#counts], [form, this.#counts.view(answerView)]);
  }
}

/** @param {Answer} answer */
function answerView(answer) {
  const { n, total, distinct, once, ranks } = answer.table;
  if (!total) return html`<p>No sentence of this text is long enough to have a ${n}-gram. Try a lower n.</p>`;
  return html`
    ${figuresView({
      [`${n}-grams in all`]: whole(total),
      "Different ones": whole(distinct),
      [`Seen only once (${percent(once / distinct)})`]: whole(once),
    })}
    <h3>The commonest</h3>
    ${commonestView(answer)}
    ${ranks.length > 1 ? html`<h3>Rank and frequency</h3>${ranksView(ranks)}` : nothing}`;
}

/** @param {Answer} answer */
function commonestView({ table: { n, rows, matching, total }, request, scope }) {
  if (!matching) return html`<p>No ${n}-gram includes “<bdi>${request.contains}</bdi>”.</p>`;
  return tableView({
    title: `Commonest ${n}-grams`,
    rows,
    pager: pagerView(Number(request.offset), PAGE, matching),
    ...pagedDownload(matching, (offset, top) => ({ ...request, offset, top })),
    columns: [
      { label: `${n}-gram`, value: (row) => row.ngram.join(" "), show: (row) => findLink(row.ngram, scope) },
      numberColumn("Count", (row) => row.count),
      numberColumn("Share of all", (row) => row.count / total, percent),
    ],
  });
}

/** @param {Rank[]} ranks */
function ranksView(ranks) {
  return chartView(
    "Every different n-gram, from the commonest to the rarest. Both scales are logarithmic, so Zipf’s law shows as a straight line.",
    {
      form: "line",
      x: { label: "Rank", scale: "log" },
      y: { label: "Count", scale: "log" },
      points: ranks.map(({ rank, count }) => ({ x: rank, y: count })),
    },
    {
      title: "Counts by rank",
      rows: ranks,
      columns: [numberColumn("Rank", (row) => row.rank), numberColumn("Count", (row) => row.count)],
    },
  );
}
