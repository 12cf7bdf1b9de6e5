/** A text as it was understood: its size, and what reading found, removed and skipped. */
import { html, nothing, render } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { counted, unitOf, whole } from "../format.js";

/** @import { FullSummary } from "../../runtime/types.js" */
/** @typedef {Record<string, {document: string, text: string}[]>} Removals The first passages for each reason. */

const MOST_SKIPPED = 50;
const MOST_WARNINGS = 5;

/**
 * @param {FullSummary} summary
 * @param {Removals} removals
 */
export function reportView({ sentences, words, documents, tokens, report }, removals) {
  const size = [
    counted(words, unitOf(tokens)),
    counted(sentences, "sentence"),
    counted(documents, "document"),
  ];
  const skips = report.skipped.map(({ name, reason }) =>
    reason.startsWith(name) ? reason : `${name}: ${reason}`,
  );
  /** @param {string} reason */
  const removal = (reason) => {
    const count = report.removed_words[reason];
    if (!count) return `${reason}: ${whole(report.removed[reason])}`;
    const passages = removals[reason].map(({ document, text }) =>
      documents > 1 ? `${document}: ${text}` : text,
    );
    return folded(`${reason}: ${counted(count, "word")}`, passages);
  };
  const rest = skips.splice(MOST_SKIPPED);
  /** @type {[string, unknown[]][]} */
  const rows = [
    ["Learnt", [size.join(", ")]],
    ["Found", report.found],
    ["Removed", Object.keys(report.removed).map(removal)],
    ["Skipped", rest.length ? [...skips, folded(`and ${whole(rest.length)} more`, rest)] : skips],
  ];
  return html`${warningsView(report.warnings)}
    <dl class="report">
      ${rows.map(([name, lines]) =>
        lines.length
          ? html`<dt>${name}</dt><dd>${lines.map((line) => html`<div>${line}</div>`)}</dd>`
          : nothing,
      )}
    </dl>`;
}

/** @param {string[]} warnings */
export function warningsView(warnings) {
  if (!warnings.length) return nothing;
  const rest = warnings.slice(MOST_WARNINGS);
  return html`<div class="warnings" role="alert">
    ${warnings.slice(0, MOST_WARNINGS).map((warning) => html`<p><b>Warning.</b> ${warning}</p>`)}
    ${rest.length ? folded(`and ${whole(rest.length)} more`, rest) : nothing}
  </div>`;
}

/**
 * The lines enter the page only when they are asked for: there may be thousands, and private ones.
 * @param {string} summary
 * @param {string[]} lines
 */
function folded(summary, lines) {
  /** @param {Event} event */
  const fill = ({ target }) => {
    const details = /** @type {HTMLDetailsElement} */ (target);
    const shown = details.open ? lines.map((line) => html`<p dir="auto">${line}</p>`) : nothing;
    render(shown, /** @type {HTMLElement} */ (details.lastElementChild));
  };
  return keyed(
    lines.join("\n"),
    html`<details @toggle=${fill}><summary>${summary}</summary><div class="removals" tabindex="0" role="group" aria-label="The list"></div></details>`,
  );
}
