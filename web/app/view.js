import { LitElement } from "lit";
import { currentState } from "./navigation.js";
import { onSaved } from "./store.js";

/** A part of the app. It is drawn in the page's own DOM and styles, and again when the saved things change. */
export class Part extends LitElement {
  #stopListening = () => {};

  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#stopListening = onSaved(() => this.requestUpdate());
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopListening();
  }
}

/** What a module in `views.js` exports. `state` is a new object after each move, and `stateChanged` is called. */
export class View extends Part {
  /** @type {import("lit").PropertyDeclarations} */
  static properties = { state: { attribute: false } };

  constructor() {
    super();
    this.state = currentState();
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("state")) this.stateChanged();
  }

  /** Start the work that `this.state` asks for. */
  stateChanged() {}
}
