/** A table as a CSV file that is safe to open in a spreadsheet, and the button that saves it. */
import { csvFormatRows } from "d3-dsv";
import { html } from "lit";
import { Job } from "../../../components/job.js";
import { saveFile } from "../../exporting.js";
import { Part } from "../../view.js";

/** @import { Watch } from "../../../runtime/types.js" */
/** @typedef {string | number | boolean | null | undefined} Cell */

/** Where a formula could begin. In many countries a spreadsheet also starts a cell after a semicolon. */
const FORMULA = /(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

/**
 * An apostrophe keeps a formula as text, and the byte-order mark tells Excel that the file is UTF-8.
 * @param {Cell[][]} rows
 */
function csvOf(rows) {
  /** @param {Cell} cell */
  const safe = (cell) => (typeof cell === "string" ? cell.replace(FORMULA, "$1'") : String(cell ?? ""));
  return `\ufeff${csvFormatRows(rows.map((row) => row.map(safe)))}\n`;
}

class Download extends Part {
  static properties = { about: {}, label: {} };
  /** @type {(watch: Required<Watch>) => Promise<Cell[][]>} */
  cells = async () => [];
  #job = new Job(this);

  constructor() {
    super();
    this.about = "";
    this.label = "";
  }

  #save() {
    const name = `${this.about.toLowerCase().replace(/[^a-z0-9]+/g, "-")}.csv`;
    this.#job.run(async (watch) => saveFile(name, csvOf(await this.cells(watch)), "text/csv;charset=utf-8"));
  }

  render() {
    return html`${this.#job.status()}<button type="button" class="button quiet" @click=${this.#save}
      >${this.label}<span class="unseen">: ${this.about}</span></button>`;
  }
}

customElements.define("wq-download", Download);
