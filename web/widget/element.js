/** `<word-quilt>`: the card, with its sentence and the controls that a reader plays with. */
import { html, nothing } from "lit";
import { copyText } from "../components/clipboard.js";
import { passagesView } from "../components/passages.js";
import { sentenceView } from "../components/sentence.js";
import { progressView } from "../components/status.js";
import { Drawn } from "./drawn.js";
import { Series } from "./series.js";
import { ALL, attributeOf, controlsOf, hasText, isPoem, LOOK, settingsOf, TEXT } from "./settings.js";

/** @import { Choice } from "../components/sentence.js" */
/** @import { Patch, Sentence } from "../runtime/types.js" */
/** @import { Shown } from "./series.js" */
/** @import { Settings, Supply } from "./types.js" */

export class WordQuilt extends Drawn {
  /** @type {Supply} */
  static supplier;

  static observedAttributes = ALL.map(attributeOf);

  #series = new Series(this);
  /** @type {Choice | undefined} */
  #choice;
  /** The text on show. */
  #text = "";
  /** What the last press of Copy or "Go on differently" came to. */
  #remark = "";
  #isDark = false;

  get supplier() {
    return WordQuilt.supplier;
  }

  /**
   * Write and show a new sentence, never a sample. The first call on a page starts Python.
   * @returns {Promise<Sentence | undefined>} Undefined if a later call replaced this one, or if it failed.
   */
  async generate() {
    const sentence = await this.#series.generate(settingsOf(this));
    await this.updateComplete;
    return sentence;
  }

  /**
   * Tell the page of a live sentence, once it is on show.
   * @param {Sentence} detail
   */
  async announce(detail) {
    this.requestUpdate();
    await this.updateComplete;
    this.dispatchEvent(new CustomEvent("sentence", { detail, bubbles: true, composed: true }));
  }

  /**
   * @param {string} name
   * @param {string | null} old
   * @param {string | null} value
   */
  attributeChangedCallback(name, old, value) {
    if (old === value) return;
    if (TEXT.includes(name)) this.refresh();
    if (!LOOK.includes(name)) this.#series.settingsChanged();
    this.requestUpdate();
  }

  /** Go back to the sample, as the text has changed. */
  refresh() {
    this.#series.reset();
  }

  connectedCallback() {
    // Moving the element cancels its jobs, and the card may not have come.
    if (!this.#series.card && !this.#series.shown) this.refresh();
    this.#matchPage();
  }

  /**
   * What was chosen in one sentence, or said of it, goes with it.
   * @param {Settings} settings
   */
  #follow(settings) {
    this.#series.open(settings);
    const text = this.#series.current(settings)?.sentence.pieces.join("") ?? "";
    if (text === this.#text) return;
    this.#text = text;
    this.#remark = "";
    this.#choice = undefined;
    this.inside(".cloth")?.scrollTo(0, 0);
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
    this.#remark = "";
    this.requestUpdate();
    await this.updateComplete;
    // Not scrollIntoView, which would move the post too.
    const [cloth, word] = [this.inside(".cloth"), this.inside(".picked")];
    if (word) cloth?.scrollTo(0, word.offsetTop - (cloth.clientHeight - word.offsetHeight) / 2);
    const [excerpt, mark] = [".excerpt", "mark"].map((part) => this.inside(`[aria-expanded=true] ${part}`));
    if (excerpt && mark) this.inside(".passages")?.scrollTo(0, mark.offsetTop - excerpt.offsetTop - 4);
  }

  /** @param {Settings} [more] */
  #press(more) {
    const about = this.inside("input")?.value.trim();
    return this.#series.next({ ...settingsOf(this), ...(about && { about }), ...more });
  }

