/** A widget's settings as a request to Python, and Python's answer in a widget's terms. */
import declarations from "site:declarations";
import { worded } from "../components/labels.js";
import { optionsIn } from "../runtime/address.js";
import { equalShares } from "../runtime/blend.js";
import { Problem } from "../runtime/problem.js";
import { attributeOf, isPoem } from "./settings.js";

/** @import { Engine } from "../runtime/engine.js" */
/** @import { Generated, Request, Sentence, Watch } from "../runtime/types.js" */

/**
 * @param {import("./types.js").Settings} settings
 * @param {string} corpus
 * @returns {Request}
 */
export function requestOf(settings, corpus) {
  const op = isPoem(settings) ? "poem" : "generate";
  const equal = settings.src || settings.from ? {} : equalShares(corpus);
  return { ...equal, ...optionsIn(declarations[op], settings), op, corpus, passages: true };
}

/**
 * The reply to a request, in which a poem stands as one sentence.
 * @param {Engine} engine
 * @param {Request} request
 * @param {Watch} watch
 * @returns {Promise<Generated>}
 */
export async function replyTo(engine, request, watch) {
  const { op, unlike } = request;
  // Python knows a poem by its lines.
  const lines = op === "poem" && Array.isArray(unlike) && { unlike: unlike.join("\n").split(/\n+/) };
  const { poems, ...reply } = await engine.ask({ ...request, ...lines }, watch).catch(withAdvice);
  return poems ? { ...reply, sentences: poems.map(asSentence) } : reply;
}

/**
 * A poem's lines end to end, with a line end after each and an empty line after a stanza.
 * @param {{form: string, stanzas: number[], lines: Sentence[]}} poem
 */
function asSentence({ form, stanzas, lines }) {
  const ends = stanzas.flatMap((length) => [...Array(length - 1).fill("\n"), "\n\n"]).slice(0, -1);
  const pieces = lines.flatMap((line, i) => [
    ...line.pieces.slice(0, -1),
    line.pieces.at(-1)?.trimEnd() + (ends[i] ?? ""),
  ]);
  const patches = lines.flatMap((line, i) => {
    const before = lines.slice(0, i).flatMap(({ tokens }) => tokens).length;
    return line.patches.map((patch) => ({ ...patch, start: patch.start + before, end: patch.end + before }));
  });
  return { form, text: pieces.join(""), tokens: lines.flatMap(({ tokens }) => tokens), pieces, patches };
}

/**
 * @param {unknown} error
 * @returns {never}
 */
function withAdvice(error) {
  if (!(error instanceof Problem)) throw error;
  const { parts, ...failure } = error.failure;
  const changes = Object.entries(failure.relax ?? {}).map(([option, value]) => {
    if (value === null || value === false) return `remove ${attributeOf(option)}`;
    return `${value === true ? "add" : "set"} ${asAttribute({ option, value })}`;
  });
  const advice = changes.length ? ` In the widget’s attributes, ${changes.join(" or ")}.` : "";
  throw new Problem({ ...failure, message: worded(error.failure, asAttribute) + advice });
}

/** @type {import("../components/labels.js").Spell} */
function asAttribute({ option, value = true }) {
  return attributeOf(option) + (value === true || value === null ? "" : `="${value}"`);
}
