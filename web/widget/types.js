/** What passes between the element and whatever supplies its sentences. */

/** @import { Asset, Generated, Patch, Sentence, Watch } from "../runtime/types.js" */

/** @typedef {Record<string, string | undefined>} Settings A widget's attributes, with `_` for `-`. */

/**
 * A sentence, or a poem with its line ends in its pieces. An early folder's samples have no seed or tokens.
 * @typedef {Pick<Sentence, "pieces" | "n" | "words" | "sewn">
 *   & {patches: Omit<Patch, "document" | "line">[], tokens?: string[], seed?: number}} Sample
 */

/**
 * @typedef {object} Card A widget's samples: `embed/texts/ID.json`, a folder's `samples.json`, or `ready`.
 * @property {string} [title]
 * @property {string} [language]
 * @property {Sample[]} samples
 * @property {Settings} [steering] The settings that the samples were made with.
 * @property {string} [more] The path of all the samples, as a list of `Generated`. Paths are relative to the card.
 * @property {Asset} [pack]
 * @property {Asset} [lean]
 * @property {string[]} [pairs] The blends that begin with this text and have a card of their own.
 * @property {URL} [url] Where it was found.
 * @property {string[]} [sources] The titles of a blend's texts.
 * @property {boolean} [isGeneral] Its samples are from only one text of a blend.
 */

/** @typedef {{shown?: Sample[], widget?: Element}} Reader The samples that they have seen, and where. */

/**
 * @typedef {object} Supply
 * @property {(settings: Settings) => Promise<Card | undefined>} card It must be cheap.
 * @property {(settings: Settings, watch: Required<Watch>, reader: Reader) => Promise<Generated>} write
 *   Its sentence is none of those shown, unless the seed is that one's.
 * @property {(home: string) => void} [addHome]
 */

export {};
