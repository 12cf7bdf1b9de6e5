/** Whether a sample, which was made in advance, may be shown under some settings. */
import { steeringOf } from "./settings.js";

/** @import { Sample, Settings } from "./types.js" */

/** These say how a sentence is drawn, and not what it may say. */
const MANNER = ["n", "temperature", "stride", "match_tags"];

/** A sample made with one of these is of another kind than a widget without it would write. */
const KIND = ["form", "acrostic", "tokens", "allow_copies", "allow_slurs"];

/**
 * The settings that a sample can be held to. Matching words is Python's work, so these play safe: they may
 * refuse a sample that Python would pass, but never the reverse.
 * @type {Record<string, (sample: Pick<Sample, "pieces" | "n" | "words" | "sewn">, value: string) => boolean>}
 */
const CHECKS = {
  n: ({ n, sewn }, value) => value === "auto" || (!sewn && n === Number(value)),
  min_words: ({ pieces }, value) => pieces.length >= Number(value),
  max_words: ({ pieces, words = pieces.length }, value) => words <= Number(value),
  max_chars: ({ pieces }, value) => [...pieces.join("")].length <= Number(value),
  contains: ({ pieces }, value) => spaced(pieces.join("")).includes(spaced(value)),
  start: ({ pieces }, value) => spaced(pieces.join("")).startsWith(spaced(value)),
  end: ({ pieces }, value) => spaced(pieces.join("")).endsWith(spaced(value)),
  about: (sample, value) => CHECKS.contains(sample, value),
  avoid: ({ pieces }, value) => {
    const text = pieces.join("").toUpperCase();
    const avoided = value.normalize().match(/[\p{L}\p{N}]+|[^\s,]/gu);
    return !avoided?.some((piece) => text.includes(piece.toUpperCase()));
  },
  allow_copies: (_, value) => /^(true|1)$/.test(value),
  allow_slurs: () => true,
};

/**
 * "exact" if the sample is known to meet every setting: it was made with it, or passes its check. "general"
 * if it was only drawn in another manner. Undefined if it might contradict a setting.
 * @param {Pick<Sample, "pieces" | "n" | "words" | "sewn">} sample
 * @param {Settings | undefined} madeWith An early folder's card does not say. It was made for its own snippet.
 * @param {Settings} settings
 */
export function fitOf(sample, madeWith, settings) {
  if (!madeWith) return "exact";
  const wanted = steeringOf(settings);
  if (KIND.some((name) => madeWith[name] && !wanted[name])) return undefined;
  const unmet = Object.entries(wanted).filter(
    ([name, value]) => value !== madeWith[name] && !CHECKS[name]?.(sample, value),
  );
  if (!unmet.length) return "exact";
  // A weight of nothing rules a text out. Any other only makes it more or less likely.
  const isManner = (/** @type {string[]} */ [name, value]) =>
    MANNER.includes(name) || (name === "weights" && value.split(",").every(Number));
  return unmet.every(isManner) ? "general" : undefined;
}

/**
 * `“Call me, Ishmael.”` -> ` call me ishmael `
 * @param {string} text
 */
function spaced(text) {
  const words = text.toLowerCase().trim().split(/\s+/);
  return ` ${words.map((word) => word.replace(/^[“‘"(]+|[”’").,;:!?]+$/g, "")).join(" ")} `;
}
