/** What the pages call Python's options, and a failure's message in those words. */

/** @import { Failure } from "../runtime/types.js" */
/** @typedef {(named: {option: string, value?: unknown}) => string} Spell Words an option, or a value for it. */

/** @type {Record<string, string>} The label of each option's control. */
export const LABELS = {
  n: "Order n",
  contains: "Include a word",
  about: "Ask a question",
  keep: "Kept words",
  start: "Start with",
  end: "End with",
  avoid: "Avoid",
  min_words: "Fewest words",
  max_words: "Most words",
  max_chars: "Most characters",
  temperature: "Temperature",
  stride: "Stride",
  max_run: "Longest copied run",
  tokens: "Read as",
  allow_copies: "Allow copies",
  match_tags: "Match tags",
  allow_slurs: "Allow slurs",
  weights: "Shares",
  mix: "Mix in every sentence",
  paragraph: "A paragraph",
  count: "How many",
  form: "Form",
  acrostic: "Acrostic",
  keep_lines: "Kept lines",
  recent: "Recent lines",
  grafts: "Words that were asked for",
  unlike: "New lines",
  split: "Split into",
  speaker: "Speaker",
  without_speaker: "Leave out",
  field: "Column or key",
  encoding: "Encoding",
  keep_boilerplate: "Keep boilerplate",
  keep_links: "Keep links",
  keep_secrets: "Keep secrets",
};

/** @type {Record<string, string>} The kinds of token, in plain words. */
export const KINDS = {
  words: "Words as written",
  folded: "Plain words",
  letters: "Letters",
  az: "Runs of a–z",
  exact: "Exact tokens",
};

/**
 * A failure's message, with each option that it names as `spell` words it.
 * @param {Failure} failure
 * @param {Spell} [spell]
 */
export function worded({ message, parts }, spell = labelled()) {
  return parts?.map((part) => (typeof part === "string" ? part : spell(part))).join("") ?? message;
}

/**
 * Words an option as its control: “Most words”, or with a value “Most words: 12”.
 * @param {Record<string, string>} [labels] For a view whose controls have other labels.
 * @returns {Spell}
 */
export function labelled(labels) {
  return (named) => `“${settingInWords(named, labels)}”`;
}

/**
 * @param {Parameters<Spell>[0]} named
 * @param {Record<string, string>} [labels]
 */
export function settingInWords({ option, value }, labels) {
  const label = labels?.[option] ?? LABELS[option] ?? option.replaceAll("_", " ");
  if (value === undefined || value === null || value === true) return label;
  const shown = (option === "tokens" && KINDS[String(value)]) || [value].flat().join(", ");
  return `${label}: ${value === false ? "off" : shown}`;
}
