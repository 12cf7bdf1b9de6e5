/**
 * The app's state, which lives in the address and follows Back and Forward.
 * Addresses end up in synced history, so the visitor's own words go in the history entry instead:
 * the key `pasted` always, and with one of their own texts every key that can hold words.
 * Such an address says `withheld=true`, so that whoever opens it without that entry can be told.
 */
import declarations from "site:declarations";
import shelf from "site:shelf";
import { html } from "lit";
import { formatAddress, isSetting, optionsIn, parseAddress, stateOf } from "../runtime/address.js";
import { partsOf } from "../runtime/blend.js";
import { isOwn } from "./corpus-id.js";
import { leavePlace, returnToPlace } from "./place.js";

/** @typedef {import("../runtime/address.js").State & {corpus: string}} State */
/** @typedef {Record<string, unknown>} Changes A null removes its key. */

/** @type {Set<() => void>} */
const listeners = new Set();
const options = Object.values(declarations).flat();
/** @type {Map<string, State>} Where each view was left. */
const lastStates = new Map();
let current = read();
let lacksWords = isWithheld();

addEventListener("popstate", () => {
  lacksWords = isWithheld();
  announce(read());
  returnToPlace(keyOf(current));
});

export function currentState() {
  return current;
}

/**
 * Equal states have the same key, in whatever order they were put together.
 * @param {State} state
 */
export function keyOf(state) {
  return JSON.stringify(Object.entries(state).sort());
}

/** Whether the page was opened from an address whose words stayed behind, in another tab or browser. */
export function wordsWereWithheld() {
  return lacksWords;
}

/**
 * The state that a view's tab leads to: where the view was left, unless that was on another corpus.
 * @param {string | null} view Null is the first screen.
 * @returns {Changes}
 */
export function stateOfTab(view) {
  const last = (current.view ?? null) === view ? current : lastStates.get(view ?? "");
  return last?.corpus === current.corpus ? last : { view };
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
  if (keyOf(state) === keyOf(current)) return;
  try {
    history[replace ? "replaceState" : "pushState"](privatePart(state), "", addressOf(state));
  } catch {
    // Safari allows a hundred entries in ten seconds. The page goes on, and the address catches up.
  }
  lacksWords &&= replace;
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

/**
 * Whether a state has words that its address leaves out.
 * @param {State} state
 */
export function hasPrivateWords(state) {
  return Object.keys(privatePart(state)).length > 0;
}

/** @param {State} state */
function privatePart(state) {
  return Object.fromEntries(Object.entries(state).filter(([key]) => !isPublic(key, state)));
}

/** @param {State} state */
function addressOf(state) {
  return formatAddress(stateOf({ ...publicPart(state), withheld: hasPrivateWords(state) }));
}

/**
 * @param {string} key
 * @param {State} state
 */
function isPublic(key, state) {
  if (key === "pasted") return false;
  if (key === "view" || key === "corpus" || !partsOf(state.corpus).some(isOwn)) return true;
  return isSetting(options, key, state[key] ?? "");
}

function read() {
  return completed({ ...history.state, ...parseAddress(location.hash), withheld: null });
}

function isWithheld() {
  return Boolean(parseAddress(location.hash).withheld) && !history.state;
}

/** @param {Changes} values */
function completed(values) {
  return /** @type {State} */ (stateOf({ ...values, corpus: values.corpus || shelf[0].id }));
}

/** @param {State} state */
function announce(state) {
  leavePlace(keyOf(current));
  lastStates.set(current.view ?? "", current);
  current = state;
  for (const listener of listeners) listener();
}
