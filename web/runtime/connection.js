/** The page's end of one worker, from its start to its death. */
import { proxy, wrap } from "comlink";
import { noteUse } from "./download.js";
import { Problem } from "./problem.js";

/** @import { NamedBlob, Progress, Request, Runtime, Watch } from "./types.js" */
/** @import { Door, News, Outcome } from "./worker.js" */

/** The worker died while it was needed. A new one may do better. */
export class WorkerDied extends Problem {
  constructor() {
    super({ message: "Python stopped, perhaps for want of memory.", canRetry: true });
  }
}

export class Connection {
  /** @type {Problem | undefined} */
  #causeOfDeath;
  /** @type {Progress} */
  #startUp = { stage: "Downloading Python", done: 0, total: 0 };
  /** @type {Set<{number: number, onProgress: Watch["onProgress"], reject: (error: unknown) => void}>} */
  #waiting = new Set();
  #lastNumber = 0;
  #headStart = new AbortController();
  #worker;
  #door;
  #started;

  /** @param {{base: string, runtime: Runtime, willBeKept?: boolean}} site */
  constructor({ base, runtime, willBeKept }) {
    const site = { base, runtime, willBeKept, isKept: isKept(base) };
    this.#worker = startWorker(new URL(runtime.worker.path, base));
    this.#door = /** @type {import("comlink").Remote<Door>} */ (wrap(this.#worker));
    if (willBeKept && !site.isKept) this.#beginDownload(new URL(runtime.wasm.xz.path, base));
    let onDownloaded = (/** @type {boolean} */ _) => {};
    /** @type {Promise<boolean>} Resolves when the wire is free for others, with whether it is a fast one. */
    this.downloaded = new Promise((resolve) => {
      onDownloaded = resolve;
    });
    /** @param {News} news */
    const listener = (news) => {
      if ("downloaded" in news) onDownloaded(news.isFast);
      else if ("used" in news) news.used.forEach(noteUse);
      else this.#report(news.number, news.progress);
    };
    let isStarted = false;
    this.#worker.onerror = () => this.close(isStarted ? new WorkerDied() : cannotStart());
    this.#started = this.#door.start(site, proxy(listener)).then((outcome) => {
      if ("error" in outcome) return this.close(new Problem(outcome.error));
      isStarted = true;
      if (outcome.reply) navigator.locks.request(outcome.reply, () => this.close());
    });
  }

  get isDead() {
    return Boolean(this.#causeOfDeath);
  }

  /**
   * Wait for Python to be ready.
   * @param {Watch} watch
   */
  ready(watch) {
    watch.onProgress?.(this.#startUp);
    return this.#wait(0, this.#started, watch);
  }

  /**
   * @param {Request} request
   * @param {NamedBlob[]} files
   * @param {Watch} watch
   */
  async run(request, files, watch) {
    watch.signal?.throwIfAborted();
    const number = ++this.#lastNumber;
    /** @type {Promise<Outcome>} */
    const running = this.#door.run(number, request, files);
    const outcome = await this.#wait(number, running, watch);
    if ("reply" in outcome) return outcome.reply;
    if (!outcome.isFatal) throw new Problem(outcome.error);
    this.close();
    throw new WorkerDied();
  }

  /** @param {Problem} reason What those who are waiting are told. */
  close(reason = new WorkerDied()) {
    this.#causeOfDeath ??= reason;
    this.#worker.terminate();
    this.#headStart.abort();
    for (const { reject } of this.#waiting) reject(reason);
  }

  /**
   * A worker takes a tenth of a second to start, so the page asks for its first file meanwhile. The worker joins
   * that download in the browser's cache, and the page lets go of it as soon as the worker reports any bytes.
   * @param {URL} url
   */
  #beginDownload(url) {
    fetch(url, { priority: "low", signal: this.#headStart.signal }).catch(() => {});
  }

  /**
   * Settles as `promise` does, unless the worker dies or the caller cancels first.
   * @template T
   * @param {number} number
   * @param {Promise<T>} promise
   * @param {Watch} watch
   * @returns {Promise<T>}
   */
  async #wait(number, promise, { onProgress, signal }) {
    signal?.throwIfAborted();
    if (this.#causeOfDeath) throw this.#causeOfDeath;
    const waiter = { number, onProgress, reject: (/** @type {unknown} */ _) => {} };
    const cancel = () => {
      this.#door.cancel(number);
      waiter.reject(signal?.reason);
    };
    this.#waiting.add(waiter);
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        waiter.reject = reject;
        promise.then(resolve, reject);
      });
    } finally {
      this.#waiting.delete(waiter);
      signal?.removeEventListener("abort", cancel);
    }
  }

  /**
   * @param {number} number
   * @param {Progress} progress
   */
  #report(number, progress) {
    if (number === 0) this.#startUp = progress;
    if (progress.done) this.#headStart.abort();
    for (const waiter of this.#waiting) if (waiter.number === number) waiter.onProgress?.(progress);
  }
}

/**
 * A worker's script must come from the page's origin, but that script may import from another.
 * @param {URL} url
 */
function startWorker(url) {
  const shim = () => new Blob([`import ${JSON.stringify(url.href)};`], { type: "text/javascript" });
  try {
    return new Worker(url.origin === self.origin ? url : URL.createObjectURL(shim()), { type: "module" });
  } catch {
    throw cannotStart();
  }
}

/**
 * Whether the site's service worker answers for this page.
 * @param {string} base
 */
export function isKept(base) {
  // In a sandboxed frame with no origin, even looking for a service worker throws.
  return (
    self.origin === new URL(base).origin && navigator.serviceWorker?.controller?.scriptURL === `${base}sw.js`
  );
}

function cannotStart() {
  const message =
    "Could not start Python's worker. Check your connection, and that this page allows workers.";
  return new Problem({ message, canRetry: true });
}
