/** The ways to put a widget in a post, each as its part of the Embed view. */
import shelf from "site:shelf";
import { html, nothing } from "lit";
import { readyPairs } from "../../runtime/blend.js";
import { isPoem, isSteered } from "../../widget/settings.js";
import { counted } from "../format.js";
import { base } from "../library.js";
import { link } from "../navigation.js";
import { formView, selectField, textField } from "./choices.js";
import { folderOf, placeOf } from "./home.js";
import { snippetBox } from "./snippet-box.js";
import { elementSnippet, iframeSnippet, pasteSnippet } from "./snippets.js";

/** @import { Job } from "../../components/job.js" */
/** @import { Settings } from "../../widget/types.js" */
/** @import { State } from "../navigation.js" */
/** @typedef {{job: Job<import("./ready.js").Ready>, making?: Promise<unknown>}} Readying */

const USUAL_FOLDER = "/wordquilt/";
const USUAL_FEED = "/feed.xml";
const AFTERWARDS = { "": "Show them again", post: "Go on from the post", feed: "Go on from my feed" };

/**
 * For a text on the shelf.
 * @param {Settings} settings
 * @param {Readying} readying
 */
export function shelfWays(settings, readying) {
  return html`<h3>Paste this into your post</h3>
    ${snippetBox({ name: "Snippet", text: elementSnippet(base, settings) })}
    <details class="more"><summary>My host allows no scripts</summary>${iframeBox(base, settings)}</details>
    ${
      needsOwnSamples(settings)
        ? html`<h3>Or this, so that no reader waits</h3>
          <p class="hint">This text’s samples were made without your settings, so readers may have to wait for
            Python. This longer snippet carries samples that follow them.</p>
          ${pasteBox(settings, readying)}`
        : nothing
    }
    <p class="hint">To use the post’s own words, put <code>from="article"</code> in place of the
      <code>corpus</code>. For a whole blog, ${link({ view: "add" }, "add your posts")} and come back here.</p>`;
}

/**
 * Whether the samples of a text on the shelf may not do. Those of a ready pair are mixed, and no others.
 * @param {Settings} settings
 */
export function needsOwnSamples(settings) {
  return isSteered(readyPairs(shelf).includes(String(settings.corpus)) ? { ...settings, mix: "" } : settings);
}

/**
 * For one's own writing, with nothing to upload.
 * @param {State} state
 * @param {Settings} settings
 * @param {Readying} readying
 */
export function pasteWay({ afterwards = "", feed = "" }, settings, readying) {
  const { address, remark } =
    afterwards === "feed" ? placeOf(feed || USUAL_FEED) : { address: "", remark: "" };
  const text = afterwards === "post" ? { from: "article" } : { src: address };
  const hint = afterwards
    ? "Python then writes new ones in the reader’s browser, from what is already public there."
    : "No Python is loaded, so readers get no box and no “Go on differently”.";
  return html`<h3>One paste, with nothing to upload</h3>
    <p>This snippet carries ready sentences from your text, and answers at once.</p>
    ${formView(html`<div class="fields looks">
      ${selectField("After its sentences", "afterwards", AFTERWARDS, afterwards)}
      ${afterwards === "feed" ? textField("The feed’s address", "feed", feed, USUAL_FEED) : nothing}
    </div>`)}
    <p class="hint" role="status">${remark || hint}</p>
    ${address === undefined ? nothing : pasteBox({ ...text, ...settings }, readying)}`;
}

/**
 * For all of one's own writing, live.
 * @param {State} state
 * @param {Settings} settings
 * @param {Job<string>} download Its value says what was saved.
 * @param {(address: string) => void} onDownload
 */
export function folderWay({ folder = "" }, settings, download, onDownload) {
  const { address, isElsewhere, remark } = folderOf(folder || USUAL_FOLDER);
  const steps = html`<h3>Or upload a folder, for new sentences from all of it</h3>
    <h4>1. Say where the folder will go</h4>
    ${formView(html`<div class="field">
      <input name="folder" aria-label="The folder’s address" aria-describedby="folder-hint" autocomplete="off"
        autocapitalize="off" spellcheck="false" placeholder=${USUAL_FOLDER} aria-invalid=${!address} .value=${folder}>
      <span class=${address ? "hint" : "failure"} id="folder-hint" role="status"
        >${remark ?? "A path on your blog, or a whole https:// address if the folder will be on another site."}</span>
    </div>`)}`;
  return html`${steps}${address && laterSteps(address, Boolean(isElsewhere), settings, download, onDownload)}`;
}

/**
 * @param {string} address
 * @param {boolean} isElsewhere
 * @param {Settings} settings
 * @param {Job<string>} download
 * @param {(address: string) => void} onDownload
 */
function laterSteps(address, isElsewhere, settings, download, onDownload) {
  const [element, iframe] = [
    snippetBox({ name: "Snippet", text: elementSnippet(address, settings) }),
    iframeBox(address, settings),
  ];
  return html`<h4>2. Download it, unzip it and upload it there</h4>
    <div class="row">
      <button class="button primary" @click=${() => onDownload(address)}>Download the folder</button>
      <span class="hint" role="status">${download.value ?? "It holds all that the widget needs."}</span>
    </div>
    ${download.status()}
    <h4>3. Paste this into your post</h4>
    ${
      isElsewhere
        ? html`<p>If the folder is on another site than the post, use this iframe. It works from any static host.</p>
          ${iframe}
          <p>The script below works from another site only if that sends the CORS header
            <code>Access-Control-Allow-Origin: *</code>. GitHub Pages does, and many hosts do not.</p>
          ${element}`
        : html`${element}<details class="more"><summary>My host allows no scripts</summary>${iframe}</details>`
    }`;
}

/**
 * @param {string} home
 * @param {Settings} settings
 */
function iframeBox(home, settings) {
  return snippetBox({ name: "Iframe snippet", text: iframeSnippet(home, settings) });
}

/**
 * @param {Settings} settings
 * @param {Readying} readying
 */
function pasteBox(settings, { job: { value, failure, retry }, making }) {
  const text = value && pasteSnippet(base, settings, value);
  const count = value && counted(value.card.samples.length, isPoem(settings) ? "poem" : "sentence");
  const note = text && `${count}, ${Math.ceil(text.length / 1000)} kB`;
  return snippetBox({ name: "One-paste snippet", text, making, failure, onRetry: retry, note });
}
