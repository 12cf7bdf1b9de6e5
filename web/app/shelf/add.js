/** "Use your own text": paste, pick or drop; look over what was understood; then save it and write. */
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { onFirstClick, submitOnce } from "../../components/clicks.js";
import { Job } from "../../components/job.js";
import { LABELS } from "../../components/labels.js";
import { reveal } from "../../components/reveal.js";
import { stateOf } from "../../runtime/address.js";
import { fieldView, valuesOf } from "../fields.js";
import { visit } from "../navigation.js";
import { View } from "../view.js";
import { Draft } from "./draft.js";
import { dropped } from "./dropping.js";
import { reportView } from "./preview.js";

/** @import { NamedBlob } from "../../runtime/types.js" */
/** @import { Reading } from "./draft.js" */

const READING_OPTIONS = `split tokens speaker without_speaker field encoding keep_boilerplate keep_links
  keep_secrets`.split(/\s+/);

/** @type {Draft | undefined} The last one left unsaved. It is offered again, and joins no new text unasked. */
let setAside;

export default class AddView extends View {
  /** @type {Job<void>} */
  #job = new Job(this);
  #draft = new Draft();
  #isSaving = false;

  connectedCallback() {
    super.connectedCallback();
    addEventListener("wq-dropped", this.#takeDropped);
    this.#takeDropped();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    removeEventListener("wq-dropped", this.#takeDropped);
    if (this.#draft.isEmpty || this.#isSaving) return;
    setAside?.forget();
    setAside = this.#draft;
  }

  /** @param {Draft} draft It changes places with the one in hand. */
  #takeUp(draft) {
    this.#job.cancel();
    setAside = this.#draft.isEmpty ? undefined : this.#draft;
    this.#draft = draft;
    if (!draft.reading) this.#read();
  }

  #takeDropped = () => {
    if (dropped.length) this.#add(dropped.splice(0));
  };

