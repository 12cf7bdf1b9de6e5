/** Nobody waits for Python: one text's samples are dealt out, none twice, until Python takes over from them. */
import { savesData } from "./download.js";

/** With fewer than these at hand, Python's download waits for the rest, so as not to slow them. */
const ENOUGH = 6;

/** @template T A sample, in whatever shape the caller keeps them. */
export class Relay {
  /** Whether Python has answered. From then on no sample is dealt. */
  isLive = false;
  /** @type {T[]} */
  #samples;
  /** @type {Set<T>} */
  #shown = new Set();
  #fetchAll;
  /** @type {Promise<void> | undefined} */
  #fetching;

  /**
   * @param {T[]} first The samples that are at hand.
   * @param {() => Promise<T[]>} [fetchAll] Brings all of them, which begin with `first`.
   */
  constructor(first, fetchAll = async () => first) {
    this.#samples = first;
    this.#fetchAll = fetchAll;
  }

  /**
   * A sample that has not been shown. If there is none, or Python has taken over, ask Python.
   * @param {(sample: T) => unknown} [fits]
   * @returns {Promise<T | undefined>}
   */
  async next(fits = () => true) {
    if (this.isLive) return undefined;
    const rest = this.#rest();
    if (!this.#left(fits).length) await rest;
    const left = this.#left(fits);
    return this.note(left[Math.floor(Math.random() * left.length)]);
  }

  /**
   * A certain sample, such as that of an address's seed, though it may have been shown.
   * @param {(sample: T) => unknown} isWanted
   */
  async find(isWanted) {
    if (!this.#samples.some(isWanted)) await this.#rest();
    return this.note(this.#samples.find(isWanted));
  }

  /**
   * Count a sample as shown.
   * @param {T | undefined} sample
   */
  note(sample) {
    if (sample) this.#shown.add(sample);
    return sample;
  }

  /** Deal them all again, for when there is no Python to take over. */
  reshuffle() {
    this.#shown = new Set([...this.#shown].slice(-1));
  }

  /**
   * Ask Python behind a sample that is on show. Under Save-Data it is left alone while there are more.
   * @template R
   * @param {() => Promise<R>} ask
   * @param {(sample: T) => unknown} [fits]
   * @returns {Promise<R | undefined>} Undefined if Python was left alone.
   */
  async behind(ask, fits = () => true) {
    if (!this.isLive) {
      const rest = this.#rest();
      if (this.#left(fits).length < ENOUGH) await rest;
      if (savesData() && this.#left(fits).length) return undefined;
    }
    return this.live(ask);
  }

  /**
   * Ask Python now. Once it has answered, it has taken over.
   * @template R
   * @param {() => Promise<R>} ask
   */
  async live(ask) {
    const reply = await ask();
    this.isLive = true;
    return reply;
  }

  /** @param {(sample: T) => unknown} fits */
  #left(fits) {
    return this.#samples.filter((sample) => !this.#shown.has(sample) && fits(sample));
  }

  /** Without the rest, a reader only waits sooner. So a failure is not told, and the next press tries again. */
  #rest() {
    this.#fetching ??= this.#fetchAll().then(
      (all) => {
        this.#samples = [...this.#samples, ...all.slice(this.#samples.length)];
      },
      () => {
        this.#fetching = undefined;
      },
    );
    return this.#fetching;
  }
}
