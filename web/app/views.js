/** The views, by their name in `#view=NAME`. Each module's default export is a subclass of `View`. */
import WriteView from "./write/view.js";

/**
 * @typedef {object} Listing
 * @property {string} title
 * @property {() => Promise<{default: typeof import("./view.js").View}>} load
 * @property {string} [under] The tab that it belongs to. Without this it has a tab of its own.
 * @property {boolean} [hidesPicker] For a view that is not about one corpus.
 * @property {boolean} [takesSettings] Its tab carries the settings of the Write view.
 */

/** @param {keyof typeof import("./lab/index.js")} name */
const lab = (name) => async () => ({ default: (await import("./lab/index.js"))[name] });

/** @type {Record<string, Listing>} */
export const views = {
  write: { title: "Write", load: async () => ({ default: WriteView }) },
  lab: { title: "Lab", load: lab("home") },
  trace: { title: "Trace", under: "lab", load: lab("trace") },
  counts: { title: "Counts", under: "lab", load: lab("counts") },
  find: { title: "Concordance", under: "lab", load: lab("find") },
  next: { title: "Next word", under: "lab", load: lab("next") },
  orders: { title: "Orders", under: "lab", load: lab("orders") },
  sparseness: { title: "Sparseness", under: "lab", load: lab("sparseness") },
  score: { title: "Score", under: "lab", load: lab("score") },
  structure: { title: "Structure", under: "lab", load: lab("structure") },
  texts: { title: "Texts", hidesPicker: true, load: () => import("./shelf/texts.js") },
  embed: { title: "Embed", takesSettings: true, load: () => import("./embed/view.js") },
  add: {
    title: "Use your own text",
    under: "texts",
    hidesPicker: true,
    load: () => import("./shelf/add.js"),
  },
};
