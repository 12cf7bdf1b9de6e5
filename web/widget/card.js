/** Replies of Python as the card that an untouched widget shows. The build and the Embed view both write them. */

/** Few, since every reader of the post downloads them. */
export const SAMPLES = 3;

/**
 * @param {Omit<import("./types.js").Card, "samples">} about
 * @param {import("../runtime/types.js").Sentence[]} sentences
 * @returns {import("./types.js").Card}
 */
export function cardOf(about, sentences) {
  return {
    ...about,
    samples: sentences.slice(0, SAMPLES).map(({ pieces, patches }) => ({ pieces, patches })),
  };
}
