/** Next word in small: a sentence of the six-sentence text, written by hand or by the dice. */
import { html } from "lit";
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
    if (!this.byHand) return this.#dice.view(sentence, [this.#dice.buttons(), again], "");
    return [
      this.#dice.view(sentence, again, "Pick a word from the table."),
      ended ? "" : this.#choicesView(),
    ];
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
