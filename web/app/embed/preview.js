/** The real widget, supplied by the app's engine, which also knows the visitor's own texts. */
import { cardOf } from "../../widget/card.js";
import { WordQuilt } from "../../widget/element.js";
import { requestOf, withAdvice } from "../../widget/requests.js";
import { applySettings } from "../../widget/settings.js";
import { engine, entryOf } from "../library.js";
import { sampleOf } from "../write/samples.js";

/** @type {import("../../widget/types.js").Supply} */
const supplier = {
  async card({ corpus = "" }) {
    const { title, language } = entryOf(corpus) ?? {};
    return cardOf({ title, language }, (await sampleOf(corpus, 0))?.sentences ?? []);
  },
  write: (settings, watch) =>
    engine.ask({ ...requestOf(settings), corpus: String(settings.corpus) }, watch).catch(withAdvice),
};

class Preview extends WordQuilt {
  #shown = "";

  get supplier() {
    return supplier;
  }

  /** @param {import("../../widget/types.js").Settings} settings A change of more than the look writes anew. */
  set settings(settings) {
    applySettings(this, settings);
    const key = JSON.stringify({ ...settings, label: "", theme: "" });
    // Lit sets this before the element is in the page.
    if (key !== this.#shown) this.updateComplete.then(() => this.generate());
    this.#shown = key;
  }
}

customElements.define("wq-preview", Preview);
