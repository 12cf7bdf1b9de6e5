/** Times the site's own engine, and RiTa beside it. Each function resolves to seconds. */
import { RiTa } from "rita";
import { Engine } from "../../../web/runtime/engine.js";

const base = new URL("site/", location.href).href;
const { runtime } = await (await fetch(`${base}site.json`)).json();
/** @type {import("../../../web/runtime/types.js").NamedBlob[]} */
let files = [];
const engine = new Engine({ base, runtime, sourceOf: () => ({ files }) });

/** @param {() => unknown} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const bench = {
  /** @param {string} name */
  async load(name) {
    files = [{ name, data: await (await fetch(name)).blob() }];
    engine.forget("text");
    return timed(() => engine.open("text"));
  },
  /** @param {{op: string}} request */
  ask: (request) => timed(() => engine.ask({ ...request, corpus: "text" })),
  /**
   * @param {string} name
   * @param {number} count
   */
  async rita(name, count) {
    const text = await (await fetch(name)).text();
    return timed(() => {
      const model = RiTa.markov(3);
      model.addText(text);
      for (let call = 0; call < count; call++) {
        try {
          model.generate();
        } catch {
          // RiTa sometimes gives up. That call counts as a sentence, which is in its favour.
        }
      }
    });
  },
};
Object.assign(globalThis, { bench });
