/**
 * The address's `#corpus=moby-dick&n=3` as a state of plain strings, and those as a request's options.
 * Nothing is validated here: a value that is not of its type goes to Python as text, which says what is wrong.
 */

/** @import { Option } from "./types.js" */
/** @typedef {Readonly<Record<string, string | undefined>>} State */

const KEY = /^[a-z][a-z0-9_]{0,31}$/;
const NUMBER = /^-?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?$/i;
const FIGURES = /^([\d,.-]+(e-?\d+)?|true|false)$/;

/**
 * @param {string} hash
 * @returns {State}
 */
export function parseAddress(hash) {
  return stateOf(Object.fromEntries(new URLSearchParams(hash.replace(/^#/, ""))));
}

/** @param {State} state */
export function formatAddress({ view, corpus, ...rest }) {
  const entries = /** @type {string[][]} */ (Object.entries(stateOf({ view, corpus, ...rest })));
  // Commas read better as they are, but a chat program would leave a final one out of the link.
  return `#${new URLSearchParams(entries)}`.replace(/%2C(?!$)/g, ",").replace(/\.$/, "%2E");
}

/**
 * Values of any type as a state. One that is null, undefined, false or empty is left out.
 * @param {Record<string, unknown>} values
 * @returns {State}
 */
export function stateOf(values) {
  const state = Object.create(null);
  for (const [key, value] of Object.entries(values)) {
    const text = Array.isArray(value) ? joinList(value) : value === false ? "" : String(value ?? "");
    if (text && KEY.test(key)) state[key] = text;
  }
  return Object.freeze(state);
}

/**
 * The options among `declared` that a state sets, each as its declared type.
 * @param {Option[]} declared
 * @param {State} state
 * @returns {Record<string, unknown>}
 */
export function optionsIn(declared, state) {
  return Object.fromEntries(
    declared.flatMap((option) => {
      const text = state[option.name];
      return text === undefined ? [] : [[option.name, typed(option, text)]];
    }),
  );
}

/**
 * Whether a value is a mere setting, which can say nothing of a text: figures, or one of its option's choices.
 * An option that takes only text has no such values, since a word can be a number.
 * @param {Option[]} declared
 * @param {string} key
 * @param {string} value
 */
export function isSetting(declared, key, value) {
  const named = declared.filter(({ name }) => name === key);
  if (named.some(({ types, item }) => item === "str" || (types.includes("str") && !item))) return false;
  return FIGURES.test(value) || named.some(({ choices }) => choices.includes(value));
}

/**
 * Tokens from the address: with spaces between them, or as JSON where that would be ambiguous.
 * @param {string} text
 * @returns {string[]}
 */
export function splitTokens(text) {
  try {
    const list = text.startsWith('["') && JSON.parse(text);
    if (Array.isArray(list))
      return list.map((token) => (typeof token === "string" ? token : JSON.stringify(token)));
  } catch {
    // It only looked like JSON.
  }
  return text.split(" ").filter(Boolean);
}

/** @param {unknown[]} list */
function joinList(list) {
  if (list.every((item) => typeof item === "number")) return list.join(",");
  const isPlain = list.every((item) => /^[^ ]+$/.test(String(item))) && !String(list[0]).startsWith('["');
  return isPlain ? list.join(" ") : JSON.stringify(list);
}

/**
 * @param {Option} option
 * @param {string} text
 */
function typed({ types, item }, text) {
  if (types.includes("str")) return text;
  if (item) return item === "str" ? splitTokens(text) : text.split(",").map(number);
  if (types.includes("bool")) return /^(true|1)$/.test(text) || (/^(false|0)$/.test(text) ? false : text);
  return number(text);
}

/** @param {string} text */
function number(text) {
  return NUMBER.test(text) && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER ? Number(text) : text;
}
