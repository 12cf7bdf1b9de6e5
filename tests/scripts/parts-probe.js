/**
 * Runs requests in a built site's own Python, and prints how each ended and what it fetched.
 * The arguments are the site's folder, the requests as JSON, and the files to give them.
 */
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";
import { TEXT_LIMIT } from "../../web/runtime/limits.js";
import { Parts } from "../../web/runtime/parts.js";

const [site, requests, ...files] = process.argv.slice(2);
const { runtime } = JSON.parse(readFileSync(join(site, "site.json"), "utf8"));
/** @param {string} path */
const bytesOf = (path) => new Uint8Array(readFileSync(path));
globalThis.fetch = async (url) => new Response(bytesOf(join(site, new URL(String(url)).pathname)));

const pyodide = await loadPyodide({ stdLibURL: join(site, runtime.stdlib.path) });
pyodide.FS.writeFile("/lib/core.zip", bytesOf(join(site, runtime.core.path)));
pyodide.pyimport("sys").path.append("/lib/core.zip");
const runner = pyodide.pyimport("wordquilt.worker").Runner(TEXT_LIMIT);
const parts = new Parts(pyodide, { base: "https://site.invalid/", runtime });

// Node would print the whole of Pyodide's one long line.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const given = files.map((path) => [basename(path), bytesOf(path)]);
const steps = [];
for (const request of JSON.parse(requests)) {
  runner.begin(0, JSON.stringify(request), given);
  const fetched = [];
  let outcome;
  do {
    outcome = JSON.parse(runner.advance(0));
    if (outcome.need) fetched.push(...(await parts.bring(outcome.need, () => {})));
  } while (outcome.need || outcome.progress);
  steps.push({ outcome, fetched });
}
console.log(JSON.stringify(steps));
