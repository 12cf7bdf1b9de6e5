/** The app's entry point. */
import { Shell } from "./shell.js";

customElements.define("wq-app", Shell);
