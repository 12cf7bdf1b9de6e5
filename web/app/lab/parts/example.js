/** One sentence of the unfiltered chain, marked if it is a copy. */
import { html, nothing } from "lit";
import { sentenceView } from "../../../components/sentence.js";

/**
 * @param {import("../../../runtime/types.js").Sentence} sentence
 * @param {import("./phrases.js").Scope} scope
 * @param {unknown} remark
 */
export function exampleView(sentence, { language }, remark) {
  return html`<div class="example">
    ${sentenceView(sentence, { language })}
    <p class="hint">${sentence.copy ? html`<span class="flag">copy</span>` : nothing} ${remark}</p>
  </div>`;
}
