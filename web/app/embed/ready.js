/** Sentences made now, with the blogger's settings, for a snippet to carry or a folder to hold. */
import { cardOf, readyOf } from "../../widget/card.js";
import { replyTo, requestOf } from "../../widget/requests.js";
import { isPoem } from "../../widget/settings.js";
import { engine } from "../library.js";

/** @import { Generated, Watch } from "../../runtime/types.js" */
/** @import { Card, Settings } from "../../widget/types.js" */

/**
 * @typedef {object} Ready
 * @property {Generated[]} replies Whole, for a folder.
 * @property {Card} card All that a snippet carries.
 * @property {string} packed The same, as its `ready` attribute.
 */

const [SENTENCES, POEMS] = [40, 12];
/** A short text has few sentences to give, so its seeds keep giving the same ones. */
const MOST_REPEATS = 60;

/**
 * @param {string} corpus
 * @param {Settings} steering
 * @param {{about: Parameters<typeof cardOf>[0], stated: Settings}} snippet Its card's heading, and its steering.
 * @param {Watch} watch
 * @returns {Promise<Ready>}
 */
export async function readyFor(corpus, steering, { about, stated }, watch) {
  const replies = await repliesFor(corpus, steering, watch);
  const card = cardOf(about, replies, stated);
  return { replies, card, packed: await readyOf(card) };
}

/**
 * Each has a seed of its own, from which a reader's Python can write it again.
 * @param {string} corpus
 * @param {Settings} steering
 * @param {Watch} watch
 */
async function repliesFor(corpus, steering, watch) {
  const wanted = isPoem(steering) ? POEMS : SENTENCES;
  /** @type {Map<string, Generated>} */
  const found = new Map();
  for (let seed = 1; found.size < wanted && seed - found.size <= MOST_REPEATS; seed++) {
    const reply = await replyTo(engine, { ...requestOf(steering, corpus), seed }, watch).catch((error) => {
      // Settings that are hard to meet may defeat one seed. Those found so far will do.
      if (!found.size || !error.failure?.demand) throw error;
    });
    if (!reply) break;
    found.set(reply.sentences[0].text, reply);
  }
  return [...found.values()];
}
