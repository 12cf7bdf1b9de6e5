/** The card that an untouched widget shows: how one is written, and which of its samples a widget may show. */
import { steeringOf } from "./settings.js";

/** @import { Card, Sample, Settings } from "./types.js" */

/** Few, since every reader of the post downloads them. */
export const SAMPLES = 3;

/**
 * The settings that a sample can be held to. Matching a word is Python's work, so `contains` is not one, and
 * `avoid` plays safe: no piece of what is avoided may stand anywhere in the sample.
 * @type {Record<string, (sample: Sample, value: string) => boolean>}
 */
const CHECKS = {
  n: ({ n, sewn }, value) => value === "auto" || (!sewn && n === Number(value)),
  min_words: ({ pieces }, value) => pieces.length >= Number(value),
  max_words: ({ pieces, words = pieces.length }, value) => words <= Number(value),
  max_chars: ({ pieces }, value) => [...pieces.join("")].length <= Number(value),
  avoid: ({ pieces }, value) => {
    const text = pieces.join("").toUpperCase();
    return !value.match(/[\p{L}\p{N}]+|[^\s,]/gu)?.some((piece) => text.includes(piece.toUpperCase()));
  },
  allow_copies: (_, value) => /^(true|1)$/.test(value),
  allow_slurs: () => true,
};

/**
 * @param {Omit<Card, "samples" | "steering">} about
 * @param {import("../runtime/types.js").Sentence[]} sentences
 * @param {Settings} [settings] Those that the sentences were made with.
 * @returns {Card}
 */
export function cardOf(about, sentences, settings = {}) {
  return {
    ...about,
    steering: steeringOf(settings),
    samples: sentences
      .slice(0, SAMPLES)
      .map(({ pieces, patches, n, words, sewn }) => ({ pieces, patches, n, words, sewn })),
  };
}

/**
 * The samples that are known to meet a widget's settings: each was made with a setting, or passes its check.
 * Failing those, `fits` is false, and they are the samples that at least have nothing to avoid.
 * @param {Card} card
 * @param {Settings} settings
 */
export function samplesFor({ samples, steering }, settings) {
  // A published folder may have a card without `steering`. Its samples were made for its own snippet.
  if (!steering) return { samples, fits: true };
  const further = Object.entries(steeringOf(settings)).filter(([name, value]) => value !== steering[name]);
  /** @param {typeof further} demands */
  const meeting = (demands) =>
    samples.filter((one) => demands.every(([name, value]) => CHECKS[name]?.(one, value)));
  const steered = meeting(further);
  if (steered.length) return { samples: steered, fits: true };
  return { samples: meeting(further.filter(([name]) => name === "avoid")), fits: false };
}
