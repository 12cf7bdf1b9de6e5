/** The app's entry point. */
import { startOffline } from "../runtime/offline/client.js";
import { engine } from "./library.js";
import { acceptDrops } from "./shelf/dropping.js";
import { Shell } from "./shell.js";

customElements.define("wq-app", Shell);
acceptDrops();
engine.answered.then(() => setTimeout(startOffline));
