/** The app's entry point. */
import { savesData } from "../runtime/download.js";
import { startOffline } from "../runtime/offline/client.js";
import { engine } from "./library.js";
import { acceptDrops } from "./shelf/dropping.js";
import { Shell } from "./shell.js";

/** Long enough for the first view to be fetched, and to ask Python for what it shows. */
const FIRST_VIEW_MS = 2000;

customElements.define("wq-app", Shell);
acceptDrops();
engine.answered.then(() => setTimeout(startOffline));
// Some views ask nothing of Python.
if (!savesData()) setTimeout(() => engine.settled().then(startOffline), FIRST_VIEW_MS);
