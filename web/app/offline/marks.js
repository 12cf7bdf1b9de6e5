/** On the shelf: which texts work offline, and a way to keep them all. */
import shelf from "site:shelf";
import { html, nothing } from "lit";
import { Job } from "../../components/job.js";
import { isKept, keepAll, offline, onOffline } from "../../runtime/offline/client.js";
import { isOwn } from "../corpus-id.js";
import { Part } from "../view.js";

/** Drawn again when something has been kept. */
class OfflinePart extends Part {
  #stopListening = () => {};

  connectedCallback() {
    super.connectedCallback();
    this.#stopListening = onOffline(() => this.requestUpdate());
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopListening();
  }
}

/** `<wq-offline-mark corpus=ID>`, beside one text. */
class Mark extends OfflinePart {
  render() {
    const corpus = this.getAttribute("corpus") ?? "";
    const isHere = isOwn(corpus) || shelf.some(({ id, pack }) => id === corpus && isKept(pack));
    return offline.site === "ready" && isHere ? html`<span class="kept">✓ Offline</span>` : nothing;
  }
}

/** `<wq-offline>`, above the shelf. */
class Summary extends OfflinePart {
  /** @type {Job<void>} */
  #job = new Job(this);

  render() {
    if (offline.site === "impossible")
      return html`<p class="hint">This browser does not let the site keep itself for use offline.</p>`;
    const packs = shelf.map(({ pack }) => pack);
    const missing = packs.filter((pack) => !isKept(pack));
    const megabytes = Math.ceil(missing.reduce((sum, { size }) => sum + size, 0) / 1e6);
    const texts = missing.length
      ? `${packs.length - missing.length} of its ${packs.length} texts`
      : "all its texts";
    const news = {
      waiting: "The site is not kept for use offline yet.",
      saving: "Keeping the site for use offline…",
      failed: "The site could not be kept for use offline: the connection failed, or storage is full.",
      ready: `The site works offline, with ${texts}.${missing.length ? " A text is kept once you open it." : ""}`,
    };
    const isToDo = missing.length || offline.site === "waiting" || offline.site === "failed";
    return html`<div class="row">
        <span class="hint" role="status">${news[offline.site]}</span>
        ${
          isToDo && !this.#job.progress
            ? html`<button class="button quiet" @click=${() => this.#job.run((watch) => keepAll(packs, watch))}
                >Keep all offline${megabytes ? ` (${megabytes} MB)` : ""}</button>`
            : nothing
        }
      </div>
      ${this.#job.status()}`;
  }
}

customElements.define("wq-offline-mark", Mark);
customElements.define("wq-offline", Summary);
