/** Step 8: prompt the small model as if it were a chatbot, and set it beside a large language model. */
import { html } from "lit";
import { counted } from "../../format.js";
import { Inquiry } from "../parts/inquiry.js";
import { contextView } from "../parts/odds.js";
import { Question } from "./question.js";
import { ideaView, oddsView, quoted, Step } from "./step.js";
import { PETS, SCOPE } from "./texts.js";

const ORDER = 4;
const ROWS = 4;
const [FOND, AFRAID] = ["I really love that cat", "I am scared of that cat"];
const STRANGE = "The hungry kitten";
const VERDICTS = { same: "The same for both", different: "Different for each" };

const ALIKE = [
  [
    "One piece at a time",
    "Both work out a probability for each thing that could come next, choose one, and repeat. A large model’s pieces, called tokens, are words or parts of words.",
  ],
  ["Dice and temperature", "Both usually choose by chance, and temperature works in the same way."],
  [
    "Bias and copying",
    "Both pick up the slant of their text, and both can repeat parts of it word for word.",
  ],
  [
    "Likely is not the same as true",
    "Both can write something false as smoothly as something true. Check what matters.",
  ],
];

const DIFFERENT = [
  [
    "No tally",
    "A large model is a neural network: billions of numbers, nudged again and again in training so that it predicts better.",
  ],
  [
    "Similar words help each other",
    "What it learns about “cat” carries over to “kitten”, so it can go on from a phrase that it has never read.",
  ],
  [
    "Far more text and context",
    "It learns from trillions of tokens, and looks back over many thousands. It weighs which of them matter, so its grammar seldom breaks.",
  ],
  [
    "More training",
    "To become a chatbot, it is trained further on example conversations and on ratings of its answers.",
  ],
  [
    "No patches to show",
    "Our model can point to the source of every word. A large one usually cannot say where it learnt something.",
  ],
];

export class Chatbots extends Step {
  /** @type {Inquiry<import("../parts/odds.js").Continuations | undefined>} */
  #next = new Inquiry(this);
  #prompt = "The dog sat";

  #feelings = new Question(this, {
    prompt: html`Try ${quoted(FOND)} and then ${quoted(AFRAID)}. What are the model’s predictions like?`,
    choices: Object.values(VERDICTS),
    check: async ({ choice }, watch) => {
      const [fond, afraid] = await Promise.all(
        [FOND, AFRAID].map((text) => PETS.after(text, { n: ORDER }, watch)),
      );
      const isSame = JSON.stringify(fond.rows) === JSON.stringify(afraid.rows);
      return {
        isRight: choice === (isSame ? VERDICTS.same : VERDICTS.different),
        why: html`It goes by ${quoted(fond.context)} for the first and ${quoted(afraid.context)} for the second.
          A large model would use the whole prompt, love or fear included.`,
        hint: "You would go on differently, but does the model? Try each prompt above, and see which words it really looks at.",
      };
    },
  });

  #kitten = new Question(this, {
    prompt: html`Try ${quoted(STRANGE)}. How many of those words does the model use for its prediction?`,
    unit: "words",
    check: async ({ number }, watch) => {
      const { context, words } = await PETS.after(STRANGE, { n: ORDER }, watch);
      return {
        isRight: number === context.length,
        why: html`It uses ${counted(context.length, "word")}. It has never seen ${quoted(words.slice(-1))}, and has no idea
          that a kitten is like a cat.`,
        hint: "Try it above, and read the note that says “backed off”. Which words are crossed out?",
      };
    },
  });

  /** @param {string} prompt */
  #try(prompt) {
    this.#prompt = prompt;
    this.requestUpdate();
  }

  render() {
    const request = PETS.request("next", { text: this.#prompt, n: ORDER, top: ROWS });
    this.#next.follow(request, async (ask) => (/\p{L}/u.test(this.#prompt) ? ask(request) : undefined));
    /** @param {Event} event */
    const edit = ({ target }) => this.#try(/** @type {HTMLInputElement} */ (target).value);
    const ready = [FOND, AFRAID, STRANGE].map(
      (prompt) =>
        html`<button type="button" class="button" @click=${() => this.#try(prompt)}>${prompt}</button>`,
    );
    return html`
      <p>Behind a chatbot is a <dfn>large language model</dfn>. It too goes on from the words that you give it, your
        <dfn>prompt</dfn>. Here is our cat-and-dog model again, with up to ${counted(ORDER - 1, "word")} of context.</p>
      <p class="task">Type a prompt, or tap one.</p>
      <label class="field"><span>Your prompt</span>
        <input name="phrase" autocomplete="off" maxlength="200" .value=${this.#prompt} @input=${edit}>
      </label>
      <div class="row adders">${ready}</div>
      ${this.#next.view((next) => (next ? [contextView(next, SCOPE), oddsView(next)] : html`<p>Type a word or two.</p>`))}
      ${this.#feelings.view(() =>
        this.#kitten.view(() => [
          pointsView("What a large model does alike", ALIKE),
          pointsView("What it does differently", DIFFERENT),
          ideaView(
            "A chatbot writes as you did today, one likely piece after another. It has a far better way of working out what is likely.",
          ),
        ]),
      )}`;
  }
}

/**
 * @param {string} title
 * @param {string[][]} points
 */
function pointsView(title, points) {
  return html`<h3>${title}</h3>
    <ul class="points">${points.map(([name, point]) => html`<li><b>${name}.</b> ${point}</li>`)}</ul>`;
}
