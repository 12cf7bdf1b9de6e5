/** Writing by the dice: one roll, or played a word at a time, on the card that shows the sentence so far. */
import { html, nothing } from "lit";
import { Job } from "../../../components/job.js";
import { percent } from "../../format.js";
import { engine } from "../../library.js";
import { tokensView } from "./phrases.js";

/** @import { Request } from "../../../runtime/types.js" */
/** @import { Continuations, Next } from "./odds.js" */
/** @typedef {{words: string[], kind: string, opening: boolean, ended: boolean}} Written */

/**
 * @typedef {object} Writer What the dice write for.
 * @property {() => Request} begin The `next` request to go on from.
 * @property {(written: Written, isFirst: boolean) => void} show
 */

const PAUSE_MS = 650;
/** A cold model can go round in a circle, and a text with no sentences has no end. */
const MOST_PLAYED = 40;

export class Dice {
  /** @type {Job<void>} */
  #job;
  #writer;
  #isPlaying = false;
  /** @type {Next | undefined} */
  #rolled;
  #isCutShort = false;

  /**
   * @param {import("lit").ReactiveControllerHost} host
   * @param {Writer} writer
   */
  constructor(host, writer) {
    this.#job = new Job(host);
    this.#writer = writer;
  }

  /** For when the sentence changes by other means. */
  stop() {
    this.#rolled = undefined;
    this.#isCutShort = false;
    this.#job.cancel();
  }

  /** @param {number} most How many rolls. For a reader who asks for less motion, only the last is shown. */
  #write(most) {
    let request = this.#writer.begin();
    const isAtOnce = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#isPlaying = most > 1;
    this.#job.run(async ({ signal }) => {
      for (let roll = 1; roll <= most; roll++) {
        /** @type {Continuations} */
        const next = await engine.ask({ ...request, top: 0, roll: true }, { signal });
        if (signal.aborted || !next.rolled) return;
        const written = extended(next, request, next.rolled.token);
        const isLast = written.ended || roll === most;
        if (isLast || !isAtOnce) {
          this.#writer.show(written, roll === 1 || isAtOnce);
          this.#rolled = next.rolled;
          this.#isCutShort = roll === MOST_PLAYED && !written.ended;
        }
        if (isLast) return;
        if (!isAtOnce) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
        request = { ...request, text: null, sentence: written.words, opening: written.opening };
      }
    });
  }

  buttons() {
    const isPlaying = this.#isPlaying && Boolean(this.#job.progress);
    return html`
      <button type="button" class="button play" data-playing=${isPlaying}
        @click=${isPlaying ? this.#job.cancel : () => this.#write(MOST_PLAYED)}>${isPlaying ? "Pause" : "Play"}</button>
      <button type="button" class="button" @click=${() => this.#write(1)}>Roll the dice</button>`;
  }

  /**
   * The sentence so far. Its buttons are above it, so that they stay put as it grows.
   * @param {{text: string, ended: boolean, scope: import("./phrases.js").Scope}} sentence
   * @param {unknown} buttons
   * @param {string} invitation What to do, until something has been rolled.
   */
  view({ text, ended, scope }, buttons, invitation) {
    const rolled = this.#rolled;
    return html`<div class="card quilt">
      <div class="row">${buttons}</div>
      <p class="sentence" dir="auto" lang=${scope.language ?? nothing} aria-live="polite"
        >${text}${ended ? nothing : html`<span class="blank"></span>`}</p>
      <div class="hint" role="status">
        ${rolled ? html`The dice gave ${tokensView([rolled.token], scope)}, a chance of ${percent(rolled.probability)}.` : nothing}
        ${this.#isCutShort ? `No end after ${MOST_PLAYED} rolls, so it stopped.` : nothing}
        ${ended ? "The sentence is finished." : rolled ? nothing : invitation}
      </div>
      ${this.#job.failure ? this.#job.status() : nothing}
    </div>`;
  }
}

/**
 * The sentence of a `next` request with one more token, or with its end.
 * @param {Continuations} next
 * @param {Request} request
 * @param {string | null} token
 * @returns {Written}
 */
export function extended({ words, tokens, asked_opening }, request, token) {
  const opening = Boolean(request.opening) || asked_opening || !words.length;
  return { words: token === null ? words : [...words, token], kind: tokens, opening, ended: token === null };
}
