/** The tree of continuations. Each list of branches asks Python for itself when it is opened. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Job } from "../../components/job.js";
import { whole } from "../format.js";
import { engine } from "../library.js";
import { Part } from "../view.js";
import { placesLink, tokensView } from "./parts/phrases.js";

/** @import { Next } from "./parts/odds.js" */
/** @typedef {{corpus: string, context: string[], opening: boolean, scope: import("./parts/phrases.js").Scope}} Fork */

const FIRST_BRANCHES = 4;
const MORE_BRANCHES = 20;

/**
 * @param {Fork} fork
 * @param {number} [ahead] How many levels of the likeliest branch start open.
 */
export function treeView(fork, ahead = 2) {
  return keyed(JSON.stringify(fork), html`<wq-branches .fork=${fork} .ahead=${ahead}></wq-branches>`);
}

class Branches extends Part {
  /** @type {Fork | undefined} */
  fork;
  ahead = 0;
  /** @type {Job<{rows: Next[], choices: number}>} */
  #job = new Job(this);
  /** @type {Set<number>} */
  #opened = new Set();

  connectedCallback() {
    super.connectedCallback();
    if (this.#job.value) return;
    if (this.ahead) this.#opened.add(0);
    this.#list(FIRST_BRANCHES);
  }

  /** @param {number} top */
  #list(top) {
    const { corpus, context, opening, scope } = /** @type {Fork} */ (this.fork);
    const request = {
      op: "next",
      corpus,
      sentence: context,
      opening,
      tokens: scope.kind,
      top,
      no_backoff: true,
    };
    this.#job.run((watch) => engine.ask(request, watch));
  }

  /** @param {number} at */
  #toggle(at) {
    if (!this.#opened.delete(at)) this.#opened.add(at);
    this.requestUpdate();
  }

  render() {
    const { value, failure, progress } = this.#job;
    const { rows = [], choices = 0 } = value ?? {};
    const more = html`<li><button type="button" class="twig hint" @click=${() => this.#list(rows.length + MORE_BRANCHES)}
      >${whole(choices - rows.length)} more…</button></li>`;
    return html`${failure ? this.#job.status() : nothing}
      <ul aria-busy=${Boolean(progress)}>${rows.map((row, at) => this.#branch(row, at))}${choices > rows.length ? more : nothing}</ul>`;
  }

  /**
   * @param {Next} row
   * @param {number} at
   */
  #branch({ token, count }, at) {
    const fork = /** @type {Fork} */ (this.fork);
    const word = tokensView([token], fork.scope);
    const places = html`<span class="hint">${placesLink({ ...fork, token }, fork.scope, `×${whole(count)}`)}</span>`;
    if (token === null) return html`<li><span class="twig">${word}</span> ${places}</li>`;
    const isOpen = this.#opened.has(at);
    const further = { ...fork, context: [...fork.context, token] };
    return html`<li>
      <button type="button" class="twig" aria-expanded=${isOpen} @click=${() => this.#toggle(at)}>${word}</button> ${places}
      ${isOpen ? treeView(further, at ? 0 : Math.max(0, this.ahead - 1)) : nothing}
    </li>`;
  }
}

customElements.define("wq-branches", Branches);
