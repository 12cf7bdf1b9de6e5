/** The Texts view: the visitor's texts and saved sentences, then the shelf. Ticking several makes a blend. */
import shelf from "site:shelf";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { onFirstClick } from "../../components/clicks.js";
import { Job } from "../../components/job.js";
import { partsOf } from "../../runtime/blend.js";
import { saveFile } from "../exporting.js";
import { entries, entryOf } from "../library.js";
import { link } from "../navigation.js";
import "../offline/marks.js";
import { counted, unitOf } from "../format.js";
import { blendOf, creditsView, groups, pairsView } from "../picker.js";
import { deleteFavourite, deleteText, renameText, saved, saveFavourite } from "../store.js";
import { View } from "../view.js";

/** @import { Entry } from "../../runtime/types.js" */
/** @import { Favourite, SavedText } from "../store.js" */

const languages = new Intl.DisplayNames("en", { type: "language" });

export default class TextsView extends View {
  /** @type {Job<string>} Its value says what was done. */
  #job = new Job(this);
  #ticked = new Set(this.state.corpus.includes(",") ? partsOf(this.state.corpus) : []);
  /** @type {{id: string, what: "rename" | "delete"} | undefined} */
  #asking;

  /**
   * @param {string} id
   * @param {"rename" | "delete"} [what] Without it, the question is put away.
   */
  async #ask(id, what) {
    this.#asking = what && { id, what };
    this.requestUpdate();
    await this.updateComplete;
    /** @type {HTMLElement | null} */ (this.querySelector(`[data-id="${id}"] [data-first]`))?.focus();
  }

  /**
   * @param {SavedText[]} texts
   * @param {Favourite[]} favourites
   */
  #export(texts, favourites) {
    this.#job.run(async () => {
      const { exportSaved } = await import("./backup.js");
      saveFile("wordquilt-saved.zip", await exportSaved(texts, favourites), "application/zip");
      return `Exported ${counted(texts.length, "text")} and ${counted(favourites.length, "sentence")}.`;
    });
  }

  /** @param {Event} event */
  #import({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    this.#job.value = undefined;
    this.#job.run(async () => {
      const { texts, favourites } = await (await import("./backup.js")).importSaved(file);
      if (!texts && !favourites) return `All that ${file.name} holds is here already.`;
      return `Imported ${counted(texts, "text")} and ${counted(favourites, "sentence")}.`;
    });
  }

  render() {
    const { texts, favourites } = saved;
    const ticked = [...this.#ticked].filter((id) => entries().some((entry) => entry.id === id));
    return html`
      <p class="lede">Choose a text to write from, or tick several to blend them.</p>
      ${pairsView("Or try a mash-up:")}
      <wq-offline></wq-offline>
      <h2>Your texts</h2>
      <ul class="shelf">${repeat(
        texts,
        ({ id }) => id,
        (text) => this.#item({ ...text, kind: "" }, this.#textActions(text)),
      )}</ul>
      <div class="row">
        ${link({ view: "add" }, "Use your own text", { class: "button primary" })}
        <label class="button quiet">Import<input class="unseen" type="file" accept=".zip" @change=${this.#import}></label>
        ${
          texts.length || favourites.length
            ? html`<button class="button quiet" @click=${onFirstClick(() => this.#export(texts, favourites))}>Export all</button>`
            : nothing
        }
        <span class="hint" role="status">${this.#job.value}</span>
      </div>
      ${this.#job.status()}
      ${
        favourites.length
          ? html`<h2>Saved sentences</h2>
            <ul class="sentences favourites">${repeat(
              favourites,
              ({ id }) => id,
              (one) => this.#favourite(one),
            )}</ul>`
          : nothing
      }
      ${[...groups(shelf)].map(
        ([heading, group]) => html`<h2>${heading}</h2>
          <ul class="shelf">${[...groups(group, ({ id, series }) => series ?? id).values()].map((row) => this.#row(row))}</ul>`,
      )}
      ${
        ticked.length
          ? html`<div class="card row blending">${
              ticked.length > 1
                ? link({ corpus: blendOf(ticked) }, `Blend these ${ticked.length} texts`, {
                    class: "button primary",
                  })
                : "Tick another text to blend with this one."
            }</div>`
          : nothing
      }`;
  }

  /** @param {Entry[]} row One bundled text, or a series of them. */
  #row(row) {
    const [first] = row;
    if (row.length === 1) return this.#item(first, html`<span class="hint">${creditsView(first)}</span>`);
    const member = (/** @type {Entry} */ entry) => html`<li data-id=${entry.id}>
      ${this.#tick(entry)} ${link({ corpus: entry.id }, html`<bdi>${entry.short ?? entry.title}</bdi>`, { class: "title" })}
      <span class="hint"><wq-offline-mark corpus=${entry.id}></wq-offline-mark></span>
    </li>`;
    const author = row.every((entry) => entry.author === first.author) ? first.author : undefined;
    return html`<li class="series"><div>
      <span class="title">${first.series}</span>
      <ul>${row.map(member)}</ul>
      <span class="hint">${creditsView({ ...first, author })}</span>
    </div></li>`;
  }

  /**
   * @param {Entry} entry
   * @param {unknown} rest
   */
  #item(entry, rest) {
    const { id, title, language, words = 0, tokens } = entry;
    const facts = [language && languages.of(language), counted(words, unitOf(tokens))];
    return html`<li data-id=${id}>
      ${this.#tick(entry)}
      <div>
        ${link({ corpus: id }, html`<bdi>${title}</bdi>`, { class: "title" })}
        <span class="hint">${facts.filter(Boolean).join(" · ")}<wq-offline-mark corpus=${id}></wq-offline-mark></span>
        ${rest}
      </div>
    </li>`;
  }

  /** @param {Entry} entry */
  #tick({ id, title }) {
    const tick = () => {
      if (!this.#ticked.delete(id)) this.#ticked.add(id);
      this.requestUpdate();
    };
    return html`<input type="checkbox" aria-label="Blend ${title}" .checked=${this.#ticked.has(id)} @change=${tick}>`;
  }

  /** @param {SavedText} text */
  #textActions(text) {
    const { id, title } = text;
    const what = this.#asking?.id === id && this.#asking.what;
    if (what === "delete") return this.#deleting(id);
    if (what === "rename") {
      /** @param {SubmitEvent} event */
      const rename = async (event) => {
        event.preventDefault();
        const input = /** @type {HTMLFormElement} */ (event.target).querySelector("input");
        await renameText(id, input?.value.trim() || title);
        // A sentence may outlive its text, so it keeps the title too.
        for (const one of favouritesFrom(id))
          await saveFavourite({ ...one, from: entryOf(one.state.corpus ?? "")?.title ?? one.from });
        this.#ask(id);
      };
      return html`<form class="row" @submit=${rename}>
        <input data-first required maxlength="200" dir="auto" aria-label="New title" .value=${title}>
        <button class="button">Save title</button>
        <button type="button" class="button quiet" @click=${() => this.#ask(id)}>Cancel</button>
      </form>`;
    }
    // Not those of a blend, which may have the words of another private text.
    const own = saved.favourites.filter(({ state }) => state.corpus === id);
    return html`<div class="tools">
      <button data-first class="button quiet" @click=${onFirstClick(() => this.#ask(id, "rename"))}>Rename</button>
      <button class="button quiet" @click=${onFirstClick(() => this.#export([text], own))}>Export</button>
      <button class="button quiet" @click=${onFirstClick(() => this.#ask(id, "delete"))}>Delete</button>
    </div>`;
  }

  /** @param {string} id */
  #deleting(id) {
    const favourites = favouritesFrom(id);
    const sentences = counted(favourites.length, "saved sentence");
    const question = "Delete this text from this browser?";
    if (!favourites.length) return this.#confirmation(id, question, () => deleteText(id));
    const remove = async () => {
      const isAll = this.querySelector("[name=sentences-too]:checked");
      await deleteText(id);
      if (isAll) for (const one of favourites) await deleteFavourite(one.id);
    };
    const tick = html`<label class="tick"><input type="checkbox" name="sentences-too"> Delete the ${sentences} too</label>`;
    return this.#confirmation(id, `${question} Its ${sentences} will stay, without passages.`, remove, tick);
  }

  /** @param {Favourite} favourite */
  #favourite({ id, text, from, state }) {
    return html`<li data-id=${id}>
      <div dir="auto">${link(state, text)}</div>
      <div class="row">
        <span class="hint"><bdi>${entryOf(state.corpus ?? "")?.title ?? from}</bdi></span>
        ${
          this.#asking?.id === id
            ? this.#confirmation(id, "Delete this sentence?", () => deleteFavourite(id))
            : html`<button data-first class="button quiet" @click=${onFirstClick(() => this.#ask(id, "delete"))}>Delete</button>`
        }
      </div>
    </li>`;
  }

  /**
   * @param {string} id
   * @param {string} question
   * @param {() => Promise<void>} remove
   * @param {unknown} [choices]
   */
  #confirmation(id, question, remove, choices) {
    return html`<div class="row" role="group" aria-label=${question}>
      ${question} ${choices}
      <button class="button" @click=${onFirstClick(() => remove().then(() => this.#ask(id)))}>Yes, delete</button>
      <button data-first class="button quiet" @click=${onFirstClick(() => this.#ask(id))}>Keep it</button>
    </div>`;
  }
}

/**
 * The saved sentences of a text, alone or in a blend.
 * @param {string} id
 */
function favouritesFrom(id) {
  return saved.favourites.filter(({ state }) => partsOf(state.corpus ?? "").includes(id));
}
