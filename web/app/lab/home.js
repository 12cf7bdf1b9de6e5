/** The lab's front page: what each view shows, and the classic experiments that this shelf can run. */
import { html, nothing } from "lit";
import { entryOf } from "../library.js";
import { link, stateOfTab } from "../navigation.js";
import { View } from "../view.js";
import { GROUPS, PAGES } from "./contents.js";
import { ifOffered } from "./parts/offered.js";

/** @type {[string, {corpus: string, with?: string, [key: string]: unknown}][]} */
const EXPERIMENTS = [
  ["Zipf’s law, on the words of Moby-Dick", { view: "counts", corpus: "moby-dick", n: 1 }],
  ["Spell a new name, letter by letter", { view: "next", corpus: "female-names" }],
  [
    "Continuity breaks in the Brown corpus, beside the table published in 2002",
    { view: "sparseness", corpus: "brown", orders: "2-5" },
  ],
  [
    "English, French, German and Latin, side by side",
    {
      view: "sparseness",
      corpus: "sherlock-holmes",
      with: "tour-du-monde jenny-treibel de-bello-gallico",
      level: true,
    },
  ],
  ["Why smoothing is needed: a score without it", { view: "score", corpus: "moby-dick", smoothing: "mle" }],
  ["How many generated sentences have no verb?", { view: "structure", corpus: "brown" }],
];

export default class LabHome extends View {
  render() {
    const possible = EXPERIMENTS.filter(([, state]) =>
      [state.corpus, ...(state.with?.split(" ") ?? [])].every(entryOf),
    );
    return html`<div class="lab">
      <h2>Inside a language model</h2>
      <p class="about">This model only counts which words follow which, so all of it can be seen, and every
        figure can be checked by hand.</p>
      <div class="card invitation">
        <h3>Start here: how does a machine write?</h3>
        <p>A lesson in eight short steps, from counting six sentences to what a chatbot does. It takes about
          45 minutes, checks your answers, and needs no maths beyond percentages.</p>
        <div class="row">
          ${link(stateOfTab("lesson"), "Open the lesson", { class: "button primary" })}
          <a href="teaching.html">Notes for the teacher</a>
        </div>
      </div>
      <p class="hint">The pages below work on the text chosen above.</p>
      ${GROUPS.map(groupView)}
      ${
        possible.length
          ? html`<h3>Experiments to try</h3>
            <ul class="experiments">${possible.map(([title, state]) => html`<li>${link(state, title)}</li>`)}</ul>`
          : nothing
      }
    </div>`;
  }
}

/** @param {(typeof GROUPS)[number]} group */
function groupView({ title, pages }) {
  const items = pages.map((view) =>
    ifOffered(
      view,
      html`<div><dt>${link({ view }, PAGES[view].title)}</dt><dd>${PAGES[view].about}</dd></div>`,
    ),
  );
  return html`<h3>${title}</h3><dl class="contents">${items}</dl>`;
}