  /**
   * Not a form, since a sandboxed frame may not submit one.
   * @param {KeyboardEvent} event
   */
  #type(event) {
    keepInside(event);
    if (event.key === "Enter" && !event.isComposing) this.#press();
  }

  /** @param {string[]} tokens */
  async #keep(tokens) {
    const before = this.#text;
    // The button is about to go, and the keyboard's place would go with it.
    this.inside(".primary")?.focus({ preventScroll: true });
    if (!(await this.#press({ keep: JSON.stringify(tokens) }))) return;
    await this.updateComplete;
    await this.#choose({ word: tokens.length - 1, patch: -1 });
    if (this.#text === before) this.#say("No other way on. Try an earlier word.");
    else if (this.inside(".primary:focus")) this.inside(".keep")?.focus({ preventScroll: true });
  }

  async #copy() {
    const [worked, sentence] = [await copyText(this.#text), this.inside(".sentence")];
    if (!worked && sentence) getSelection()?.selectAllChildren(sentence);
    this.#say(worked ? "Copied" : "It is selected: copy it by hand.");
  }

  /** @param {string} remark */
  #say(remark) {
    this.#remark = remark;
    this.requestUpdate();
  }

  render() {
    const settings = settingsOf(this);
    this.#follow(settings);
    const { label, theme, from } = settings;
    const { card, failure } = this.#series;
    const shown = failure ? undefined : this.#series.current(settings);
    const title = label ?? card?.title ?? (from ? "this page" : shown?.sentence.patches[0]?.title);
    const isDark = theme === "dark" || (theme !== "light" && this.#isDark);
    const controls = controlsOf(settings);
    // The probe inherits the page's colour, and its transition tells us when the page changes theme.
    return html`<i class="probe" @transitionend=${this.#matchPage}></i>
      <div class="quilt ${isDark ? "dark" : ""}" role="group" aria-label="Sentence generator">
        <div class="head">
          <span class="title">${title ? html`Sewn from <bdi>${title}</bdi>` : nothing}</span>
          <span class="name">Wordquilt</span>
        </div>
        ${this.#stage(shown, settings)}
        <p class="unseen" aria-live="polite">${this.#series.shown ? this.#text : ""}</p>
        <div class="asking">
          <button class="button primary" @click=${() => this.#press()}>Generate</button>
          ${
            controls.includes("about") && hasText(settings)
              ? html`<input aria-label="A word or a question" placeholder="Word or question" dir="auto"
                  autocomplete="off" enterkeyhint="go" maxlength="300" @keydown=${this.#type} @keyup=${keepInside} @keypress=${keepInside}>`
              : nothing
          }
        </div>
        <div class="foot">
          ${this.#note(shown, settings)}
          ${controls.includes("copy") ? html`<button class="button quiet copy" ?disabled=${!shown} @click=${this.#copy}>Copy</button>` : nothing}
          <span class="unseen" role="status">${this.#remark}</span>
        </div>
      </div>`;
  }

  /**
   * @param {Shown | undefined} shown
   * @param {Settings} settings
   */
  #stage(shown, settings) {
    const { card, failure, setback, isOpening } = this.#series;
    const showing = {
      choice: this.#choice,
      onChoose: (/** @type {Choice | undefined} */ choice) => this.#choose(choice),
      language: card?.language,
      sources: card?.sources,
      origin: shown?.origin,
    };
    // A page's line numbers would be those of markup that no one sees.
    const place = settings.from && shown?.origin === "live" && { place: "" };
    const patches = /** @type {Patch[]} */ (
      shown?.sentence.patches.map((one) => ({ ...one, ...place })) ?? []
    );
    const { length } = this.#text;
    const size = isPoem(settings) ? "poem" : length > 190 ? "long" : length > 100 ? "medium" : "short";
    const kind = isPoem(settings) ? "poem" : "sentence";
    const invitation = html`<p class="invitation">Press Generate for a ${kind} that no one wrote.</p>`;
    const trouble = failure ?? setback;
    const aside = shown?.note
      ? html`<p class="hint aside" role="status" tabindex="0">${shown.note}</p>`
      : nothing;
    return html`<div class="stage ${size}">
      ${
        failure
          ? nothing
          : html`<div class="cloth">${shown ? sentenceView({ ...shown.sentence, patches }, showing) : isOpening ? nothing : invitation}</div>`
      }
      ${
        patches[this.#choice?.patch ?? -1]
          ? passagesView(patches, showing)
          : trouble
            ? html`<p class="failure" role="alert" tabindex="0">${trouble.message}</p>`
            : aside
      }
    </div>`;
  }

  /**
   * The last line: how the work is going, what can be done with the chosen word, or a hint.
   * @param {Shown | undefined} shown
   * @param {Settings} settings
   */
  #note(shown, settings) {
    const { progress, cancel } = this.#series;
    const onCancel = () => {
      this.inside(".primary")?.focus({ preventScroll: true });
      cancel();
    };
    if (progress) return progressView(progress, onCancel);
    const kept = shown?.sentence.tokens?.slice(0, (this.#choice?.word ?? -1) + 1);
    const canKeep = controlsOf(settings).includes("keep") && hasText(settings) && !isPoem(settings);
    if (canKeep && kept?.length && !this.#remark)
      return html`<button class="button quiet keep" @click=${() => this.#keep(kept)}>Go on differently from here</button>`;
    const sample = shown?.origin === "live" ? "" : shown?.isGeneral ? "A general sample. " : "A sample. ";
    return html`<span class="hint">${this.#remark || (shown ? html`${sample}<span>Choose a word to see its source.</span>` : "")}</span>`;
  }
}

/**
 * A blog's own shortcuts see a key in our box as a key on the widget, and would act on it.
 * @param {Event} event
 */
function keepInside(event) {
  event.stopPropagation();
}
