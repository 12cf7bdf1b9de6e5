/** Asks Python for things. It starts the worker, loads corpora as they are named, and outlives a crash. */
import { Connection, isKept, WorkerDied } from "./connection.js";
import { byteCounter, request as fetchOrFail, noteUse, receive } from "./download.js";
import { checkSize } from "./limits.js";
import { Problem } from "./problem.js";

/** @import { NamedBlob, Progress, Request, Runtime, Source, Sources, Summary, Watch } from "./types.js" */

/**
 * @typedef {object} Load One corpus in the worker, or on its way there. Callers share it.
 * @property {Promise<Summary>} summary
 * @property {boolean} isDone
 * @property {AbortController} control
 * @property {Set<Watch>} watchers
 * @property {Progress} [progress]
 */

export class Engine {
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Map<string, Load>} */
  #loads = new Map();
  /** @type {Set<Promise<unknown>>} */
  #work = new Set();
  #site;
  #onAnswer = () => {};
  /** Resolves after the first reply, when start-up is over and the wire is free. */
  answered = new Promise((resolve) => {
    this.#onAnswer = () => resolve(null);
  });

  /**
   * Nothing starts until the first request.
   * @param {object} site
   * @param {string} site.base The site's absolute address, ending in a slash. It may be on another origin.
   * @param {Runtime} site.runtime
   * @param {(corpus: string) => Sources | Promise<Sources>} site.sourceOf Asked again after a crash.
   * @param {boolean} [site.willBeKept] Whether this page goes on to keep the site for use offline.
   */
  constructor(site) {
    this.#site = site;
  }

  /**
   * The reply of `wordquilt.api`. Rejects with a `Problem`, or with the signal's reason.
   * @param {Request} request
   * @param {Watch} [watch]
   * @returns {Promise<any>}
   */
  ask(request, watch = {}) {
    return this.#withWorker(async (connection) => {
      await this.#load(connection, request.corpus, watch);
      return connection.run(request, [], watch).finally(this.#onAnswer);
    });
  }

  /**
   * Load a corpus if need be, and say what it holds.
   * @param {string} corpus
   * @param {Watch} [watch]
   */
  open(corpus, watch = {}) {
    return this.#withWorker((connection) => this.#load(connection, corpus, watch));
  }

  /**
   * Whether a request on this corpus would be answered with nothing to start or load first.
   * @param {string} corpus
   */
  isReady(corpus) {
    return !this.#connection?.isDead && Boolean(this.#loads.get(corpus)?.isDone);
  }

  /**
   * Free a corpus's memory. It is loaded afresh if it is named again.
   * @param {string} corpus
   */
  forget(corpus) {
    const load = this.#loads.get(corpus);
    this.#loads.delete(corpus);
    load?.control.abort();
    // If this fails the worker is dead, and the memory free.
    if (load?.isDone) this.#connection?.run({ op: "forget", corpus }, [], {}).catch(() => {});
  }

  /** Resolves when the requests that have been made so far are over, for good or ill. */
  settled() {
    return Promise.allSettled(this.#work);
  }

  /** The live worker, which is started if there is none. */
  start() {
    if (!this.#connection || this.#connection.isDead) {
      this.#loads.clear();
      this.#connection = new Connection(this.#site);
    }
    return this.#connection;
  }

  /**
   * @template T
   * @param {(connection: Connection) => Promise<T>} work Tried once more if the worker dies under it.
   */
  async #withWorker(work) {
    const doing = work(this.start()).catch((error) => {
      if (!(error instanceof WorkerDied)) throw error;
      return work(this.start());
    });
    this.#work.add(doing);
    return doing.finally(() => this.#work.delete(doing));
  }

  /**
   * Join the load of a corpus, or begin it.
   * @param {Connection} connection
   * @param {string} corpus
   * @param {Watch} watch
   * @returns {Promise<Summary>}
   */
  async #load(connection, corpus, { onProgress, signal }) {
    signal?.throwIfAborted();
    const load = this.#loads.get(corpus) ?? this.#begin(connection, corpus);
    if (load.isDone) return load.summary;
    const watcher = { onProgress };
    load.watchers.add(watcher);
    if (load.progress) onProgress?.(load.progress);
    try {
      return await new Promise((resolve, reject) => {
        signal?.addEventListener("abort", () => reject(signal.reason));
        load.summary.then(resolve, reject);
      });
    } finally {
      load.watchers.delete(watcher);
      // The wait lets a request that replaces this one take the load over.
      setTimeout(() => {
        if (!load.isDone && !load.watchers.size && this.#loads.get(corpus) === load) this.forget(corpus);
      }, 50);
    }
  }

  /**
   * @param {Connection} connection
   * @param {string} corpus
   */
  #begin(connection, corpus) {
    const control = new AbortController();
    /** @param {Progress} progress */
    const onProgress = (progress) => {
      load.progress = progress;
      for (const watcher of load.watchers) watcher.onProgress?.(progress);
    };
    const summary = this.#read(connection, corpus, { onProgress, signal: control.signal });
    /** @type {Load} */
    const load = { summary, control, isDone: false, watchers: new Set() };
    this.#loads.set(corpus, load);
    summary.then(
      () => Object.assign(load, { isDone: true }),
      () => this.#loads.get(corpus) === load && this.#loads.delete(corpus),
    );
    return load;
  }

  /**
   * @param {Connection} connection
   * @param {string} corpus
   * @param {Required<Watch>} watch
   * @returns {Promise<Summary>}
   */
  async #read(connection, corpus, watch) {
    const source = await this.#site.sourceOf(corpus);
    try {
      return await this.#readSource(connection, corpus, source, watch);
    } catch (error) {
      const isRefused = error instanceof Problem && !(error instanceof WorkerDied || error.failure.canRetry);
      if (!isRefused || !source.otherwise) throw error;
      return this.#readSource(connection, corpus, await source.otherwise(), watch);
    }
  }

  /**
   * @param {Connection} connection
   * @param {string} corpus
   * @param {Source} source
   * @param {Required<Watch>} watch
   * @returns {Promise<Summary>}
   */
  async #readSource(connection, corpus, { download, files = [], parts, options }, watch) {
    if (parts) {
      await Promise.all(parts.map((part) => this.#load(connection, part, watch)));
      return connection.run({ ...options, op: "blend", corpus, parts }, [], watch);
    }
    checkSize(files);
    let isReady = false;
    const ready = connection.ready(watch).then(() => {
      isReady = true;
    });
    // Fetched here, not in the worker, and only once Python's files are in: so it arrives while Python boots.
    const fetched = connection.downloaded.then(async (isFast) => {
      const onProgress = (/** @type {Progress} */ progress) => isReady && watch.onProgress(progress);
      // A pack's index is quicker to build than to download on most lines. But a site that is kept wants it.
      const wantsIndex = isKept(this.#site.base) || (isFast && this.#site.willBeKept);
      return download ? [await downloadText(download, wantsIndex, { ...watch, onProgress })] : files;
    });
    const [all] = await Promise.all([fetched, ready]);
    return connection.run({ ...options, op: "load", corpus }, all, watch);
  }
}

/**
 * @param {NonNullable<Source["download"]>} download
 * @param {boolean | undefined} wantsIndex
 * @param {Required<Watch>} watch
 * @returns {Promise<NamedBlob>}
 */
async function downloadText({ lean, ...whole }, wantsIndex, { onProgress, signal }) {
  const { url, size = 0, name = "text.quilt" } = lean && !wantsIndex ? lean : whole;
  const count = byteCounter("Downloading the text", size, onProgress);
  const chunks = await receive(await fetchOrFail(url, "the text", { signal }), "the text", count);
  noteUse(whole.url);
  return { name, data: new Blob(chunks) };
}
