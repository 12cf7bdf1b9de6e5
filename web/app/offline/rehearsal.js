/**
 * A browser keeps the machine code of a script beside the copy that it ran, and a first visit runs none of the
 * kept copies. So they are run once, unseen. Without that the next start takes half as long again.
 */
import runtime from "site:runtime";
import shelf from "site:shelf";
import { Engine } from "../../runtime/engine.js";
import { isKept, onOffline } from "../../runtime/offline/client.js";
import { base } from "../library.js";

/** The browser goes on compiling for a while after Python has finished. */
const LINGER_MS = 3000;

/** Write one sentence in a second Python, as soon as there is a kept text to write from. */
export function rehearse() {
  const stop = onOffline(async () => {
    const entry = shelf.find(({ pack }) => isKept(pack));
    if (!entry) return;
    stop();
    const download = { url: new URL(entry.pack.path, base).href };
    const engine = new Engine({ base, runtime, sourceOf: () => ({ download }) });
    // If it fails, the next start is only slower.
    await engine.ask({ op: "generate", corpus: entry.id, passages: true }).catch(() => {});
    setTimeout(() => engine.start().close(), LINGER_MS);
  });
}
