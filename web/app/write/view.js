/** The first screen: one sentence, its patches and their passages, and Generate. */
import { html, nothing } from "lit";
import { passagesView } from "../../components/passages.js";
import { reveal } from "../../components/reveal.js";
import { failureView } from "../../components/status.js";
import { stateOf } from "../../runtime/address.js";
import { isOwn } from "../corpus-id.js";
import { unitOf } from "../format.js";
import { entryOf, sourcesOf } from "../library.js";
import { go, link } from "../navigation.js";
import { pairsView } from "../picker.js";
import { View } from "../view.js";
import "./batch.js";
import { caption } from "./caption.js";
import { clothView } from "./cloth.js";
import { Desk } from "./desk.js";
import { UNFIXED } from "./links.js";
import { settingsIn } from "./requests.js";
import { blendControls, foldedControls, mainControls, remedies, steeringIn } from "./steering.js";

/** @import { Choice } from "../../components/sentence.js" */
/** @import { Changes, State } from "../navigation.js" */

const MOST_PAIRS = 3;

export default class WriteView extends View {
  #desk = new Desk(this);
  /** @type {Choice | undefined} */
  #choice;
  /** The sentence that the choice was made in. */
  #chosenIn = "";
  /** @type {unknown} */
  #lastFailure;

  stateChanged() {
    this.#desk.follow(this.state);
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    super.willUpdate(changed);
    if (this.#desk.isOutdated) this.stateChanged();
    const { sentence, state } = this.#desk.shown ?? {};
    if (sentence?.text === this.#chosenIn) return;
    this.#chosenIn = sentence?.text ?? "";
    // A kept word stays picked, ready for another try.
    const word = state?.keep ? this.#choice?.word : undefined;
    this.#choice = word === undefined ? word : { word, patch: -1 };
  }

  updated() {
    const { failure } = this.#desk.job;
    if (failure !== this.#lastFailure) reveal(this.querySelector("form .failure"));
    this.#lastFailure = failure;
    this.#tellTyped();
  }

  /** The batch and the tabs go by the form, so they are told of what is typed before it is submitted. */
  #tellTyped() {
    /** @type {View} */ (this.querySelector("wq-batch")).requestUpdate();
    this.dispatchEvent(new CustomEvent("wq-typed", { bubbles: true, detail: this.#withForm({}) }));
  }

  /**
   * The address, with what has been typed since.
   * @returns {State}
   */
  #settings = () => {
    return { ...stateOf({ ...this.state, ...this.#withForm({}) }), corpus: this.state.corpus };
  };

  /**
   * Every button goes through this, so that it does what the form shows.
   * @param {Changes} changes
   */
  #withForm(changes) {
    const form = /** @type {HTMLFormElement} */ (this.querySelector("form"));
    return { ...steeringIn(form), ...UNFIXED, ...changes };
  }

  #revealSentence() {
    reveal(this.querySelector(".stage"));
  }

  /** @param {Changes} changes */
  #press(changes) {
    this.#desk.press(this.#withForm(changes));
    this.#revealSentence();
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    this.#press({ keep: null, paragraph: event.submitter?.matches("[data-paragraph]") });
  }

  /**
   * A choice takes effect at once, with the same seed. What is typed waits for a button or Enter.
   * @param {Event} event
   */
  #change({ target }) {
    if (!/^(text|number)$/.test(/** @type {HTMLInputElement} */ (target).type))
      go(this.#withForm({ keep: null }));
  }

  /** @param {Changes} changes */
  #remedy = (changes) => {
    go(this.#withForm(changes));
    this.#revealSentence();
  };

  /** @param {Choice | undefined} choice */
  #choose = (choice) => {
    this.#choice = choice;
    this.requestUpdate();
    this.updateComplete.then(() => reveal(this.querySelector('.passage[aria-expanded="true"]')));
  };

  render() {
    const { state } = this;
    const { shown, earlier, job } = this.#desk;
    const { title, language, tokens } = entryOf(state.corpus) ?? {};
    const unit = unitOf(state.tokens ?? tokens);
    const showing = {
      choice: this.#choice,
      language,
      title: isOwn(state.corpus) ? title : undefined,
      sources: sourcesOf(state.corpus),
      onChoose: this.#choose,
    };
    const patches = shown?.sentence.patches ?? [];
    return html`
      ${clothView(this.#desk, showing, {
        caption: shown && caption(shown, unit, Object.keys(settingsIn(state)).length > 0),
        onKeep: (keep) => this.#press({ keep }),
      })}
      <form novalidate @submit=${this.#submit} @change=${this.#change} @input=${this.#tellTyped}>
        ${mainControls(state)}
        ${job.failure ? failureView(job.failure, { onRetry: job.retry, remedies: remedies(job.failure, this.#remedy) }) : nothing}
        ${blendControls(state)}
        <div @click=${this.#revealSentence}>${pairsView("Try a mash-up:", MOST_PAIRS)}</div>
        ${foldedControls(state)}
      </form>
      ${
        patches.length
          ? html`<h2>Sewn from</h2>
        ${patches.length > 1 ? html`<p class="hint">Stitches mark a seam: the ${unit}s that two passages share.</p>` : nothing}
        ${passagesView(patches, showing)}`
          : nothing
      }
      ${
        earlier.length
          ? html`<h2>Recent</h2>
            <ul class="sentences">${earlier.map((one) => html`<li dir="auto"><span @click=${this.#revealSentence}>${link(one.state, one.sentence.text)}</span></li>`)}</ul>`
          : nothing
      }
      <wq-batch .state=${state} .settings=${this.#settings}></wq-batch>`;
  }
}
