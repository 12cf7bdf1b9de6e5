/** Starts Pyodide with the core in it, and adds the file readers when they are first needed. */
import { loadPyodide } from "pyodide";
import { byteCounter, receive, request } from "./download.js";
import { Problem } from "./problem.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Asset, Progress, Runtime } from "./types.js" */
/**
 * @typedef {object} LateReader A library that is fetched only when a file needs it.
 * @property {Asset} wheel
 * @property {Asset} [stdlib] What it imports of the standard library, beyond `extras`.
 */
/** @typedef {Omit<Runtime, "worker"> & Readers} PythonFiles */
/** @typedef {{reading?: Asset, lateReaders?: Record<string, LateReader>}} Readers Ours, and others by module. */
/**
 * @typedef {object} Site
 * @property {string} base
 * @property {PythonFiles} runtime
 * @property {boolean} isKept Its files come from this device, so none need wait its turn on the wire.
 */

/** The rest takes about one round trip, so a request made now finds the wire just falling idle. */
const NEAR_END = 600_000; // bytes once unzipped
const EMPTY_WASM = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

/**
 * @param {Site} site
 * @param {(progress: Progress) => void} report
 * @param {() => void} onDownloaded Called when the wire is about to fall idle, and Python to boot.
 */
export async function startPython({ base, runtime, isKept }, report, onDownloaded) {
  checkWebAssembly();
  const { wasm, script, stdlib, core } = runtime;
  const count = byteCounter("Downloading Python", wasm.size + stdlib.size, report);
  const response = request(new URL(wasm.path, base), "Python");
  const factory = import(new URL(script.path, base).href).catch(() => {
    throw new Problem({ message: "Could not load Python's script. Check your connection.", canRetry: true });
  });
  // Each part is asked for as the one before it ends, and arrives while that one is being set up.
  const wasmEnd = nearEnd(wasm, count);
  const stdlibEnd = nearEnd(stdlib, count);
  const counted = isKept || response.then((it) => receive(it.clone(), "Python", wasmEnd.count));
  const stdlibBytes = Promise.race([counted, wasmEnd.reached]).then(() =>
    download(base, stdlib, "Python", stdlibEnd.count),
  );
  const coreBytes = Promise.resolve(isKept || stdlibEnd.reached).then(() => {
    onDownloaded();
    return download(base, core, "Python", () => {});
  });
  const module = response.then(compile);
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
 * @param {PyodideAPI} pyodide
 * @param {Site} site
 * @param {(progress: Progress) => void} report
 */
export async function extendStdlib(pyodide, { base, runtime: { extras } }, report) {
  const count = byteCounter("Downloading more of Python", extras.size, report);
  pyodide.FS.writeFile("/lib/extras.zip", await download(base, extras, "the rest of Python", count));
  pyodide.pyimport("whole_stdlib").add("/lib/extras.zip");
}

/**
 * Install wheels, and add archives of modules.
 * @param {PyodideAPI} pyodide
 * @param {string} base
 * @param {Asset[]} assets
 * @param {(progress: Progress) => void} report
 * @param {Promise<void>} ready What micropip needs first.
 */
export async function installReaders(pyodide, base, assets, report, ready) {
  const size = assets.reduce((sum, asset) => sum + asset.size, 0);
  const count = byteCounter("Downloading the file readers", size, report);
  const downloads = Promise.all(assets.map((asset) => download(base, asset, "the file readers", count)));
  const [contents] = await Promise.all([downloads, ready]);
  report({ stage: "Installing the file readers", done: 0, total: 0 });
  const readers = [];
  for (const [i, { path }] of assets.entries()) {
    const file = `/tmp/${path.split("/").at(-1)}`;
    if (file.includes("micropip-")) {
      pyodide.unpackArchive(contents[i], "wheel");
      continue;
    }
    pyodide.FS.writeFile(file, contents[i]);
    if (file.endsWith(".whl")) readers.push(`emfs:${file}`);
    else pyodide.pyimport("wordquilt.worker").add_archive(file);
  }
  pyodide.pyimport("importlib").invalidate_caches();
  await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(readers), { deps: false });
}

/**
 * @param {string} base
 * @param {Asset} asset
 * @param {string} what
 * @param {(bytes: number) => void} count
 */
async function download(base, asset, what, count) {
  const chunks = await receive(await request(new URL(asset.path, base), what), what, count);
  if (chunks.reduce((size, chunk) => size + chunk.length, 0) !== asset.size) throw damaged(what);
  const bytes = new Uint8Array(asset.size);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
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
  try {
    return response.headers.get("Content-Type") === "application/wasm"
      ? await WebAssembly.compileStreaming(response)
      : await WebAssembly.compile(await response.arrayBuffer());
  } catch {
    throw damaged("Python");
  }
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

/** @param {string} what */
function damaged(what) {
  return new Problem({ message: `The download of ${what} was cut off or damaged.`, canRetry: true });
}
