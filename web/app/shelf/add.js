/** "Use your own text": paste, pick or drop; look over what was understood; then save it and write. */
import declarations from "site:declarations";
import { html, nothing } from "lit";
import { Job } from "../../components/job.js";
import { optionsIn, stateOf } from "../../runtime/address.js";
import { newOwnId } from "../corpus-id.js";
import { fieldView, valuesOf } from "../fields.js";
import { clipped } from "../format.js";
import { drafts, engine, keepPack } from "../library.js";
import { visit } from "../navigation.js";
import { saveText } from "../store.js";
import { View } from "../view.js";
import { dropped } from "./dropping.js";
import { reportView } from "./preview.js";

/** @import { NamedBlob, Summary } from "../../runtime/types.js" */
/** @import { FullSummary, Removals } from "./preview.js" */
/** @typedef {{id: string, summary: FullSummary, removals: Removals, sentences: string[], total: number}} Reading */

const PAGE = 10;
/** From this size on packing takes seconds, so it is done while saving and not between two clicks. */
const LONG_WORDS = 500_000;

const READING_OPTIONS = {
  split: "Split into",
  tokens: "Read as",
  speaker: "Speaker",
  without_speaker: "Leave out",
  field: "Column or key",
  encoding: "Encoding",
  keep_boilerplate: "Keep boilerplate",
  keep_links: "Keep links",
  keep_secrets: "Keep secrets",
};

/** What has been given so far. It outlives the view, so a look at another tab loses nothing. */
let draft = emptyDraft();

function emptyDraft() {
  return {
    files: /** @type {NamedBlob[]} */ ([]),
    reading: /** @type {Reading | undefined} */ (undefined),
    options: stateOf({}),
    pasted: "",
    title: "",
  };
}

export default class AddView extends View {
  /** @type {Job<void>} */
  #job = new Job(this);

  connectedCallback() {
    super.connectedCallback();
    addEventListener("wq-dropped", this.#takeDropped);
    this.#takeDropped();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    removeEventListener("wq-dropped", this.#takeDropped);
  }

  #takeDropped = () => {
    if (dropped.length) this.#add(dropped.splice(0));
  };

