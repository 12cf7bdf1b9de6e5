/** The first screen: one sentence, its patches and their passages, and Generate. */
import { html, nothing } from "lit";
import { Job } from "../../components/job.js";
import { passagesView } from "../../components/passages.js";
import { sentenceView } from "../../components/sentence.js";
import { failureView, progressView } from "../../components/status.js";
import { formatAddress } from "../../runtime/address.js";
import { partsOf } from "../../runtime/blend.js";
import { Novelty } from "../../runtime/novelty.js";
import { isSteered } from "../../widget/settings.js";
import { isOwn } from "../corpus-id.js";
import { valuesOf } from "../fields.js";
import { unitOf } from "../format.js";
import { engine, entryOf, keepPack } from "../library.js";
import { go, link } from "../navigation.js";
import { View } from "../view.js";
import "./actions.js";
import "./batch.js";
import { caption, sizeOf } from "./caption.js";
import { generateRequest, randomSeed } from "./requests.js";
import { nextSampleSeed, sampleOf } from "./samples.js";
import { fixedState, traceRequest, UNFIXED, unchecked } from "./sharing.js";
import { blendControls, foldedControls, mainControls, remedies, withLabels } from "./steering.js";

/** @import { Generated, Request, Sentence, Watch } from "../../runtime/types.js" */
/** @import { State } from "../navigation.js" */
/** @typedef {{sentence: Sentence, origin: "sample" | "live" | "link", state: State, note?: string}} Shown */

const MOST_RECENT = 10;
const NO_OTHER_WAY = "No other way on from there was found. Try an earlier word, or a lower n.";

/** @type {Shown[]} Newest first. */
let recent = [];
/** @type {Set<string>} The corpora that have given a live sentence. */
const warm = new Set();
const novelty = new Novelty();

export default class WriteView extends View {
  /** @type {Job<void>} */
  #job = new Job(this);
  /** @type {Shown | undefined} */
  #shown;
  /** @type {import("../../components/sentence.js").Choice | undefined} */
  #choice;
  #remark = "";
  /** The seed of the last press. A link, or Back, gives just what its seed gives. */
  #pressed = "";

