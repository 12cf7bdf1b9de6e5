/** A text on its way in: what has been given so far, and how it was understood. */
import declarations from "site:declarations";
import { optionsIn, stateOf } from "../../runtime/address.js";
import { newOwnId } from "../corpus-id.js";
import { clipped } from "../format.js";
import { drafts, engine, keepPack } from "../library.js";
import { saveText } from "../store.js";

/** @import { FullSummary, NamedBlob, Watch } from "../../runtime/types.js" */
/** @import { Removals } from "./preview.js" */
/** @typedef {{id: string, summary: FullSummary, removals: Removals, sentences: string[], total: number}} Reading */

const PAGE = 10;
/** From this size on packing takes seconds, so it is done while saving and not between two clicks. */
const LONG_WORDS = 500_000;

export class Draft {
  /** @type {NamedBlob[]} */
  files = [];
  /** @type {Reading | undefined} */
  reading;
  options = stateOf({});
  /** What is in the box, and has not been read. */
  pasted = "";
  typedTitle = "";
  /** What the engine knows it by. */
  #id = "";

  get isEmpty() {
    return !this.files.length && !this.pasted.trim();
  }

  /** One archive of many documents is best known by its own name. */
  get title() {
    const name = this.files[0]?.name ?? "Pasted text";
    if (this.typedTitle.trim() || !this.reading) return this.typedTitle.trim() || name;
    const { title, documents, report } = this.reading.summary;
    const isChat = report.found.some((fact) => fact.startsWith("Speakers"));
    return documents > 1 && this.files.length === 1 && !isChat ? name.replace(/\.\w+$/, "") : title;
  }

  /** @param {File[]} files */
  add(files) {
    const others = this.files.filter((old) => !files.some((file) => isSameFile(file, old.data)));
    this.files = [...others, ...files.map((file) => ({ name: file.name, data: file }))];
  }

  /** Move what is in the box to the files. */
  addPasted() {
    const isTaken = (/** @type {string} */ name) => this.files.some((file) => file.name === name);
    let name = "Pasted text";
    for (let copy = 2; isTaken(name); copy++) name = `Pasted text ${copy}`;
    // The byte-order mark leaves no doubt about the encoding.
    this.add([new File(["\ufeff", this.pasted], name)]);
    this.pasted = "";
  }

  /**
   * The title and the options were chosen for these files, and go with the last of them.
   * @param {NamedBlob} file
   */
  remove(file) {
    this.files = this.files.filter((one) => one !== file);
    if (!this.files.length) Object.assign(this, { typedTitle: "", options: stateOf({}) });
  }

  /** Let go of the last reading, and of the memory that Python holds for it. */
  forget() {
    engine.forget(this.#id);
    drafts.delete(this.#id);
    this.reading = undefined;
  }

  /** @param {Watch} watch */
  async read(watch) {
    this.forget();
    const id = newOwnId();
    this.#id = id;
    drafts.set(id, { files: [...this.files], options: this.#readingOptions() });
    const summary = /** @type {FullSummary} */ (await engine.open(id, watch));
    const request = { op: "read", corpus: id, limit: PAGE, show_removed: true };
    const { sentences, total, removals } = await engine.ask(request, watch);
    this.reading = { id, summary, removals, sentences: sentences.map(clipped), total };
    return this.reading;
  }

  /**
   * @param {Reading} reading
   * @param {Watch} watch
   */
  async showMore({ id, sentences }, watch) {
    const request = { op: "read", corpus: id, offset: sentences.length, limit: 5 * PAGE };
    sentences.push(...(await engine.ask(request, watch)).sentences.map(clipped));
  }

  /**
   * Keep it among the visitor's texts, under the id that it was read by.
   * @param {Reading} reading
   */
  async save({ id, summary }) {
    const { words, tokens, tagged } = summary;
    const { title } = this;
    const text = { id, title, added: Date.now(), words, tokens, tagged, options: this.#readingOptions() };
    const files = await Promise.all(
      this.files.map(async ({ name, data }) => ({ name, bytes: await data.arrayBuffer() })),
    );
    await saveText(text, files);
    // Python takes a title as it loads a text, and loads a pack much sooner than it reads the files again.
    const isRetitled = title !== summary.title;
    if (isRetitled || words > LONG_WORDS) await keepPack(id);
    if (isRetitled) engine.forget(id);
    drafts.delete(id);
  }

  /** The form's options as Python takes them. Commas part the names of speakers. */
  #readingOptions() {
    const options = optionsIn(declarations.load, this.options);
    for (const name of ["speaker", "without_speaker"])
      if (this.options[name]) options[name] = this.options[name].split(",").map((one) => one.trim());
    return options;
  }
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
