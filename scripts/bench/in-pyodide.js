/** Runs a suite under stock Pyodide. The arguments: its module, a title, the text's file, and import folders. */
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [module, title, file, ...folders] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const [number, folder] of folders.entries()) {
  pyodide.mountNodeFS(`/mounted/${number}`, folder);
  pyodide.pyimport("sys").path.append(`/mounted/${number}`);
}
pyodide.pyimport("sys").dont_write_bytecode = true;
pyodide.pyimport(`scripts.bench.${module}`).run_in_pyodide(title, readFileSync(file, "utf8"));
