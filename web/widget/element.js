/** `<word-quilt>`: a sample at once, and live sentences once the reader asks for one. */
import style from "site:widget-style";
import { html, LitElement, nothing, unsafeCSS } from "lit";
import { Job } from "../components/job.js";
import { passagesView } from "../components/passages.js";
import { sentenceView } from "../components/sentence.js";
import { failureView, progressView } from "../components/status.js";
import { samplesFor } from "./card.js";
import { ALL, attributeOf, settingsOf, TEXT } from "./settings.js";

/** @import { Choice } from "../components/sentence.js" */
/** @import { Sentence } from "../runtime/types.js" */
/** @import { Card, Supply } from "./types.js" */

/** Widgets take turns through the samples, so that two of one text differ. */
let made = 0;

export class WordQuilt extends LitElement {
  static styles = unsafeCSS(style);
  /** @type {Supply} */
  static supplier;

  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: Lit prepares a class, and its styles, in this getter.
    return [...super.observedAttributes, ...ALL.map(attributeOf)];
  }

  /** @type {Job<Card | undefined>} */
  #card = new Job(this);
  /** @type {Job<Sentence>} */
  #writing = new Job(this);
  /** @type {Choice | undefined} */
  #choice;
  #turn = made++;
  /** How many sentences have been written with these settings. */
  #written = 0;
  #isDark = false;
  #needsCard = true;

  get supplier() {
    return WordQuilt.supplier;
  }

  /**
   * Write and show a new sentence. The first call on a page starts Python.
   * @returns {Promise<Sentence | undefined>} Undefined if a later call replaced this one, or if it failed.
   */
  async generate() {
    if (this.isUpdatePending && this.isConnected) this.performUpdate();
    const settings = settingsOf(this);
    // A seed fixes the whole series of sentences, not only one.
    if (/^\d+$/.test(settings.seed ?? "")) settings.seed = `${Number(settings.seed) + this.#written}`;
    if (!this.#writing.value) settings.sample = this.#sample(settings).sample?.pieces.join("");
    const sentence = await this.#writing.run(
      async (watch) => (await this.supplier.write(settings, watch)).sentences[0],
    );
    if (!sentence) return undefined;
    this.#written++;
    this.#choose(undefined);
    await this.updateComplete;
    this.dispatchEvent(new CustomEvent("sentence", { detail: sentence, bubbles: true, composed: true }));
    return sentence;
  }

  /**
   * @param {string} name
   * @param {string | null} old
   * @param {string | null} value
   */
  attributeChangedCallback(name, old, value) {
    if (old === value) return;
    this.#written = 0;
    if (TEXT.includes(name)) this.refresh();
    this.requestUpdate();
  }

  /** Go back to the sample, as the text has changed. */
  refresh() {
    this.#writing.cancel();
    this.#writing.value = this.#card.value = this.#choice = undefined;
    this.#needsCard = true;
  }

  connectedCallback() {
    super.connectedCallback();
    // Moving the element cancels its jobs.
    this.#needsCard ||= !this.#card.value;
    this.#matchPage();
  }

  willUpdate() {
    if (this.#needsCard) this.#card.run(() => this.supplier.card(settingsOf(this)));
    this.#needsCard = false;
  }

  /** Light words mean a dark page, whatever the system's setting is. */
  #matchPage() {
    const { color } = getComputedStyle(this);
    const [first = 0, second = 0] = color.match(/(?<=[( ])[\d.]+/g)?.map(Number) ?? [];
    this.#isDark = color.startsWith("rgb") ? second > 140 : first > (color.startsWith("l") ? 55 : 0.55);
    this.requestUpdate();
  }

  /** @param {Choice | undefined} choice */
  async #choose(choice) {
    this.#choice = choice;
    this.requestUpdate();
    await this.updateComplete;
    // Not scrollIntoView, which would move the post too.
    const [stage, passages, mark] = [".stage", ".passages", "[aria-expanded=true] mark"].map(
      (part) => /** @type {HTMLElement | null} */ (this.renderRoot.querySelector(part)),
    );
    stage?.scrollTo(0, choice ? stage.scrollHeight : 0);
    if (mark)
      passages?.scrollTo(
        0,
        Math.min(mark.offsetTop, mark.offsetTop + mark.offsetHeight + 8 - passages.clientHeight),
      );
  }

  /** @param {import("./types.js").Settings} settings */
  #sample(settings) {
    const { samples, fits } = samplesFor(this.#card.value ?? { samples: [] }, settings);
    return { sample: samples.at(this.#turn % samples.length), fits };
  }

  render() {
    const settings = settingsOf(this);
    const { label, theme, from } = settings;
    const card = this.#card.value;
    const { value: live, progress, failure } = this.#writing;
    const { sample: ready, fits } = this.#sample(settings);
    const sentence = live ?? ready;
    const title = label ?? card?.title ?? (from ? "this page" : sentence?.patches[0]?.title);
    const trouble = failure ?? (live || progress ? undefined : this.#card.failure);
    const isDark = theme === "dark" || (theme !== "light" && this.#isDark);
    const sample = fits ? "A sample. " : "A general sample. ";
    const text = sentence?.pieces.join("") ?? "";
    const size = text.length > 190 ? "long" : text.length > 100 ? "medium" : "short";
    // The probe inherits the page's colour, and its transition tells us when the page changes theme.
    return html`<i class="probe" @transitionend=${this.#matchPage}></i>
      <div class="quilt ${isDark ? "dark" : ""}" role="group" aria-label="Sentence generator">
        <div class="head">
          <span class="title">${title ? html`Sewn from <bdi>${title}</bdi>` : nothing}</span>
          <span>Wordquilt</span>
        </div>
        <div class="stage ${size} ${this.#choice || (trouble && failure) ? "open" : ""}" tabindex=${trouble ? 0 : nothing}>
          ${trouble ? failureView(trouble) : this.#stage(sentence, Boolean(from))}
        </div>
        <p class="unseen" aria-live="polite">${live?.text}</p>
        <div class="foot">
          <button type="button" class="button primary" @click=${this.generate}>Generate</button>
          ${
            progress
              ? progressView(progress)
              : html`<span class="hint">${sentence && !trouble ? `${live ? "" : sample}Choose a word to see its source.` : ""}</span>`
          }
        </div>
      </div>`;
  }

  /**
   * @param {import("./types.js").Sample | undefined} sentence
   * @param {boolean} isFromPage Its line numbers would be those of markup that no one sees.
   */
  #stage(sentence, isFromPage) {
    if (!sentence)
      return this.#card.progress
        ? nothing
        : html`<p class="invitation">Press Generate for a sentence that no one wrote.</p>`;
    const showing = {
      choice: this.#choice,
      onChoose: (/** @type {Choice | undefined} */ choice) => this.#choose(choice),
      language: this.#card.value?.language,
      origin: this.#writing.value ? "live" : "sample",
    };
    const patches = sentence.patches.map((patch) => (isFromPage ? { ...patch, place: "" } : patch));
    return html`${sentenceView(sentence, showing)}${this.#choice && passagesView(patches, showing)}`;
  }
}
