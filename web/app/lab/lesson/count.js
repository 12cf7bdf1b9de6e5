/** Step 1: count a six-sentence text by hand, and find that the model has done the same. */
import { html, nothing } from "lit";
import { counted } from "../../format.js";
import { Inquiry } from "../parts/inquiry.js";
import { Question } from "./question.js";
import { ideaView, oddsView, quoted, rowOf, Step } from "./step.js";
import { PETS } from "./texts.js";

/** @import { Continuations } from "../parts/odds.js" */

export class Count extends Step {
  /** @type {Inquiry<Continuations>} */
  #next = new Inquiry(this);
  /** @type {Map<string, string>} The words that the pupil has marked, by their places. */
  #marked = new Map();

  #pair = new Question(this, {
    prompt: html`How many times does ${quoted("cat")} come straight after ${quoted("the")}?`,
    unit: "times",
    check: async ({ number }, watch) => {
      const { count, rows } = await PETS.ask("find", { text: "the cat" }, watch);
      const cats = await PETS.ask("find", { text: "cat" }, watch);
      const lines = new Intl.ListFormat("en-GB").format(
        rows.map((/** @type {{line: number}} */ row) => `${row.line}`),
      );
      const tooMany = number === cats.count ? "That is every cat in the text." : "That is too many.";
      return {
        isRight: number === count,
        why: html`The model finds ${quoted("the cat")} ${counted(count, "time")}: in sentences ${lines}.`,
        hint:
          number > count
            ? html`${tooMany} Check the word in front of each one: it has to be ${quoted("the")}.`
            : "There are more. “The” with a capital counts too, and so do the last words of a sentence.",
      };
    },
  });

  #choices = new Question(this, {
    prompt: html`How many <em>different</em> words come straight after ${quoted("the")}?`,
    unit: "words",
    check: async ({ number }, watch) => {
      const next = await PETS.after("the", {}, watch);
      const tooMany =
        number === next.count ? html`That is how often ${quoted("the")} appears.` : "That is too many.";
      return {
        isRight: number === next.choices,
        why: `There are ${next.choices}: ${next.rows.map(({ token }) => token).join(", ")}.`,
        hint:
          number > next.choices
            ? html`${tooMany} Count each word once: ${quoted("cat")} is one word, though it comes ${rowOf(next, "cat").count} times.`
            : "There are more. Most sentences have a second “the”, near the end.",
      };
    },
  });

  render() {
    const request = PETS.request("next", { text: "the" });
    this.#next.follow(request, (ask) => ask(request));
    return html`
      <p>A language model guesses the next word. This one learns how from just six sentences, by counting. You go first.</p>
      <p class="task">Tap every word that comes straight after ${quoted("the")} or ${quoted("The")}.</p>
      ${PETS.view((line, at) => line.split(" ").map((word, place) => this.#wordView(word, `${at} ${place}`)))}
      <p class="tally" role="status">${this.#tallyView()}</p>
      ${this.#pair.view(() =>
        this.#choices.view(() => [
          this.#next.view((next) => oddsView(next)),
          ideaView(html`That is the model’s own tally. It makes one for every word, and knows nothing else.
            Learning from a text is called <dfn>training</dfn>.`),
        ]),
      )}`;
  }

  /**
   * @param {string} word
   * @param {string} place
   */
  #wordView(word, place) {
    const toggle = () => {
      if (!this.#marked.delete(place)) this.#marked.set(place, word.replace(".", "").toLowerCase());
      this.requestUpdate();
    };
    return html`<button type="button" aria-pressed=${this.#marked.has(place)} @click=${toggle}>${word}</button>`;
  }

  #tallyView() {
    const words = [...this.#marked.values()];
    /** @param {string} word */
    const times = (word) => words.filter((one) => one === word).length;
    const marks = [...new Set(words)].map((word) => html`<span>${quoted(word)}&nbsp;×${times(word)}</span> `);
    const next = this.#next.answer;
    const stray = next && words.find((word) => times(word) > rowOf(next, word).count);
    const remark = stray
      ? html`Look again at ${quoted(stray)}: is ${quoted("the")} just in front? Tap a word again to let it go.`
      : words.length === next?.count
        ? "✓ The model’s tally is the same."
        : nothing;
    return html`<span class="hint">Your tally: ${words.length ? nothing : "nothing yet"}</span> ${marks}
      <span class="remark">${remark}</span>`;
  }
}
