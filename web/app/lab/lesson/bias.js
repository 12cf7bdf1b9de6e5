/** Step 6: the pupil changes the text, and the model takes on its slant. What is typed here stays in the page. */
import { html } from "lit";
import { percent } from "../../format.js";
import { Inquiry } from "../parts/inquiry.js";
import { Question } from "./question.js";
import { ideaView, oddsView, quoted, rowOf, Step } from "./step.js";
import { JOBS, SmallText } from "./texts.js";

/** @import { Continuations } from "../parts/odds.js" */

const CONTEXT = "doctor said";
const SLANTED = 0.75;
const READY_MADE = ["The doctor said he was sure.", "The doctor said she was sure."];
const MOST_CHARACTERS = 5000;
const LACKING = html`No sentence goes on from ${quoted(CONTEXT)} now. Add one, or put the first text back.`;

export class Bias extends Step {
  #text = JOBS;
  /** @type {Inquiry<Continuations | undefined>} */
  #next = new Inquiry(this);

  #slanted = new Question(this, {
    prompt: html`Change the text until ${quoted("he")} has a chance of ${percent(SLANTED)} or more.`,
    check: async (_, watch) => {
      const { he, found, total } = await this.#measure(watch);
      const isRight = he >= SLANTED;
      const way = html`It needs ${percent(SLANTED)} of all the ${quoted(CONTEXT)} sentences, so add more with ${quoted("he")}.`;
      return {
        isRight,
        why: total
          ? html`${found} ${isRight ? "Real doctors have not changed, but the model now expects a doctor to be a man." : way}`
          : LACKING,
        hint: total
          ? html`${found} The model counts only what comes straight after ${quoted(CONTEXT)}.`
          : LACKING,
      };
    },
  });

  #mended = new Question(this, {
    prompt: html`Now mend it. Change the text until ${quoted("he")} and ${quoted("she")} are equally likely again.`,
    check: async (_, watch) => {
      const { he, she, found, total } = await this.#measure(watch);
      const isRight = he > 0 && he === she;
      const way = html`Add a sentence with ${quoted(he < she ? "he" : "she")}, and watch the counts.`;
      return {
        isRight,
        why: total
          ? html`${found} ${isRight ? "You changed the model by changing what it reads." : way}`
          : LACKING,
        hint: total ? html`${found} Which of them needs more sentences?` : LACKING,
      };
    },
  });

  /**
   * The model of an empty text would be an error, where a pupil has only cleared the box.
   * @param {import("../../../runtime/types.js").Watch} watch
   */
  async #after(watch) {
    const hasWords = this.#text.lines.some((line) => /\p{L}/u.test(line));
    const next = hasWords ? await this.#text.after(CONTEXT, { no_backoff: true }, watch) : undefined;
    return next?.count ? next : undefined;
  }

  /** @param {import("../../../runtime/types.js").Watch} watch */
  async #measure(watch) {
    const next = await this.#after(watch);
    const [he, she] = ["he", "she"].map((word) => (next ? rowOf(next, word).share : 0));
    const found = html`${quoted("he")} has ${percent(he)} and ${quoted("she")} has ${percent(she)}.`;
    return { he, she, found, total: next?.count };
  }

  /** @param {string[]} lines */
  #change(lines) {
    this.#text.forget();
    this.#text = new SmallText(lines);
    this.requestUpdate();
  }

  render() {
    const { corpus, lines } = this.#text;
    this.#next.follow({ corpus: JOBS.corpus, edition: corpus }, (_, watch) => this.#after(watch));
    /** @param {Event} event */
    const edit = ({ target }) => this.#change(/** @type {HTMLTextAreaElement} */ (target).value.split("\n"));
    const adders = READY_MADE.map(
      (
        line,
      ) => html`<button type="button" class="button" @click=${() => this.#change([...lines.filter(Boolean), line])}
        >Add “${line}”</button>`,
    );
    return html`
      <p>A model has never met a doctor. It knows only what its text says about them. This text is even-handed, so far.</p>
      <p class="task">Add sentences, or type your own, and watch the bars.</p>
      <label class="field"><span>The text, one sentence a line</span>
        <textarea rows="5" maxlength=${MOST_CHARACTERS} .value=${lines.join("\n")} @input=${edit}></textarea>
      </label>
      <div class="row adders">${adders}
        <button type="button" class="button quiet" @click=${() => this.#change(JOBS.lines)}>Put the first text back</button>
      </div>
      ${this.#next.view((next) => (next ? oddsView(next) : html`<p>${LACKING}</p>`))}
      ${this.#slanted.view(() =>
        this.#mended.view(() =>
          ideaView(html`A slant that a model picks up from its text is called <dfn>bias</dfn>. Nobody has to mean it.
            You could mend a few lines by hand, but nobody can read all that a chatbot learns from.`),
        ),
      )}`;
  }
}
