/** The choice of a whole text to score: one of the library's, or a file that is read and not saved. */
import { html } from "lit";
import { Problem } from "../../runtime/problem.js";
import { newOwnId } from "../corpus-id.js";
import { drafts, engine, entries } from "../library.js";
import { go } from "../navigation.js";
import { choiceField } from "./parts/controls.js";

/** The file that was last chosen. Only that one is kept in memory. */
let chosen = { id: "", name: "" };

/** @param {string} [file] The id of the test text, if there is one. */
export function testTextField(file = "") {
  const titles = Object.fromEntries(entries().map(({ id, title }) => [id, title]));
  const choices = { "": "The text in the box", ...(chosen.id && { [chosen.id]: chosen.name }), ...titles };
  return html`<div class="controls whole test-text">
    ${choiceField("file", "What to score", choices, file)}
    <label class="button">Score a file<input class="unseen" type="file" @change=${pick}></label>
  </div>`;
}

/**
 * Have Python load a test text. If that fails, the way out is to drop it, and not the corpus.
 * @param {string} file
 * @param {import("../../runtime/types.js").Watch} watch
 */
export async function openTestText(file, watch) {
  try {
    await engine.open(file, watch);
  } catch (error) {
    if (!(error instanceof Problem) || error.failure.demand !== "corpus") throw error;
    const message = "The test text is not in this browser: choose its file again.";
    throw new Problem({ message, demand: "file", relax: { file: null } });
  }
}

/** @param {Event} event */
function pick(event) {
  event.stopPropagation(); // The form would apply its old choice.
  const input = /** @type {HTMLInputElement} */ (event.target);
  const data = input.files?.[0];
  if (!data) return;
  engine.forget(chosen.id);
  drafts.delete(chosen.id);
  chosen = { id: newOwnId(), name: data.name };
  drafts.set(chosen.id, { files: [{ name: data.name, data }] });
  input.value = "";
  go({ file: chosen.id, offset: null });
}
