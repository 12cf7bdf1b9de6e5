/** Tables, declared once for the page and for their CSV, and the buttons that turn their pages. */
import { html, nothing } from "lit";
import { engine } from "../../library.js";
import { go } from "../../navigation.js";
import "./csv.js";
import { percent, whole } from "../../format.js";

/** @import { Request, Watch } from "../../../runtime/types.js" */
/** @import { Cell } from "./csv.js" */

/**
 * @template Row
 * @typedef {object} Column One without `show` is only in the CSV, and one without `value` only on the page.
 * @property {string} label
 * @property {(row: Row) => Cell} [value]
 * @property {(row: Row) => unknown} [show]
 * @property {string} [look] A class for its cells, such as `number`.
 */

/**
 * @template Row
 * @typedef {object} Table
 * @property {string} title Also names the file, so it holds no words of the text.
 * @property {Column<Row>[]} columns
 * @property {Row[]} rows
 * @property {(watch: Required<Watch>) => Promise<Row[]>} [all] The rows to download, if not just those shown.
 * @property {string | null} [saves] The label of the download, or null for none.
 * @property {unknown} [pager]
 * @property {boolean} [stacks] On a narrow screen each row becomes a paragraph.
 */

const MOST_DOWNLOADED = 20_000;
const ROWS_A_REQUEST = 500;

/**
 * @template Row
 * @param {Table<Row>} table
 */
export function tableView(table) {
  const { title, rows, pager, stacks } = table;
  const columns = table.columns.filter((column) => column.show);
  /** @param {Row} row */
  const cells = (row) =>
    columns.map(
      ({ label, look = "", show }) => html`<td class=${look} data-label=${label}>${show?.(row)}</td>`,
    );
  return html`<div class="table ${columns.length <= 3 && !stacks ? "slim" : ""}">
    <div class="scrolls" role="group" aria-label=${title} tabindex="0">
      <table class=${stacks ? "stacks" : ""} aria-label=${title}>
        <thead><tr>${columns.map(({ label, look = "" }) => html`<th scope="col" class=${look}>${label}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => html`<tr>${cells(row)}</tr>`)}</tbody>
      </table>
    </div>
    <div class="row foot">${pager}${table.saves === null ? nothing : downloadView(table)}</div>
  </div>`;
}

/**
 * @template Row
 * @param {Table<Row>} table
 */
export function downloadView({ title, columns, rows, all, saves = "Download CSV" }) {
  const kept = columns.filter((column) => column.value);
  /** @param {Required<Watch>} watch */
  const cells = async (watch) => [
    kept.map(({ label }) => label),
    ...((await all?.(watch)) ?? rows).map((row) => kept.map(({ value }) => value?.(row))),
  ];
  return html`<wq-download .about=${title} .label=${saves} .cells=${cells}></wq-download>`;
}

/**
 * @template Row
 * @param {string} label
 * @param {(row: Row) => number | null} value
 * @param {(value: number) => unknown} [format]
 * @returns {Column<Row>}
 */
export function numberColumn(label, value, format = whole) {
  return { label, value, show: (row) => format(/** @type {number} */ (value(row))), look: "number" };
}

/**
 * A share as a figure and a bar.
 * @param {number} share
 * @param {number} [mark] Another share to set it against.
 */
export function shareView(share, mark) {
  const marked =
    mark === undefined
      ? nothing
      : html`<span class="mark" style="--share: ${mark}"><span class="unseen">, from ${percent(mark)}</span></span>`;
  return html`<span class="share"><span>${percent(share)}</span
    ><span class="track"><span class="bar" style="--share: ${share}"></span>${marked}</span></span>`;
}

/**
 * The download of a table that Python gives a page at a time, with progress between the pages.
 * @param {number} total
 * @param {(offset: number, size: number) => Request} requestOf
 */
export function pagedDownload(total, requestOf) {
  const wanted = Math.min(total, MOST_DOWNLOADED);
  /** @param {Required<Watch>} watch */
  const all = async ({ onProgress, signal }) => {
    const rows = [];
    for (let done = 0; done < wanted; done += ROWS_A_REQUEST) {
      onProgress({ stage: "Listing", done, total: wanted });
      rows.push(...(await engine.ask(requestOf(done, ROWS_A_REQUEST), { signal })).rows);
    }
    return rows;
  };
  return { all, saves: wanted < total ? `Download CSV (first ${whole(wanted)})` : undefined };
}

/**
 * How many rows a state skips.
 * @param {import("../../navigation.js").State} state
 */
export function offsetIn({ offset = "" }) {
  return /^\d{1,9}$/.test(offset) ? Number(offset) : 0;
}

/**
 * @param {number} offset
 * @param {number} size
 * @param {number} total
 */
export function pagerView(offset, size, total) {
  if (!offset && total <= size) return nothing;
  const isBeyond = offset >= total;
  /**
   * Not `disabled`, which would lose the keyboard's place on the last page.
   * @param {string} label
   * @param {number} to
   * @param {boolean} isPossible
   */
  const button = (label, to, isPossible) =>
    html`<button type="button" class="button quiet" aria-disabled=${!isPossible}
      @click=${() => isPossible && go({ offset: to > 0 ? to : null })}>${label}</button>`;
  const span = isBeyond ? "Past the end" : `${whole(offset + 1)}–${whole(Math.min(total, offset + size))}`;
  return html`<span class="pager">
    ${button("Previous", isBeyond ? 0 : offset - size, offset > 0)}
    <span role="status">${span} of ${whole(total)}</span>
    ${button("Next", offset + size, offset + size < total)}
  </span>`;
}
