/** An element that draws itself with Lit's templates. `LitElement` would add a sixth to every post's download. */
import css from "site:widget-style";
import { render } from "lit";

/** Adopted, since a Content-Security-Policy may forbid a `<style>`. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

export class Drawn extends HTMLElement {
  /** Resolves once all changes so far have been drawn. */
  updateComplete = Promise.resolve(true);
  #root = this.attachShadow({ mode: "open" });
  /** @type {Set<import("lit").ReactiveController>} */
  #controllers = new Set();
  #isPending = false;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
  }

  /** @returns {unknown} */
  render() {
    return "";
  }

  /** Draw again, once for all the changes of this moment. */
  requestUpdate() {
    if (this.#isPending) return;
    this.#isPending = true;
    this.updateComplete = Promise.resolve().then(() => {
      this.#isPending = false;
      if (this.isConnected) render(this.render(), this.#root, { host: this });
      return true;
    });
  }

  /** @param {import("lit").ReactiveController} controller */
  addController(controller) {
    this.#controllers.add(controller);
  }

  /** @param {import("lit").ReactiveController} controller */
  removeController(controller) {
    this.#controllers.delete(controller);
  }

  disconnectedCallback() {
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }

  /** @param {string} selector */
  inside(selector) {
    return /** @type {HTMLInputElement | null} */ (this.#root.querySelector(selector));
  }
}
