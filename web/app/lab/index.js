/** The lab is one download. A chunk for each view would split the code that the first screen shares with them. */
import arpa from "./arpa.js";
import bigrams from "./bigrams.js";
import counts from "./counts.js";
import find from "./find.js";
import home from "./home.js";
import lesson from "./lesson/view.js";
import likeliest from "./likeliest.js";
import next from "./next.js";
import orders from "./orders.js";
import score from "./score.js";
import sparseness from "./sparseness.js";
import structure from "./structure.js";
import trace from "./trace.js";

/** @type {Record<string, typeof import("../view.js").View>} */
export const pages = {
  arpa,
  bigrams,
  counts,
  find,
  home,
  lesson,
  likeliest,
  next,
  orders,
  score,
  sparseness,
  structure,
  trace,
};
