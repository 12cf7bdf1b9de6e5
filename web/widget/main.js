/** `embed.js`: defines `<word-quilt>`. It names no hashed file, so a copy from an older deploy still works. */
import { WordQuilt } from "./element.js";
import { Supplier } from "./supplier.js";

const home = new URL(".", import.meta.url).href;
const defined = /** @type {typeof WordQuilt | undefined} */ (customElements.get("word-quilt"));

// A post may load the script of the site and of a published folder. The first serves both, with one worker.
if (defined) {
  defined.supplier.addHome?.(home);
} else {
  WordQuilt.supplier = new Supplier(home);
  customElements.define("word-quilt", WordQuilt);
}
