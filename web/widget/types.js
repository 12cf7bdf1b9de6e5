/** What passes between the element and whatever supplies its sentences. */

/** @import { Asset, Generated, Sentence, Watch } from "../runtime/types.js" */

/** @typedef {Record<string, string | undefined>} Settings A widget's attributes, with `_` for `-`. */
/** @typedef {Pick<Sentence, "pieces" | "patches" | "n" | "words" | "sewn">} Sample */

/**
 * @typedef {object} Card What a widget shows until it is touched: `embed/texts/ID.json`, or a folder's `samples.json`.
 * @property {string} [title]
 * @property {string} [language]
 * @property {Sample[]} samples
 * @property {Settings} [steering] The settings that the samples were made with.
 * @property {Asset} [pack] Its path is relative to the card.
 */

/**
 * @typedef {object} Supply
 * @property {(settings: Settings) => Promise<Card | undefined>} card It must be cheap.
 * @property {(settings: Settings, watch: Required<Watch>) => Promise<Generated>} write
 * @property {(home: string) => void} [addHome]
 */

export {};
