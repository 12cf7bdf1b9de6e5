/** The Embed view: the widget with the current settings, its snippet, and for one's own text its folder. */
import { html, nothing } from "lit";
import { Job } from "../../components/job.js";
import { stateOf } from "../../runtime/address.js";
import { equalShares, partsOf } from "../../runtime/blend.js";
import { isSteered, steeringOf } from "../../widget/settings.js";
import { isOwn } from "../corpus-id.js";
import { copyText, saveFile } from "../exporting.js";
import { valuesOf } from "../fields.js";
import { base } from "../library.js";
import { go, link } from "../navigation.js";
import { View } from "../view.js";
import { blendControls, foldedControls } from "../write/steering.js";
import "./disclosure.js";
import "./preview.js";
import { manuscriptOf, publicationOf, withdraw } from "./publication.js";
import { elementSnippet, iframeSnippet } from "./snippets.js";

/** @import { Settings } from "../../widget/types.js" */
/** @import { Manuscript, Publication } from "./publication.js" */

const USUAL_ADDRESS = "/wordquilt/";
const THEMES = { "": "Automatic", light: "Light", dark: "Dark" };

/** @type {Map<string, Set<number>>} It outlives the view, so that a look at another tab brings nothing back. */
const leftOutOf = new Map();

export default class EmbedView extends View {
  /** @type {Job<Manuscript>} */
  #manuscript = new Job(this);
  /** @type {Set<number>} */
  #leftOut = new Set();
  /** @type {Job<Publication>} */
  #publication = new Job(this);
  /** @type {Job<string>} Its value says what was saved. */
  #download = new Job(this);
  #corpus = "";
  /** @type {{snippet: string, worked: boolean} | undefined} */
  #copied;

