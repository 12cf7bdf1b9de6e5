/** Runs versus.py under stock Pyodide. The arguments are the title, the text's file, and Python's import folders. */
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [title, file, ...folders] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const [number, folder] of folders.entries()) {
  pyodide.mountNodeFS(`/mounted/${number}`, folder);
  pyodide.pyimport("sys").path.append(`/mounted/${number}`);
}
pyodide.pyimport("sys").dont_write_bytecode = true;
pyodide.pyimport("scripts.bench.versus").run(title, readFileSync(file, "utf8"), "pyodide");
pyodide.pyimport("scripts.bench.versus").run_default(title, readFileSync(file, "utf8"));
