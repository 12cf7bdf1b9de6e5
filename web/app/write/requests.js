/** What the Write view asks of Python. */
import { equalShares } from "../../runtime/blend.js";
import { requestFor } from "../navigation.js";

/**
 * One sentence with its passages.
 * @param {import("../navigation.js").State} state
 */
export function generateRequest(state) {
  const options = { ...equalShares(state.corpus), ...requestFor("generate", state) };
  return { ...options, count: 1, passages: true, text_only: false };
}

/** Short enough to read out, and many enough not to repeat. */
export function randomSeed() {
  return Math.floor(Math.random() * 1e7);
}
