/** Finds the sentence that an address asks for: a sample, a new one from Python, or a link's own. */
import { Job } from "../../components/job.js";
import { formatAddress } from "../../runtime/address.js";
import { partsOf } from "../../runtime/blend.js";
import { Novelty } from "../../runtime/novelty.js";
import { isOwn } from "../corpus-id.js";
import { engine, entryOf, keepPack } from "../library.js";
import { go } from "../navigation.js";
import { fixedState, traceRequests, UNFIXED, unchecked } from "./links.js";
import { joined } from "./paragraph.js";
import { generated, generateRequest, randomSeed, settingsIn } from "./requests.js";
import { relayOf } from "./samples.js";

/** @import { Generated, Request, Watch } from "../../runtime/types.js" */
/** @import { Changes, State } from "../navigation.js" */

/**
 * @typedef {object} Shown
 * @property {import("./paragraph.js").Writing} sentence
 * @property {"sample" | "live" | "link"} origin
 * @property {State} state Opens it again.
 * @property {string} [note]
 * @property {string} [title] Of its corpus, when it was shown.
 */

const MOST_RECENT = 10;
const NO_OTHER_WAY = "No other way on from there was found. Try an earlier word, or a lower n.";

/** @type {Shown[]} Newest first. */
let recent = [];
const novelty = new Novelty();

export class Desk {
  /** @type {Shown | undefined} */
  shown;
  /** @type {Job<void>} */
  job;
  /** The seed of the last press. A link, or Back, gives just what its seed gives. */
  #pressed = "";
  #host;

  /** @param {import("lit").ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
    this.job = new Job(host);
  }

  /** The sentences shown before this one, but for those of a text that has been deleted. */
  get earlier() {
    const others = recent.filter(({ sentence }) => sentence.text !== this.shown?.sentence.text);
    return others.filter(({ state }) => entryOf(state.corpus)).slice(0, MOST_RECENT);
  }

  /** Whether the text behind the sentence has since been renamed or deleted. */
  get isOutdated() {
    return this.shown?.origin === "live" && !isCurrent(this.shown);
  }

  /**
   * Move to a sentence that has not been shown.
   * @param {Changes} changes
   * @param {{replace?: boolean}} [how]
   */
  press(changes, how) {
    this.#pressed = String(randomSeed());
    go({ ...changes, ...UNFIXED, seed: this.#pressed }, how);
  }

  /** @param {State} state */
  follow(state) {
    if (this.shown?.state.corpus !== state.corpus || this.isOutdated) this.shown = undefined;
    const address = formatAddress(state);
    const known =
      state.sentence && recent.find((one) => isCurrent(one) && formatAddress(one.state) === address);
    if (known) this.job.run(async () => this.#show(known));
    else if (state.sentence) this.job.run((watch) => this.#check(state, watch));
    else if (state.seed) this.job.run((watch) => this.#write(state, watch));
    else this.press({}, { replace: true });
  }

  /**
   * Until Python has taken over, a press moves on to the next sample's seed. Python makes the same sentence
   * from that, so nothing moves when the live one arrives.
   * @param {State} state
   * @param {Required<Watch>} watch
   */
  async #write(state, watch) {
    const relay = relayOf(state.corpus);
    const isPress = state.seed === this.#pressed;
    this.#pressed = "";
    const isReady = !relay.isLive && !Object.keys(settingsIn(state)).length;
    const sample =
      isReady && (await (isPress ? relay.next() : relay.find(({ seed }) => `${seed}` === state.seed)));
    watch.signal.throwIfAborted();
    if (sample && `${sample.seed}` !== state.seed) return go({ seed: sample.seed }, { replace: true });
    const live = () => this.#generate(state, isPress && !sample, watch);
    if (sample) {
      this.#showSample(sample, state);
      return relay.behind(live);
    }
    // Any sample is better than an empty page.
    if (!this.shown)
      relay.next().then((one) => one && !this.shown && !watch.signal.aborted && this.#showSample(one, state));
    return relay.live(live);
  }

  /**
   * @param {State} state
   * @param {boolean} isPress
   * @param {Watch} watch
   */
  async #generate(state, isPress, watch) {
    const { corpus } = state;
    /** @type {(request: Request) => Promise<Generated & {isBySeed?: boolean}>} */
    const ask = (request) => generated(request, state, watch);
    const request = generateRequest(state);
    const { sentences, note, isBySeed = true } = await (isPress ? novelty.fresh(request, ask) : ask(request));
    const sentence = joined(sentences);
    if (!relayOf(corpus).isLive) partsOf(corpus).filter(isOwn).forEach(keepPack);
    const isStuck = isPress && state.keep && sentence.text === this.shown?.sentence.text;
    // Where the seed does not tell the sentence, the address must.
    const own = isBySeed ? state : { ...fixedState(state, sentence), corpus };
    this.#show({ sentence, origin: "live", state: own, note: isStuck ? NO_OTHER_WAY : note });
    if (!isBySeed) go(own, { replace: true });
  }

  /**
   * Show a link's sentence, and then ask whether its corpus could have made it.
   * @param {State} state
   * @param {Watch} watch
   */
  async #check(state, watch) {
    this.#show({ sentence: unchecked(state), origin: "link", state });
    const trace = () => Promise.all(traceRequests(state).map((request) => engine.ask(request, watch)));
    const sentence = joined(await relayOf(state.corpus).live(trace));
    this.#show({ sentence: { ...sentence, sewn: Boolean(state.sewn) }, origin: "live", state });
  }

  /**
   * @param {Generated} sample
   * @param {State} state
   */
  #showSample({ sentences, seed }, { corpus }) {
    this.#show({ sentence: sentences[0], origin: "sample", state: { corpus, seed: `${seed}` } });
  }

  /** @param {Shown} shown */
  #show(shown) {
    const { sentence, state, origin } = shown;
    this.shown = { ...shown, title: entryOf(state.corpus)?.title };
    novelty.note(state.corpus, sentence.text, state.seed);
    if (origin !== "link" && sentence.possible !== false) {
      const at = recent.findIndex((one) => one.sentence.text === sentence.text);
      if (at < 0) recent = [this.shown, ...recent].slice(0, MOST_RECENT + 1);
      else recent[at] = this.shown;
    }
    this.#host.requestUpdate();
  }
}

/** @param {Shown} shown */
function isCurrent({ state, title }) {
  return title === entryOf(state.corpus)?.title;
}