  /** @param {(File | FileSystemDirectoryEntry)[]} given */
  #add(given) {
    this.#draft.add(given.flatMap((one) => (one instanceof File ? one : [])));
    this.#read(given.flatMap((one) => (one instanceof File ? [] : one)));
  }

  /** @param {SubmitEvent} event */
  #addPasted(event) {
    event.preventDefault();
    this.#draft.addPasted();
    this.#read();
  }

  /** @param {NamedBlob} file */
  #remove(file) {
    this.#draft.remove(file);
    this.#read();
  }

  /** @param {FileSystemDirectoryEntry[]} folders To be zipped and added first. */
  #read(folders = []) {
    const draft = this.#draft;
    draft.forget();
    if (!draft.files.length && !folders.length) return this.#job.cancel();
    this.#work(async (watch) => {
      for (const folder of folders.splice(0))
        draft.files.push(await (await import("./folders.js")).zipFolder(folder));
      await draft.read(watch);
    });
  }

  /**
   * On a phone the progress and the report lie below the ways in, so each is brought into view.
   * @param {Parameters<Job<void>["run"]>[0]} work
   */
  async #work(work) {
    for (const stage of [undefined, this.#job.run(work)]) {
      await stage;
      await this.updateComplete;
      reveal(this.querySelector(".progress, .failure, .outcome"));
    }
  }

  /**
   * What is still in the box is read and saved with the rest. A new warning stops that, so that it is seen.
   * @param {SubmitEvent} event
   * @param {Reading} seen
   */
  #save(event, seen) {
    event.preventDefault();
    if (this.#isSaving) return;
    const draft = this.#draft;
    const hasMore = draft.pasted.trim();
    if (hasMore) draft.addPasted();
    this.#work(async (watch) => {
      const reading = hasMore ? await draft.read(watch) : seen;
      if (troubles(reading) > troubles(seen)) return;
      watch.onProgress({ stage: "Saving", done: 0, total: 0 });
      this.#isSaving = true;
      await draft.save(reading).finally(() => {
        this.#isSaving = false;
      });
      this.#draft = new Draft();
      if (!watch.signal.aborted) visit({ corpus: reading.id });
    });
  }

  /** @param {Event} event */
  #changeOptions(event) {
    event.preventDefault();
    const options = stateOf(valuesOf(/** @type {HTMLFormElement} */ (event.currentTarget)));
    if (JSON.stringify(options) === JSON.stringify(this.#draft.options)) return;
    this.#draft.options = options;
    this.#read();
  }

  /** @param {Event} event */
  #pick({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.length) this.#add([...input.files]);
    input.value = "";
  }

  /** @param {"pasted" | "typedTitle"} key */
  #remember(key) {
    return (/** @type {Event} */ { target }) => {
      this.#draft[key] = /** @type {HTMLInputElement} */ (target).value;
      if (key === "pasted") this.requestUpdate();
    };
  }

  render() {
    const draft = this.#draft;
    const left = setAside;
    const isStopped = draft.files.length && !draft.reading && !this.#job.progress && !this.#job.failure;
    return html`
      <h2>Use your own text</h2>
      <p class="lede">It is read here in your browser, and is never uploaded. A few pages will do, and a book is better.</p>
      ${
        left
          ? html`<p class="row set-aside"><span>You left “<bdi>${left.title}</bdi>” unsaved.</span>
            <button class="button" @click=${onFirstClick(() => this.#takeUp(left))}>Go back to it</button></p>`
          : nothing
      }
      <div class="ways-in">
        <div class="drop-zone">
          <label class="button primary">Choose files<input class="unseen" type="file" multiple @change=${this.#pick}></label>
          <span>or drop files or a folder anywhere</span>
          <span class="hint">Text, Markdown, HTML, EPUB, Word, PDF, feeds, subtitles, chats, CSV, JSON, a blog’s folder or its export. Up to 50&nbsp;MB of text.</span>
        </div>
        <form class="pasting" @submit=${this.#addPasted}>
          <textarea required rows="5" dir="auto" aria-label="Paste a text" placeholder="Or paste a text here"
            .value=${live(draft.pasted)} @input=${this.#remember("pasted")}></textarea>
          <button class="button" @click=${submitOnce}>Read pasted text</button>
        </form>
      </div>
      ${keyed(draft, draft.files.length ? this.#filesView() : nothing)}
      ${this.#job.status()}
      ${isStopped ? html`<button class="button" @click=${() => this.#read()}>Read again</button>` : nothing}
      ${keyed(draft, draft.reading ? this.#readingView(draft.reading) : nothing)}`;
  }

  #filesView() {
    const { files, options } = this.#draft;
    const chip = (/** @type {NamedBlob} */ file) => html`<li><bdi>${file.name}</bdi>
      <button class="button quiet" aria-label="Remove ${file.name}" @click=${onFirstClick(() => this.#remove(file))}>×</button></li>`;
    return html`<ul class="row chips" aria-label="Files">${files.map(chip)}</ul>
      <details class="more">
        <summary>Reading options</summary>
        <form class="fields" @change=${this.#changeOptions} @submit=${this.#changeOptions}>
          ${READING_OPTIONS.map((name) => fieldView("load", name, LABELS[name], options[name]))}
        </form>
      </details>`;
  }

  /** @param {Reading} reading */
  #readingView(reading) {
    const draft = this.#draft;
    const { summary, sentences, total } = reading;
    const more = () => this.#job.run((watch) => draft.showMore(reading, watch));
    return html`<section class="card reading" aria-label="The text as it was understood">
      <div class="outcome">
        <form class="row" @submit=${(/** @type {SubmitEvent} */ event) => this.#save(event, reading)}>
          <label for="text-title">Title</label>
          <input id="text-title" dir="auto" maxlength="200" .value=${draft.title} @input=${this.#remember("typedTitle")}>
          <button class="button primary" @click=${submitOnce}>Write from this text</button>
        </form>
        <p class="hint" role="status">The text is ready. It will be saved in this browser, under Texts.
          ${draft.pasted.trim() ? html`<b>What is in the box above will be added to it.</b>` : nothing}</p>
        ${reportView(summary, reading.removals)}
      </div>
      <h3>The sentences, as they were understood</h3>
      <ol class="sentences">${sentences.map((sentence) => html`<li dir="auto">${sentence}</li>`)}</ol>
      ${sentences.length < total ? html`<button class="button quiet" @click=${more}>Show more</button>` : nothing}
    </section>`;
  }
}

/** @param {Reading} reading */
function troubles({ summary: { report } }) {
  return report.warnings.length + report.skipped.length;
}
