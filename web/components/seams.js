/** A sentence's seams, in words. */

/** @import { Seam, Sentence } from "../runtime/types.js" */

/**
 * “and I”, where a new clause starts in both
 * @param {Pick<Sentence, "pieces">} sentence
 * @param {Seam} seam
 */
export function seamInWords({ pieces }, { start, end, why }) {
  // The isolates keep a right-to-left quotation from turning the words around it.
  const words = `“\u2068${pieces.slice(start, end).join("").trim().replace(/[“”"]/g, "")}\u2069”`;
  return why ? `${words}, where ${why}` : `${words}, which both have`;
}
