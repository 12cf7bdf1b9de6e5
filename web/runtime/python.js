/** Starts Pyodide with the core in it. */
import { loadPyodide } from "pyodide";
import { byteCounter, damaged, download, receive, request } from "./download.js";
import { Problem } from "./problem.js";
import { unpacked } from "./xz.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Asset, Packed, Progress, PythonFiles } from "./types.js" */
/**
 * @typedef {object} Site
 * @property {string} base
 * @property {PythonFiles} runtime
 * @property {boolean} isKept Its files come from this device, so none need be compressed, or wait its turn.
 */

/** The rest takes about one round trip, so a request made now finds the wire just falling idle. */
const NEAR_END = 200_000; // bytes
/** The page's own small fetches go first. */
const LOW = /** @type {RequestInit} */ ({ priority: "low" });
const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/**
 * @param {Site} site
 * @param {(progress: Progress) => void} report
 * @param {() => void} onDownloaded Called when the wire is about to fall idle, and Python to boot.
 */
export async function startPython({ base, runtime, isKept }, report, onDownloaded) {
  checkWebAssembly();
  const { wasm, script, stdlib, core } = runtime;
  /** @param {Packed} file */
  const source = (file) => (isKept ? file : file.xz);
  /**
   * @param {Packed} file
   * @param {(bytes: number) => void} count
   */
  const archive = async (file, count) => {
    const bytes = await download(base, source(file), "Python", count, LOW);
    return isKept
      ? bytes
      : new Uint8Array(await unpacked(new Response(bytes), file.path).arrayBuffer().catch(fail));
  };
  const count = byteCounter("Downloading Python", source(wasm).size + source(stdlib).size, report);
  const response = request(new URL(source(wasm).path, base), "Python", LOW);
  const factory = import(new URL(script.path, base).href).catch(() => {
    throw new Problem({ message: "Could not load Python's script. Check your connection.", canRetry: true });
  });
  // Each part is asked for as the one before it ends, and arrives while that one is being set up.
  const wasmEnd = nearEnd(wasm.xz, count);
  const stdlibEnd = nearEnd(stdlib.xz, count);
  const counted = isKept || response.then((it) => receive(it.clone(), "Python", wasmEnd.count));
  const stdlibBytes = Promise.race([counted, wasmEnd.reached]).then(() => archive(stdlib, stdlibEnd.count));
  const coreBytes = Promise.resolve(isKept || stdlibEnd.reached).then(() => {
    onDownloaded();
    return archive(core, () => {});
  });
  const module = response.then((it) => compile(isKept ? it : unpacked(it, wasm.path))).catch(fail);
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
  pyodide.FS.writeFile("/lib/core.zip", await coreBytes);
  pyodide.pyimport("sys").path.append("/lib/core.zip");
  return pyodide;
}

/**
 * Counts an asset's bytes on their way to `count`. `reached` resolves when about a round trip's worth is left.
 * @param {Asset} asset
 * @param {(bytes: number) => void} count
 */
function nearEnd({ size }, count) {
  let left = size;
  let onReached = () => {};
  const reached = new Promise((resolve) => {
    onReached = () => resolve(null);
  });
  return {
    reached,
    /** @param {number} bytes */
    count(bytes) {
      count(bytes);
      left -= bytes;
      if (left < NEAR_END) onReached();
    },
  };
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
 * Run Pyodide's loader on parts that we fetch ourselves. It has no option for that, and left to fetch
 * them itself it reports no progress, and hangs without rejecting when the WebAssembly fails.
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Promise<Uint8Array<ArrayBuffer>>} stdlib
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
