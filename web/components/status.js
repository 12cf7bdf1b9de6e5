/** How a job is doing: its progress, or why it failed and what to do. */
import { html, nothing } from "lit";
import { worded } from "./labels.js";

/** @import { Failure, Progress } from "../runtime/types.js" */
/** @typedef {{label: string, act: () => void}} Remedy */

/**
 * @param {Progress} progress
 * @param {() => void} [onCancel]
 */
export function progressView({ stage, done, total }, onCancel) {
  return html`<div class="progress">
    <progress aria-label=${stage} max=${total || nothing} value=${total ? done : nothing}></progress>
    <span role="status">${stage}…</span>
    ${onCancel && html`<button type="button" class="button quiet" @click=${onCancel}>Cancel</button>`}
  </div>`;
}

/**
 * @param {Failure} failure
 * @param {{onRetry?: () => void, remedies?: Remedy[], spell?: import("./labels.js").Spell}} [ways]
 *   Retrying is offered only where it may help.
 */
export function failureView(failure, { onRetry, remedies = [], spell } = {}) {
  const all = failure.canRetry && onRetry ? [{ label: "Try again", act: onRetry }, ...remedies] : remedies;
  return html`<div class="failure" role="alert">
    <p>${worded(failure, spell)}</p>
    ${all.map(({ label, act }) => html`<button type="button" class="button" @click=${act}>${label}</button>`)}
  </div>`;
}
