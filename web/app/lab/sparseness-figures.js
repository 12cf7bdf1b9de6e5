/** The tables and charts of the Sparseness view. */
import { html, nothing } from "lit";
import { capitalised, counted, percent, unitOf } from "../format.js";
import { link } from "../navigation.js";
import { chartView } from "./parts/chart.js";
import { numberColumn, tableView } from "./parts/table.js";

/** @import { Scope } from "./parts/phrases.js" */
/** @import { Column } from "./parts/table.js" */
/** @typedef {"words" | "breaks" | "breaks_per_word" | "no_breaks" | "copies"} Figure */
/** @typedef {Record<Figure, number> & {n: number, errors: Record<Figure, number>, text: string, corpus_words: number}} Row */
/** @typedef {{seed: number, count: number, rows: Row[], published: (Record<Figure, number> & {n: number})[]}} Stats */

const ORDER = /** @type {const} */ ({ label: "Order, n", scale: "order" });
const COPIES = /** @type {const} */ ({ label: "Exact copies", scale: "share" });

/**
 * @param {Stats} stats
 * @param {Scope} scope
 */
export function byOrderView(stats, scope) {
  const { rows, count, seed } = stats;
  /** @type {[Figure, string][]} */
  const series = [
    ["no_breaks", "Sentences with no break"],
    ["copies", "Exact copies"],
    ["breaks_per_word", `${capitalised(unitOf(scope.kind))}s that are breaks`],
  ];
  const points = series.flatMap(([figure, name]) => rows.map((row) => pointOf(row, figure, row.n, name)));
  /** @type {Column<Row>} */
  const order = {
    ...numberColumn("n", (row) => row.n),
    show: ({ n }) => link({ view: "orders", orders: n, examples: 6, seed, tokens: scope.kind }, n),
  };
  return html`
    ${chartView("As n grows, continuity breaks die out and copies take over.", { form: "dots", x: ORDER, y: { label: "Share", scale: "share" }, points })}
    ${tableView({ title: "Sparseness by order", rows, columns: [order, ...figureColumns(scope)] })}
    <p class="hint">From ${counted(count, "sentence")} at each order. The ± is one standard error, and so is a chart’s
      upright stroke. A sentence with no break need not be a copy: it can change passages where they share n words or more.</p>
    ${publishedView(stats, scope)}`;
}

/**
 * @param {Row[]} rows
 * @param {Scope} scope
 */
export function byTextView(rows, scope) {
  const points = rows.map((row) => pointOf(row, "copies", row.n, row.text));
  /** @type {Column<Row>} */
  const text = {
    label: "Text",
    look: "name",
    value: (row) => row.text,
    show: (row) => html`<bdi>${row.text}</bdi>`,
  };
  return chartView(
    "The sooner a line rises, the less its text repeats its own phrases.",
    { form: "dots", x: ORDER, y: COPIES, points },
    { title: "Sparseness by text", rows, columns: [text, ...sizedColumns(scope)] },
  );
}

/**
 * @param {Row[]} rows
 * @param {Scope} scope
 */
export function bySizeView(rows, scope) {
  const points = rows.map((row) => pointOf(row, "copies", row.corpus_words, `n = ${row.n}`));
  return chartView(
    "The same model, learnt from a small part of the text up to all of it. More text puts copying off, but slowly.",
    {
      form: "dots",
      x: { label: `${capitalised(unitOf(scope.kind))}s learnt`, scale: "log" },
      y: COPIES,
      points,
    },
    { title: "Sparseness by size", rows, columns: sizedColumns(scope) },
  );
}

/**
 * @param {Stats} stats
 * @param {Scope} scope
 */
function publishedView({ rows, published }, scope) {
  const pairs = published.flatMap((theirs) => {
    const ours = rows.find(({ n }) => n === theirs.n);
    return ours
      ? [
          { ...theirs, from: "Published" },
          { ...ours, from: "Here" },
        ]
      : [];
  });
  if (!pairs.length || scope.kind !== "words") return nothing;
  return html`<h3>Beside the published table</h3>
    <p>O’Connor and Bieniosek measured the Brown corpus in “Random Sentence Generation with n-grams” (2002).
      They ended sentences only at full stops, and theirs are longer, so compare the breaks a word.</p>
    <div class="paired">${tableView({
      title: "Published and measured",
      rows: pairs,
      columns: [
        numberColumn("n", (row) => row.n),
        { label: "Figures", value: (row) => row.from, show: (row) => row.from },
        ...figures(scope)
          .slice(0, -1)
          .map(([figure, label, format]) =>
            numberColumn(label, (/** @type {typeof pairs[0]} */ row) => row[figure], format),
          ),
      ],
    })}</div>`;
}

/**
 * @param {Scope} scope
 * @returns {[Figure, string, (value: number) => string][]}
 */
function figures(scope) {
  const unit = unitOf(scope.kind);
  return [
    ["words", `${capitalised(unit)}s a sentence`, (value) => value.toFixed(1)],
    ["breaks", "Breaks a sentence", (value) => value.toFixed(2)],
    ["breaks_per_word", `Breaks a ${unit}`, (value) => value.toFixed(3)],
    ["no_breaks", "No break", percent],
    ["copies", "Exact copies", percent],
  ];
}

/**
 * Each figure with its standard error, which the CSV has in a column of its own.
 * @param {Scope} scope
 * @returns {Column<Row>[]}
 */
function figureColumns(scope) {
  return figures(scope).flatMap(([figure, label, format]) => {
    /** @param {number} error */
    const margin = (error) => (format === percent ? (100 * error).toFixed(1) : format(error));
    return [
      {
        label,
        look: "number",
        value: (row) => row[figure],
        show: (row) => html`${format(row[figure])} <small>±${margin(row.errors[figure])}</small>`,
      },
      { label: `${label}: standard error`, value: (row) => row.errors[figure] },
    ];
  });
}

/**
 * @param {Scope} scope
 * @returns {Column<Row>[]}
 */
function sizedColumns(scope) {
  return [
    numberColumn(`${capitalised(unitOf(scope.kind))}s learnt`, (row) => row.corpus_words),
    numberColumn("n", (row) => row.n),
    ...figureColumns(scope),
  ];
}

/**
 * @param {Row} row
 * @param {Figure} figure
 * @param {number} x
 * @param {string} series
 */
function pointOf(row, figure, x, series) {
  return { x, y: row[figure], error: row.errors[figure], series };
}
