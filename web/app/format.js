/** Numbers, counts and long sentences as the pages show them. Downloads have them in full. */

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const THREE_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** @param {number} value */
export function whole(value) {
  return WHOLE.format(value);
}

/**
 * Three significant digits, or all of a larger number's. JSON has null for infinity.
 * @param {number | null} value
 */
export function rounded(value) {
  if (value === null) return "∞";
  if (value && (value < 1e-6 || value >= 1e9)) return value.toExponential(2);
  return value >= 100 ? whole(value) : THREE_DIGITS.format(value);
}

/** @param {number} share */
export function percent(share) {
  return `${rounded(100 * share)}%`;
}

/**
 * `counted(2, "place")` is "2 places".
 * @param {number} count
 * @param {string} thing
 * @param {string} [things]
 */
export function counted(count, thing, things = `${thing}s`) {
  return `${whole(count)} ${count === 1 ? thing : things}`;
}

/**
 * What one token is called.
 * @param {string | undefined} kind
 */
export function unitOf(kind) {
  return kind === "letters" ? "letter" : "word";
}

/** @param {string} text */
export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * A sentence cut to a length that a page can lay out, since a text with no full stop is one sentence.
 * @param {string} sentence
 */
export function clipped(sentence) {
  return sentence.length > 600 ? `${[...sentence.slice(0, 601)].slice(0, -1).join("")}…` : sentence;
}
