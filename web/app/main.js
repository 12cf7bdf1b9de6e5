/** The app's entry point. */
import { acceptDrops } from "./shelf/dropping.js";
import { Shell } from "./shell.js";

customElements.define("wq-app", Shell);
acceptDrops();
