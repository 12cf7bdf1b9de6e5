/** A blend's id is the ids of its texts, with commas between them: `moby-dick,sonnets`. */

/**
 * A corpus that is no blend is its own one part.
 * @param {string} corpus
 */
export function partsOf(corpus) {
  return corpus.split(",");
}

/**
 * The option that gives each text of a blend an equal share, for when no weights are set.
 * @param {string} corpus
 * @returns {{weights?: number[]}}
 */
export function equalShares(corpus) {
  const parts = partsOf(corpus);
  return parts.length > 1 ? { weights: parts.map(() => 1) } : {};
}
