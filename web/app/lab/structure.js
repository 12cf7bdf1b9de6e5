/** Structure: tags under words, verbs a sentence and tag patterns, generated against real. */
import { html, nothing } from "lit";
import { fieldView } from "../fields.js";
import { percent } from "../format.js";
import { engine, entries } from "../library.js";
import { link, requestFor } from "../navigation.js";
import { View } from "../view.js";
import { chartView } from "./parts/chart.js";
import { choiceField, formView, reseedButton, submitButton, textField } from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { pageView } from "./parts/page.js";
import { findLink, scopeOf, traceLink } from "./parts/phrases.js";
import { numberColumn, tableView } from "./parts/table.js";

/** @import { Scope } from "./parts/phrases.js" */
/** @typedef {import("../../runtime/types.js").Sentence & {tags: string[]}} Tagged */

/**
 * @typedef {object} Shape
 * @property {number | null} n Null for the text's own sentences.
 * @property {boolean} match_tags
 * @property {number} sentences
 * @property {number} no_verb
 * @property {number} one_verb
 * @property {number} several_verbs
 * @property {{tags: string[], count: number, share: number}[]} patterns
 * @property {Tagged[]} examples
 */

const BROWN_TAGS =
  "In Brown, “at” is an article, “nn” a noun, “jj” an adjective, “in” a preposition and “vb” a verb.";
const GUESSED =
  "This text has no tags of its own, so these are from the generator’s tagger. It makes mistakes, so take the figures as estimates.";
const MATCHING =
  "Each word has the tag that it has in its patch. To match on tags is to join two passages only where their shared words are the same parts of speech too.";
const USUAL = { orders: "2-4", count: "500", seed: "1" };

export default class StructureView extends View {
  /** @type {Inquiry<{rows: Shape[], guessed: boolean} | null>} */
  #shapes = new Inquiry(this);

  stateChanged() {
    const request = requestFor("structure", { ...USUAL, ...this.state, tokens: undefined });
    this.#shapes.follow(request, async (ask, watch) => {
      const { tagged, english } = await engine.open(request.corpus, watch);
      return tagged || english ? ask(request) : null;
    });
  }

  render() {
    const state = { ...USUAL, ...this.state };
    const form = formView(
      [textField("orders", "Orders", state.orders), submitButton("Measure"), reseedButton("Another sample")],
      {
        folded: [
          fieldView("structure", "count", "Sentences", state.count),
          fieldView("structure", "length", "Pattern length", this.state.length),
          fieldView("structure", "seed", "Seed", state.seed),
        ],
      },
    );
    const answer = this.#shapes.view((shapes) => (shapes ? this.#answerView(shapes) : untaggedView()));
    return pageView("structure", [this.#shapes], [this.#shapes.answer === null ? nothing : form, answer]);
  }

  /** @param {{rows: Shape[], guessed: boolean}} structure */
  #answerView({ rows: [real, ...generated], guessed }) {
    const n = (generated.find((shape) => String(shape.n) === this.state.n) ?? generated[0]).n;
    const chosen = generated.filter((shape) => shape.n === n);
    const orders = Object.fromEntries(generated.map((shape) => [shape.n, `n = ${shape.n}`]));
    const scope = scopeOf(this.state, "words");
    return html`
      ${guessed ? html`<p class="finding">${GUESSED}</p>` : nothing}
      <h3>Tags under words</h3>
      ${formView(choiceField("n", "Sentences and patterns for", orders, String(n)))}
      ${chosen.flatMap((shape) => shape.examples.map((one) => taggedView(one, nameOf(shape), scope)))}
      <p class="hint">${guessed ? "X is a word that the tagger cannot place." : MATCHING} ${this.state.corpus === "brown" ? BROWN_TAGS : nothing}</p>
      <h3>The commonest tag patterns</h3>
      ${patternsView([real, ...chosen])}
      <h3>Verbs a sentence</h3>
      ${verbsView(real, generated)}`;
  }
}

function untaggedView() {
  const offers = entries()
    .filter((entry) => entry.tagged)
    .map(({ id, title }) =>
      link({ view: "structure", corpus: id }, `Open ${title}`, { class: "button primary" }),
    );
  return html`<div class="card">
    <p>This text has no tags, and Wordquilt can tag only English. The view needs one in which every word has its part of speech, as in
      <span class="tokens">The/DT whale/NN dived/VBD</span>. A file of your own in that form, or in CoNLL-U, will do.</p>
    <div class="row">${offers}</div>
  </div>`;
}

/** @param {Shape} shape */
function nameOf({ n, match_tags }) {
  if (n === null) return "Real sentences";
  return match_tags ? "Matching on tags too" : "Matching on words";
}

/**
 * @param {Tagged} sentence
 * @param {string} name
 * @param {Scope} scope
 */
function taggedView(sentence, name, scope) {
  const words = sentence.tokens.map(
    (token, at) =>
      html`<span>${findLink([token], scope)} <bdi class="tag">${sentence.tags[at]}</bdi></span> `,
  );
  return html`<div class="card example">
    <p class="tagged">${words}</p>
    <p class="hint">${name} · ${traceLink(sentence, scope, "Trace")}</p>
  </div>`;
}

/** @param {Shape[]} shapes */
function patternsView(shapes) {
  const longest = Math.max(...shapes.map(({ patterns }) => patterns.length));
  return tableView({
    title: "Tag patterns",
    rows: Array.from({ length: longest }, (_, rank) => rank),
    columns: shapes.flatMap(({ patterns }, at) => [
      {
        label: nameOf(shapes[at]),
        value: (rank) => patterns[rank]?.tags.join(" "),
        show: (rank) =>
          patterns[rank] &&
          html`<bdi class="tag">${patterns[rank].tags.join(" ")}</bdi> <small>${percent(patterns[rank].share)}</small>`,
      },
      { label: `${nameOf(shapes[at])}: share`, value: (rank) => patterns[rank]?.share },
    ]),
  });
}

/**
 * @param {Shape} real
 * @param {Shape[]} generated
 */
function verbsView(real, generated) {
  const points = generated.flatMap((shape) =>
    [real, shape].map((one) => ({ x: Number(shape.n), y: one.no_verb, series: nameOf(one) })),
  );
  return html`
    ${chartView("The share of sentences with no verb. Auxiliaries count as verbs.", {
      form: "dots",
      x: { label: "Order, n", scale: "order" },
      y: { label: "No verb", scale: "share" },
      points,
    })}
    ${tableView({
      title: "Verbs a sentence",
      rows: [real, ...generated],
      columns: [
        { label: "Sentences", value: nameOf, show: nameOf },
        numberColumn(
          "n",
          (shape) => shape.n,
          (n) => n,
        ),
        numberColumn("No verb", (shape) => shape.no_verb, percent),
        numberColumn("One", (shape) => shape.one_verb, percent),
        numberColumn("Several", (shape) => shape.several_verbs, percent),
        numberColumn("Out of", (shape) => shape.sentences),
      ],
    })}`;
}
