/** The HTML that a blogger pastes. Whatever is in the settings, or in their writing, stays text. */

import { formatAddress } from "../../runtime/address.js";
import { attributeOf, isPoem } from "../../widget/settings.js";

/** @import { Settings } from "../../widget/types.js" */

/** The widget's own height. Stated in the snippet, it holds the room until the script has loaded. */
const HEIGHT = 300;
/** A poem has room for five lines, and grows with each line more. */
const [POEM_HEIGHT, POEM_LINES, LINE_HEIGHT] = [360, 5, 33];
const SONNET_LINES = 14;

/** @param {Settings} settings */
export function heightOf(settings) {
  if (!isPoem(settings)) return HEIGHT;
  // An acrostic that is longer than a sonnet scrolls.
  const lines = settings.form === "sonnet" ? SONNET_LINES : [...(settings.acrostic ?? "")].length;
  return POEM_HEIGHT + LINE_HEIGHT * Math.max(0, Math.min(lines, SONNET_LINES) - POEM_LINES);
}

/**
 * @param {string} home The address of the site or the folder, ending in a slash. Empty for the page's own.
 * @param {Settings} settings Without a corpus, the text is the folder's.
 */
export function elementSnippet(home, settings) {
  const text = settings.corpus ? {} : { src: `${home}text.quilt`, samples: `${home}samples.json` };
  return snippetOf(home, { ...text, ...settings }, fallback(home, settings));
}

/**
 * The snippet that carries its own sentences. Where its script does not run, it shows the first.
 * @param {string} home
 * @param {Settings} settings
 * @param {import("./ready.js").Ready} ready
 */
export function pasteSnippet(home, settings, { card, packed }) {
  const sentence = card.samples[0].pieces.join("").split("\n").map(escaped).join("<br>");
  return snippetOf(home, { ...settings, ready: packed }, `A generator wrote this: <bdi>${sentence}</bdi>`);
}

/**
 * What stands between its tags is shown by a host that strips them.
 * @param {string} home
 * @param {Settings} settings
 */
export function iframeSnippet(home, settings) {
  const size = `width="100%" height="${heightOf(settings)}"`;
  return `<iframe src="${frameAddress(home, settings)}" title="Sentence generator" ${size} style="border:0" loading="lazy" allow="clipboard-write">${fallback(home, settings)}</iframe>`;
}

/**
 * Markdown leaves alone what is in a `div`.
 * @param {string} home
 * @param {Settings} settings
 * @param {string} content HTML, for a reader to whom the script does not come.
 */
function snippetOf(home, { ready, ...settings }, content) {
  const attributes = Object.entries(settings)
    .map(([name, value]) => (value ? `${attributeOf(name)}="${escaped(value)}" ` : ""))
    .join("");
  const height = heightOf(settings);
  const style = `display:block;min-height:${height}px${height === HEIGHT ? "" : `;--wq-height:${height}px`}`;
  return `<script type="module" src="${escaped(home)}embed.js"></script>
<div><word-quilt ${attributes}style="${style}"${ready ? ` ready="${ready}"` : ""}>${content}</word-quilt></div>`;
}

/**
 * @param {string} home
 * @param {Settings} settings
 */
function fallback(home, settings) {
  return `A sentence generator belongs here. <a href="${frameAddress(home, settings)}">Open it on its own page</a>.`;
}

/**
 * @param {string} home
 * @param {Settings} settings
 */
function frameAddress(home, settings) {
  return escaped(`${home}embed.html${formatAddress(settings).replace(/^#$/, "")}`);
}

/**
 * Also the marks that Liquid, Hugo, Markdown, shortcodes and formulas would take for their own.
 * @param {string} text
 */
export function escaped(text) {
  return text.replace(/[&<>"{}[\]*_`~^|$\\\n\r]/g, (character) =>
    character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`,
  );
}
