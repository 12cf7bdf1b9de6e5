/** Step 4: temperature bends the chances, and adds no word to them. */
import { html } from "lit";
import { percent } from "../../format.js";
import { Inquiry } from "../parts/inquiry.js";
import { temperatureView } from "../parts/odds.js";
import { Question } from "./question.js";
import { ideaView, isPercent, oddsView, quoted, rowOf, Step } from "./step.js";
import { PETS } from "./texts.js";
import "./writer.js";

const [LEAST, MOST] = [0.6, 0.9];
const HOT = 3;

export class Temperature extends Step {
  /** @type {Inquiry<import("../parts/odds.js").Continuations>} */
  #next = new Inquiry(this);
  #temperature = 1;

  #tuned = new Question(this, {
    prompt: html`Set the temperature so that ${quoted("cat")} has between ${percent(LEAST)} and ${percent(MOST)}.`,
    check: async (_, watch) => {
      const temperature = this.#temperature;
      const { probability } = rowOf(await PETS.after("the", { temperature }, watch), "cat");
      const found = html`At ${temperature}, ${quoted("cat")} has ${percent(probability)}.`;
      const way =
        probability < LEAST ? "Slide to the left, to cool it." : "Slide a little to the right, to warm it.";
      const isRight = LEAST <= probability && probability <= MOST;
      return {
        isRight,
        why: html`${found} Below 1, the favourite takes chances from all the rest. ${isRight ? "" : way}`,
        hint: html`${found} ${way}`,
      };
    },
  });

  #unseen = new Question(this, {
    prompt: html`Heat gives rare words a better chance. The text has the word ${quoted("moth")} once.
      At temperature ${HOT}, what is its chance after ${quoted("the")}?`,
    unit: "%",
    check: async ({ number }, watch) => {
      const { count, probability } = rowOf(await PETS.after("the", { temperature: HOT }, watch), "moth");
      return {
        isRight: isPercent(number, probability),
        why: html`The model counted ${quoted("the moth")} ${count} times, so the chance is ${percent(probability)}.
          Temperature shares out the chances differently. It teaches the model nothing new.`,
        hint: html`Slide up to ${HOT}, and look for ${quoted("moth")} in the table. What does it mean if a word has no row?`,
      };
    },
  });

  /** @param {number} temperature */
  #turn = (temperature) => {
    this.#temperature = temperature;
    this.requestUpdate();
  };

  render() {
    const temperature = this.#temperature;
    const request = PETS.request("next", { text: "the", temperature });
    this.#next.follow(request, (ask) => ask(request));
    return html`
      <p><dfn>Temperature</dfn> is a setting for how daring the dice are.</p>
      <p class="task">Slide it both ways, and watch the bars.</p>
      ${this.#next.view((next) => oddsView(next))} ${temperatureView(temperature, this.#turn)}
      ${this.#tuned.view(() =>
        this.#unseen.view(
          () => html`<p class="task">Press Play at temperature 0, and then at ${HOT}. Why does one of them never finish?</p>
            ${temperatureView(temperature, this.#turn)}
            <wq-writer .temperature=${temperature}></wq-writer>
            ${ideaView(`Hot is surprising. Cold is predictable: at 0 the same word always leads to the same next word,
              so the model can go round in a circle.`)}`,
        ),
      )}`;
  }
}
