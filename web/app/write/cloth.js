/** The card that the sentence lies on, with its caption and its buttons. */
import { html, nothing } from "lit";
import { legendView, sentenceView } from "../../components/sentence.js";
import { progressView } from "../../components/status.js";
import "./actions.js";
import { sizeOf } from "./caption.js";

/**
 * @param {import("./desk.js").Desk} desk
 * @param {import("../../components/sentence.js").Showing} showing
 * @param {{caption: unknown, onKeep: (tokens: string[]) => void}} hem
 */
export function clothView({ shown, job }, showing, { caption, onKeep }) {
  const { sentence, origin = "", note } = shown ?? {};
  const { progress, failure } = job;
  const { choice, sources } = showing;
  const word = origin !== "link" && !sentence?.lengths ? choice?.word : undefined;
  return html`<section class="cloth ${failure && origin === "live" ? "stale" : ""}" aria-label="The sentence">
    ${sentence?.possible === false ? html`<p class="failure" role="alert">This text could not have made these words. The link was edited, or made from another edition.</p>` : nothing}
    <div class="stage ${sizeOf(sentence?.text ?? "")}">${sentence ? sentenceView(sentence, { ...showing, origin }) : absence(job)}</div>
    <p class="unseen" aria-live="polite">${announcement(sentence, choice)}</p>
    ${sources ? legendView(sources, sentence?.patches) : nothing}
    <div class="hem">
      <div class="row">
        ${
          sentence && word !== undefined
            ? html`<button type="button" class="button keep" @click=${() => onKeep(sentence.tokens.slice(0, word + 1))}
                ><span>Keep up to “<bdi>${sentence.pieces[word]?.trim()}</bdi>” and go on differently</span></button>`
            : html`<span class="hint">${caption}</span>`
        }
        ${progress && progressView(progress, origin === "sample" ? undefined : job.cancel)}
      </div>
      <wq-sentence-actions .shown=${shown} .word=${choice?.word ?? 0}></wq-sentence-actions>
    </div>
    ${note ? html`<p class="hint remark" role="status">${note}</p>` : nothing}
  </section>`;
}

/**
 * What stands in place of a sentence once the work has failed or been cancelled.
 * @param {import("./desk.js").Desk["job"]} job
 */
function absence({ progress, failure }) {
  if (progress) return nothing;
  return html`<p class="absence">${failure ? "No sentence yet. The note below says why." : "Press Generate for a sentence."}</p>`;
}

/**
 * For a screen reader: the new sentence, or the word that was picked and where its patch is from.
 * @param {import("../../runtime/types.js").Sentence | undefined} sentence
 * @param {import("../../components/sentence.js").Choice | undefined} choice
 */
function announcement(sentence, choice) {
  const { pieces = [], patches = [], text = "" } = sentence ?? {};
  const { word, patch = -1 } = choice ?? {};
  if (word === undefined || !patches[patch]) return text;
  return `${pieces[word]}: patch ${patch + 1}, ${patches[patch].title}, ${patches[patch].place}`;
}
