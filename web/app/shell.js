/** The frame of every page: the name, the tabs, the choice of text, the current view and the credits. */
import { html, nothing } from "lit";
import { Job } from "../components/job.js";
import { partsOf } from "../runtime/blend.js";
import { Problem } from "../runtime/problem.js";
import { entryOf } from "./library.js";
import { currentState, keyOf, link, onNavigate, stateOfTab, wordsWereWithheld } from "./navigation.js";
import { creditsView, pickerView } from "./picker.js";
import { saved } from "./store.js";
import { Part } from "./view.js";
import { views } from "./views.js";

/** @import { View } from "./view.js" */

const WITHHELD = html`<strong>This link came without its words,</strong> so the page below is not about them.
  Addresses leave out what was pasted, and the words of one’s own texts.
  Type them again here, or get a link with the words from the page where this one was made.`;

export class Shell extends Part {
  /** @type {Job<View>} */
  #view = new Job(this);
  #name = "";
  #hasMoved = false;
  /** @type {Map<string, View>} The views that were left, with their answers, folds and half-typed words. */
  #kept = new Map();
  /** @type {import("./navigation.js").Changes} What the Write view's form says, submitted or not. */
  #typed = {};

  constructor() {
    super();
    onNavigate(() => this.requestUpdate());
    this.addEventListener("wq-typed", (event) => {
      this.#typed = /** @type {CustomEvent} */ (event).detail;
      this.requestUpdate();
    });
  }

  willUpdate() {
    const state = currentState();
    const name = state.view && Object.hasOwn(views, state.view) ? state.view : "write";
    if (name !== this.#name) this.#open(name);
    if (this.#view.value) this.#view.value.state = state;
  }

  /** @param {string} name */
  #open(name) {
    this.#hasMoved = Boolean(this.#name);
    if (this.#hasMoved) scrollTo(0, 0);
    if (this.#view.value && views[this.#name].isKept) this.#kept.set(this.#name, this.#view.value);
    if (!views[name].isKept) this.#kept.clear();
    this.#name = name;
    this.#view.value = undefined;
    document.title = name === "write" ? "Wordquilt" : `${views[name].title} · Wordquilt`;
    this.#view.run(async () => {
      const kept = this.#kept.get(name);
      if (kept && keyOf(kept.state) === keyOf(currentState())) return kept;
      const { default: Element } = await views[name].load().catch(() => {
        throw new Problem({ message: "Could not download this page. Check your connection, and reload." });
      });
      if (!customElements.get(`wq-view-${name}`))
        customElements.define(`wq-view-${name}`, class extends Element {});
      return /** @type {View} */ (document.createElement(`wq-view-${name}`));
    });
  }

  updated() {
    // The link that led here may be gone, and the keyboard's place with it.
    const hasLostFocus = this.#hasMoved && document.activeElement === document.body;
    if (hasLostFocus && this.#view.progress) this.querySelector("main")?.focus({ preventScroll: true });
  }

  render() {
    const state = currentState();
    const { under = this.#name, hidesPicker } = views[this.#name];
    const tabs = Object.entries(views).filter(([, view]) => !view.under);
    const credited = hidesPicker ? [] : partsOf(state.corpus).flatMap((id) => entryOf(id) ?? []);
    return html`
      <header class="page masthead">
        <h1>${link({}, "Wordquilt")}</h1>
        <nav aria-label="Main">${tabs.map(([name, { title }]) => this.#tab(name, title, name === under))}</nav>
      </header>
      <main class="page" tabindex="-1">
        ${saved.warning ? html`<p class="failure" role="alert">${saved.warning}</p>` : nothing}
        ${wordsWereWithheld() ? html`<p class="card withheld" role="status">${WITHHELD}</p>` : nothing}
        ${
          this.#name === "write"
            ? html`<p class="lede">New sentences, sewn from patches of a real text. Choose a word to see its source.</p>`
            : nothing
        }
        ${hidesPicker ? nothing : html`<div class="row choosing">${pickerView(state)} ${link({ view: "add" }, "Use your own text")}</div>`}
        ${this.#view.value ?? this.#view.status()}
      </main>
      <footer class="page">
        ${credited.map((entry) => entry.licence && html`<p><cite>${entry.title}</cite> · ${creditsView(entry)}</p>`)}
        <p>Everything runs in your browser, and nothing is uploaded. <a href="notices.txt">Licences</a></p>
      </footer>`;
  }

  /**
   * @param {string} name
   * @param {string} title
   * @param {boolean} isCurrent
   */
  #tab(name, title, isCurrent) {
    const isCarried = views[name].takesSettings && this.#name === "write";
    const state = isCarried
      ? { ...currentState(), ...this.#typed, view: name }
      : stateOfTab(name === "write" ? null : name);
    return link(state, title, { isCurrent });
  }
}
