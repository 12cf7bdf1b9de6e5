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

/**
 * What a blend asks for unless it is told otherwise: equal shares, and sentences that mix its texts.
 * @param {string} corpus
 * @param {string} [weights] As in an address. There is nothing to mix if they leave only one text.
 * @returns {{weights?: number[], mix?: boolean}}
 */
export function blendDefaults(corpus, weights) {
  const used = partsOf(corpus).filter((_, i) => !weights || Number(weights.split(",")[i]) > 0);
  return { ...equalShares(corpus), ...(used.length > 1 && { mix: true }) };
}

/**
 * The ids of the blends that the catalogue recommends, of those whose texts are both on a shelf.
 * @param {{id: string, mixes?: string[]}[]} shelf
 */
export function readyPairs(shelf) {
  return shelf.flatMap(({ id, mixes = [] }) =>
    mixes.filter((other) => shelf.some((entry) => entry.id === other)).map((other) => `${id},${other}`),
  );
}
