/** A page that needs parts of speech is offered only for a text that has tags, or is English and can be given them. */
import { nothing } from "lit";
import { until } from "lit/directives/until.js";
import { engine, entryOf } from "../../library.js";
import { currentState } from "../../navigation.js";
import { PAGES } from "../contents.js";

/** @type {Map<string, Promise<boolean>>} Python's answers, for corpora whose language the shelf does not give. */
const taggable = new Map();

/**
 * @param {string} view
 * @param {unknown} offer A link to it.
 */
export function ifOffered(view, offer) {
  const { corpus, view: current } = currentState();
  const { language, tagged, tokens } = entryOf(corpus) ?? {};
  if (!PAGES[view].needsTags || view === current || tagged) return offer;
  if (language) return language === "en" && tokens !== "letters" ? offer : nothing;
  if (!taggable.has(corpus)) taggable.set(corpus, canBeTagged(corpus));
  return until(taggable.get(corpus)?.then((can) => (can ? offer : nothing)));
}

/** @param {string} corpus */
async function canBeTagged(corpus) {
  // The view itself says why a corpus cannot be opened.
  const summary = await engine.open(corpus).catch(() => undefined);
  return Boolean(summary?.tagged || summary?.english);
}
