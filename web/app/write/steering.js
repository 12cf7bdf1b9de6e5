/** The controls around Generate: one box for a word, the order n, and the rest folded away. */
import { html, nothing } from "lit";
import { partsOf } from "../../runtime/blend.js";
import { fieldView } from "../fields.js";
import { entryOf } from "../library.js";
import { go, visit } from "../navigation.js";

/** @import { State } from "../navigation.js" */

const ORDERS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 50, 100].map(String);

/** @type {Record<string, string>} The folded options. */
const FOLDED = {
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
};

/** @type {Record<string, string>} */
const LABELS = { ...FOLDED, n: "Order n", contains: "Include a word", keep: "Kept words" };

/** Where a message names an option. Elsewhere "start" or "end" may be a plain word, or the visitor's own. */
const OPTION_NAME =
  /(?<=, which )\w+(?= asks for)|(?<=that meets )\w+(?==)|(?<=, together with (\w+ and )*)\w+/g;

/** @param {State} state */
export function mainControls({ contains = "", n = "" }) {
  const chosen = n === "auto" ? "" : n;
  const orders = [...new Set([...ORDERS, chosen || "1"])];
  return html`<div class="steer">
    <button class="button primary">Generate</button>
    <input name="option-contains" aria-label=${LABELS.contains} placeholder=${LABELS.contains} dir="auto"
      autocomplete="off" autocapitalize="off" enterkeyhint="go" .value=${contains}>
    <label title="Auto chooses seams that hold. With a number, each word follows by chance from those before it.">
      <span>${LABELS.n}</span>
      <select name="n">
        <option value="" .selected=${!chosen}>auto</option>
        ${orders.map((order) => html`<option value=${order} .selected=${order === chosen}>${order}</option>`)}
      </select>
    </label>
  </div>`;
}

/** @param {State} state */
export function foldedControls(state) {
  const isOffered = (/** @type {string} */ name) =>
    name === "match_tags" ? entryOf(state.corpus)?.tagged : name !== "allow_slurs";
  const names = Object.keys(FOLDED).filter((name) => isOffered(name) || state[name]);
  const used = names.filter((name) => state[name]);
  const reset = () => go(Object.fromEntries(used.map((name) => [name, null])));
  return html`<details class="more">
    <summary>More options${used.length ? html`: <b>${used.map((name) => FOLDED[name].toLowerCase()).join(", ")}</b>` : nothing}</summary>
    <div class="fields">${names.map((name) => fieldView("generate", name, FOLDED[name], state[name]))}</div>
    ${used.length ? html`<button type="button" class="button" @click=${reset}>Reset these options</button>` : nothing}
  </details>`;
}

/**
 * A slider for each text of a blend.
 * @param {State} state
 */
export function blendControls({ corpus, weights = "" }) {
  const parts = partsOf(corpus);
  if (parts.length < 2) return nothing;
  const given = weights.split(",").map(Number);
  const shares = parts.map((_, i) => (weights ? given[i] || 0 : 1));
  const total = shares.reduce((sum, share) => sum + share) || 1;
  // Weights are ratios, so small ones from an address are spread over the slider.
  const scale = Math.max(...shares) <= 1 ? 50 : Math.min(1, 100 / Math.max(...shares));
  return html`<div class="fields blend">
    ${parts.map(
      (id, i) => html`<label class="field patch-${i % 6}">
        <span><bdi>${entryOf(id)?.title ?? id}</bdi> · ${Math.round((100 * shares[i]) / total)}%</span>
        <input type="range" name="weights" min="0" max="100" .value=${String(shares[i] * scale)}>
      </label>`,
    )}
  </div>`;
}

/**
 * A failure that names the controls, where Python's message names its options.
 * @param {import("../../runtime/types.js").Failure} failure
 */
export function withLabels(failure) {
  const message = failure.message.replace(OPTION_NAME, (name) =>
    Object.hasOwn(LABELS, name) ? `“${LABELS[name]}”` : name,
  );
  return { ...failure, message };
}

/**
 * The ways out of a failure, one click each.
 * @param {import("../../runtime/types.js").Failure} failure
 * @returns {import("../../components/status.js").Remedy[]}
 */
export function remedies({ demand, relax = {}, suggestions = [] }) {
  if (demand === "corpus") return [{ label: "Open another text", act: () => visit({ corpus: null }) }];
  const spellings = suggestions.map((word) => ({
    label: `Use “${word}”`,
    act: () => go({ [String(demand)]: word }),
  }));
  const changes = Object.entries(relax).map(([name, value]) => ({
    label: changeInWords(name, value),
    act: () => go({ [name]: value }),
  }));
  return [...(demand ? spellings : []), ...changes];
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function changeInWords(name, value) {
  const label = LABELS[name] ?? name;
  if (name === "n") return value === null || value === "auto" ? "Choose n for me" : `Try n = ${value}`;
  if (value === null || value === false) return `Drop “${label}”`;
  return value === true ? label : `${label}: ${value}`;
}
