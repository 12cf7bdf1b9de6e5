/** The lab is one download. A chunk for each view would split the code that the first screen shares with them. */
export { default as counts } from "./counts.js";
export { default as find } from "./find.js";
export { default as home } from "./home.js";
export { default as next } from "./next.js";
export { default as orders } from "./orders.js";
export { default as score } from "./score.js";
export { default as sparseness } from "./sparseness.js";
export { default as structure } from "./structure.js";
export { default as trace } from "./trace.js";
