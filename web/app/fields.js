/** Form controls made from the options that Python declares. */
import declarations from "site:declarations";
import { html, nothing } from "lit";
import { KINDS } from "../components/labels.js";
import { capitalised } from "./format.js";

/** @import { Option } from "../runtime/types.js" */

/** Options whose help text would only repeat the label or the choices. */
const SELF_EVIDENT = ["start", "end", "min_words", "max_words", "max_chars", "max_run", "tokens"];
const USUAL_KINDS = ["words", "folded", "letters"];

/**
 * The kinds of token in a menu. The others serve programs and published counts, and show only once chosen.
 * @param {string} [chosen]
 */
export function kindsOffered(chosen) {
  return Object.fromEntries(
    Object.entries(KINDS).filter(([kind]) => [...USUAL_KINDS, chosen].includes(kind)),
  );
}

/**
 * A labelled control named after its option, with the option's help text.
 * @param {string} op
 * @param {string} name
 * @param {string} label
 * @param {string} [value]
 */
export function fieldView(op, name, label, value = "") {
  const option = /** @type {Option} */ (declarations[op].find((one) => one.name === name));
  const [id, about] = [`${op}-${name}`, `${op}-${name}-about`];
  const hint = html`<span class="hint" id=${about} ?hidden=${SELF_EVIDENT.includes(name)}
    >${capitalised(option.about)}.${name.endsWith("speaker") ? " Put commas between several." : ""}</span>`;
  if (option.types.includes("bool")) {
    return html`<div class="field">
      <label class="tick">
        <input type="checkbox" name=${name} value="true" aria-describedby=${about} .checked=${/^(true|1)$/.test(value)}>
        ${label}
      </label>${hint}
    </div>`;
  }
  const usual = String(option.default ?? "");
  const choices =
    name === "tokens" ? Object.entries(kindsOffered(value)) : option.choices.map((one) => [one, one]);
  /** @param {string[]} choice */
  const choice = ([one, text]) => html`<option value=${one} .selected=${one === value}>${text}</option>`;
  const control = option.choices.length
    ? html`<select id=${id} name=${name} aria-describedby=${about}>
        <option value="" .selected=${!value}>${usual || "Usual"}</option>
        ${choices.filter(([one]) => one !== usual).map(choice)}
      </select>`
    : html`<input id=${id} name=${name} aria-describedby=${about} autocomplete="off" dir="auto"
        type=${option.types.includes("str") ? "text" : "number"} step=${option.types.includes("float") ? "any" : nothing}
        min=${option.least ?? nothing} max=${option.most ?? nothing} placeholder=${usual || nothing} .value=${value}>`;
  return html`<div class="field"><label for=${id}>${label}</label>${control}${hint}</div>`;
}

/**
 * Every named control of a form, as changes of state. An empty or unticked one removes its key.
 * Put `option-` before a name that would hide a member of the form, as `contains` does.
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>}
 */
export function valuesOf(form) {
  const data = new FormData(form);
  const names = [...form.querySelectorAll("[name]")].map((control) => String(control.getAttribute("name")));
  return Object.fromEntries(
    names.map((name) => [name.replace(/^option-/, ""), data.getAll(name).join(",").trim()]),
  );
}
