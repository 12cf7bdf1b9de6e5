/** Share, for a sentence or a poem: it copies the link, and offers a picture. */
import { html, nothing } from "lit";
import { copyPicture, copyText } from "../../components/clipboard.js";
import { Job } from "../../components/job.js";
import { reveal } from "../../components/reveal.js";
import { partsOf } from "../../runtime/blend.js";
import { saveFile } from "../exporting.js";
import { base, entryOf } from "../library.js";
import { Part } from "../view.js";

/**
 * @typedef {object} Work
 * @property {import("../../components/picture.js").Subject["lines"]} lines
 * @property {string} corpus
 * @property {string} [link] Opens it again.
 * @property {string} [heading]
 */

const REFUSED = "The browser refused. Download the picture instead.";

class Share extends Part {
  static properties = { work: { attribute: false } };
  /** @type {Job<{file: File, url: string}>} */
  #picture = new Job(this);
  /** @type {string | undefined} The work that the panel is open for. */
  #openFor;
  #news = "";

  constructor() {
    super();
    /** @type {Work} */
    this.work = { lines: [], corpus: "" };
  }

  get #words() {
    return this.work.lines.map(({ pieces }) => pieces.join("").trim()).join("\n");
  }

  get #key() {
    return `${this.work.corpus} ${this.#words}`;
  }

  willUpdate() {
    if (this.#openFor && this.#openFor !== this.#key) this.#close();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#close();
  }

  #close() {
    if (this.#picture.value) URL.revokeObjectURL(this.#picture.value.url);
    this.#picture.value = this.#openFor = undefined;
    this.#picture.cancel();
  }

  async #open() {
    const { link } = this.work;
    const isOpen = Boolean(this.#openFor);
    this.#openFor = this.#key;
    this.#news = "";
    if (!isOpen) this.#picture.run(() => pictureOf(this.work));
    if (link) this.#tell((await copyText(link)) ? "Link copied" : "");
  }

  /**
   * The picture is made before this press, since a share sheet opens only straight after one.
   * @param {File} file
   */
  #send(file) {
    navigator.share({ files: [file], text: this.work.link }).catch((error) => {
      if (error.name !== "AbortError") this.#tell(REFUSED);
    });
  }

  /** @param {string} news */
  #tell(news) {
    this.#news = news;
    this.requestUpdate();
  }

  render() {
    return html`<button type="button" class="button quiet" aria-expanded=${Boolean(this.#openFor)}
      @click=${this.#open}>Share</button>${this.#openFor ? this.#panel() : nothing}`;
  }

  #panel() {
    const { link } = this.work;
    const picture = this.#picture.value;
    const close = () => {
      this.#close();
      this.querySelector("button")?.focus();
    };
    return html`<section class="sharing" aria-label="A picture and a link to send"
      @keydown=${(/** @type {KeyboardEvent} */ { key }) => key === "Escape" && close()}>
      ${
        picture
          ? html`<img src=${picture.url} alt="A picture of: ${this.#words}" @load=${() => reveal(this.querySelector("section"))}>`
          : this.#picture.status()
      }
      <div class="row">
        ${picture ? this.#waysOut(picture.file) : nothing}
        <button type="button" class="button quiet" @click=${close}>Close</button>
      </div>
      <div class="row">
        ${link ? html`<input readonly aria-label="The link" .value=${link} @focus=${selectAll}>` : nothing}
        <span class="hint" role="status">${this.#news}</span>
      </div>
    </section>`;
  }

  /** @param {File} file */
  #waysOut(file) {
    const copy = async () => this.#tell((await copyPicture(file)) ? "Picture copied" : REFUSED);
    return html`${
      navigator.canShare?.({ files: [file] })
        ? html`<button type="button" class="button primary" @click=${() => this.#send(file)}>Send the picture…</button>`
        : nothing
    }
      <button type="button" class="button" @click=${() => saveFile(file.name, file, file.type)}>Download picture</button>
      <button type="button" class="button" @click=${copy}>Copy picture</button>`;
  }
}

/** @param {Work} work */
async function pictureOf({ lines, corpus, heading }) {
  const { drawPicture } = await import("../../components/picture.js");
  const blob = await drawPicture({
    lines,
    heading,
    texts: partsOf(corpus).map((id) => entryOf(id) ?? { title: id }),
    language: entryOf(corpus)?.language,
    site: base.replace(/^\w+:\/\/|\/$/g, ""),
  });
  return { file: new File([blob], "wordquilt.png", { type: blob.type }), url: URL.createObjectURL(blob) };
}

/** @param {Event} event */
function selectAll({ target }) {
  /** @type {HTMLInputElement} */ (target).select();
}

customElements.define("wq-share", Share);
