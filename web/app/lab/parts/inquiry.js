/** One part of a view that Python works out. It runs again only when what it depends on has changed. */
import { html, nothing } from "lit";
import { Job } from "../../../components/job.js";
import { failureView } from "../../../components/status.js";
import { engine } from "../../library.js";
import { remedies } from "../../write/steering.js";

/** @import { Request, Watch } from "../../../runtime/types.js" */
/** @typedef {(request: Request) => Promise<any>} Ask Asks Python, and notes the request for the twin command. */

/** @template T */
export class Inquiry {
  /** @type {Job<{key: string, corpus: string, requests: Request[], answer: T}>} */
  #job;
  #key = "";
  /** @type {Promise<unknown>} Resolves when the latest work has ended, in whatever way. */
  ended = Promise.resolve();
  /** @type {Promise<T> | undefined} Resolves only when the latest inputs have an answer, perhaps after a retry. */
  answered;

  /** @param {import("lit").ReactiveControllerHost} host */
  constructor(host) {
    this.#job = new Job(host);
  }

  /**
   * @param {{corpus: string, [key: string]: unknown}} inputs All that the work depends on.
   * @param {(ask: Ask, watch: Required<Watch>) => Promise<T>} work
   */
  follow(inputs, work) {
    const key = JSON.stringify(inputs);
    if (key === this.#key) return;
    this.#key = key;
    if (this.#job.value?.corpus !== inputs.corpus) this.#job.value = undefined;
    this.answered = new Promise((resolve) => {
      this.ended = this.#job.run(async (watch) => {
        /** @type {Request[]} */
        const requests = [];
        const answer = await work((request) => {
          requests.push(request);
          return engine.ask(request, watch);
        }, watch);
        resolve(answer);
        return { key, corpus: inputs.corpus, requests, answer };
      });
    });
  }

  /** An answer to earlier inputs stays only while the next is on its way, so that the page does not jump. */
  get #shown() {
    const { value, progress } = this.#job;
    return progress || value?.key === this.#key ? value : undefined;
  }

  get answer() {
    return this.#shown?.answer;
  }

  get requests() {
    return this.#shown?.requests ?? [];
  }

  /**
   * The progress or the failure, and then the answer.
   * @param {(answer: T) => unknown} show
   */
  view(show) {
    const shown = this.#shown;
    return html`<div class="inquiry" aria-busy=${Boolean(this.#job.progress)}>
      <div class="status">${this.#status()}</div>
      <div class="answer">${shown ? show(shown.answer) : nothing}</div>
    </div>`;
  }

  #status() {
    const { failure, progress, retry } = this.#job;
    if (failure) return failureView(failure, { onRetry: retry, remedies: remedies(failure) });
    if (progress || this.#shown) return this.#job.status();
    return html`<p class="row">Cancelled. <button type="button" class="button" @click=${retry}>Run again</button></p>`;
  }
}
