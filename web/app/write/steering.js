/** The controls around Generate: one box for a word or a question, the order n, and the rest folded away. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { LABELS, settingInWords } from "../../components/labels.js";
import { partsOf } from "../../runtime/blend.js";
import { isOwn } from "../corpus-id.js";
import { fieldView, valuesOf } from "../fields.js";
import { entryOf } from "../library.js";
import { go, visit } from "../navigation.js";
import { weightsIn } from "./shares.js";

export { blendControls } from "./shares.js";

/** @import { Changes, State } from "../navigation.js" */

const ORDERS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 50, 100].map(String);

const FOLDED = "start end avoid min_words max_words max_chars temperature max_run tokens allow_copies".split(
  " ",
);
/** These have a control only while an address sets them, so that they can be seen and taken off. */
const BY_ADDRESS = ["match_tags", "stride", "allow_slurs"];

/** @param {State} state */
export function mainControls(state) {
  const chosen = state.n === "auto" ? "" : (state.n ?? "");
  const orders = [...new Set([...ORDERS, chosen || "1"])];
  return html`<div class="steer">
    <div class="buttons">
      <button class="button primary">Generate</button>
      <button class="button" data-paragraph>${LABELS.paragraph}</button>
    </div>
    ${topicBox(state)}
    <label title="Auto chooses seams that hold. With a number, each word follows by chance from those before it.">
      <span>${LABELS.n}</span>
      <select name="n">
        <option value="" .selected=${!chosen}>auto</option>
        ${orders.map((order) => html`<option value=${order} .selected=${order === chosen}>${order}</option>`)}
      </select>
    </label>
  </div>`;
}

/**
 * One box for `contains` and `about`.
 * @param {State} state
 */
export function topicBox(state) {
  const box = html`<input name="topic" aria-label="${LABELS.contains}, or ask a question" placeholder="Word or question"
    title="A word or a “quoted phrase” is included. Anything longer gives the topic."
    dir="auto" autocomplete="off" autocapitalize="off" enterkeyhint="go" .value=${topicOf(state)}>`;
  return forOwnTexts(state, box);
}

/**
 * Controls that are made anew when the visitor's own texts change. What was typed for those, and never
 * submitted, would otherwise enter the address of a bundled text with the next press.
 * @param {State} state
 * @param {unknown} controls
 */
function forOwnTexts({ corpus }, controls) {
  return keyed(partsOf(corpus).filter(isOwn).join(), controls);
}

/** @param {State} state */
function topicOf({ about, contains = "" }) {
  return about ?? (askedBy(contains).about ? `"${contains}"` : contains);
}

/**
 * One word, or a phrase in quotes, must be included. Anything else is a message to answer.
 * @param {string} typed
 */
function askedBy(typed) {
  const contains = typed.match(/^["“„«]([^"“”«»]+)["”“»]$/)?.[1] ?? typed.match(/^[^\s?？؟，。]*$/)?.[0];
  return { contains: contains ?? null, about: contains === undefined ? typed : null };
}

/** @param {State} state */
export function foldedControls(state) {
  const isTagged = entryOf(state.corpus)?.tagged;
  const names = [
    ...FOLDED,
    ...BY_ADDRESS.filter((name) => state[name] || (name === "match_tags" && isTagged)),
  ];
  const isBlend = partsOf(state.corpus).length > 1;
  const isUnmixed = isBlend && /^(false|0)$/.test(state.mix ?? "");
  const used = names.filter((name) => state[name]).map((name) => LABELS[name].toLowerCase());
  if (isUnmixed) used.push("no mixing");
  const fields = names.map((name) => fieldView("generate", name, LABELS[name], state[name]));
  return html`<details class="more">
    <summary>More options${used.length ? html`: <b>${used.join(", ")}</b>` : nothing}</summary>
    <div class="fields">
      ${forOwnTexts(state, fields)}
      ${isBlend ? fieldView("generate", "mix", LABELS.mix, String(!isUnmixed)) : nothing}
    </div>
    ${used.length ? html`<button type="button" class="button" @click=${reset}>Reset these options</button>` : nothing}
  </details>`;
}

/**
 * Empty the folded controls, with anything that has only been typed, and tell their form.
 * @param {Event} event
 */
function reset({ currentTarget }) {
  const fold = /** @type {Element} */ (/** @type {Element} */ (currentTarget).parentElement);
  for (const control of fold.querySelectorAll("input, select")) {
    const { type, name } = /** @type {HTMLInputElement} */ (control);
    Object.assign(control, type === "checkbox" ? { checked: name === "mix" } : { value: "" });
  }
  fold.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * A form with these controls, as changes of state.
 * @param {HTMLFormElement} form
 * @returns {Changes}
 */
export function steeringIn(form) {
  const { topic, share, weights, mix, ...values } = valuesOf(form);
  return {
    ...values,
    ...(topic !== undefined && askedBy(topic)),
    ...((share ?? weights) !== undefined && { weights: weightsIn(share, weights) }),
    // Mixing is the default, so only its absence is written down.
    ...(mix !== undefined && { mix: mix ? null : "false" }),
  };
}

/**
 * The ways out of a failure, one click each.
 * @param {import("../../runtime/types.js").Failure} failure
 * @param {(changes: Changes) => void} [change]
 * @returns {import("../../components/status.js").Remedy[]}
 */
export function remedies({ demand, relax = {}, suggestions = [] }, change = go) {
  if (demand === "corpus") return [{ label: "Open another text", act: () => visit({ corpus: null }) }];
  const spellings = suggestions.map((word) => ({
    label: `Use “${word}”`,
    act: () => change({ [String(demand)]: word }),
  }));
  const changes = Object.entries(relax).map(([name, value]) => ({
    label: changeInWords(name, value),
    act: () => change({ [name]: value }),
  }));
  return [...(demand ? spellings : []), ...changes];
}

/**
 * @param {string} option
 * @param {unknown} value
 */
function changeInWords(option, value) {
  if (option === "n") return value === null || value === "auto" ? "Choose n for me" : `Try n = ${value}`;
  return value === null || value === false
    ? `Drop “${settingInWords({ option })}”`
    : settingInWords({ option, value });
}
