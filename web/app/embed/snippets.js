/** The HTML that a blogger pastes. Whatever is in the settings stays text. */

import { formatAddress } from "../../runtime/address.js";
import { attributeOf } from "../../widget/settings.js";

/** @import { Settings } from "../../widget/types.js" */

/** The widget's own height. Stated in the snippet, it holds the room until the script has loaded. */
const HEIGHT = 300;

/**
 * @param {string} home The address of the site or the folder, ending in a slash. Empty for the page's own.
 * @param {Settings} settings Without a corpus, the text is the folder's.
 */
export function elementSnippet(home, settings) {
  const text = settings.corpus ? {} : { src: `${home}text.quilt`, samples: `${home}samples.json` };
  const attributes = Object.entries({ ...text, ...settings })
    .map(([name, value]) => (value ? `${attributeOf(name)}="${escaped(value)}" ` : ""))
    .join("");
  return `<script type="module" src="${escaped(home)}embed.js"></script>
<word-quilt ${attributes}style="display:block;min-height:${HEIGHT}px"></word-quilt>`;
}

/**
 * @param {string} home
 * @param {Settings} settings
 */
export function iframeSnippet(home, settings) {
  const address = `${home}embed.html${formatAddress(settings).replace(/^#$/, "")}`;
  return `<iframe src="${escaped(address)}" title="Sentence generator" width="100%" height="${HEIGHT}" style="border:0" loading="lazy"></iframe>`;
}

/**
 * Braces too, which Jekyll and Hugo would take for their own tags.
 * @param {string} text
 */
export function escaped(text) {
  return text.replace(/[&<>"{}\n]/g, (character) =>
    character === "&" ? "&amp;" : `&#${character.charCodeAt(0)};`,
  );
}
