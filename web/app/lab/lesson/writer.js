/** Next word in small: a sentence of the six-sentence text, written by hand or by the dice. */
import { html, nothing } from "lit";
import { Part } from "../../view.js";
import { Dice, extended } from "../parts/dice.js";
import { Inquiry } from "../parts/inquiry.js";
import { keepingFocus } from "../parts/odds.js";
import { oddsView } from "./step.js";
import { PETS, SCOPE } from "./texts.js";

/** @import { Continuations } from "../parts/odds.js" */

/** @type {import("../parts/dice.js").Written} */
const BLANK = { words: [], kind: SCOPE.kind, opening: true, ended: false };

class Writer extends Part {
  static properties = { temperature: { attribute: false }, byHand: { attribute: false } };
  #written = BLANK;
  /** @type {Inquiry<Continuations>} */
  #next = new Inquiry(this);
  /** @type {Inquiry<import("../trace.js").Trace>} */
  #finished = new Inquiry(this);
  #dice = new Dice(this, {
    begin: () => {
      if (this.#written.ended) this.#show(BLANK);
      return this.#request;
    },
    show: (written) => this.#show(written),
  });

  constructor() {
    super();
    this.temperature = 1;
    this.byHand = false;
  }

  get #request() {
    const { temperature } = this;
    return PETS.request("next", { sentence: this.#written.words, opening: true, n: 2, temperature });
  }

  /** @param {import("../parts/dice.js").Written} written */
  #show(written) {
    this.#written = written;
    this.requestUpdate();
  }

  #startAgain() {
    this.#dice.stop();
    this.#show(BLANK);
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("temperature")) this.#startAgain();
  }

  /** @param {import("lit").PropertyValues} changed */
  update(changed) {
    keepingFocus(this, () => super.update(changed));
  }

  render() {
    const { words, ended } = this.#written;
    const again = html`<button type="button" class="button quiet" @click=${this.#startAgain}>Start again</button>`;
    const sentence = { text: words.join(" "), ended, scope: SCOPE };
    const card = this.byHand
      ? this.#dice.view(sentence, again, "Pick a word from the table.")
      : this.#dice.view(sentence, [this.#dice.buttons(), again], "");
    return [card, ended ? this.#verdictView() : this.byHand ? this.#choicesView() : nothing];
  }

  #verdictView() {
    const request = PETS.request("trace", { sentence: this.#written.words, tokens: SCOPE.kind, n: 2 });
    this.#finished.follow(request, (ask) => ask(request));
    return this.#finished.view(
      ({ copy, patches }) =>
        html`<p class="verdict" role="status">${
          copy
            ? `That is a copy of sentence ${patches[0].line}.`
            : "That sentence is new: it is not in the text."
        }</p>`,
    );
  }

  #choicesView() {
    const request = this.#request;
    this.#next.follow(request, (ask) => ask(request));
    return this.#next.view((next) =>
      oddsView(next, { onPick: (token) => this.#show(extended(next, request, token)) }),
    );
  }
}

customElements.define("wq-writer", Writer);
