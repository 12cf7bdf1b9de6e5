/** Sentences made at build time, to show until Python can make them here. */
import defaultSamples from "site:samples";
import shelf from "site:shelf";
import { base } from "../library.js";

/** @import { Generated } from "../../runtime/types.js" */

/** @type {Map<string, Promise<Generated[]>>} */
const fetched = new Map([[shelf[0].id, Promise.resolve(defaultSamples)]]);

/**
 * The sample with this seed, or else the first. Only a bundled corpus has any.
 * @param {string} corpus
 * @param {number} seed
 */
export async function sampleOf(corpus, seed) {
  const path = shelf.find(({ id }) => id === corpus)?.samples.path;
  if (path && !fetched.has(corpus)) {
    const samples = fetch(new URL(path, base)).then((response) => response.json());
    // Without its samples the page only waits longer for its first sentence.
    fetched.set(
      corpus,
      samples.catch(() => []),
    );
  }
  const samples = (await fetched.get(corpus)) ?? [];
  return samples.find((sample) => sample.seed === seed) ?? samples.at(0);
}

/**
 * The seed of the sample after this one. Python makes the same sentence from it, so nothing moves when
 * the live one arrives.
 * @param {string} corpus
 * @param {number} seed Any sample's is given if this is no sample's seed.
 */
export function nextSampleSeed(corpus, seed) {
  const seeds = shelf.find(({ id }) => id === corpus)?.seeds ?? [];
  const next = seeds.includes(seed) ? seeds.indexOf(seed) + 1 : Math.floor(Math.random() * seeds.length);
  return seeds.at(next % seeds.length);
}
