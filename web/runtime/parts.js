/** Brings Python the parts that its jobs say they need: a file's reader, the lab, verse. */
import { byteCounter, download } from "./download.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Asset, Progress, PythonFiles } from "./types.js" */

/** What a visitor is told is on its way. Any other part is "the file readers". */
const NAMES = new Map([
  ["wordquilt.analysis", "the lab"],
  ["wordquilt.verse", "the dictionary of rhymes"],
]);

export class Parts {
  /** @type {Set<Asset>} */
  #installed = new Set();
  /** @type {Promise<unknown>} One install at a time. */
  #installing = Promise.resolve();
  #pyodide;
  #base;
  #runtime;
  #absent;

  /**
   * @param {PyodideAPI} pyodide
   * @param {{base: string, runtime: PythonFiles}} site
   */
  constructor(pyodide, { base, runtime }) {
    this.#pyodide = pyodide;
    this.#base = base;
    this.#runtime = runtime;
    this.#absent = pyodide.pyimport("wordquilt.needs").absent;
    for (const part of Object.keys(runtime.parts)) this.#absent.add(part);
  }

  /**
   * @param {string} part
   * @param {(progress: Progress) => void} report
   * @returns {Promise<string[]>} The addresses that were fetched.
   */
  async bring(part, report) {
    const { late, parts } = this.#runtime;
    const files = parts[part].map((i) => late[i]).filter((file) => !this.#installed.has(file));
    const what = NAMES.get(part) ?? "the file readers";
    const size = files.reduce((sum, file) => sum + file.size, 0);
    const count = byteCounter(`Downloading ${what}`, size, report);
    const contents = await Promise.all(files.map((file) => download(this.#base, file, what, count)));
    report({ stage: `Installing ${what}`, done: 0, total: 0 });
    const installing = this.#installing.then(async () => {
      for (const [i, file] of files.entries())
        if (!this.#installed.has(file)) await this.#install(file, contents[i]);
    });
    this.#installing = installing.catch(() => {});
    await installing;
    this.#absent.discard(part);
    return files.map(({ path }) => new URL(path, this.#base).href);
  }

  /**
   * A part lists its archives first, then micropip, and then the wheels that micropip installs.
   * @param {Asset} file
   * @param {Uint8Array} bytes
   */
  async #install(file, bytes) {
    const pyodide = this.#pyodide;
    const path = `/lib/${file.path}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes);
    if (path.includes("/micropip-")) {
      pyodide.pyimport("whole_stdlib").complete();
      pyodide.unpackArchive(bytes, "wheel");
    } else if (path.endsWith(".whl")) {
      await pyodide.pyimport("micropip").install.callKwargs(`emfs:${path}`, { deps: false });
    } else {
      pyodide.pyimport("wordquilt.worker").add_archive(path);
    }
    this.#installed.add(file);
  }
}
