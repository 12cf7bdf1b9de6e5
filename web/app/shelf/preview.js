/** A text as it was understood: its size, and what reading found, removed and skipped. */
import { html, nothing } from "lit";
import { counted, unitOf, whole } from "../format.js";

const MOST_SKIPPED = 50;

/**
 * @param {import("../../runtime/types.js").Summary} summary
 */
export function reportView({ sentences, words, documents, tokens, report: { found, removed, skipped } }) {
  const size = [
    counted(words, unitOf(tokens)),
    counted(sentences, "sentence"),
    counted(documents, "document"),
  ];
  const removals = Object.entries(removed).map(([what, count]) => `${what}: ${whole(count)}`);
  const skips = skipped
    .slice(0, MOST_SKIPPED)
    .map(({ name, reason }) => (reason.includes(name) ? reason : `${name}: ${reason}`));
  if (skipped.length > MOST_SKIPPED) skips.push(`and ${skipped.length - MOST_SKIPPED} more`);
  /** @type {[string, string[]][]} */
  const rows = [
    ["Learnt", [size.join(", ")]],
    ["Found", found],
    ["Removed", removals],
    ["Skipped", skips],
  ];
  return html`<dl class="report">
    ${rows.map(([name, lines]) =>
      lines.length
        ? html`<dt>${name}</dt><dd>${lines.map((line) => html`<div>${line}</div>`)}</dd>`
        : nothing,
    )}
  </dl>`;
}
