/** A number, as a pupil types it. */

const SMALL = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const TENS = "zero ten twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const NAMED = new Map([
  ...SMALL.map((name, at) => /** @type {const} */ ([name, at])),
  ...TENS.map((name, at) => /** @type {const} */ ([name, 10 * at])),
  ["none", 0],
  ["once", 1],
  ["twice", 2],
]);
const FIGURES = String.raw`(\d+[.,]?\d*|[.,]\d+)`;
/** One number or a fraction, with any words around it. */
const ANSWER = new RegExp(
  String.raw`^[\p{L}\s~]*${FIGURES}(?:\s*(?:[/⁄]|out of|of|in)\s*${FIGURES})?\s*(%|per ?cent)?[\p{L}\s]*[.!?]*$`,
  "u",
);

/**
 * "4", "four" and "4 times" are all 4, and "60", "60%", "0,6" and "3 out of 5" are all 60 per cent.
 * @param {string} typed
 * @param {boolean} isPercentage Whether that is what was asked for, and not a count.
 * @returns {number} NaN for anything but one number of that sort.
 */
export function numberIn(typed, isPercentage) {
  const plain = typed.normalize("NFKC").toLowerCase().trim();
  const [, first, second, sign] =
    plain.replace(/\p{L}+/gu, (word) => `${NAMED.get(word) ?? word}`).match(ANSWER) ?? [];
  const [number, outOf] = [first, second].map((figures) => Number(figures?.replace(",", ".")));
  if (!isPercentage) return sign || second ? Number.NaN : number;
  if (second) return (100 * number) / outOf;
  return number < 1 && !sign ? 100 * number : number;
}
