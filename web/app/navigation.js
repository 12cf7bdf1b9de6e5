/**
 * The app's state, which lives in the address and follows Back and Forward.
 * Addresses end up in synced history, so the visitor's own words go in the history entry instead:
 * the key `pasted` always, and with one of their own texts every key that can hold words.
 */
import declarations from "site:declarations";
import shelf from "site:shelf";
import { html } from "lit";
import { formatAddress, optionsIn, parseAddress, stateOf } from "../runtime/address.js";
import { partsOf } from "../runtime/blend.js";
import { isOwn } from "./corpus-id.js";

/** @typedef {import("../runtime/address.js").State & {corpus: string}} State */
/** @typedef {Record<string, unknown>} Changes A null removes its key. */

/** @type {Set<() => void>} */
const listeners = new Set();
const options = Object.values(declarations).flat();
let current = read();

addEventListener("popstate", () => announce(read()));

export function currentState() {
  return current;
}

/** @param {() => void} listener */
export function onNavigate(listener) {
  listeners.add(listener);
}

/**
 * Change some keys of the state, and keep the others.
 * @param {Changes} changes
 * @param {{replace?: boolean}} [how] With `replace`, Back does not return to the state before.
 */
export function go(changes, how) {
  visit({ ...current, ...changes }, how);
}

/**
 * Move to a whole new state. Only the corpus is kept, unless one is given.
 * @param {Changes} values
 * @param {{replace?: boolean}} [how]
 */
export function visit(values, { replace = false } = {}) {
  const state = completed({ corpus: current.corpus, ...values });
  if (formatAddress(state) === formatAddress(current)) return;
  const hidden = Object.fromEntries(Object.entries(state).filter(([key]) => !isPublic(key, state)));
  try {
    history[replace ? "replaceState" : "pushState"](hidden, "", addressOf(state));
  } catch {
    // Safari allows a hundred entries in ten seconds. The page goes on, and the address catches up.
  }
  announce(state);
}

/**
 * A link that `visit`s a state, and keeps private words out of its address.
 * @param {Changes} values
 * @param {unknown} content
 * @param {{class?: string, isCurrent?: boolean}} [look]
 */
export function link(values, content, look = {}) {
  /** @param {MouseEvent} event */
  const follow = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    visit(values);
  };
  const href = addressOf(completed({ corpus: current.corpus, ...values }));
  return html`<a href=${href} class=${look.class ?? ""} aria-current=${look.isCurrent ? "page" : "false"}
    @click=${follow}>${content}</a>`;
}

/**
 * The request for an op that a state describes: its corpus, and whichever of the op's options it sets.
 * @param {string} op
 * @param {State} state
 * @returns {import("../runtime/types.js").Request}
 */
export function requestFor(op, state) {
  return { ...optionsIn(declarations[op], state), op, corpus: state.corpus };
}

/**
 * The part of a state that may stand in an address.
 * @param {State} state
 */
export function publicPart(state) {
  return stateOf(Object.fromEntries(Object.entries(state).filter(([key]) => isPublic(key, state))));
}

/** @param {State} state */
function addressOf(state) {
  return formatAddress(publicPart(state));
}

/**
 * @param {string} key
 * @param {State} state
 */
function isPublic(key, state) {
  if (key === "pasted") return false;
  if (key === "view" || key === "corpus" || !partsOf(state.corpus).some(isOwn)) return true;
  const declared = options.filter(({ name }) => name === key);
  if (!declared.length) return /^([\d,.-]+|true)$/.test(state[key] ?? "");
  return declared.every(({ types, item }) => !types.includes("str") && item !== "str");
}

function read() {
  return completed({ ...history.state, ...parseAddress(location.hash) });
}

/** @param {Changes} values */
function completed(values) {
  return /** @type {State} */ (stateOf({ ...values, corpus: values.corpus || shelf[0].id }));
}

/** @param {State} state */
function announce(state) {
  current = state;
  for (const listener of listeners) listener();
}
