/** The choice of form, and the controls around Generate. */
import declarations from "site:declarations";
import { html, nothing } from "lit";
import { progressView } from "../../components/status.js";
import { topicBox } from "../write/steering.js";
import { formOf } from "./requests.js";

/** @import { State } from "../navigation.js" */

const FORMS = declarations.poem.find(({ name }) => name === "form")?.choices ?? [];

/** @param {State} state */
export function formsView(state) {
  const chosen = formOf(state);
  return html`<div class="forms" role="radiogroup" aria-label="Form">
    ${FORMS.map(
      (form) => html`<label>
        <input type="radio" name="form" value=${form} .checked=${form === chosen}>
        <span>${form[0].toUpperCase()}${form.slice(1)}</span>
      </label>`,
    )}
  </div>
  ${
    state.acrostic || chosen === "acrostic"
      ? html`<input class="spelling" name="acrostic" aria-label="Word to spell" placeholder="Word to spell"
          dir="auto" autocomplete="off" enterkeyhint="go" .value=${state.acrostic ?? ""}>`
      : nothing
  }`;
}

/**
 * @param {State} state
 * @param {Pick<import("../../components/job.js").Job<unknown>, "progress" | "cancel">} job
 */
export function barView(state, { progress, cancel }) {
  return html`<div class="poem-bar">
    <div class="steer"><button class="button primary">Generate</button>${topicBox(state)}</div>
    ${progress ? progressView(progress, cancel) : nothing}
  </div>`;
}
