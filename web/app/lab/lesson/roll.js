/** Step 3: the model chooses by chance, so a sample is near its probabilities and seldom on them. */
import { html } from "lit";
import { Job } from "../../../components/job.js";
import { counted, percent, rounded } from "../../format.js";
import { Inquiry } from "../parts/inquiry.js";
import { numberColumn } from "../parts/table.js";
import { Question } from "./question.js";
import { ideaView, isPercent, oddsView, quoted, rowOf, Step } from "./step.js";
import { PETS } from "./texts.js";
import "./writer.js";

const MANY = 50;

export class Roll extends Step {
  /** @type {Inquiry<import("../parts/odds.js").Continuations>} */
  #next = new Inquiry(this);
  /** @type {Job<(string | null | undefined)[]>} The last throw of many dice. */
  #rolls = new Job(this);

  #expected = new Question(this, {
    prompt: html`On average, how many of ${MANY} rolls will give ${quoted("dog")}?`,
    unit: "rolls",
    check: async ({ number }, watch) => {
      const { share } = rowOf(await PETS.after("the", {}, watch), "dog");
      const slip = isPercent(number, share)
        ? `That would be right for 100 rolls.`
        : "Your own rolls may have been lucky or unlucky.";
      return {
        isRight: Math.abs(number - MANY * share) < 0.5,
        why: `${percent(share)} of ${MANY} is ${rounded(MANY * share)}. Real rolls usually come close to that, but seldom hit it exactly.`,
        hint: html`${slip} Find the probability of ${quoted("dog")} in the table, and take that percentage of ${MANY}.`,
      };
    },
  });

  #afterLuck = new Question(this, {
    prompt: html`Suppose that three rolls in a row give ${quoted("cat")}. What is the chance that the next one does too?`,
    unit: "%",
    check: async ({ number }, watch) => {
      const { share } = rowOf(await PETS.after("the", {}, watch), "cat");
      return {
        isRight: isPercent(number, share),
        why: `It is still ${percent(share)}. Rolling never changes the counts, so the dice have no memory.`,
        hint: "It can feel as if luck should change. But roll again and watch the bars: do they move?",
      };
    },
  });

  #roll() {
    this.#rolls.run(async ({ signal }) => {
      const rolling = Array.from({ length: MANY }, () =>
        PETS.after("the", { top: 0, roll: true }, { signal }),
      );
      return (await Promise.all(rolling)).map(({ rolled }) => rolled?.token);
    });
  }

  render() {
    const request = PETS.request("next", { text: "the" });
    this.#next.follow(request, (ask) => ask(request));
    const { value: rolls = [], failure } = this.#rolls;
    /** @param {string | null} word */
    const times = (word) => rolls.filter((one) => one === word).length;
    return html`
      <p>If the model always took its favourite word, it would always write the same thing. So it rolls loaded dice:
        the longer a word’s bar, the more often that word comes up.</p>
      <p class="task">Roll a few times, and watch the last column.</p>
      ${this.#next.view((next) => oddsView(next, { last: numberColumn("Rolled", (row) => times(row.token)) }))}
      <div class="row">
        <button type="button" class="button" @click=${this.#roll}>Roll ${MANY} times</button>
        <span class="hint" role="status">${rolls.length ? html`${quoted("dog")} came up ${counted(times("dog"), "time")}.` : ""}</span>
      </div>
      ${failure && this.#rolls.status()}
      ${this.#expected.view(() =>
        this.#afterLuck.view(
          () => html`<p class="task">Press Play, and the dice write a whole sentence. Try it a few times.</p>
            <wq-writer></wq-writer>
            ${ideaView(html`Choosing by chance is called <dfn>sampling</dfn>.
              It is the main reason why a chatbot can answer the same question in two ways.`)}`,
        ),
      )}`;
  }
}
