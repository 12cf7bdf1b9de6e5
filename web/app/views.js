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

/** @type {Record<string, Listing>} */
export const views = {
  write: { title: "Write", load: async () => ({ default: WriteView }) },
  lab: { title: "Lab", load: () => import("./lab/home.js") },
  trace: { title: "Trace", under: "lab", load: () => import("./lab/trace.js") },
  counts: { title: "Counts", under: "lab", load: () => import("./lab/counts.js") },
  find: { title: "Concordance", under: "lab", load: () => import("./lab/find.js") },
  next: { title: "Next word", under: "lab", load: () => import("./lab/next.js") },
  orders: { title: "Orders", under: "lab", load: () => import("./lab/orders.js") },
  sparseness: { title: "Sparseness", under: "lab", load: () => import("./lab/sparseness.js") },
  score: { title: "Score", under: "lab", load: () => import("./lab/score.js") },
  structure: { title: "Structure", under: "lab", load: () => import("./lab/structure.js") },
  texts: { title: "Texts", hidesPicker: true, load: () => import("./shelf/texts.js") },
  embed: { title: "Embed", takesSettings: true, load: () => import("./embed/view.js") },
  add: {
    title: "Use your own text",
    under: "texts",
    hidesPicker: true,
    load: () => import("./shelf/add.js"),
  },
};
