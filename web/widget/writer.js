/** The heavy half of the widget, loaded at the first touch: finds a widget's text, and asks Python. */
import { partsOf } from "../runtime/blend.js";
import { Engine } from "../runtime/engine.js";
import { Novelty } from "../runtime/novelty.js";
import { Problem } from "../runtime/problem.js";
import { fetchFile } from "./fetching.js";
import { requestOf, withAdvice } from "./requests.js";

/** @import { NamedBlob, Runtime, Source, Watch } from "../runtime/types.js" */
/** @import { Card, Settings } from "./types.js" */

/** `Supplier` may come from an older deploy than this class, so what it calls must not change. */
export class Writer {
  /** @type {Map<string, Promise<NamedBlob[]>>} The text behind each `src` and `from`. */
  #texts = new Map();
  #novelty = new Novelty();
  #engine;
  #cardOf;

  /**
   * @param {string} base
   * @param {{runtime: Runtime}} release
   * @param {(id: string) => Promise<Card & {url: URL}>} cardOf
   */
  constructor(base, { runtime }, cardOf) {
    this.#cardOf = cardOf;
    this.#engine = new Engine({ base, runtime, sourceOf: (corpus) => this.#sourceOf(corpus) });
  }

  /**
   * @param {Settings} settings Beside the attributes, `sample` is the text of the one on show.
   * @param {Required<Watch>} watch
   */
  async write(settings, watch) {
    const { src, from, sample } = settings;
    // A blog may change its post without loading a page, so the same words can name another text.
    const origin = src ? new URL(src, document.baseURI) : `${location.pathname}${location.search} ${from}`;
    const corpus = src || from ? `text of ${origin}` : String(settings.corpus);
    if ((src || from) && !this.#texts.has(corpus)) {
      const files = src ? download(src) : articles(String(from));
      this.#texts.set(corpus, files);
      files.catch(() => this.#texts.delete(corpus));
    }
    // The text comes first, so that a wrong address costs no download of Python.
    if (src) watch.onProgress({ stage: "Downloading the text", done: 0, total: 0 });
    await this.#texts.get(corpus);
    if (sample) this.#novelty.note(corpus, sample, settings.seed);
    return this.#novelty
      .fresh({ ...requestOf(settings), corpus }, (request) => this.#engine.ask(request, watch))
      .catch(withAdvice);
  }

  stop() {
    this.#engine.start().close(new Problem({ message: "Wordquilt has been updated.", canRetry: true }));
  }

  /**
   * @param {string} corpus
   * @returns {Promise<Source>}
   */
  async #sourceOf(corpus) {
    const files = await this.#texts.get(corpus);
    if (files) return { files };
    const parts = partsOf(corpus);
    if (parts.length > 1) return { parts };
    const { url, pack } = await this.#cardOf(corpus);
    return { download: { url: new URL(pack?.path ?? "", url).href, size: pack?.size } };
  }
}

/** @param {string} src */
async function download(src) {
  const url = new URL(src, document.baseURI);
  const response = await fetchFile(url, "Check the src attribute.", { cache: "no-cache" });
  const data = await response.blob().catch(() => {
    throw new Problem({ message: `The download of ${url} was cut off.`, canRetry: true });
  });
  return [{ name: url.pathname.split("/").findLast(Boolean) ?? url.host, data }];
}

/**
 * The elements that a selector matches, each as a web page for Python to read.
 * @param {string} selector
 */
async function articles(selector) {
  const matches = matching(selector);
  const outermost = matches.filter((one) => !matches.some((other) => other !== one && other.contains(one)));
  const page = document.implementation.createHTMLDocument(document.title);
  // One file for all the matches, in wrappers of our own: the author has already said what the text is.
  for (const element of outermost) {
    const block = page.body.appendChild(page.createElement("div"));
    block.append(...page.importNode(element, true).childNodes);
  }
  for (const widget of page.querySelectorAll("word-quilt")) widget.remove();
  return [
    { name: "this page.html", data: new Blob([`\ufeff<!doctype html>${page.documentElement.outerHTML}`]) },
  ];
}

/** @param {string} selector */
function matching(selector) {
  let matches;
  try {
    matches = [...document.querySelectorAll(selector)];
  } catch {
    throw new Problem({ message: `from="${selector}" is not a CSS selector. Try from="article".` });
  }
  if (matches.length) return matches;
  throw new Problem({ message: `Nothing on this page matches from="${selector}". Name the post’s element.` });
}
