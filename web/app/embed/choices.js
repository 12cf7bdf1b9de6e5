/** The blogger's choices on Embed: the form for them, the settings that they come to, and remembering them. */
import { html, nothing } from "lit";
import { stateOf } from "../../runtime/address.js";
import { blendDefaults } from "../../runtime/blend.js";
import { CONTROLS, controlsOf, steeringOf } from "../../widget/settings.js";
import { go } from "../navigation.js";
import { blendControls, foldedControls, steeringIn } from "../write/steering.js";

/** @import { State } from "../navigation.js" */

const THEMES = { "": "Automatic", light: "Light", dark: "Dark" };
const FORMS = {
  "": "Sentences",
  haiku: "Haiku",
  couplet: "Couplets",
  quatrain: "Quatrains",
  limerick: "Limericks",
  sonnet: "Sonnets",
  acrostic: "Acrostics",
};
/** @type {Record<string, string>} */
const CONTROL_LABELS = { about: "A box for a word or a question", copy: "Copy", keep: "Go on differently" };

/** @type {Map<string, {arrived: State, left: State}>} For each corpus, the last visit to Embed. */
const visits = new Map();

/**
 * Write's tab brings Write's settings. Those that it has changed since the last visit win, and the rest of
 * that visit's choices come back.
 * @param {State} arrived
 * @returns {State}
 */
export function resumed(arrived) {
  const last = visits.get(arrived.corpus);
  const state = { ...last?.left, ...arrived };
  for (const key in last?.arrived) {
    if (arrived[key] === last.arrived[key]) state[key] = last.left[key];
    else if (!arrived[key] && last.left[key] === last.arrived[key] && steeringOf(state)[key])
      delete state[key];
  }
  visits.set(arrived.corpus, { arrived, left: state });
  return state;
}

/** @param {State} state */
export function remember(state) {
  visits.set(state.corpus, { arrived: visits.get(state.corpus)?.arrived ?? state, left: state });
}

/**
 * What steers the widget. It knows nothing of the site's defaults for a blend, so they are spelt out.
 * @param {State} state
 * @param {boolean} isOnePack A widget can see that a `corpus` is a blend, and gives its texts equal shares.
 */
export function steeringFor(state, isOnePack) {
  const { mix, weights } = blendDefaults(state.corpus, state.weights);
  return steeringOf({ ...stateOf({ mix, weights: isOnePack && weights }), ...state });
}

/**
 * A form whose fields are keys of the state. What is typed takes effect at once: on leaving the field would
 * be as the pointer goes down on a button, which might then move from under it.
 * @param {unknown} fields
 */
export function formView(fields) {
  /** @param {Event} event */
  const commit = (event) => {
    const isTyped = /^(text|number)$/.test(/** @type {HTMLInputElement} */ (event.target).type);
    if (event.type === "submit") event.preventDefault();
    else if (event.type === "input" && !isTyped) return;
    const values = steeringIn(/** @type {HTMLFormElement} */ (event.currentTarget));
    if ("controls" in values)
      values.controls = values.controls === CONTROLS.join() ? "" : values.controls || "none";
    // A word to spell goes with its field, since nothing may be published that the form does not show.
    if ("form" in values && values.form !== "acrostic") values.acrostic = null;
    go(values, { replace: true });
  };
  return html`<form novalidate @input=${commit} @change=${commit} @submit=${commit}>${fields}</form>`;
}

/** @param {State} state */
export function choicesView(state) {
  const { label = "", n = "", contains = "", about = "", theme = "", acrostic = "" } = state;
  const form = acrostic ? "acrostic" : (state.form ?? "");
  const shown = controlsOf(state);
  return formView(html`<div class="fields looks">
      ${textField("Title", "label", label, "The text’s own")}
      ${selectField("Writes", "form", FORMS, form)}
      ${form === "acrostic" ? textField("The word to spell", "acrostic", acrostic) : nothing}
      ${selectField("Colours", "theme", THEMES, theme)}
      ${textField("Include a word", "option-contains", contains)}
      ${textField("Keep to a topic", "about", about)}
      <label class="field"><span>Order n</span>
        <input name="n" type="number" min="1" max="100" placeholder="auto" .value=${n === "auto" ? "" : n}></label>
    </div>
    <fieldset class="row">
      <legend>Readers also get</legend>
      ${CONTROLS.map(
        (name) => html`<label class="tick">
          <input type="checkbox" name="controls" value=${name} .checked=${shown.includes(name)}>${CONTROL_LABELS[name]}</label>`,
      )}
    </fieldset>
    ${blendControls(state)} ${foldedControls(state)}`);
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string} value
 */
export function textField(label, name, value, placeholder = "") {
  return html`<label class="field"><span>${label}</span>
    <input name=${name} dir="auto" autocomplete="off" autocapitalize="off" placeholder=${placeholder} .value=${value}></label>`;
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Record<string, string>} options
 * @param {string} chosen
 */
export function selectField(label, name, options, chosen) {
  return html`<label class="field"><span>${label}</span>
    <select name=${name}>
      ${Object.entries(options).map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
    </select></label>`;
}
