/** Remembers the sentences that a reader has been shown, so that a press gives a new one while there are any. */
import { failureOf } from "./problem.js";

/** @import { Generated, Request } from "./types.js" */

/** The latest so many of each corpus, so that a page left running does not grow without end. */
const REMEMBERED = 1000;

export class Novelty {
  /** @type {Map<string, Map<string, string>>} For each corpus, its sentences and the seeds that gave them. */
  #shown = new Map();

  /**
   * @param {string} corpus
   * @param {string} text
   * @param {unknown} [seed]
   */
  note(corpus, text, seed) {
    const shown = this.#of(corpus).set(text, String(seed));
    if (shown.size > REMEMBERED) shown.delete(String(shown.keys().next().value));
  }

  /**
   * The reply to a request, unless another seed has given its sentence. Then it is one that has not been
   * shown, which the seed alone does not give. Once all have been shown, they start again.
   * @param {Request} request
   * @param {(request: Request) => Promise<Generated>} ask
   * @returns {Promise<Generated & {isBySeed: boolean}>}
   */
  async fresh(request, ask) {
    const shown = this.#of(request.corpus);
    const usual = await ask(request);
    const { text } = usual.sentences[0];
    let reply = usual;
    if (shown.has(text) && shown.get(text) !== String(usual.seed)) {
      reply = await ask({ ...request, unlike: [...shown.keys()] }).catch((error) => {
        if (failureOf(error).demand !== "unlike") throw error;
        shown.clear();
        return usual;
      });
    }
    this.note(request.corpus, reply.sentences[0].text, reply === usual ? usual.seed : undefined);
    return { ...reply, isBySeed: reply === usual };
  }

  /** @param {string} corpus */
  #of(corpus) {
    const shown = this.#shown.get(corpus) ?? new Map();
    this.#shown.set(corpus, shown);
    return shown;
  }
}
