/** The lesson: eight steps, each at `#view=lesson&step=N`. `done` lists those that have been answered. */
import { html, nothing } from "lit";
import { Job } from "../../../components/job.js";
import { offline, onOffline } from "../../../runtime/offline/client.js";
import { currentState, go, link } from "../../navigation.js";
import { View } from "../../view.js";
import { Bias } from "./bias.js";
import { Chatbots } from "./chatbots.js";
import { Context } from "./context.js";
import { Count } from "./count.js";
import { Predict } from "./predict.js";
import { Roll } from "./roll.js";
import { Seam } from "./seam.js";
import { Temperature } from "./temperature.js";
import { PETS } from "./texts.js";

const STEPS = [
  { title: "Count", Element: Count },
  { title: "Predict", Element: Predict },
  { title: "Roll the dice", Element: Roll },
  { title: "Turn the temperature", Element: Temperature },
  { title: "Look further back", Element: Context },
  { title: "Change the text", Element: Bias },
  { title: "Find the seam", Element: Seam },
  { title: "What about chatbots?", Element: Chatbots },
];
for (const [at, { Element }] of STEPS.entries()) customElements.define(`wq-step-${at + 1}`, Element);

/** @type {Map<number, import("./step.js").Step>} They outlive the view, so a look at another page loses no work. */
const opened = new Map();
/** @type {Set<number>} */
const done = new Set();

export default class Lesson extends View {
  /** Python starts while the pupil reads. */
  #starting = new Job(this);
  #number = 0;
  #stopListening = () => {};

  connectedCallback() {
    super.connectedCallback();
    this.#stopListening = onOffline(() => this.requestUpdate());
    this.#starting.run((watch) => PETS.after("", {}, watch));
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopListening();
  }

  stateChanged() {
    const { step, done: listed = "" } = this.state;
    for (const number of listed.split(",").map(Number).filter(isStep)) done.add(number);
    const number = isStep(Number(step)) ? Number(step) : 1;
    if (this.#number && number !== this.#number) this.#toTheTop();
    this.#number = number;
  }

  /** The address gets every tick, also one that Back has led to, so that a reload loses none. */
  updated() {
    if (currentState() === this.state) go({ done: [...done].sort() }, { replace: true });
  }

  async #toTheTop() {
    scrollTo(0, 0);
    await this.updateComplete;
    this.querySelector("h2")?.focus({ preventScroll: true });
  }

  #step() {
    const number = this.#number;
    const step = opened.get(number) ?? new STEPS[number - 1].Element();
    step.isDone = done.has(number);
    step.onDone = () => {
      done.add(number);
      this.requestUpdate();
    };
    opened.set(number, step);
    return step;
  }

  render() {
    const number = this.#number;
    const steps = STEPS.map(({ title }, at) =>
      stepLink(
        at + 1,
        html`${at + 1}<span class="unseen">. ${title}${done.has(at + 1) ? ", done" : ""}</span>`,
        { class: done.has(at + 1) ? "done" : "", isCurrent: at + 1 === number },
      ),
    );
    return html`<div class="lab lesson" data-view="lesson">
      <p class="hint">Lesson: how does a machine write?</p>
      <nav class="steps" aria-label="Steps of the lesson">${steps}</nav>
      <h2 tabindex="-1">${number}. ${STEPS[number - 1].title}</h2>
      ${this.#step()} ${this.#onwardView()}
      <p class="hint small-print">
        ${offline.site === "ready" ? "✓ This lesson now works offline." : nothing}
        <a href="teaching.html">Notes for the teacher</a>
      </p>
    </div>`;
  }

  #onwardView() {
    const number = this.#number;
    const look = { class: done.has(number) ? "button primary" : "button quiet" };
    if (number < STEPS.length) {
      const label = `${done.has(number) ? "Next" : "Skip to"}: ${STEPS[number].title}`;
      return html`<p class="onward">${stepLink(number + 1, label, look)}</p>`;
    }
    if (!done.has(number)) return nothing;
    const left = STEPS.findIndex((_, at) => !done.has(at + 1));
    return html`<div class="card">
      <p><b>${left < 0 ? `You have done all ${STEPS.length} steps.` : `You have done ${done.size} of the ${STEPS.length} steps.`}</b>
        ${left < 0 ? "The same model can learn from your own writing, or from a whole book once you are online." : nothing}</p>
      <div class="row">
        ${left < 0 ? link({ view: "next" }, "Try it on a book", look) : stepLink(left + 1, `Go back to step ${left + 1}`, look)}
        ${link({ view: "add" }, "Use your own text")}
      </div>
    </div>`;
  }
}

/** @param {number} number */
function isStep(number) {
  return number - 1 in STEPS;
}

/**
 * @param {number} step
 * @param {unknown} content
 * @param {Parameters<typeof link>[2]} look
 */
function stepLink(step, content, look) {
  return link({ view: "lesson", step, done: [...done].sort() }, content, look);
}
