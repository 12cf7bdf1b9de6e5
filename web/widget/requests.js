/** A widget's settings as a request to Python, and Python's advice in terms of attributes. */
import declarations from "site:declarations";
import { optionsIn } from "../runtime/address.js";
import { equalShares } from "../runtime/blend.js";
import { Problem } from "../runtime/problem.js";
import { attributeOf } from "./settings.js";

/** @param {import("./types.js").Settings} settings */
export function requestOf(settings) {
  const equal = settings.src || settings.from ? {} : equalShares(String(settings.corpus));
  return { ...equal, ...optionsIn(declarations.generate, settings), op: "generate", passages: true };
}

/**
 * @param {unknown} error
 * @returns {never}
 */
export function withAdvice(error) {
  if (!(error instanceof Problem)) throw error;
  const changes = Object.entries(error.failure.relax ?? {}).map(([name, value]) => {
    const attribute = attributeOf(name);
    if (value === null || value === false) return `remove ${attribute}`;
    return value === true ? `add ${attribute}` : `set ${attribute}="${value}"`;
  });
  const advice = changes.length ? ` In the widget’s attributes, ${changes.join(" or ")}.` : "";
  throw new Problem({ ...error.failure, message: error.message + advice });
}
