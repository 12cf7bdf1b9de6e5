/** The form at the top of a view. A choice takes effect at once, and what is typed waits for Enter or a button. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { kindsOffered, valuesOf } from "../../fields.js";
import { go } from "../../navigation.js";
import { randomSeed } from "../../write/requests.js";
import { NO_PHRASE, phraseState } from "./phrases.js";

/** @import { Changes, State } from "../../navigation.js" */
/** @import { Scope } from "./phrases.js" */
/** @typedef {HTMLFormElement & {changesOf: (values: Record<string, string>) => Changes}} Form */

/**
 * @param {unknown} controls
 * @param {object} [more]
 * @param {unknown} [more.folded] Settings that few will need.
 * @param {(values: Record<string, string>) => Changes} [more.changes] From the form's values to the state's.
 */
export function formView(controls, { folded, changes = (values) => values } = {}) {
  /** @param {Event} event */
  const apply = (event) => {
    event.preventDefault();
    const isTyping = /^text/.test(/** @type {HTMLInputElement} */ (event.target).type);
    if (event.type === "change" && isTyping) return;
    const form = /** @type {Form} */ (event.currentTarget);
    goWithTyped(form, { ...changes(valuesOf(form)), offset: null });
  };
  return html`<form novalidate .changesOf=${changes} @submit=${apply} @change=${apply}>
    <div class="controls">${controls}</div>
    ${folded ? html`<details><summary>More settings</summary><div class="fields">${folded}</div></details>` : nothing}
  </form>`;
}

/**
 * `go`, together with whatever has been typed on the page and not yet sent. Every button that acts does this.
 * @param {Element} within The view, or any part of it.
 * @param {Changes} [changes] They overrule what was typed.
 */
export function goWithTyped(within, changes = {}) {
  const forms = /** @type {Form[]} */ ([...(within.closest(".lab") ?? within).querySelectorAll("form")]);
  const typed = Object.assign({}, ...forms.map(typedIn));
  const isCleared = Object.keys(NO_PHRASE).every((key) => changes[key] === null);
  // Lit fills a box only when its value changes, so words that are overruled would stay on show.
  for (const box of forms.flatMap(boxesOf)) {
    if (box.name === "phrase" && isCleared) box.value = box.defaultValue;
  }
  go({ ...typed, ...changes });
}

/**
 * The changes of state that a form's edited boxes ask for. One that only shows a usual value asks for none.
 * @param {Form} form
 * @returns {Changes}
 */
function typedIn(form) {
  const boxes = boxesOf(form);
  const untouched = boxes.filter((box) => box.value === box.defaultValue).map((box) => box.name);
  if (untouched.length === boxes.length) return {};
  const changes = Object.entries(form.changesOf(valuesOf(form)));
  return { ...Object.fromEntries(changes.filter(([key]) => !untouched.includes(key))), offset: null };
}

/** @param {Form} form */
function boxesOf(form) {
  const controls = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, textarea")]);
  return controls.filter(({ type }) => /^(text|number)/.test(type));
}

/**
 * The changes for a form with a box named `phrase`. While the box is as it was, its exact tokens are kept.
 * @param {State} state
 * @param {{text: string, tokens?: string[], scope: Scope} | undefined} shown
 * @param {boolean} [isForPasting] Whatever is put in the box stays out of the address.
 * @returns {(values: Record<string, string>) => Changes}
 */
export function phraseChanges(state, shown, isForPasting = false) {
  return ({ phrase, ...values }) => {
    if (shown && phrase === shown.text.trim()) {
      const same = values.tokens === shown.scope.kind ? shown.tokens : undefined;
      return { ...phraseState(same ?? phrase, shown.scope), ...values };
    }
    return { ...values, ...NO_PHRASE, [isForPasting || state.pasted ? "pasted" : "text"]: phrase };
  };
}

/**
 * @param {string} name
 * @param {string} label
 * @param {string} [value]
 * @param {string} [placeholder]
 */
export function textField(name, label, value = "", placeholder = "") {
  return html`<label class="field grows"><span>${label}</span>
    <input name=${name} dir="auto" autocomplete="off" autocapitalize="off" placeholder=${placeholder}
      .defaultValue=${value} .value=${value}>
  </label>`;
}

/**
 * A box for a text of any length.
 * @param {string} label
 * @param {string} [value]
 */
export function pasteField(label, value = "") {
  return html`<label class="field whole"><span>${label}</span>
    <textarea name="phrase" rows="2" dir="auto" .defaultValue=${value} .value=${value}></textarea>
  </label>`;
}

/** @param {unknown} n */
export function orderField(n) {
  const value = String(n ?? "");
  return html`<label class="field order"><span>Order, n</span>
    <input name="n" type="number" min="1" max="100" .defaultValue=${value} .value=${value}>
  </label>`;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Record<string, string>} choices Their labels, by value.
 * @param {string} [chosen]
 */
export function choiceField(name, label, choices, chosen) {
  const options = Object.entries(choices).map(
    ([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );
  return html`<label class="field"><span>${label}</span><select name=${name}>${options}</select></label>`;
}

/**
 * The kind of token. Until Python has said which the corpus uses, the form leaves that open.
 * @param {State} state
 * @param {{scope: Scope} | undefined} answer
 */
export function kindField({ tokens }, answer) {
  const kind = tokens ?? answer?.scope.kind;
  const kinds = kindsOffered(kind);
  return choiceField("tokens", "Read as", kind ? kinds : { "": "Usual", ...kinds }, kind ?? "");
}

/**
 * @param {string} name
 * @param {string} label
 * @param {unknown} isTicked
 */
export function tickField(name, label, isTicked) {
  return html`<label class="tick">
    <input type="checkbox" name=${name} value="true" .checked=${live(Boolean(isTicked))}> ${label}
  </label>`;
}

/** @param {string} label */
export function submitButton(label) {
  return html`<button class="button primary">${label}</button>`;
}

/**
 * @param {string} label
 * @param {Changes} [changes] Besides the new seed.
 */
export function reseedButton(label, changes) {
  /** @param {Event} event */
  const reseed = ({ currentTarget }) =>
    goWithTyped(/** @type {Element} */ (currentTarget), { ...changes, offset: null, seed: randomSeed() });
  return html`<button type="button" class="button" @click=${reseed}>${label}</button>`;
}
