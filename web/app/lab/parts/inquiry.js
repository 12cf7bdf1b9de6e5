/** One part of a view that Python works out. It runs again only when what it depends on has changed. */
import { html, nothing } from "lit";
import { Job } from "../../../components/job.js";
import { failureView, progressView } from "../../../components/status.js";
import { engine } from "../../library.js";
import { remedies } from "../../write/steering.js";

/** @import { Request, Watch } from "../../../runtime/types.js" */
/** @typedef {(request: Request) => Promise<any>} Ask Asks Python, and notes the request for the twin command. */

/** @type {WeakMap<object, Inquiry<any>[]>} Each view's inquiries. They share one progress bar and one Cancel. */
const byView = new WeakMap();

/** @template T */
export class Inquiry {
  /** @type {Job<{key: string, corpus: string, requests: Request[], answer: T}>} */
  #job;
  #key = "";
  #siblings;
  #remedy;
  #host;
  #start = () => {};
  /** @type {Promise<unknown>} Resolves when the latest work has ended, in whatever way. */
  ended = Promise.resolve();
  /** @type {Promise<T> | undefined} Resolves only when the latest inputs have an answer, perhaps after a retry. */
  answered;

  /**
   * @param {import("lit").ReactiveControllerHost} host
   * @param {Parameters<typeof remedies>[1]} [remedy] Takes a failure's way out, if its options are not the state's keys.
   */
  constructor(host, remedy) {
    this.#host = host;
    this.#remedy = remedy;
    this.#job = new Job(host);
    this.#siblings = byView.get(host) ?? [];
    this.#siblings.push(this);
    byView.set(host, this.#siblings);
    host.addController(this);
  }

  /** Work that is cut short by leaving the view starts again on the return. */
  hostDisconnected() {
    if (this.#job.value?.key !== this.#key) this.#key = "";
  }

  hostConnected() {
    this.#host.requestUpdate();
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
      /** @param {Required<Watch>} watch */
      const run = async (watch) => {
        /** @type {Request[]} */
        const requests = [];
        const answer = await work((request) => {
          requests.push(request);
          return engine.ask(request, watch);
        }, watch);
        resolve(answer);
        return { key, corpus: inputs.corpus, requests, answer };
      };
      this.#start = () => {
        this.ended = this.#job.run(run);
      };
    });
    this.#start();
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

  get #isCancelled() {
    return Boolean(this.#key) && !this.#job.progress && !this.#job.failure && !this.#shown;
  }

  #status() {
    const { failure, progress } = this.#job;
    if (failure)
      return failureView(failure, { onRetry: this.#start, remedies: remedies(failure, this.#remedy) });
    const running = this.#siblings.filter((one) => one.#job.progress);
    const cancelled = this.#siblings.filter((one) => one.#isCancelled);
    const cancel = () => {
      for (const one of running) one.#job.cancel();
    };
    const runAgain = () => {
      for (const one of cancelled) one.#start();
    };
    if (progress) return this === running[0] ? progressView(progress, cancel) : nothing;
    if (this !== cancelled[0]) return nothing;
    return html`<p class="row">Cancelled. <button type="button" class="button" @click=${runAgain}>Run again</button></p>`;
  }
}
