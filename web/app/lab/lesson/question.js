/** A question that is checked against the live model. A wrong answer gets a hint, and a second one the working. */
import { html, nothing } from "lit";
import { Job } from "../../../components/job.js";
import { numberIn } from "./numbers.js";

/**
 * @typedef {object} Verdict
 * @property {boolean} isRight
 * @property {unknown} why The working, with the answer in it.
 * @property {unknown} hint What to look at again. It does not give the answer away.
 */

/**
 * @typedef {object} Asking
 * @property {unknown} prompt
 * @property {string} [unit] With this the answer is a number, of these.
 * @property {string[]} [choices] With these it is one of them. With neither, it is what the pupil has done above.
 * @property {(given: {number: number, choice: string}, watch: import("../../../runtime/types.js").Watch) => Promise<Verdict>} check
 */

export class Question {
  isRight = false;
  /** @type {Job<void>} */
  #job;
  #misses = 0;
  /** @type {unknown} */
  #feedback;
  #choice = "";
  #asking;
  #host;

  /**
   * @param {import("./step.js").Step} host
   * @param {Asking} asking
   */
  constructor(host, asking) {
    this.#job = new Job(host);
    this.#asking = asking;
    this.#host = host;
    host.questions.push(this);
  }

  /** @param {SubmitEvent} event */
  #submit = (event) => {
    event.preventDefault();
    if (this.isRight) return;
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const { unit, check } = this.#asking;
    const number = numberIn(form.querySelector("input")?.value ?? "", unit === "%");
    const choice = /** @type {HTMLButtonElement | null} */ (event.submitter)?.value ?? "";
    this.#job.run(async (watch) => {
      if (unit && Number.isNaN(number))
        this.#feedback = `Type one ${unit === "%" ? "percentage" : `number of ${unit}`}, such as 12.`;
      else this.#judge(await check({ number, choice }, watch), choice);
      this.#show(form);
    });
  };

  /**
   * @param {Verdict} verdict
   * @param {string} choice
   */
  #judge({ isRight, why, hint }, choice) {
    this.isRight = isRight;
    this.#choice = choice;
    if (isRight) this.#feedback = html`<b>✓ Right.</b> ${why}`;
    else if (++this.#misses === 1) this.#feedback = html`<b>Not yet.</b> ${hint}`;
    else this.#feedback = html`<b>Here is how it goes.</b> ${why} Have another go.`;
  }

  /**
   * A right answer also closes a phone's keyboard, and takes the focus from controls that have done their work.
   * @param {HTMLFormElement} form
   */
  async #show(form) {
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    const feedback = /** @type {HTMLElement} */ (form.querySelector(".feedback"));
    if (this.isRight) feedback.focus({ preventScroll: true });
    feedback.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => unknown} [sequel] What the step goes on with, once the answer is right or the step has its tick. */
  view(sequel) {
    return html`<form class="question" data-right=${this.isRight} novalidate @submit=${this.#submit}>
        <fieldset ?disabled=${this.isRight}>
          <legend>${this.#asking.prompt}</legend>
          <div class="row">${this.#controls()}</div>
        </fieldset>
        ${this.#job.status()}
        <p class="feedback" role="status" tabindex="-1">${this.#feedback}</p>
      </form>
      ${this.isRight || this.#host.isDone ? sequel?.() : nothing}`;
  }

  #controls() {
    const { unit, choices } = this.#asking;
    if (choices) {
      return choices.map(
        (choice) => html`<button class="button pick" value=${choice} aria-pressed=${choice === this.#choice}
          ><span class="tokens">${choice}</span></button>`,
      );
    }
    const box = html`<label><input inputmode="decimal" autocomplete="off" aria-label="Your answer (${unit})"> ${unit}</label>`;
    return html`${unit ? box : nothing}<button class="button primary">Check</button>`;
  }
}
