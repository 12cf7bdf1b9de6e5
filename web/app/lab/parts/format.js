/** Numbers as the lab shows them. Downloads have them in full. */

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
 */
export function counted(count, thing) {
  return `${whole(count)} ${thing}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}
