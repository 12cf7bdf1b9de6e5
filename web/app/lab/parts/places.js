/** The table of a concordance: each place, with its phrase lined up in the middle. */
import { html } from "lit";
import { pagedDownload, tableView } from "./table.js";

/** @import { Request } from "../../../runtime/types.js" */
/** @typedef {{title: string, place: string, line: number, at: number, before: string, match: string, after: string}} Place */

/**
 * @typedef {object} Concordance
 * @property {string[]} phrase
 * @property {string} tokens
 * @property {number} count
 * @property {Place[]} rows
 * @property {number[]} spread
 * @property {string[]} suggestions
 */

/**
 * @param {Concordance} concordance
 * @param {Request} request The one that gave it.
 * @param {import("./phrases.js").Scope} scope
 * @param {unknown} [pager]
 */
export function placesView({ rows, count }, request, { language = "" }, pager) {
  return tableView({
    title: "Places",
    rows,
    pager,
    stacks: true,
    ...pagedDownload(count, (offset, limit) => ({ ...request, offset, limit })),
    columns: [
      { label: "Document", value: (row) => row.title },
      { label: "Line", value: (row) => row.line },
      { label: "Share of the way through", value: (row) => row.at },
      { label: "Before", value: (row) => row.before },
      { label: "Phrase", value: (row) => row.match },
      { label: "After", value: (row) => row.after },
      {
        label: "In context",
        look: "context bare",
        show: ({ before, match, after }) => html`<span class="lined-up" dir="auto" lang=${language}
          ><span><span>${before}</span></span><mark>${match}</mark><span><span>${after}</span></span></span>`,
      },
      {
        label: "Where",
        look: "where bare",
        show: ({ title, place }) =>
          html`<span title="${title} · ${place}"><bdi>${title}</bdi><bdi>${place}</bdi></span>`,
      },
    ],
  });
}