  /** @param {(File | FileSystemDirectoryEntry)[]} given */
  #add(given) {
    const folders = given.flatMap((one) => (one instanceof File ? [] : one));
    const files = given.flatMap((one) => (one instanceof File ? { name: one.name, data: one } : []));
    draft.files = [
      ...draft.files.filter((old) => !files.some((file) => isSameFile(file.data, old.data))),
      ...files,
    ];
    this.#read(folders);
  }

  /** @param {SubmitEvent} event */
  #addPasted(event) {
    event.preventDefault();
    const isTaken = (/** @type {string} */ name) => draft.files.some((file) => file.name === name);
    let name = "Pasted text";
    for (let copy = 2; isTaken(name); copy++) name = `Pasted text ${copy}`;
    // The byte-order mark leaves no doubt about the encoding.
    const file = new File(["\ufeff", draft.pasted], name);
    draft.pasted = "";
    /** @type {HTMLFormElement} */ (event.target).reset();
    this.#add([file]);
  }

  /** @param {NamedBlob} file */
  #remove(file) {
    draft.files = draft.files.filter((one) => one !== file);
    this.#read();
  }

  /** @param {FileSystemDirectoryEntry[]} folders To be zipped and added first. */
  #read(folders = []) {
    if (draft.reading) engine.forget(draft.reading.id);
    draft.reading = undefined;
    drafts.clear();
    if (!draft.files.length && !folders.length) return this.#job.cancel();
    this.#job.run(async (watch) => {
      for (const folder of folders.splice(0))
        draft.files.push(await (await import("./folders.js")).zipFolder(folder));
      const id = newOwnId();
      drafts.set(id, { files: [...draft.files], options: readingOptions() });
      const summary = /** @type {FullSummary} */ (await engine.open(id, watch));
      const request = { op: "read", corpus: id, limit: PAGE, show_removed: true };
      const { sentences, total, removals } = await engine.ask(request, watch);
      draft.reading = { id, summary, removals, sentences: sentences.map(clipped), total };
    });
  }

  /** @param {Reading} reading */
  #showMore(reading) {
    this.#job.run(async (watch) => {
      const request = { op: "read", corpus: reading.id, offset: reading.sentences.length, limit: 5 * PAGE };
      reading.sentences.push(...(await engine.ask(request, watch)).sentences.map(clipped));
    });
  }

  /**
   * @param {SubmitEvent} event
   * @param {Reading} reading
   */
  #save(event, { id, summary }) {
    event.preventDefault();
    const { words, tokens, tagged } = summary;
    const text = {
      id,
      title: draft.title.trim() || titleOf(summary),
      added: Date.now(),
      words,
      tokens,
      tagged,
    };
    this.#job.run(async ({ onProgress, signal }) => {
      onProgress({ stage: "Saving", done: 0, total: 0 });
      const files = await Promise.all(
        draft.files.map(async ({ name, data }) => ({ name, bytes: await data.arrayBuffer() })),
      );
      await saveText({ ...text, options: readingOptions() }, files);
      if (words > LONG_WORDS) await keepPack(id);
      draft = emptyDraft();
      drafts.clear();
      if (!signal.aborted) visit({ corpus: id });
    });
  }

  /** @param {Event} event */
  #changeOptions(event) {
    event.preventDefault();
    const options = stateOf(valuesOf(/** @type {HTMLFormElement} */ (event.currentTarget)));
    if (JSON.stringify(options) === JSON.stringify(draft.options)) return;
    draft.options = options;
    this.#read();
  }

  /** @param {Event} event */
  #pick({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.files?.length) this.#add([...input.files]);
    input.value = "";
  }

  render() {
    const isStopped = draft.files.length && !draft.reading && !this.#job.progress && !this.#job.failure;
    return html`
      <h2>Use your own text</h2>
      <p class="lede">It is read here in your browser, and is never uploaded. A few pages will do, and a book is better.</p>
      <div class="ways-in">
        <div class="drop-zone">
          <label class="button primary">Choose files<input class="unseen" type="file" multiple @change=${this.#pick}></label>
          <span>or drop files or a folder anywhere</span>
          <span class="hint">Text, Markdown, HTML, EPUB, Word, PDF, feeds, subtitles, chats, CSV, JSON, a blog’s folder or its export. Up to 50&nbsp;MB of text.</span>
        </div>
        <form class="pasting" @submit=${this.#addPasted}>
          <textarea required rows="5" dir="auto" aria-label="Paste a text" placeholder="Or paste a text here"
            .value=${draft.pasted} @input=${remember("pasted")}></textarea>
          <button class="button">Read pasted text</button>
        </form>
      </div>
      ${draft.files.length ? this.#filesView() : nothing}
      ${this.#job.status()}
      ${isStopped ? html`<button class="button" @click=${() => this.#read()}>Read again</button>` : nothing}
      ${draft.reading ? this.#readingView(draft.reading) : nothing}`;
  }

  #filesView() {
    const chip = (/** @type {NamedBlob} */ file) => html`<li><bdi>${file.name}</bdi>
      <button class="button quiet" aria-label="Remove ${file.name}" @click=${() => this.#remove(file)}>×</button></li>`;
    return html`<ul class="row chips" aria-label="Files">${draft.files.map(chip)}</ul>
      <details class="more">
        <summary>Reading options</summary>
        <form class="fields" @change=${this.#changeOptions} @submit=${this.#changeOptions}>
          ${Object.entries(READING_OPTIONS).map(([name, label]) => fieldView("load", name, label, draft.options[name]))}
        </form>
      </details>`;
  }

  /** @param {Reading} reading */
  #readingView(reading) {
    const { summary, sentences, total } = reading;
    return html`<section class="card reading" aria-label="The text as it was understood">
      <form class="row" @submit=${(/** @type {SubmitEvent} */ event) => this.#save(event, reading)}>
        <label for="text-title">Title</label>
        <input id="text-title" dir="auto" maxlength="200" .value=${draft.title || titleOf(summary)} @input=${remember("title")}>
        <button class="button primary">Write from this text</button>
      </form>
      <p class="hint" role="status">The text is ready. It will be saved in this browser, under Texts.</p>
      ${reportView(summary, reading.removals)}
      <h3>The sentences, as they were understood</h3>
      <ol class="sentences">${sentences.map((sentence) => html`<li dir="auto">${sentence}</li>`)}</ol>
      ${sentences.length < total ? html`<button class="button quiet" @click=${() => this.#showMore(reading)}>Show more</button>` : nothing}
    </section>`;
  }
}

/** The form's options as Python takes them. Commas part the names of speakers. */
function readingOptions() {
  const options = optionsIn(declarations.load, draft.options);
  for (const name of ["speaker", "without_speaker"])
    if (draft.options[name]) options[name] = draft.options[name].split(",").map((one) => one.trim());
  return options;
}

/** @param {"pasted" | "title"} key */
function remember(key) {
  return (/** @type {Event} */ { target }) => {
    draft[key] = /** @type {HTMLInputElement} */ (target).value;
  };
}

/**
 * One archive of many documents is best known by its own name.
 * @param {Summary} summary
 */
function titleOf({ title, documents, report }) {
  const isChat = report.found.some((fact) => fact.startsWith("Speakers"));
  return documents > 1 && draft.files.length === 1 && !isChat
    ? draft.files[0].name.replace(/\.\w+$/, "")
    : title;
}

/**
 * @param {File} file
 * @param {Blob} other
 */
function isSameFile(file, other) {
  return (
    other instanceof File &&
    file.name === other.name &&
    file.size === other.size &&
    file.lastModified === other.lastModified
  );
}
