/** A chart that fits its width. The code that draws it is downloaded when the first one is shown. */
import { html, nothing } from "lit";
import { Part } from "../../view.js";
import { tableView } from "./table.js";

/**
 * @typedef {object} Axis
 * @property {string} label
 * @property {"log" | "order" | "share"} [scale] An order is a whole number, and a share is shown in per cent.
 */

/**
 * @typedef {object} Drawing
 * @property {"line" | "dots" | "bars"} form `dots` are joined by lines. A bar runs from `x` to `until`.
 * @property {Axis} x
 * @property {Axis} y
 * @property {{x: number, y: number, until?: number, error?: number, series?: string}[]} points
 */

/** @type {typeof import("./plot.js").draw | undefined} */
let draw;

/**
 * @template Row
 * @param {string} caption
 * @param {Drawing} drawing
 * @param {import("./table.js").Table<Row>} [table] Its figures, unless they are on the page already.
 */
export function chartView(caption, drawing, table) {
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <wq-chart role="img" aria-label="Chart. Up: ${drawing.y.label}. Across: ${drawing.x.label}." .drawing=${drawing}></wq-chart>
  </figure>
  ${table ? html`<details><summary>The chart’s figures</summary>${tableView(table)}</details>` : nothing}`;
}

class Chart extends Part {
  static properties = {
    // A view makes a new drawing at each step of another job's progress.
    drawing: {
      attribute: false,
      hasChanged: (/** @type {unknown} */ now, /** @type {unknown} */ before) =>
        JSON.stringify(now) !== JSON.stringify(before),
    },
  };
  #width = 0;
  #failed = false;
  #observer = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === this.#width) return;
    this.#width = contentRect.width;
    requestAnimationFrame(() => this.requestUpdate());
  });

  constructor() {
    super();
    /** @type {Drawing | undefined} */
    this.drawing = undefined;
  }

  async connectedCallback() {
    super.connectedCallback();
    this.#observer.observe(this);
    try {
      draw ??= (await import("./plot.js")).draw;
    } catch {
      this.#failed = true;
    }
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  render() {
    if (this.#failed)
      return html`<p class="hint">The chart could not be downloaded. Its table has the figures.</p>`;
    return this.drawing && this.#width && draw ? draw(this.drawing, this.#width) : nothing;
  }
}

customElements.define("wq-chart", Chart);
