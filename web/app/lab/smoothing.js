/** The five estimates: their names and formulas, and the one setting that each has. */
import { nothing } from "lit";
import { fieldView } from "../fields.js";
import { capitalised } from "../format.js";
import { requestFor } from "../navigation.js";
import { choiceField, textField } from "./parts/controls.js";

/** @import { State } from "../navigation.js" */
/** @typedef {{title: string, setting?: string, formula: string, idea: string}} Method */

/** @type {Record<string, Method>} */
export const METHODS = {
  "kneser-ney": {
    title: "Kneser-Ney",
    setting: "discount",
    formula: "probability = (count − discount + discount × choices × the line above) / total",
    idea: "Each line looks one step further back. It takes a little from every choice that it has seen, and shares that out as the line above would. The shorter contexts count how many different things come before a phrase, not how often it stands.",
  },
  interpolated: {
    title: "Interpolation",
    setting: "weights",
    formula: "probability = λ₀ × 1/vocabulary + λ₁ × unigram + λ₂ × bigram + …",
    idea: "Every order has its say, as count / total, and the weights λ sum to 1. Where a context was never seen, the next shorter one stands in for it.",
  },
  "stupid-backoff": {
    title: "Stupid backoff",
    setting: "alpha",
    formula: "score = alpha × … × count / total",
    idea: "It drops words from the context until the count is above 0, and multiplies by alpha for each. These scores are not probabilities: they do not sum to 1, so their perplexity cannot be compared with a model’s.",
  },
  "add-k": {
    title: "Add-k",
    setting: "k",
    formula: "probability = (count + k) / (total + k × vocabulary)",
    idea: "Every count gets k more, so nothing is impossible. The vocabulary includes the end, and one entry for all that is unseen.",
  },
  mle: {
    title: "Maximum likelihood",
    formula: "probability = count / total",
    idea: "The total is how often the context stands in the text, and the count is how often this came next.",
  },
};

/**
 * A request without the settings of the other estimates. An address can hold them, and Python refuses them.
 * @param {string} op
 * @param {State} state
 * @param {string} smoothing
 */
export function smoothedRequest(op, state, smoothing) {
  const others = Object.entries(METHODS).flatMap(([name, { setting }]) =>
    name === smoothing ? [] : setting,
  );
  const weights = state.weights?.split(/[\s,]+/).join(",");
  return requestFor(op, {
    ...state,
    weights,
    ...Object.fromEntries(others.map((setting) => [setting, undefined])),
  });
}

/** @param {string} smoothing */
export function smoothingField(smoothing) {
  const titles = Object.entries(METHODS).map(([name, { title }]) => [name, title]);
  return choiceField("smoothing", "Smoothing", Object.fromEntries(titles), smoothing);
}

/**
 * The control for the chosen estimate's setting.
 * @param {State} state
 * @param {string} smoothing
 */
export function settingField(state, smoothing) {
  const setting = METHODS[smoothing]?.setting;
  if (setting === "weights")
    return textField(
      setting,
      "Weights, the unigram’s first",
      state.weights,
      "Fitted, or such as 0.1,0.3,0.6",
    );
  return setting
    ? fieldView("score", setting, setting === "k" ? setting : capitalised(setting), state[setting])
    : nothing;
}

/**
 * What an estimate gives.
 * @param {string} smoothing
 */
export function measureOf(smoothing) {
  return smoothing === "stupid-backoff" ? "score" : "probability";
}
