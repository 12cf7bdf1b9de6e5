/** Poems: choose a form, keep the lines that you like, and have the others written again. */
import { html, nothing } from "lit";
import { copyText } from "../../components/clipboard.js";
import { Job } from "../../components/job.js";
import { reveal } from "../../components/reveal.js";
import { legendView } from "../../components/sentence.js";
import { failureView } from "../../components/status.js";
import { entryOf, sourcesOf } from "../library.js";
import { go, requestFor } from "../navigation.js";
import { View } from "../view.js";
import { randomSeed } from "../write/requests.js";
import "../write/share.js";
import { blendControls, remedies, steeringIn } from "../write/steering.js";
import { barView, formsView } from "./controls.js";
import { formOf, graftsOf, linkTo, recentLines, written } from "./requests.js";
import { editedView, sourcesView, versesView, withGaps } from "./verses.js";

/** @import { Changes } from "../navigation.js" */
/** @import { Written } from "./requests.js" */

export default class PoemView extends View {
  /** @type {Job<Written>} */
  #job = new Job(this);
  /** @type {Written | undefined} The poem that the ticks, the pick and the news are about. */
  #shown;
  /** @type {Set<number>} */
  #kept = new Set();
  /** @type {import("./verses.js").Pick | undefined} */
  #pick;
  #news = "";
  /** @type {unknown} */
  #lastFailure;

