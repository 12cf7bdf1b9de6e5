/** A text as it was understood: its size, what reading found and removed, and its sentences. */
import { html, nothing } from "lit";

const MOST_SKIPPED = 50;

/**
 * @param {import("../../runtime/types.js").Summary} summary
 */
export function reportView({ sentences, words, documents, tokens, report: { found, removed, skipped } }) {
  const size = [
    counted(words, tokens === "letters" ? "letter" : "word"),
    counted(sentences, "sentence"),
    counted(documents, "document"),
  ];
  const removals = Object.entries(removed).map(([what, count]) => `${what}: ${count.toLocaleString("en")}`);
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

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * A sentence cut to a length that a page can lay out, since a text with no full stop is one sentence.
 * @param {string} sentence
 */
export function clipped(sentence) {
  return sentence.length > 600 ? `${[...sentence.slice(0, 601)].slice(0, -1).join("")}…` : sentence;
}
