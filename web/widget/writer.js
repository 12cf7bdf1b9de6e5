/** The heavy half of the widget, loaded after the first press: finds a widget's text, and asks Python. */
import { partsOf } from "../runtime/blend.js";
import { Engine } from "../runtime/engine.js";
import { Novelty } from "../runtime/novelty.js";
import { Problem } from "../runtime/problem.js";
import { fetchFile } from "./fetching.js";
import { postHtml } from "./post.js";
import { replyTo, requestOf } from "./requests.js";

/** @import { Asset, Request, Runtime, Source, Watch } from "../runtime/types.js" */
/** @import { Card, Reader, Settings } from "./types.js" */

/** `Supplier` may come from an older deploy than this class, so what it calls must not change. */
export class Writer {
  /** @type {Map<string, Source>} The text behind each `src` and `from`. */
  #texts = new Map();
  #novelty = new Novelty();
  #engine;
  #cardOf;

  /**
   * @param {string} base
   * @param {{runtime: Runtime}} release
   * @param {(id: string) => Promise<Card>} cardOf
   */
  constructor(base, { runtime }, cardOf) {
    this.#cardOf = cardOf;
    this.#engine = new Engine({ base, runtime, sourceOf: (corpus) => this.#sourceOf(corpus) });
  }

  /**
   * @param {Settings} settings
   * @param {Required<Watch>} watch
   * @param {Reader} [reader]
   */
  async write(settings, watch, { shown = [], widget } = {}) {
    // The text comes first, so that a wrong address costs no download of Python.
    const corpus = await this.#corpusOf(settings, watch, widget);
    for (const { pieces, seed } of shown) this.#novelty.note(corpus, pieces.join(""), seed);
    const ask = (/** @type {Request} */ request) => replyTo(this.#engine, request, watch);
    return this.#novelty.fresh(requestOf(settings, corpus), ask);
  }

  stop() {
    this.#engine.start().close(new Problem({ message: "Wordquilt has been updated.", canRetry: true }));
  }

  /**
   * The id of a widget's text. That of a `src` or a `from` is fetched, if it has not been.
   * @param {Settings} settings
   * @param {Required<Watch>} watch
   * @param {Element} [widget]
   */
  async #corpusOf({ corpus, src, from }, watch, widget) {
    if (src) {
      const url = new URL(src, document.baseURI);
      if (!this.#texts.has(url.href)) this.#texts.set(url.href, await download(url, watch));
      return url.href;
    }
    if (!from) return String(corpus);
    // A blog may change its post without loading a page, and may show several posts, each with its widget.
    const post = [...document.querySelectorAll("article")].findIndex((one) => one.contains(widget ?? null));
    const id = `text of ${location.pathname}${location.search} ${post} ${from}`;
    if (!this.#texts.has(id))
      this.#texts.set(id, { options: { text: postHtml(from, widget), name: "this page.html" } });
    return id;
  }

  /**
   * @param {string} corpus
   * @returns {Promise<Source>}
   */
  async #sourceOf(corpus) {
    const text = this.#texts.get(corpus);
    if (text) return text;
    const parts = partsOf(corpus);
    if (parts.length > 1) return { parts };
    const { url, pack, lean } = await this.#cardOf(corpus);
    /** @param {Asset} [asset] */
    const located = (asset) => ({ url: new URL(asset?.path ?? "", url).href, size: asset?.size });
    return { download: { ...located(pack), lean: lean && located(lean) } };
  }
}

/**
 * @param {URL} url
 * @param {Required<Watch>} watch
 * @returns {Promise<Source>}
 */
async function download(url, { onProgress, signal }) {
  onProgress({ stage: "Downloading the text", done: 0, total: 0 });
  const data = await fetchFile(url, "Check the src attribute.", { cache: "no-cache", signal });
  return { files: [{ name: url.pathname.split("/").findLast(Boolean) ?? url.host, data }] };
}
