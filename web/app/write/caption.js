/** The line under a sentence that says, in words, what it is. */
import { seamInWords } from "../../components/seams.js";
import { counted } from "../format.js";

/**
 * @param {import("./desk.js").Shown} shown
 * @param {string} unit "word" or "letter".
 * @param {boolean} isSteered Whether the visitor has set any option.
 */
export function caption({ sentence, origin, state }, unit, isSteered) {
  const { patches, n, copy, possible, sewn, lengths, seams = [] } = sentence;
  if (origin === "sample")
    return isSteered ? "A sample, made without your settings." : "A sample, made in advance.";
  if (origin === "link") return "From a link, and not checked against its text.";
  if (possible === false) return "From a link.";
  const sewnFrom = counted(patches.length, "patch", "patches");
  if (lengths) return `${counted(lengths.length, "sentence")}, sewn from ${sewnFrom}.`;
  // So that a link cannot pass its own opening off as the text's.
  const given = state.sentence && (state.start || state.keep) ? "A given opening, and " : "";
  const made = copy ? "Copied whole from the text" : given + sewnFrom;
  const joins = seams.filter(({ start, end }) => start < end);
  if (sewn && joins.length === 1) return `${made}, joined at ${seamInWords(sentence, joins[0])}.`;
  if (sewn) return joins.length ? `${made}, joined at chosen seams. Trace explains each.` : `${made}.`;
  const rule =
    n === 1
      ? `each ${unit} is drawn by itself`
      : `each ${unit} follows from the ${n === 2 ? "one" : n - 1} before it`;
  return `${made}. At n\u00a0=\u00a0${n}, ${rule}.`;
}

/**
 * A class that sets longer sentences smaller, so that the controls below stay where they are.
 * @param {string} text
 */
export function sizeOf({ length }) {
  return length <= 105 ? "short" : length <= 180 ? "medium" : length <= 330 ? "long" : "longest";
}
