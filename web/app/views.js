/** The views, by their name in `#view=NAME`. Each module's default export is a subclass of `View`. */
import { PAGES } from "./lab/contents.js";
import WriteView from "./write/view.js";

/**
 * @typedef {object} Listing
 * @property {string} title
 * @property {() => Promise<{default: typeof import("./view.js").View}>} load
 * @property {string} [under] The tab that it belongs to. Without this it has a tab of its own.
 * @property {boolean} [hidesPicker] For a view that is not about one corpus.
 * @property {boolean} [isKept] After a look at another such view, it is found just as it was left.
 * @property {boolean} [takesSettings] Its tab carries the settings of the Write view.
 */

/** @param {string} name */
const lab = (name) => async () => ({ default: (await import("./lab/index.js")).pages[name] });
const labPages = Object.entries(PAGES).map(([name, { title }]) => [
  name,
  { title, under: "lab", isKept: true, load: lab(name) },
]);

/** @type {Record<string, Listing>} */
export const views = {
  write: { title: "Write", load: async () => ({ default: WriteView }) },
  poem: { title: "Poems", load: () => import("./poem/view.js") },
  lab: { title: "Lab", load: lab("home") },
  lesson: { title: "Lesson", under: "lab", hidesPicker: true, load: lab("lesson") },
  ...Object.fromEntries(labPages),
  texts: { title: "Texts", hidesPicker: true, load: () => import("./shelf/texts.js") },
  embed: { title: "Embed", takesSettings: true, load: () => import("./embed/view.js") },
  add: {
    title: "Use your own text",
    under: "texts",
    hidesPicker: true,
    load: () => import("./shelf/add.js"),
  },
};
