/** A view's requests as commands and as Python, with the pack that they run on. */
import { html, nothing } from "lit";
import { copyText } from "../../../components/clipboard.js";
import { Job } from "../../../components/job.js";
import { partsOf } from "../../../runtime/blend.js";
import { isOwn } from "../../corpus-id.js";
import { saveFile } from "../../exporting.js";
import { engine, entryOf } from "../../library.js";
import { Part } from "../../view.js";
import { typed } from "./phrases.js";

/** @import { Request } from "../../../runtime/types.js" */

/** @type {Record<string, string>} Where the function in `wordquilt.analysis` is not named as its op is. */
const FUNCTIONS = { next: "next_words", heldout: "held_out" };

class Twin extends Part {
  static properties = { requests: { attribute: false } };
  #job = new Job(this);
  #copied = "";

  constructor() {
    super();
    /** @type {Request[]} */
    this.requests = [];
  }

  render() {
    if (!this.requests.length) return nothing;
    const commands = [...new Set(this.requests.map(commandOf))].join("\n");
    const corpora = this.requests.flatMap(({ corpus, file }) => (file ? [corpus, String(file)] : corpus));
    const packs = [...new Set(corpora)].map(
      (corpus) => html`<button type="button" class="button quiet" @click=${() => this.#save(corpus)}
        >Download ${fileOf(corpus)}</button>`,
    );
    return html`<h3>The same in a terminal</h3>
      <pre class="commands" tabindex="0">${commands}</pre>
      <div class="row">
        <button type="button" class="button quiet" @click=${() => this.#copy(commands)}
          >${this.#copied === commands ? "Copied ✓" : "Copy"}</button>
        ${packs} ${this.#job.status()}
      </div>
      <details><summary>In Python</summary><pre class="python" tabindex="0">${pythonOf(this.requests)}</pre></details>`;
  }

  /** @param {string} commands */
  async #copy(commands) {
    if (await copyText(commands)) this.#copied = commands;
    else getSelection()?.selectAllChildren(/** @type {Element} */ (this.querySelector("pre")));
    this.requestUpdate();
  }

  /** @param {string} corpus */
  #save(corpus) {
    this.#job.run(async (watch) =>
      saveFile(fileOf(corpus), (await engine.ask({ op: "pack", corpus }, watch)).data),
    );
  }
}

customElements.define("wq-twin", Twin);

/** @param {Request} request */
function commandOf(request) {
  const flags = optionsOf(request).flatMap(([name, value]) => {
    const flag = name === "n" ? "-n" : `--${name.replaceAll("_", "-")}`;
    if (value === true) return flag;
    const texts = name === "sentence" ? phrasesOf(/** @type {string[]} */ (value), request) : [String(value)];
    return texts.map((text) => flag + (text.startsWith("-") ? "=" : " ") + quoted(text));
  });
  return ["wordquilt", request.op, quoted(fileOf(request.corpus)), ...flags].join(" ");
}

/**
 * The values of `--sentence`. One will do, unless a space is itself a token.
 * @param {string[]} tokens
 * @param {Request} request
 */
function phrasesOf(tokens, request) {
  const kind = String(request.tokens ?? entryOf(request.corpus)?.tokens);
  return tokens.includes(" ") ? tokens : [typed(tokens, kind)];
}

/** @param {Request[]} requests */
function pythonOf(requests) {
  const calls = requests.map((request) => {
    const keywords = optionsOf(request).map(
      ([name, value]) => `${name}=${value === true ? "True" : JSON.stringify(value)}`,
    );
    const corpus = `Corpus.from_files(${JSON.stringify(fileOf(request.corpus))})`;
    return `analysis.${FUNCTIONS[request.op] ?? request.op}(${[corpus, ...keywords].join(", ")})`;
  });
  return ["from wordquilt import Corpus, analysis\n", ...new Set(calls)].join("\n");
}

/**
 * The options that are set, apart from one that only the page needs. To the page, a test `file` is a corpus.
 * @param {Request} request
 */
function optionsOf({ op, corpus, passages, ...options }) {
  if (options.file) options.file = fileOf(String(options.file));
  return Object.entries(options).filter(
    ([name, value]) => (value ?? false) !== false && !(name === "offset" && value === 0),
  );
}

/** @param {string} corpus */
function fileOf(corpus) {
  const names = partsOf(corpus).map((id) => (isOwn(id) ? `text-${id.slice(-4)}` : id));
  return `${names.join("+")}.quilt`;
}

/**
 * One word of a POSIX shell.
 * @param {string} text
 */
function quoted(text) {
  return /^[\p{L}\p{N}_.,+-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
