/** The sentences that one widget shows, one after another: samples at first, and then Python's. */
import { Job } from "../components/job.js";
import { failureOf } from "../runtime/problem.js";
import { Relay } from "../runtime/relay.js";
import { sampleOf } from "./card.js";
import { fetchJson } from "./fetching.js";
import { fitOf } from "./fit.js";
import { hasText } from "./settings.js";

/** @import { Sentence, Watch } from "../runtime/types.js" */
/** @import { Card, Sample, Settings, Supply } from "./types.js" */
/** @typedef {{sentence: Sample, origin: "sample" | "live", isGeneral?: boolean, note?: string}} Shown */

/** Widgets take turns through the first samples, so that two of one text differ. */
let made = 0;

export class Series {
  /** @type {Shown | undefined} What the last press gave. */
  shown;
  #host;
  #turn = made++;
  /** @type {Job<Card | undefined>} */
  #card;
  /** @type {Job<unknown>} The work that the reader is waiting for. */
  #press;
  /** @type {Job<unknown>} Python, arriving behind a sample. */
  #behind;
  /** @type {Promise<Relay<Sample>> | undefined} */
  #relay;
  /** @type {Sample[]} The samples that have been shown. */
  #dealt = [];
  /** How many sentences have been written with these settings. */
  #written = 0;
  /** The settings of the last press, unless `generate` has been called since. */
  #pressed = "";
  /** Python has failed in a way that trying again will not mend. */
  #isHopeless = false;

