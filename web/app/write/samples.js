/** Sentences made at build time, to show until Python can make them here. */
import firstSamples from "site:samples";
import shelf from "site:shelf";
import { Relay } from "../../runtime/relay.js";
import { base } from "../library.js";

/** @import { Generated } from "../../runtime/types.js" */

/** @type {Map<string, Relay<Generated>>} */
const relays = new Map();

/**
 * A corpus's samples. Only a bundled text or a ready pair has any.
 * @param {string} corpus
 */
export function relayOf(corpus) {
  const relay =
    relays.get(corpus) ?? new Relay(corpus === shelf[0].id ? firstSamples : [], () => all(corpus));
  relays.set(corpus, relay);
  return relay;
}

/**
 * @param {string} corpus
 * @returns {Promise<Generated[]>}
 */
async function all(corpus) {
  const made = shelf.flatMap((entry) => [entry, ...(entry.pairs ?? [])]).find(({ id }) => id === corpus);
  return made ? (await fetch(new URL(made.samples.path, base))).json() : [];
}