  get #needsFolder() {
    return partsOf(this.state.corpus).some(isOwn);
  }

  /** Where the snippet finds `embed.js`. */
  get #home() {
    if (!this.#needsFolder) return base;
    const address = (this.state.folder ?? USUAL_ADDRESS).replace(/\/?$/, "/");
    if (/^(https?:\/|\.{0,2})\//i.test(address)) return address;
    return /^[^/]+\./.test(address) ? `https://${address}` : `/${address}`;
  }

  /** @returns {Settings} */
  get #settings() {
    const { state } = this;
    const steering = steeringOf(state);
    const look = { label: state.label ?? this.#publication.value?.title, theme: state.theme };
    if (!this.#needsFolder) return stateOf({ corpus: state.corpus, ...steering, ...look });
    // The folder has one pack, so a blend's equal shares have to be spelt out.
    const weights = state.weights ?? equalShares(state.corpus).weights;
    return stateOf({ ...steering, weights, ...look });
  }

  stateChanged() {
    const { corpus } = this.state;
    if (corpus === this.#corpus) return;
    this.#corpus = corpus;
    this.#letGo();
    if (!this.#needsFolder) return;
    this.#manuscript.run(async (watch) => {
      const manuscript = await manuscriptOf(corpus, watch);
      if (watch.signal.aborted) withdraw(...manuscript.ids);
      else this.#publish(manuscript, leftOutOf.get(corpus) ?? new Set());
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
    leftOutOf.set(this.#corpus, leftOut);
    this.#publication.run((watch) => publicationOf(manuscript, leftOut, watch));
  }

  /** @param {Event} event */
  #change(event) {
    event.preventDefault();
    go(valuesOf(/** @type {HTMLFormElement} */ (event.currentTarget)), { replace: true });
  }

  /** @param {Publication} publication */
  #save(publication) {
    const choices = { corpus: this.state.corpus, address: this.#home, settings: this.#settings };
    this.#download.run(async (watch) => {
      const zip = await (await import("./folder.js")).folderZip(publication, choices, watch);
      watch.signal.throwIfAborted();
      saveFile("wordquilt.zip", zip, "application/zip");
      return `Saved wordquilt.zip (${(zip.length / 1e6).toFixed(1)} MB).`;
    });
  }

  render() {
    const publication = this.#publication.value;
    const intro = html`<h2>Put this generator in a post</h2>
      <p class="lede">Readers see a sample at once, and nothing heavy loads until they press Generate.
        <a href="example.html">See an example post</a>.</p>`;
    const manuscript = this.#manuscript.value;
    const disclosure = manuscript
      ? html`<wq-disclosure .manuscript=${manuscript} .leftOut=${this.#leftOut} .publication=${publication}
          @wq-left-out=${(/** @type {CustomEvent} */ { detail }) => this.#publish(manuscript, detail)}></wq-disclosure>`
      : nothing;
    const job = manuscript ? this.#publication : this.#manuscript;
    const again = html`<button class="button" @click=${job.retry}>Prepare this text</button>`;
    const waiting = job.progress || job.failure ? job.status() : again;
    return html`${intro}${disclosure}${this.#needsFolder && !publication ? waiting : this.#widget(publication)}`;
  }

  /** @param {Publication | undefined} publication */
  #widget(publication) {
    const settings = this.#settings;
    return html`
      <wq-preview .settings=${{ ...settings, corpus: publication?.id ?? this.state.corpus }}></wq-preview>
      ${this.#controls(settings)}
      ${!publication && isSteered(settings) ? html`<p class="hint">This text’s samples were made in advance. Until a reader presses Generate, the sample may not follow these settings.</p>` : nothing}
      ${publication ? this.#folderSteps(publication) : nothing}
      <h3>${publication ? "3. " : ""}Paste this into your post</h3>
      ${this.#snippet("Snippet", elementSnippet(this.#home, settings))}
      <details class="more">
        <summary>My host allows no scripts</summary>
        ${this.#snippet("Iframe snippet", iframeSnippet(this.#home, settings))}
      </details>
      ${
        publication
          ? nothing
          : html`<p class="hint">To use the post’s own words, put <code>from="article"</code> in place of the
            <code>corpus</code>. For a whole blog, ${link({ view: "add" }, "add your posts")} and come back here.</p>`
      }`;
  }

  /** @param {Settings} settings */
  #controls({ label = "", n = "", contains = "", theme = "" }) {
    return html`<form novalidate @change=${this.#change} @submit=${this.#change}>
      <div class="fields looks">
        <label class="field"><span>Title</span>
          <input name="label" dir="auto" autocomplete="off" placeholder="The text’s own" .value=${label}></label>
        <label class="field"><span>Include a word</span>
          <input name="option-contains" dir="auto" autocomplete="off" .value=${contains}></label>
        <label class="field"><span>Order n</span>
          <input name="n" type="number" min="1" max="100" placeholder="auto" .value=${n === "auto" ? "" : n}></label>
        <label class="field"><span>Colours</span>
          <select name="theme">
            ${Object.entries(THEMES).map(([value, name]) => html`<option value=${value} .selected=${value === theme}>${name}</option>`)}
          </select></label>
      </div>
      ${blendControls(this.state)} ${foldedControls(this.state)}
    </form>`;
  }

  /** @param {Publication} publication */
  #folderSteps(publication) {
    return html`<h3>1. Say where the folder will go</h3>
      <form class="field" @change=${this.#change} @submit=${this.#change}>
        <input name="folder" aria-label="The folder’s address" aria-describedby="folder-hint" autocomplete="off"
          autocapitalize="off" spellcheck="false" .value=${this.#home}>
        <span class="hint" id="folder-hint">A path on your blog, or a whole https:// address if the folder will be on another site.</span>
      </form>
      <h3>2. Download it, unzip it and upload it there</h3>
      <div class="row">
        <button class="button primary" @click=${() => this.#save(publication)}>Download the folder</button>
        <span class="hint" role="status">${this.#download.value ?? "It holds all that the widget needs, and any static host can serve it."}</span>
      </div>
      ${this.#download.status()}`;
  }

  /**
   * @param {string} name
   * @param {string} snippet
   */
  #snippet(name, snippet) {
    /** @param {Event} event */
    const copy = async ({ target }) => {
      this.#copied = { snippet, worked: await copyText(snippet) };
      if (!this.#copied.worked)
        /** @type {Element} */ (target).closest(".snippet")?.querySelector("textarea")?.select();
      this.requestUpdate();
    };
    const outcome = this.#copied?.worked ? "Copied" : "The browser refused. It is selected: copy it by hand.";
    return html`<div class="snippet">
      <textarea readonly rows="4" aria-label=${name} .value=${snippet}></textarea>
      <div class="row">
        <button class="button" @click=${copy}>Copy ${name.toLowerCase()}</button>
        <span class="hint" role="status">${this.#copied?.snippet === snippet ? outcome : ""}</span>
      </div>
    </div>`;
  }
}