  /** @param {import("./drawn.js").Drawn & {supplier: Supply, announce: (live: Sentence) => void}} host */
  constructor(host) {
    this.#host = host;
    [this.#card, this.#press, this.#behind] = [new Job(host), new Job(host), new Job(host)];
  }

  get card() {
    return this.#card.value;
  }

  get isOpening() {
    return Boolean(this.#card.progress);
  }

  get progress() {
    return this.#press.progress;
  }

  /** What stands in place of a sentence. */
  get failure() {
    return this.#press.failure ?? (this.shown || this.progress ? undefined : this.#card.failure);
  }

  /** Why Python did not arrive. The samples go on meanwhile. */
  get setback() {
    return this.#behind.failure;
  }

  /**
   * Fetch the card, unless that has been begun.
   * @param {Settings} settings
   */
  open(settings) {
    this.#relay ??= this.#card.run(() => this.#host.supplier.card(settings)).then(relayOf);
    return this.#relay;
  }

  /** Go back to the start, as the text has changed. */
  reset() {
    this.cancel();
    this.#relay = this.#card.value = this.shown = undefined;
    this.#dealt = [];
  }

  /** What was made or begun under other settings may contradict the new ones. */
  settingsChanged() {
    this.#written = 0;
    this.#isHopeless = false;
    this.#behind.cancel();
    if (this.#pressed) this.#press.cancel();
    if (this.shown?.origin === "sample") this.shown = undefined;
  }

  cancel = () => {
    this.#press.cancel();
    this.#behind.cancel();
  };

  /**
   * The sentence on show, which is one of the card's until the first press.
   * @param {Settings} settings
   */
  current(settings) {
    if (this.shown) return this.shown;
    const fitting = (this.card?.samples ?? []).flatMap((sample) => this.#asShown(sample, settings) ?? []);
    const exact = fitting.filter(({ isGeneral }) => !isGeneral);
    const best = exact.length ? exact : fitting;
    return best.at(this.#turn % best.length);
  }

  /**
   * Show the next sample, or if none will do, a sentence of Python's.
   * @param {Settings} settings
   * @returns {Promise<unknown>} Undefined if it failed, or was cancelled or replaced.
   */
  async next(settings) {
    // Pressing again while waiting would only begin the wait again.
    if (this.progress && this.#pressed === JSON.stringify(settings)) return undefined;
    this.#pressed = JSON.stringify(settings);
    if (this.setback) this.#behind.cancel();
    if (this.#card.failure) this.#relay = undefined;
    return this.#press.run(async (watch) => {
      const relay = await this.open(settings);
      this.#note(relay, settings);
      const fits = (/** @type {Sample} */ sample) => this.#asShown(sample, settings);
      if (settings.keep) return this.#goOn(settings, watch);
      let sample = hasText(settings) && settings.seed ? undefined : await relay.next(fits);
      if (!sample && !hasText(settings)) {
        relay.reshuffle();
        sample = await relay.next(fits);
      }
      watch.signal.throwIfAborted();
      if (!sample) return this.#write(settings, watch);
      this.shown = fits(sample);
      this.#dealt.push(sample);
      if (hasText(settings) && !this.#behind.progress && !this.#isHopeless)
        this.#bring(relay, settings, fits);
      return sample;
    });
  }

  /**
   * Where the reader's words lead nowhere, the sentence stays, so that they can choose another word of it.
   * @param {Settings} settings
   * @param {Required<Watch>} watch
   */
  #goOn(settings, watch) {
    return this.#write(settings, watch).catch((error) => {
      if (!failureOf(error).demand) throw error;
      return true;
    });
  }

  /**
   * Show a sentence of Python's, however long that takes.
   * @param {Settings} settings
   */
  async generate(settings) {
    this.#pressed = "";
    const sentence = await this.#press.run((watch) => this.#write(settings, watch));
    return /** @type {Sentence | undefined} */ (sentence);
  }

  /**
   * @param {Settings} settings
   * @param {Required<Watch>} watch
   */
  async #write(settings, watch) {
    const relay = await this.open(settings);
    this.#note(relay, settings);
    // A seed fixes the whole series of sentences, not only one.
    const seed = settings.seed?.replace(/^\d+$/, (first) => `${Number(first) + this.#written}`);
    const reply = await relay.live(() => this.#ask({ ...settings, seed }, watch));
    watch.signal.throwIfAborted();
    this.#behind.cancel();
    this.#written++;
    // Python's note is for a reader only where it may say that the topic was not found.
    return this.#showLive(reply.sentences[0], settings.about && reply.note);
  }

  /**
   * Start Python by having it write the sample on show again, from its seed. So nothing moves when it
   * arrives, except that a general sample gives way to what was asked for.
   * @param {Relay<Sample>} relay
   * @param {Settings} settings
   * @param {(sample: Sample) => unknown} fits
   */
  async #bring(relay, settings, fits) {
    const { corpus, src, from } = settings;
    await this.#behind.run(async (watch) => {
      for (let asked; asked !== this.shown && this.shown?.origin === "sample"; ) {
        asked = this.shown;
        const { sentence, isGeneral } = asked;
        const same = { corpus, src, from, ...this.card?.steering, seed: sentence.seed?.toString() };
        const ask = () => this.#ask(isGeneral ? settings : same, watch);
        const live = (await relay.behind(ask, fits))?.sentences[0];
        watch.signal.throwIfAborted();
        if (live && asked === this.shown && (isGeneral || live.text === sentence.pieces.join("")))
          this.#showLive(live);
      }
    });
    this.#isHopeless = Boolean(this.setback && !this.setback.canRetry);
  }

  /**
   * @param {Settings} settings
   * @param {Required<Watch>} watch
   */
  #ask(settings, watch) {
    return this.#host.supplier.write(settings, watch, { shown: this.#dealt, widget: this.#host });
  }

  /**
   * @param {Sentence} sentence
   * @param {string} [note]
   */
  #showLive(sentence, note) {
    this.shown = { sentence, origin: "live", note };
    this.#host.announce(sentence);
    return sentence;
  }

  /**
   * The sample that the widget opened with has been shown too.
   * @param {Relay<Sample>} relay
   * @param {Settings} settings
   */
  #note(relay, settings) {
    const opening = this.shown ? undefined : relay.note(this.current(settings)?.sentence);
    if (opening) this.#dealt.push(opening);
  }

  /**
   * @param {Sample} sentence
   * @param {Settings} settings
   * @returns {Shown | undefined} Undefined if it may not be shown.
   */
  #asShown(sentence, settings) {
    const fit = fitOf(sentence, this.card?.steering, settings);
    return fit && { sentence, origin: "sample", isGeneral: fit === "general" || this.card?.isGeneral };
  }
}

/** @param {Card | undefined} card */
function relayOf(card) {
  const { samples = [], more, url } = card ?? {};
  if (!more) return new Relay(samples);
  return new Relay(samples, async () => (await fetchJson(new URL(more, url), "")).map(sampleOf));
}
