/** Next word's fold, "How it branches". Nothing in it is worked out until it is opened. */
import { html, nothing } from "lit";
import { capitalised, rounded, unitOf } from "../format.js";
import { Inquiry } from "./parts/inquiry.js";
import { numberColumn, tableView } from "./parts/table.js";
import { treeView } from "./tree.js";

/** @typedef {import("./parts/odds.js").Continuations["levels"]} Levels */

const DEPTH = 5;

export class Branching {
  /** @type {Inquiry<Levels>} */
  #levels;
  #isOpen = false;
  #host;

  /** @param {import("lit").ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
    this.#levels = new Inquiry(host);
  }

  /** @param {Event} event */
  #toggle = ({ target }) => {
    this.#isOpen = /** @type {HTMLDetailsElement} */ (target).open;
    this.#host.requestUpdate();
  };

  /** @param {import("./next.js").Answer} answer */
  view(answer) {
    // With no context there is nothing for a tree to grow from.
    if (!answer.next.context.length && !answer.next.opening) return nothing;
    return html`<details ?open=${this.#isOpen} @toggle=${this.#toggle}>
      <summary>How it branches</summary>${this.#isOpen ? this.#contents(answer) : nothing}
    </details>`;
  }

  /** @param {import("./next.js").Answer} answer */
  #contents({ next: { context, opening }, request: { corpus }, scope }) {
    const request = {
      op: "next",
      corpus,
      sentence: context,
      opening,
      tokens: scope.kind,
      top: 0,
      depth: DEPTH,
    };
    this.#levels.follow(request, async (ask) => (await ask(request)).levels);
    return html`<div class="halves"><div>
      <p class="hint">All the ways in which the text itself goes on from here. Open a branch to follow it.</p>
      ${treeView({ corpus, context, opening, scope })}
      </div><div>
      <p class="hint">The last column divides by the branches a row above, less those that ended the sentence.
        Near 1, the tree has stopped forking, and only copying is left.</p>
      ${this.#levels.view((rows) =>
        tableView({
          title: "Branching by depth",
          rows,
          columns: [
            numberColumn(`${capitalised(unitOf(scope.kind))}s ahead`, (level) => level.depth),
            numberColumn("Branches", (level) => level.branches),
            numberColumn("For each branch before", (level) => level.branching, rounded),
          ],
        }),
      )}
    </div></div>`;
  }
}
