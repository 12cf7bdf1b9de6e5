/** What Trace found, said in sentences: of the whole text, its seams, and one of its steps. */
import { html, nothing } from "lit";
import { seamInWords } from "../../components/seams.js";
import { counted, whole } from "../format.js";
import { link } from "../navigation.js";
import { findLink, phraseState, tokensView } from "./parts/phrases.js";

/** @import { Scope } from "./parts/phrases.js" */
/** @import { Step, Trace } from "./trace.js" */

/**
 * Each seam that was chosen, or that grammar says holds.
 * @param {Trace} trace
 */
export function seamsView(trace) {
  const seams = (trace.seams ?? []).filter(({ start, end, why }) => why || (trace.sewn && start < end));
  if (!seams.length) return nothing;
  return html`<ul>${seams.map((seam) => html`<li>A seam at ${seamInWords(trace, seam)}.</li>`)}</ul>`;
}

/**
 * @param {Trace} trace
 * @param {Scope} scope
 */
export function respeltView({ respelt, n }, scope) {
  if (!respelt) return nothing;
  const tracing = link({ view: "trace", ...phraseState(respelt, scope), n }, html`<bdi>${respelt}</bdi>`);
  return html`The text has it as “${tracing}”: to this model, other capitals or punctuation make other words.`;
}

/** @param {Trace} trace */
export function verdict({ copy, possible, whole, n, sewn, sentences }) {
  const order = `At n\u00a0=\u00a0${n} the model`;
  if (sentences > 1) {
    const able = whole
      ? "can write them all"
      : possible
        ? "can write them, though not all as whole sentences"
        : "cannot write them all: the text lacks some of their steps";
    const each = copy ? "Each is a whole sentence of the text." : `${order} ${able}.`;
    return `These are ${counted(sentences, "sentence")}, each traced by itself. ${each}`;
  }
  if (copy) return "This is a whole sentence of the text.";
  if (sewn && whole)
    return `This was sewn at chosen seams, not drawn a word at a time. ${order} could also write it, with the odds below.`;
  if (whole) return `${order} can write this sentence.`;
  return possible
    ? `${order} can write this, though not as a whole sentence.`
    : `${order} cannot write this as one sentence: the text lacks some of its steps.`;
}

/**
 * @param {Step} step
 * @param {Scope} scope
 */
export function stepInWords({ token, context, opening, known, count, total, spellings }, scope) {
  const [word, before] = [tokensView([token], scope), tokensView(context, scope, opening)];
  const forms = spellings.map(
    (form, at) => html`${at ? " or " : ", which writes it "}${findLink([form], scope)}`,
  );
  if (!known) return html`${word} is not in the text${forms}.`;
  if (!context.length && !opening) return html`${word} stands in ${counted(count, "place")}.`;
  if (!count) return html`${word} never follows ${before} in the text.`;
  return html`${word} follows ${before} in ${whole(count)} of ${counted(total, "place")}.`;
}
