/** What the Write view asks of Python. */
import { partsOf } from "../corpus-id.js";
import { requestFor } from "../navigation.js";

/**
 * One sentence with its passages. A blend without weights gives each text an equal share.
 * @param {import("../navigation.js").State} state
 */
export function generateRequest(state) {
  const parts = partsOf(state.corpus);
  const equal = parts.length > 1 ? { weights: parts.map(() => 1) } : {};
  return { ...equal, ...requestFor("generate", state), count: 1, passages: true, text_only: false };
}

/** Short enough to read out, and many enough not to repeat. */
export function randomSeed() {
  return Math.floor(Math.random() * 1e7);
}
