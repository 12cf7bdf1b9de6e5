/** The npm commands. Each sets up first, and only then imports code that needs an installed package. */
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { setUp, setUpChromium, setUpKenlm } from "./setup.js";
import { Failure, root, run, runPython } from "./system.js";

/** @type {Record<string, (args: string[]) => Promise<unknown>>} */
const commands = { start, build, books, test, smoke, bench };

/** @param {string[]} args */
async function start(args) {
  const site = await build(args);
  const { serve } = await import("./serve.js");
  console.log(`Wordquilt is at ${await serve(site, process.env.PORT)}`);
}

/** @param {string[]} args */
async function build(args) {
  const { values } = parseArgs({
    args,
    options: {
      out: { type: "string" },
      corpus: { type: "string", multiple: true },
      only: { type: "string" },
    },
  });
  await setUp("core");
  const { buildSite } = await import("./build/site.js");
  const out = values.out ? typedPath(values.out) : join(root, "dist");
  await buildSite({ out, added: (values.corpus ?? []).map(typedPath), only: values.only?.split(",") });
  return out;
}

/** @param {string[]} args */
async function books(args) {
  const { values, positionals } = parseArgs({
    args,
    options: { from: { type: "string" } },
    allowPositionals: true,
  });
  const { fetchBooks } = await import("./shelf/books.js");
  const { from } = values;
  await fetchBooks(positionals, !from || /^https?:\/\//.test(from) ? from : typedPath(from));
}

/** @param {string[]} args Passed on to pytest. */
async function test(args) {
  await setUp("dev");
  await setUpKenlm();
  const env = { WORDQUILT_CHROMIUM: await setUpChromium() };
  await runPython(["-m", "ruff", "check"]);
  await runPython(["-m", "ruff", "format", "--check"]);
  await runPython(["-m", "mypy"]);
  await run(process.execPath, ["node_modules/@biomejs/biome/bin/biome", "ci"]);
  await run(process.execPath, ["node_modules/typescript/bin/tsc"]);
  const site = process.env.WORDQUILT_SITE || (await build([]));
  await runPython(["-m", "pytest", "--numprocesses=2", "--dist=loadfile", ...args], {
    env: { ...env, WORDQUILT_SITE: site },
  });
}

async function smoke() {
  await setUp("dev");
  const site = process.env.WORDQUILT_SITE || (await build([]));
  await run(process.execPath, ["--test-reporter=spec", "tests/smoke/smoke.js"], {
    env: { WORDQUILT_SITE: site },
  });
}

/** @param {string[]} args Passed on to the benchmarks. */
async function bench(args) {
  await setUp("dev");
  await setUpKenlm();
  await runPython(["-m", "scripts.bench", ...args], { env: { WORDQUILT_CHROMIUM: await setUpChromium() } });
}

/**
 * npm runs us in the project's root, but a path means what it meant where it was typed.
 * @param {string} path
 */
function typedPath(path) {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

try {
  await commands[process.argv[2]](process.argv.slice(3));
} catch (error) {
  const isUsage =
    error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
  if (!(error instanceof Failure || isUsage)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