  get #lacksWord() {
    return this.state.form === "acrostic" && !this.state.acrostic;
  }

  stateChanged() {
    const { state } = this;
    const before = this.#job.value?.state;
    if (before && (before.corpus !== state.corpus || formOf(before) !== formOf(state)))
      this.#job.value = undefined;
    if (this.#lacksWord) {
      this.#job.value = undefined;
      this.#job.cancel();
    } else if (state.seed || state.lines) {
      this.#job.run((watch) => written(state, watch));
    } else {
      // The address must say which poem this is, but cannot change while the page is being drawn.
      queueMicrotask(() => go({ seed: randomSeed() }, { replace: true }));
    }
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    super.willUpdate(changed);
    const { value } = this.#job;
    if (value && value.title !== entryOf(value.state.corpus)?.title) {
      // Its text has been renamed or deleted, perhaps in another tab.
      this.#job.value = undefined;
      this.stateChanged();
    }
    if (this.#job.value === this.#shown) return;
    this.#shown = this.#job.value;
    const asked = this.#shown && requestFor("poem", this.#shown.state);
    const lines = /** @type {string[]} */ (asked?.keep_lines ?? []);
    this.#kept = new Set(lines.flatMap((text, number) => (text ? number : [])));
    this.#pick = undefined;
    this.#news = "";
  }

  updated() {
    const { failure } = this.#job;
    if (failure !== this.#lastFailure) reveal(this.querySelector("form .failure"));
    this.#lastFailure = failure;
  }

  /**
   * Write again, as the form now shows. Ticked lines stay, unless the poem is to have another shape.
   * @param {Changes} [changes]
   */
  #write = (changes) => {
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
    /** @type {Changes} */
    const asked = { acrostic: null, ...steeringIn(form), ...changes };
    const { poem, state } = this.#shown ?? {};
    const isAlike = poem?.form === asked.form && (state?.acrostic ?? "") === (asked.acrostic ?? "");
    const lines = isAlike && this.#kept.size ? (poem?.lines ?? []) : [];
    const texts = lines.map(({ text }) => text);
    go({
      keep_lines: texts.map((text, number) => (this.#kept.has(number) ? text : "")),
      // Few lines may fit those that are kept, and the best of them would come back.
      unlike: texts.filter((_, number) => !this.#kept.has(number)),
      grafts: graftsOf(lines.filter((_, number) => this.#kept.has(number))),
      recent: this.#shown && state?.corpus === this.state.corpus ? recentLines(this.#shown) : null,
      lines: null,
      seed: randomSeed(),
      ...asked,
    });
  };

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    this.#write();
  }

  /**
   * A form or a share takes effect at once. What is typed waits for Generate or Enter.
   * @param {Event} event
   */
  #change({ target }) {
    const { type, value } = /** @type {HTMLInputElement} */ (target);
    if (type === "range") this.#write();
    if (type === "radio") this.#write(value === "acrostic" ? {} : { acrostic: null });
  }

  /**
   * @param {number} line
   * @param {boolean} isKept
   */
  #keep = (line, isKept) => {
    this.#kept[isKept ? "add" : "delete"](line);
    this.requestUpdate();
  };

  /** @param {import("./verses.js").Pick} [pick] */
  #choose = (pick) => {
    this.#pick = pick;
    this.requestUpdate();
  };

  /** @param {Written} shown */
  async #copy({ poem }) {
    const lines = withGaps(poem).map(({ text }) => text);
    this.#news = (await copyText(lines.join("\n"))) ? "Copied" : "The browser refused to copy.";
    this.requestUpdate();
  }

  render() {
    const { state } = this;
    const { failure, retry } = this.#job;
    const poem = this.#shown?.poem;
    const { language } = entryOf(state.corpus) ?? {};
    const reading = { language, sources: sourcesOf(state.corpus), pick: this.#pick, onPick: this.#choose };
    return html`
      <form novalidate @submit=${this.#submit} @change=${this.#change}>
        ${formsView(state)}
        ${failure ? failureView(failure, { onRetry: retry, remedies: remedies(failure, this.#write) }) : nothing}
        ${this.#cloth(reading)} ${barView(state, this.#job)}
        ${blendControls(state)}
      </form>
      ${
        poem
          ? html`<h2>Sewn from</h2>
            <p class="hint">Stitches mark a seam: the words that two passages share.</p>
            ${sourcesView(poem, reading)}`
          : nothing
      }`;
  }

  /** @param {import("./verses.js").Reading} reading */
  #cloth(reading) {
    const shown = this.#shown;
    return html`<section class="cloth ${this.#job.failure ? "stale" : ""}" aria-label="The poem">
      ${shown ? editedView(shown.poem) : nothing}
      <div class="stage">
        ${shown ? versesView(shown.poem, reading, { kept: this.#kept, onKeep: this.#keep }) : this.#absence()}
      </div>
      <p class="unseen" aria-live="polite">${shown?.poem.text}</p>
      ${shown && reading.sources ? legendView(reading.sources) : nothing}
      <div class="hem">
        <span class="hint">${shown && this.#advice(shown)}</span>
        ${shown ? this.#actions(shown) : nothing}
      </div>
    </section>`;
  }

  #absence() {
    if (this.#job.progress) return nothing;
    const why = this.#job.failure ? "No poem yet. The note above says why." : "Press Generate for a poem.";
    return html`<p class="absence">${this.#lacksWord ? "Type a word above, and each letter will open a line." : why}</p>`;
  }

  /** @param {Written} shown */
  #advice({ poem }) {
    if (!this.#kept.size) return "Tick a line to keep it.";
    if (this.#kept.size === poem.lines.length)
      return "Every line is kept. Untick one to have it written again.";
    return "Generate keeps the ticked lines, and writes the others again.";
  }

  /** @param {Written} shown */
  #actions(shown) {
    const { poem, state } = shown;
    if (!poem.lines.every(({ possible }) => possible)) return nothing; // a picture would have no warning
    const heading = `${poem.form === "acrostic" ? "An" : "A"} ${poem.form}`;
    const work = { lines: withGaps(poem), corpus: state.corpus, link: linkTo(shown), heading };
    return html`<div class="poem-actions">
      <span class="hint" role="status">${this.#news}</span>
      <button type="button" class="button quiet" @click=${() => this.#copy(shown)}>Copy</button>
      <wq-share .work=${work}></wq-share>
    </div>`;
  }
}
