/** The Embed view: the widget with the current settings, and the ways to put it in a post. */
import { html, nothing } from "lit";
import { Job } from "../../components/job.js";
import { stateOf } from "../../runtime/address.js";
import { partsOf } from "../../runtime/blend.js";
import { Problem } from "../../runtime/problem.js";
import { steeringOf } from "../../widget/settings.js";
import { isOwn } from "../corpus-id.js";
import { saveFile } from "../exporting.js";
import { entryOf } from "../library.js";
import { visit } from "../navigation.js";
import { View } from "../view.js";
import { choicesView, remember, resumed, steeringFor } from "./choices.js";
import "./disclosure.js";
import { leftOutOf, rememberLeftOut } from "./left-out.js";
import "./preview.js";
import { manuscriptOf, publicationOf, withdraw } from "./publication.js";
import { readyFor } from "./ready.js";
import { folderWay, needsOwnSamples, pasteWay, shelfWays } from "./ways.js";

/** @import { Settings } from "../../widget/types.js" */
/** @import { Manuscript, Publication } from "./publication.js" */
/** @import { Ready } from "./ready.js" */

/** Samples are not made for each letter of a word that is being typed. */
const TYPING_MS = 300;

export default class EmbedView extends View {
  /** @type {Job<Manuscript>} */
  #manuscript = new Job(this);
  /** @type {Set<number>} */
  #leftOut = new Set();
  /** @type {Job<Publication>} */
  #publication = new Job(this);
  /** @type {Job<string>} Its value says what was saved. */
  #download = new Job(this);
  /** @type {Job<Ready>} */
  #ready = new Job(this);
  /** @type {Promise<Ready | undefined> | undefined} */
  #making;
  /** The text and the steering that `#ready` is for. */
  #readyKey = "";
  #corpus = "";

  get #isOwn() {
    return partsOf(this.state.corpus).some(isOwn);
  }

  /** @returns {Settings} */
  get #settings() {
    const { corpus, label = this.#publication.value?.title, theme, controls } = this.state;
    const steering = steeringFor(this.state, this.#isOwn);
    return stateOf({ corpus: !this.#isOwn && corpus, ...steering, label, theme, controls });
  }

  /** The same for a one-paste snippet. What it goes on from is one text, so it states nothing of a blend. */
  get #pasteSettings() {
    return this.#isOwn ? stateOf({ ...this.#settings, weights: null, mix: null }) : this.#settings;
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    super.willUpdate(changed);
    const settings = this.#settings;
    const corpus = this.#isOwn ? this.#publication.value?.id : needsOwnSamples(settings) && settings.corpus;
    const key = JSON.stringify([corpus, steeringOf(settings)]);
    if (key === this.#readyKey) return;
    this.#readyKey = key;
    // No sample outlives the pack or the settings that it was made from.
    this.#ready.value = undefined;
    this.#ready.cancel();
    if (corpus) this.#makeReady(corpus, settings);
  }

  /**
   * @param {string} corpus
   * @param {Settings} settings
   */
  #makeReady(corpus, settings) {
    const { title, language } = entryOf(this.state.corpus) ?? {};
    // The name that one's own text was saved under is private.
    const snippet = { about: this.#isOwn ? { language } : { title, language }, stated: this.#pasteSettings };
    this.#making = this.#ready.run(async ({ signal }) => {
      await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
      return readyFor(corpus, steeringOf(settings), snippet, { signal });
    });
  }

  stateChanged() {
    const { corpus } = this.state;
    if (this.#corpus) remember(this.state);
    else {
      const state = resumed(this.state);
      queueMicrotask(() => visit(state, { replace: true }));
    }
    if (corpus === this.#corpus) return;
    this.#corpus = corpus;
    this.#letGo();
    if (!this.#isOwn) return;
    this.#manuscript.run(async (watch) => {
      const manuscript = await manuscriptOf(corpus, watch);
      if (watch.signal.aborted) withdraw(...manuscript.ids);
      else this.#publish(manuscript, leftOutOf(manuscript));
      return manuscript;
    });
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#letGo();
  }

  #letGo() {
    this.#unpublish();
    withdraw(...(this.#manuscript.value?.ids ?? []));
    this.#manuscript.value = undefined;
    this.#manuscript.cancel();
  }

  #unpublish() {
    if (this.#publication.value) withdraw(this.#publication.value.id);
    for (const job of [this.#publication, this.#download]) {
      job.value = undefined;
      job.cancel();
    }
  }

  /**
   * Until the new pack is made there is nothing to download, so no folder can hold what was left out.
   * @param {Manuscript} manuscript
   * @param {Set<number>} leftOut
   */
  #publish(manuscript, leftOut) {
    this.#unpublish();
    this.#leftOut = leftOut;
    rememberLeftOut(manuscript, leftOut);
    this.#publication.run((watch) => publicationOf(manuscript, leftOut, watch));
  }

  /**
   * @param {Publication} publication
   * @param {string} address
   */
  #save({ pack }, address) {
    const choices = { corpus: this.state.corpus, address, settings: this.#settings };
    const [ready, making] = [this.#ready.value, this.#making];
    this.#download.run(async (watch) => {
      const { replies } = ready ?? (await making) ?? {};
      if (!replies)
        throw new Problem({ message: this.#ready.failure?.message ?? "The settings have changed." });
      const zip = await (await import("./folder.js")).folderZip({ pack, replies }, choices, watch);
      watch.signal.throwIfAborted();
      saveFile("wordquilt.zip", zip, "application/zip");
      return `Saved wordquilt.zip (${(zip.length / 1e6).toFixed(1)} MB).`;
    });
  }

  render() {
    const [manuscript, publication] = [this.#manuscript.value, this.#publication.value];
    const intro = html`<h2>Put this generator in a post</h2>
      <p class="lede">Readers see samples at once, and nothing heavy loads until they press Generate.
        <a href="example.html">See an example post</a>.</p>`;
    const disclosure = manuscript
      ? html`<wq-disclosure .manuscript=${manuscript} .leftOut=${this.#leftOut} .publication=${publication}
          .carried=${this.#ready.value?.card}
          @wq-left-out=${(/** @type {CustomEvent} */ { detail }) => this.#publish(manuscript, detail)}></wq-disclosure>`
      : nothing;
    const job = manuscript ? this.#publication : this.#manuscript;
    const again = html`<button class="button" @click=${job.retry}>Prepare this text</button>`;
    const waiting = job.progress || job.failure ? job.status() : again;
    return html`${intro}${disclosure}${this.#isOwn && !publication ? waiting : this.#widget(publication)}`;
  }

  /** @param {Publication | undefined} publication */
  #widget(publication) {
    const { state } = this;
    const settings = this.#settings;
    const readying = { job: this.#ready, making: this.#making };
    return html`<wq-preview .settings=${{ ...settings, corpus: publication?.id ?? state.corpus }}></wq-preview>
      ${choicesView(state)}
      ${
        publication
          ? html`${pasteWay(state, this.#pasteSettings, readying)}
            ${folderWay(state, settings, this.#download, (address) => this.#save(publication, address))}`
          : shelfWays(settings, readying)
      }`;
  }
}
