/** Step 7: a seam breaks the grammar when the word that mattered has dropped out of the context. */
import { html } from "lit";
import { passagesView } from "../../../components/passages.js";
import { sentenceView } from "../../../components/sentence.js";
import { counted } from "../../format.js";
import { Inquiry } from "../parts/inquiry.js";
import { Question } from "./question.js";
import { different, ideaView, quoted, Step } from "./step.js";
import { PAIRS } from "./texts.js";

/** @import { Sentence } from "../../../runtime/types.js" */
/** @import { Trace } from "../trace.js" */

const ORDER = 3;
const BROKEN = "The boy with red boots are dancing outside.";
const WORDS = BROKEN.replace(".", "").split(" ");

export class Seam extends Step {
  /** @type {Inquiry<Sentence[]>} */
  #sewn = new Inquiry(this);
  #turn = 0;
  /** @type {import("../../../components/sentence.js").Choice | undefined} */
  #choice;

  #where = new Question(this, {
    prompt: html`The model can write ${quoted(BROKEN)} Which is the first word that does not fit the start?`,
    choices: WORDS,
    check: async ({ choice }, watch) => {
      /** @type {Trace} */
      const { rows, tokens, patches } = await PAIRS.ask("trace", { text: BROKEN, n: ORDER }, watch);
      const [at, chosen] = [rows.findIndex(({ continuous }) => !continuous), WORDS.indexOf(choice)];
      const { token, context } = rows[at];
      return {
        isRight: chosen === at,
        why: html`When it chose ${quoted(token)}, the model could see only ${quoted(context)}. It had forgotten
          ${quoted(tokens.slice(0, at - context.length))}, and slid from sentence ${patches[0].line} into sentence ${patches[1].line}.`,
        hint:
          chosen < at
            ? html`${quoted(tokens.slice(0, chosen + 1))} is fine so far: it is just how sentence ${patches[0].line} starts. Read on.`
            : "It has gone wrong before that. Read it aloud, slowly, and stop where it first sounds odd.",
      };
    },
  });

  #cure = new Question(this, {
    prompt: "What is the shortest context with which the model could not write that sentence?",
    unit: "words",
    check: async ({ number }, watch) => {
      /** @type {Trace[]} One for each length of context, from none. */
      const traces = await Promise.all(
        WORDS.map((_, at) => PAIRS.ask("trace", { text: BROKEN, n: at + 1 }, watch)),
      );
      const shortest = traces.findIndex(({ possible }) => !possible);
      const at = traces[shortest].rows.findIndex(({ count }) => !count);
      const { token, context } = traces[shortest].rows[at];
      const seen = traces[number]?.rows[at].context ?? [];
      return {
        isRight: number === shortest,
        why: html`With ${counted(shortest, "word")} it sees ${quoted(context)}, and ${quoted(token)} never follows that.
          It still knows no grammar: it just has to copy.`,
        hint:
          number > shortest
            ? "That would stop it, but fewer words would do. How far back do the two sentences first differ?"
            : html`${seen.length ? html`It would see only ${quoted(seen)}, which both sentences have.` : ""}
              It needs to see a word that tells the two apart.`,
      };
    },
  });

  render() {
    const request = PAIRS.request("generate", {
      n: ORDER,
      count: 60,
      seed: 1,
      allow_copies: true,
      passages: true,
    });
    this.#sewn.follow(request, async (ask) => {
      /** @type {{sentences: Sentence[]}} */
      const { sentences } = await ask(request);
      return different(sentences).filter(({ copy }) => !copy);
    });
    return html`
      <p>A new sentence is sewn from <dfn>patches</dfn> of the text. They join at a <dfn>seam</dfn>: words that two
        sentences share. This model has ${counted(ORDER - 1, "word")} of context.</p>
      ${PAIRS.view()}
      <p class="task">Look at several of its sentences. Stitches mark the seam. Which ones break, and which ones hold?</p>
      ${this.#sewn.view((sentences) => this.#sentenceView(sentences[this.#turn % sentences.length]))}
      ${this.#where.view(() =>
        this.#cure.view(() =>
          ideaView(`Every small step can be right and the whole sentence wrong, because grammar ties together words
            that are far apart.`),
        ),
      )}`;
  }

  /** @param {Sentence} sentence */
  #sentenceView(sentence) {
    /** @param {import("../../../components/sentence.js").Choice} [choice] */
    const onChoose = (choice) => {
      this.#choice = choice;
      this.requestUpdate();
    };
    const another = () => {
      this.#turn++;
      onChoose();
    };
    const showing = { choice: this.#choice, onChoose };
    return html`<div class="card quilt">
      <button type="button" class="button" @click=${another}>Show another</button>
      <div aria-live="polite">${sentenceView(sentence, showing)}</div>
      ${passagesView(sentence.patches, showing)}
    </div>`;
  }
}
