/** Step 2: counts become chances. */
import { html } from "lit";
import { counted } from "../../format.js";
import { Question } from "./question.js";
import { ideaView, isPercent, quoted, rowOf, Step, working } from "./step.js";
import { PETS } from "./texts.js";
import "./writer.js";

export class Predict extends Step {
  #favourite = new Question(this, {
    prompt: html`The last word was ${quoted("cat")}. Which word will the model think most likely next?`,
    choices: ["chased", "purred", "sat", "on"],
    check: async ({ choice }, watch) => {
      const next = await PETS.after("cat", {}, watch);
      const [[best], { count }] = [next.rows, rowOf(next, choice)];
      return {
        isRight: count === best.count,
        why: html`${quoted(best.token)} follows ${quoted("cat")} ${counted(best.count, "time")}, more than anything else does.`,
        hint: count
          ? html`${quoted(choice)} does follow ${quoted("cat")}, ${counted(count, "time")}. Another word does so more often.`
          : html`${quoted(choice)} never comes straight after ${quoted("cat")} in this text, and the text is all that the model knows.`,
      };
    },
  });

  #chance = new Question(this, {
    prompt: html`Look at every ${quoted("cat")} in the text. What percentage of them have ${quoted("sat")} next?`,
    unit: "%",
    check: async ({ number }, watch) => {
      const next = await PETS.after("cat", {}, watch);
      const row = rowOf(next, "sat");
      const ends = next.rows.find(({ token }) => token === null)?.count ?? 0;
      /** @type {[boolean, unknown][]} */
      const slips = [
        [
          number === row.count,
          html`That is how many times. Now divide it by the number of cats, and multiply by 100.`,
        ],
        [
          isPercent(number, row.count / (next.count - ends)),
          "One cat is the last word of its sentence. It counts too.",
        ],
      ];
      return {
        isRight: isPercent(number, row.share),
        why: html`${working(row, next)}. That is the <dfn>probability</dfn>, or chance, that the model gives to ${quoted("sat")}.`,
        hint:
          slips.find(([isMade]) => isMade)?.[1] ??
          html`Count ${quoted("cat sat")}. Divide that by the number of times ${quoted("cat")} appears, and multiply by 100.`,
      };
    },
  });

  render() {
    return html`
      <p>To predict, the model looks at the last word, and at what came after that word in its text.</p>
      ${PETS.view()}
      ${this.#favourite.view(() =>
        this.#chance.view(
          () => html`<p class="task">Now be the model. Pick one word at a time, until you can pick ${quoted(null)}.
              Can you make a sentence that is not in the text?</p>
            <wq-writer .byHand=${true}></wq-writer>
            ${ideaView("Predicting one word, again and again, is all that it takes to write a sentence.")}`,
        ),
      )}`;
  }
}
