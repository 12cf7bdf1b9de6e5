/** The lesson's small texts, and the models of them. They are in the code, so they need no download. */
import { html } from "lit";
import { drafts, engine } from "../../library.js";

/** @import { Watch } from "../../../runtime/types.js" */
/** @import { Continuations } from "../parts/odds.js" */

/** @type {import("../parts/phrases.js").Scope} */
export const SCOPE = { kind: "folded", isPasted: false, language: "en" };

let made = 0;

/** A few sentences, one a line, and the live model of them. */
export class SmallText {
  corpus = `lesson_${++made}`;

  /** @param {string[]} lines */
  constructor(lines) {
    this.lines = lines;
  }

  /**
   * A request that the engine can answer.
   * @param {string} op
   * @param {Record<string, unknown>} options
   */
  request(op, options) {
    drafts.set(this.corpus, { options: { text: this.lines.join("\n"), name: "The text", split: "lines" } });
    return { ...options, op, corpus: this.corpus };
  }

  /**
   * @param {string} op
   * @param {Record<string, unknown>} options
   * @param {Watch} [watch]
   */
  ask(op, options, watch) {
    return engine.ask(this.request(op, options), watch);
  }

  /**
   * What follows some words.
   * @param {string} text
   * @param {Record<string, unknown>} [options]
   * @param {Watch} [watch]
   * @returns {Promise<Continuations>}
   */
  after(text, options, watch) {
    return this.ask("next", { text, ...options }, watch);
  }

  forget() {
    drafts.delete(this.corpus);
    engine.forget(this.corpus);
  }

  /** @param {(line: string, at: number) => unknown} [show] */
  view(show = (line) => line) {
    return html`<ol class="card small-text">${this.lines.map((line, at) => html`<li>${show(line, at)}</li>`)}</ol>`;
  }
}

export const PETS = new SmallText([
  "The cat sat on the mat.",
  "The dog sat on the sofa.",
  "The cat sat in the sun.",
  "The dog chased the cat.",
  "My cat sat by the door.",
  "The cat chased a moth.",
]);

/** Its sentences share runs of one to four words, so copying sets in by degrees. */
export const OUTINGS = new SmallText([
  "Maya took the bus to the beach on Saturday.",
  "Leo took the bus to school in the rain.",
  "Sam took the train to the city with his sister.",
  "We walked to the beach with a bag of chips.",
  "Leo left his bag on the train.",
  "Maya played football in the park after school.",
  "My sister played the drums in the garage all night.",
  "The dog ran round the park with a stolen sandwich.",
]);

/** It starts fair: the pupil puts the bias in. */
export const JOBS = new SmallText([
  "The doctor said he was busy.",
  "The doctor said she was ready.",
  "The nurse said he was late.",
  "The nurse said she was tired.",
]);

/** Each pair shares two or three words. The seam breaks the grammar in three pairs, and holds in the last. */
export const PAIRS = new SmallText([
  "The boy with red boots is late again.",
  "The girls in red boots are dancing outside.",
  "A box of old comics was under my bed.",
  "Those old comics were worth a fortune.",
  "Yesterday Asha and I cooked dinner.",
  "Tomorrow Dad and I will fly to Rome.",
  "We waited at the station for an hour.",
  "She was seen at the station last week.",
]);
