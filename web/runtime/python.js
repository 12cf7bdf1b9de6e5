/** Starts Pyodide with the core in it. */
import { loadPyodide } from "pyodide";
import { damaged } from "./download.js";
import { Problem } from "./problem.js";
import { pythonFiles } from "./python-files.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Site } from "./python-files.js" */
/** @import { Progress } from "./types.js" */

const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
const EMPTY_SECTION = new Uint8Array([0, 1, 0]);

/**
 * @param {Site} site
 * @param {(progress: Progress) => void} report
 * @param {(isFast: boolean) => void} onDownloaded Called when the wire is about to fall idle, and Python to boot.
 */
export async function startPython(site, report, onDownloaded) {
  checkWebAssembly();
  const { base, runtime } = site;
  const factory = import(new URL(runtime.script.path, base).href).catch(() => {
    throw new Problem({ message: "Could not load Python's script. Check your connection.", canRetry: true });
  });
  factory.catch(() => {});
  const [wasm, stdlib, core] = await pythonFiles(site, report, onDownloaded);
  const module = wasm.then((it) => compile(site.willBeKept && !site.isKept ? setApart(it) : it)).catch(fail);
  const [stdlibBytes, coreBytes] = [stdlib, core].map((part) =>
    part.then((it) => it.arrayBuffer()).catch(fail),
  );
  // A failure of any is met below.
  for (const part of [module, coreBytes]) part.catch(() => {});
  stdlibBytes.then(() => report({ stage: "Starting Python", done: 0, total: 0 })).catch(() => {});
  const { default: createPyodideModule } = await factory;

  const pyodide = await withParts(module, stdlibBytes, () =>
    loadPyodide({
      indexURL: base,
      packageBaseUrl: base,
      lockFileContents: { info: runtime.platform, packages: {} },
      createPyodideModule,
    }),
  );
  pyodide.FS.writeFile("/lib/core.zip", new Uint8Array(await coreBytes));
  pyodide.pyimport("sys").path.append("/lib/core.zip");
  return pyodide;
}

/**
 * Compiling the response itself overlaps the download, and lets the browser keep the machine code.
 * @param {Response} response
 */
async function compile(response) {
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * The same module in other bytes. Chromium stores no machine code for a copy of a module that it is running, and
 * so would store none when the first visit runs the copy that it has kept (see app/offline/rehearsal.js).
 * @param {Response} response
 */
function setApart({ body, headers }) {
  const adding = new TransformStream({ flush: (stream) => stream.enqueue(EMPTY_SECTION) });
  return new Response(body?.pipeThrough(adding), { headers });
}

/**
 * Run Pyodide's loader on parts that we fetch ourselves. It has no option for that, and left to fetch
 * them itself it reports no progress, and hangs without rejecting when the WebAssembly fails.
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Promise<ArrayBuffer>} stdlib
 * @param {() => Promise<PyodideAPI>} load
 * @returns {Promise<PyodideAPI>}
 */
async function withParts(compiled, stdlib, load) {
  const [realFetch, realInstantiate] = [globalThis.fetch, WebAssembly.instantiateStreaming];
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (url, options) => {
        if (String(url).endsWith("/python_stdlib.zip")) return new Response(await stdlib);
        return String(url).endsWith("/pyodide.asm.wasm") ? new Response() : realFetch(url, options);
      };
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = compiled.then((module) => WebAssembly.instantiate(module, imports));
        instance.catch(reject);
        return { instance: await instance, module: await compiled };
      };
      stdlib.catch(reject);
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = realFetch;
    WebAssembly.instantiateStreaming = realInstantiate;
  }
}

function checkWebAssembly() {
  if (typeof WebAssembly === "undefined") {
    throw new Problem({ message: "Python needs WebAssembly, which is turned off in this browser." });
  }
  try {
    new WebAssembly.Module(EMPTY_WASM);
  } catch {
    const message =
      "This page's Content-Security-Policy blocks Python: add 'wasm-unsafe-eval' to script-src.";
    throw new Problem({ message });
  }
}

/**
 * @param {unknown} error Of a download, or of making sense of it.
 * @returns {never}
 */
function fail(error) {
  throw error instanceof Problem ? error : damaged("Python");
}
