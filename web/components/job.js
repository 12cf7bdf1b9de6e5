/** One piece of work at a time for a Lit element, with its progress, its failure and a way to cancel. */
import { nothing } from "lit";
import { failureOf } from "../runtime/problem.js";
import { failureView, progressView } from "./status.js";

/** @import { Failure, Progress, Watch } from "../runtime/types.js" */

/** @template T */
export class Job {
  /** @type {T | undefined} The last result. It stays while the next is being worked out. */
  value;
  /** @type {Progress | undefined} Set for as long as the job runs. */
  progress;
  /** @type {Failure | undefined} */
  failure;
  /** @type {AbortController | undefined} */
  #control;
  /** @type {((watch: Required<Watch>) => Promise<T>) | undefined} */
  #work;
  #host;

  /** @param {import("lit").ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  /**
   * Start some work, in place of any that is running.
   * @param {(watch: Required<Watch>) => Promise<T>} work
   * @returns {Promise<T | undefined>} Undefined if it failed, or was cancelled or replaced.
   */
  async run(work) {
    this.#control?.abort();
    this.#control = new AbortController();
    this.#work = work;
    const { signal } = this.#control;
    /** @param {Partial<Job<T>>} changes */
    const show = (changes) => signal.aborted || this.#show(changes);
    show({ progress: { stage: "Working", done: 0, total: 0 } });
    try {
      const value = await work({ signal, onProgress: (progress) => this.progress && show({ progress }) });
      show({ value });
      return signal.aborted ? undefined : value;
    } catch (error) {
      if (!signal.aborted) show({ failure: failureOf(error) });
      return undefined;
    }
  }

  retry = () => {
    if (this.#work) this.run(this.#work);
  };

  cancel = () => {
    this.#control?.abort();
    this.#show({});
  };

  /** The progress with a Cancel button, or the failure, or nothing. */
  status() {
    if (this.progress) return progressView(this.progress, this.cancel);
    return this.failure ? failureView(this.failure, { onRetry: this.retry }) : nothing;
  }

  hostDisconnected() {
    this.cancel();
  }

  /** @param {Partial<Job<T>>} changes */
  #show(changes) {
    Object.assign(this, { progress: undefined, failure: undefined }, changes);
    this.#host.requestUpdate();
  }
}
