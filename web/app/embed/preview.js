/** The real widget, supplied by the app's engine, which also knows the visitor's own texts. */
import { WordQuilt } from "../../widget/element.js";
import { replyTo, requestOf } from "../../widget/requests.js";
import { applySettings, steeringOf } from "../../widget/settings.js";
import { Supplier } from "../../widget/supplier.js";
import { isOwn } from "../corpus-id.js";
import { base, engine } from "../library.js";
import { heightOf } from "./snippets.js";

/** @import { Settings, Supply } from "../../widget/types.js" */

const shelf = new Supplier(base);

/** @type {Supply} */
const supplier = {
  card: async (settings) => (isOwn(String(settings.corpus)) ? undefined : shelf.card(settings)),
  write: (settings, watch) => replyTo(engine, requestOf(settings, String(settings.corpus)), watch),
};

class Preview extends WordQuilt {
  #shown = "";

  get supplier() {
    return supplier;
  }

  /** @param {Settings} settings A change of more than the look writes anew. */
  set settings(settings) {
    applySettings(this, settings);
    this.style.setProperty("--wq-height", `${heightOf(settings)}px`);
    const key = JSON.stringify([settings.corpus, steeringOf(settings)]);
    // Lit sets this before the element is in the page.
    if (key !== this.#shown) this.updateComplete.then(() => this.generate());
    this.#shown = key;
  }
}

customElements.define("wq-preview", Preview);
