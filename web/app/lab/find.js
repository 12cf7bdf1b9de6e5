/** Concordance: every place of a phrase, and where in the text they fall. */
import { html, nothing } from "lit";
import { counted, percent } from "../format.js";
import { engine } from "../library.js";
import { link, requestFor } from "../navigation.js";
import { View } from "../view.js";
import { chartView } from "./parts/chart.js";
import { formView, kindField, phraseChanges, submitButton, textField } from "./parts/controls.js";
import { Inquiry } from "./parts/inquiry.js";
import { pageView } from "./parts/page.js";
import { findLink, nextLink, phraseIn, phraseState, scopeOf, tokensView, typed } from "./parts/phrases.js";
import { placesView } from "./parts/places.js";
import { numberColumn, offsetIn, pagerView, tableView } from "./parts/table.js";

/** @import { Request, Watch } from "../../runtime/types.js" */
/** @typedef {{ngram: string[], count: number}} Match */
/** @typedef {import("./parts/places.js").Concordance & {opening: boolean, closing: boolean, has_stars: boolean, distinct: number, matches: Match[]}} Concordance */
/** @typedef {{found: Concordance, request: Request, text: string, tokens?: string[], scope: import("./parts/phrases.js").Scope}} Answer */

const PAGE = 15;

export default class FindView extends View {
  /** @type {Inquiry<Answer>} */
  #find = new Inquiry(this);

  stateChanged() {
    const { state } = this;
    const { text, sentence, ...settings } = requestFor("find", state);
    const [given, offset] = [phraseIn(state), offsetIn(state)];
    this.#find.follow({ ...settings, given, offset }, async (ask, watch) => {
      const phrase = given ?? { sentence: await commonPhrase(settings, watch) };
      const request = { ...settings, ...phrase, limit: PAGE, offset };
      const found = await ask(request);
      const shown = { text: phrase.text ?? typed(found.phrase, found.tokens), tokens: phrase.sentence };
      return { found, request, ...shown, scope: scopeOf(state, found.tokens) };
    });
  }

  render() {
    const { state } = this;
    const { answer } = this.#find;
    const changes = phraseChanges(state, answer);
    const form = formView(
      [
        textField("phrase", "Word or phrase", phraseIn(state)?.text ?? answer?.text, "such as: the * whal*"),
        kindField(state, answer),
        submitButton("Find"),
      ],
      { changes: (values) => ({ ...changes(values), opening: null, closing: null }) },
    );
    return pageView("find", [this.#find], [form, this.#find.view(answerView)]);
  }
}

/**
 * The commonest three tokens, or else the commonest one.
 * @param {Request} settings
 * @param {Watch} watch
 * @returns {Promise<string[]>}
 */
async function commonPhrase({ corpus, tokens }, watch) {
  /** @param {number} n */
  const commonest = async (n) =>
    (await engine.ask({ op: "ngrams", corpus, tokens, n, top: 1 }, watch)).rows[0]?.ngram;
  return (await commonest(3)) ?? (await commonest(1)) ?? [];
}

/** @param {Answer} answer */
function answerView({ found, request, scope }) {
  const { phrase, opening, closing, count, suggestions, has_stars } = found;
  const words = tokensView(closing ? [...phrase, null] : phrase, scope, opening);
  if (!count) {
    const near = suggestions.map((word, i) => html`${i ? " or " : " Try "}“${findLink([word], scope)}”`);
    const tracing = link({ view: "trace", ...phraseState(phrase, scope), n: 2 }, "See which parts of it do");
    return html`<p class="finding">${words} stands nowhere in this text.${near.length ? html`${near}.` : nothing}
      ${phrase.length > 1 && !has_stars ? html`${tracing}.` : nothing}</p>`;
  }
  return html`
    <p class="finding">${words} stands in <strong>${counted(count, "place")}</strong>.
      ${has_stars ? nothing : nextLink({ context: phrase, opening }, scope, "What comes next?")}</p>
    ${placesView(found, request, scope, pagerView(Number(request.offset), PAGE, count))}
    ${has_stars ? matchesView(found, scope) : nothing}
    <h3>Where it falls</h3>
    ${spreadView(found.spread)}`;
}

/**
 * @param {Concordance} found
 * @param {Answer["scope"]} scope
 */
function matchesView({ matches, distinct }, scope) {
  return html`<h3>What it stands for</h3>
    ${distinct > matches.length ? html`<p class="hint">The commonest of ${counted(distinct, "phrase")}.</p>` : nothing}
    ${tableView({
      title: "Matches",
      rows: matches,
      columns: [
        { label: "Phrase", value: (row) => row.ngram.join(" "), show: (row) => findLink(row.ngram, scope) },
        numberColumn("Places", (row) => row.count),
      ],
    })}`;
}

/** @param {number[]} spread */
function spreadView(spread) {
  const points = spread.map((y, i) => ({ x: i / spread.length, until: (i + 1) / spread.length, y }));
  return chartView(
    `The text in ${spread.length} equal parts, from its start to its end.`,
    { form: "bars", x: { label: "Way through the text", scale: "share" }, y: { label: "Places" }, points },
    {
      title: "Places in each part",
      rows: points,
      columns: [
        numberColumn("From", (row) => row.x, percent),
        numberColumn("To", (row) => row.until, percent),
        numberColumn("Places", (row) => row.y),
      ],
    },
  );
}
