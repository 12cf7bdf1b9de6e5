/** The app's entry point. */
import { isKept } from "../runtime/connection.js";
import { savesData } from "../runtime/download.js";
import { startOffline } from "../runtime/offline/client.js";
import { base, engine } from "./library.js";
import { rehearse } from "./offline/rehearsal.js";
import { acceptDrops } from "./shelf/dropping.js";
import { Shell } from "./shell.js";

/** Long enough for the first view to be fetched, and to ask Python for what it shows. */
const FIRST_VIEW_MS = 2000;

customElements.define("wq-app", Shell);
acceptDrops();
engine.answered.then(() => setTimeout(startOffline));
// Some views ask nothing of Python.
if (!savesData()) setTimeout(() => engine.settled().then(startOffline), FIRST_VIEW_MS);
if (!isKept(base)) navigator.serviceWorker?.addEventListener("controllerchange", rehearse, { once: true });
