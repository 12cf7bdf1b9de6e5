/** What the Write view asks of Python. */
import { blendDefaults } from "../../runtime/blend.js";
import { Problem } from "../../runtime/problem.js";
import { engine } from "../library.js";
import { requestFor } from "../navigation.js";

/** @import { Generated, Request, Watch } from "../../runtime/types.js" */
/** @import { State } from "../navigation.js" */

const PARAGRAPH = 4;
const UNMIXED = "No way to mix these texts was found with these settings, so the words may all be from one.";

/**
 * One sentence or a paragraph, with its passages.
 * @param {State} state
 * @returns {Request}
 */
export function generateRequest(state) {
  const options = { ...blendDefaults(state.corpus, state.weights), ...requestFor("generate", state) };
  return { ...options, count: state.paragraph ? PARAGRAPH : 1, passages: true, text_only: false };
}

/**
 * Ask for sentences. A blend mixes by default, but texts with too little in common must still write.
 * @param {Request} request
 * @param {State} state
 * @param {Watch} watch
 * @returns {Promise<Generated>}
 */
export async function generated(request, state, watch) {
  try {
    return await engine.ask(request, watch);
  } catch (error) {
    const isToBlame = error instanceof Problem && "mix" in (error.failure.relax ?? {});
    if (!isToBlame || !request.mix || state.mix) throw error;
    const reply = await engine.ask({ ...request, mix: false }, watch);
    return { ...reply, note: `${UNMIXED} ${reply.note}`.trim() };
  }
}

/**
 * The options that a state sets, but for the seed. Samples are made with none.
 * @param {State} state
 */
export function settingsIn(state) {
  const { op, corpus, seed, ...settings } = requestFor("generate", state);
  return settings;
}

/** Short enough to read out, and many enough not to repeat. */
export function randomSeed() {
  return Math.floor(Math.random() * 1e7);
}
