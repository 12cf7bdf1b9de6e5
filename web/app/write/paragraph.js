/** A paragraph is shown, saved and shared as one long sentence that knows the lengths of its own. */

/** @import { Sentence } from "../../runtime/types.js" */
/** @typedef {Sentence & {lengths?: number[]}} Writing A sentence, or a paragraph with the tokens in each of its own. */

/**
 * @param {Sentence[]} sentences
 * @returns {Writing}
 */
export function joined(sentences) {
  if (sentences.length === 1) return sentences[0];
  const lengths = sentences.map(({ tokens }) => tokens.length);
  const pieces = sentences.flatMap(({ pieces }, i) =>
    i + 1 < sentences.length ? [...pieces.slice(0, -1), `${pieces.at(-1)} `] : pieces,
  );
  const patches = sentences.flatMap(({ patches }, i) => {
    const before = sum(lengths.slice(0, i));
    return patches.map((patch) => ({ ...patch, start: before + patch.start, end: before + patch.end }));
  });
  return {
    text: pieces.join(""),
    tokens: sentences.flatMap(({ tokens }) => tokens),
    pieces,
    patches,
    lengths,
    breaks: sum(sentences.map(({ breaks }) => breaks)),
    copy: false,
    n: Math.min(...sentences.map(({ n }) => n)),
    sewn: sentences.some(({ sewn }) => sewn),
    possible: sentences.every(({ possible }) => possible !== false),
  };
}

/**
 * The tokens of each sentence. Lengths that do not add up leave them as one.
 * @param {string[]} tokens
 * @param {number[]} lengths
 */
export function parted(tokens, lengths) {
  if (sum(lengths) !== tokens.length || !lengths.every((length) => Number.isInteger(length) && length > 0))
    return [tokens];
  const left = [...tokens];
  return lengths.map((length) => left.splice(0, length));
}

/**
 * The tokens of the one sentence that has a word in it.
 * @param {Writing} writing
 * @param {number} word
 */
export function sentenceAround({ tokens, lengths = [tokens.length] }, word) {
  const at = lengths.findIndex((_, i) => word < sum(lengths.slice(0, i + 1)));
  return parted(tokens, lengths).at(at);
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
