/** Supplies every widget on a page: cards at once, and sentences from one worker after the first press. */
import { partsOf } from "../runtime/blend.js";
import { failureOf, Problem } from "../runtime/problem.js";
import { cardIn, isCard } from "./card.js";
import { fetchJson, policyProblem, retryable } from "./fetching.js";
import { hasText } from "./settings.js";

/** @import { Watch } from "../runtime/types.js" */
/** @import { Card, Settings } from "./types.js" */

const SANDBOXED =
  "This frame’s sandbox stops Python. Add allow-same-origin to the iframe’s sandbox attribute.";

export class Supplier {
  /** @type {string[]} The folder of each `embed.js` that the page has loaded. */
  #homes;
  /** @type {Map<string, Promise<Card>>} */
  #cards = new Map();
  /** @type {Promise<import("./writer.js").Writer> | undefined} */
  #writer;
  /** @type {{writer: import("./writer.js").Writer, release: string} | undefined} */
  #last;
  #failedImports = 0;

  /** @param {string} home */
  constructor(home) {
    this.#homes = [home];
  }

  /** @param {string} home */
  addHome(home) {
    this.#homes.push(home);
  }

  /**
   * @param {Settings} settings
   * @returns {Promise<Card | undefined>}
   */
  async card({ corpus, src, from, samples, ready }) {
    if (ready) return cardIn(ready);
    if (samples) return this.#cardAt(new URL(samples, document.baseURI), "Check the samples attribute.");
    if (src || from) return undefined;
    if (!corpus) throw new Problem({ message: "This widget has no text. Give it a corpus, src or from." });
    const cards = await Promise.all(partsOf(corpus).map((id) => this.#bundled(id)));
    const [first] = cards;
    if (cards.length === 1) return first;
    const sources = cards.map(({ title }) => String(title));
    const blend = { title: sources.join(" + "), sources };
    if (first.pairs?.includes(corpus)) return { ...(await this.#bundled(corpus)), ...blend };
    return { ...first, ...blend, isGeneral: true };
  }

  /**
   * @param {Settings} settings
   * @param {Required<Watch>} watch
   * @param {import("./types.js").Reader} reader
   */
  async write(settings, watch, reader) {
    if (!settings.src && !settings.from) await this.card(settings);
    if (!hasText(settings)) throw new Problem({ message: "This widget has only samples. Add from or src." });
    if (self.origin === "null" && parent !== self) throw new Problem({ message: SANDBOXED });
    this.#writer ??= this.#start();
    try {
      return await (await this.#writer).write(settings, watch, reader);
    } catch (error) {
      if (watch.signal.aborted) throw error;
      // The next try looks again at what is deployed.
      this.#writer = undefined;
      // The writer is bundled apart, so its `Problem` is not our class.
      const { failure = failureOf(error) } = /** @type {Partial<Problem>} */ (error);
      const origin = new URL(this.#homes[0]).origin;
      const blocked = failure.canRetry && (await policyProblem(origin, /^(script|worker|require)/));
      // The page is not told when its policy stops the worker's own import.
      const advice = failure.message.includes("allows workers")
        ? ` A Content-Security-Policy must add blob: ${origin} to worker-src.`
        : "";
      throw blocked || new Problem({ ...failure, message: failure.message + advice });
    }
  }

  /** Asked for only now, and past the HTTP cache, since the site may have been deployed again meanwhile. */
  async #start() {
    const [base] = this.#homes;
    const advice = "Upload the whole folder that embed.js came in.";
    const release = await fetchJson(new URL("embed/release.json", base), advice, { cache: "no-cache" });
    if (this.#last?.release === JSON.stringify(release)) return this.#last.writer;
    // A browser remembers that an import failed, so another try needs another address.
    const url = new URL(release.script + (this.#failedImports ? `?${this.#failedImports}` : ""), base);
    /** @type {typeof import("./writer.js")} */
    const { Writer } = await import(url.href).catch(() => {
      this.#failedImports++;
      throw retryable(`Could not load ${url}. Check your connection.`);
    });
    this.#last?.writer.stop();
    const writer = new Writer(base, release, (id) => this.#bundled(id, "no-cache"));
    this.#last = { writer, release: JSON.stringify(release) };
    return writer;
  }

  /**
   * @param {string} id
   * @param {RequestCache} [cache]
   */
  async #bundled(id, cache) {
    const advice = `Check corpus="${id}": the site’s Embed view gives each text’s name.`;
    let failure = { message: advice };
    // Not a copy of the list: a later script may add its home while we wait.
    for (const home of this.#homes) {
      try {
        return await this.#cardAt(
          new URL(`embed/texts/${partsOf(id).map(encodeURIComponent)}.json`, home),
          advice,
          cache,
        );
      } catch (error) {
        failure = failureOf(error);
        if (document.readyState !== "complete")
          await new Promise((resolve) => addEventListener("load", resolve, { once: true }));
      }
    }
    // The home has served embed.js, so CORS is not the cause.
    const isMissing = failure.message.includes(advice);
    throw new Problem(isMissing ? { message: `There is no such text. ${advice}` } : failure);
  }

  /**
   * @param {URL} url
   * @param {string} advice
   * @param {RequestCache} [cache] With this, the card is asked for afresh.
   */
  #cardAt(url, advice, cache) {
    const known = !cache && this.#cards.get(url.href);
    if (known) return known;
    const card = fetchJson(url, advice, { cache }).then((json) => {
      if (!isCard(json)) throw new Problem({ message: `${url} holds no samples. ${advice}` });
      return { ...json, url };
    });
    this.#cards.set(url.href, card);
    card.catch(() => this.#cards.delete(url.href));
    return card;
  }
}