  stateChanged() {
    const { state } = this;
    if (this.#shown?.state.corpus !== state.corpus) this.#shown = undefined;
    const known = state.sentence && recent.find((one) => formatAddress(one.state) === formatAddress(state));
    if (known) this.#job.run(async () => this.#show(known));
    else if (state.sentence) this.#job.run((watch) => this.#check(state, watch));
    else if (state.seed) this.#job.run((watch) => this.#generate(state, watch));
    else go({ seed: this.#nextSeed() }, { replace: true });
  }

  get #unit() {
    return unitOf(this.state.tokens ?? entryOf(this.state.corpus)?.tokens);
  }

  #nextSeed() {
    const { corpus, seed } = this.state;
    return (warm.has(corpus) ? undefined : nextSampleSeed(corpus, Number(seed))) ?? randomSeed();
  }

  /**
   * @param {State} state
   * @param {Required<Watch>} watch
   */
  async #generate(state, watch) {
    const { corpus } = state;
    if (!warm.has(corpus)) {
      sampleOf(corpus, Number(state.seed)).then((sample) => {
        if (!sample || watch.signal.aborted || warm.has(corpus)) return;
        this.#show({
          sentence: sample.sentences[0],
          origin: "sample",
          state: { corpus, seed: `${sample.seed}` },
        });
      });
    }
    const isPress = state.seed === this.#pressed;
    this.#pressed = "";
    /** @type {(request: Request) => Promise<Generated & {isBySeed?: boolean}>} */
    const ask = (request) => engine.ask(request, watch);
    const request = generateRequest(state);
    const { sentences, note, isBySeed = true } = await (isPress ? novelty.fresh(request, ask) : ask(request));
    const [sentence] = sentences;
    if (!warm.has(corpus)) partsOf(corpus).filter(isOwn).forEach(keepPack);
    warm.add(corpus);
    const isStuck = isPress && state.keep && sentence.text === this.#shown?.sentence.text;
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
    const sentence = await engine.ask(traceRequest(state), watch);
    warm.add(state.corpus);
    this.#show({ sentence: { ...sentence, sewn: Boolean(state.sewn) }, origin: "live", state });
  }

  /** @param {Shown} shown */
  #show(shown) {
    const { sentence, state, origin } = shown;
    const word = state.keep ? this.#choice?.word : undefined;
    if (sentence.text !== this.#shown?.sentence.text)
      this.#choice = word === undefined ? word : { word, patch: -1 };
    this.#shown = shown;
    novelty.note(state.corpus, sentence.text, state.seed);
    this.#remark = shown.note ?? "";
    if (
      origin === "live" &&
      sentence.possible !== false &&
      !recent.some((one) => one.sentence.text === sentence.text)
    ) {
      recent = [shown, ...recent].slice(0, MOST_RECENT + 1);
    }
    this.requestUpdate();
  }

  /** @param {SubmitEvent} event */
  #submit(event) {
    event.preventDefault();
    const values = valuesOf(/** @type {HTMLFormElement} */ (event.currentTarget));
    this.#press({ ...values, keep: null, seed: this.#nextSeed() });
  }

  /** @param {import("../navigation.js").Changes} changes They have a new seed. */
  #press(changes) {
    this.#pressed = String(changes.seed);
    go({ ...changes, ...UNFIXED });
  }

  /**
   * A choice takes effect at once, with the same seed. What is typed waits for Generate or Enter.
   * @param {Event} event
   */
  #change({ target, currentTarget }) {
    if (/^(text|number)$/.test(/** @type {HTMLInputElement} */ (target).type)) return;
    go({ ...valuesOf(/** @type {HTMLFormElement} */ (currentTarget)), ...UNFIXED, keep: null });
  }

  /**
   * @param {Sentence} sentence
   * @param {number} word
   */
  #keepUpTo({ tokens }, word) {
    this.#press({ keep: tokens.slice(0, word + 1), seed: randomSeed() });
  }

  render() {
    const { state } = this;
    const { failure, retry } = this.#job;
    const parts = partsOf(state.corpus);
    const showing = {
      choice: this.#choice,
      language: entryOf(state.corpus)?.language,
      sources: parts.length > 1 ? parts.map((id) => entryOf(id)?.title ?? id) : undefined,
      onChoose: (/** @type {import("../../components/sentence.js").Choice | undefined} */ choice) => {
        this.#choice = choice;
        this.requestUpdate();
        // On a small screen the passage opens below the fold.
        this.updateComplete.then(() =>
          this.querySelector('.passage[aria-expanded="true"]')?.scrollIntoView({ block: "nearest" }),
        );
      },
    };
    const patches = this.#shown?.sentence.patches ?? [];
    const earlier = recent
      .filter(({ sentence }) => sentence.text !== this.#shown?.sentence.text)
      .slice(0, MOST_RECENT);
    return html`
      ${this.#cloth(showing)}
      <form novalidate @submit=${this.#submit} @change=${this.#change}>
        ${mainControls(state)}
        ${failure ? failureView(withLabels(failure), { onRetry: retry, remedies: remedies(failure) }) : nothing}
        ${blendControls(state)} ${foldedControls(state)}
      </form>
      ${
        patches.length
          ? html`<h2>Sewn from</h2>
        ${patches.length > 1 ? html`<p class="hint">Stitches mark a seam: the ${this.#unit}s that two passages share.</p>` : nothing}
        ${passagesView(patches, showing)}`
          : nothing
      }
      ${
        earlier.length
          ? html`<h2>Recent</h2>
            <ul class="sentences">${earlier.map((one) => html`<li dir="auto">${link(one.state, one.sentence.text)}</li>`)}</ul>`
          : nothing
      }
      <wq-batch .state=${state}></wq-batch>`;
  }

  /** @param {import("../../components/sentence.js").Showing} showing */
  #cloth(showing) {
    const { sentence, origin = "" } = this.#shown ?? {};
    const { progress, failure } = this.#job;
    const word = origin === "live" ? this.#choice?.word : undefined;
    const isFalse = sentence?.possible === false;
    return html`<section class="cloth ${failure && origin === "live" ? "stale" : ""}" aria-label="The sentence">
      ${isFalse ? html`<p class="failure" role="alert">This text could not have made these words. The link was edited, or made from another edition.</p>` : nothing}
      <div class="stage ${sizeOf(sentence?.text ?? "")}">${sentence ? sentenceView(sentence, { ...showing, origin }) : this.#absence()}</div>
      <p class="unseen" aria-live="polite">${this.#announcement()}</p>
      <div class="hem">
        <div class="row">
          ${
            sentence && word !== undefined
              ? html`<button type="button" class="button keep" @click=${() => this.#keepUpTo(sentence, word)}
                  ><span>Keep up to “<bdi>${sentence.pieces[word]?.trim()}</bdi>” and go on differently</span></button>`
              : html`<span class="hint">${sentence && caption(sentence, origin, this.#unit, isSteered(this.state))}</span>`
          }
          ${progress && progressView(progress, origin === "sample" ? undefined : this.#job.cancel)}
        </div>
        <wq-sentence-actions .shown=${this.#shown}></wq-sentence-actions>
      </div>
      ${this.#remark ? html`<p class="hint remark" role="status">${this.#remark}</p>` : nothing}
    </section>`;
  }

  /** What stands in place of a sentence once the work has failed or been cancelled. */
  #absence() {
    const { progress, failure } = this.#job;
    if (progress) return nothing;
    return html`<p class="absence">${failure ? "No sentence yet. The note below says why." : "Press Generate for a sentence."}</p>`;
  }

  /** For a screen reader: the new sentence, or the word that was picked and where its patch is from. */
  #announcement() {
    const { pieces = [], patches = [], text = "" } = this.#shown?.sentence ?? {};
    const { word, patch = -1 } = this.#choice ?? {};
    if (word === undefined || !patches[patch]) return text;
    return `${pieces[word]}: patch ${patch + 1}, ${patches[patch].title}, ${patches[patch].place}`;
  }
}
