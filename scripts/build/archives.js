/**
 * The Python that the site runs, as zips of bytecode, since compiling is most of a stock start-up.
 * `stdlib` and `core` hold only what the first sentence imports. Each later module lies in one archive,
 * with the others that just the same parts need (see `wordquilt/needs.py`).
 */
import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { TEXT_LIMIT } from "../../web/runtime/limits.js";
import { root, runPython } from "../system.js";
import { cached, coreFiles, sources } from "./cache.js";

/** @typedef {Record<string, Uint8Array>} Files */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {Record<string, string[]>} Needs A part or a library -> the modules that it needs. */
/** @typedef {{archive?: string, library?: string, parts: string[]}} Piece A late archive or wheel, and who needs it. */

export const pyodideFolder = join(root, "node_modules/pyodide");
/** A file of the first archive -> what stands there. `stand_ins/__init__.py` says why. */
const STAND_INS = {
  "asyncio/__init__.py": "scripts/build/stand_ins/asyncio.py",
  "pyodide/webloop.py": "scripts/build/stand_ins/webloop.py",
  "pyodide/_package_loader.py": "scripts/build/stand_ins/package_loader.py",
  "whole_stdlib.py": "scripts/build/stand_ins/whole_stdlib.py",
};
const recipe = sources(
  "scripts/build/archives.js",
  "scripts/build/inside_pyodide.py",
  "scripts/build/survey.py",
  ...Object.values(STAND_INS),
  "node_modules/pyodide/package.json",
);

/** Bytecode without the columns for tracebacks is a fifth smaller on the wire. Line numbers stay. */
const NO_COLUMNS = { PYTHONNODEBUGRANGES: "1" };

const FIRST_REQUESTS = [
  { op: "load" },
  { op: "generate", passages: true },
  { op: "generate", tokens: "folded" },
  { op: "generate", contains: "sofware" },
  { op: "pack" },
];

/**
 * A folder with the archives, `pieces` (a list of `Piece`) and `declarations`.
 * @param {Files} wheels By the name of the top module in each.
 */
export async function makeArchives(wheels) {
  const stdlib = await cached("stdlib", recipe, compileStdlib);
  const fixed = [...recipe, ...Object.values(wheels)];
  const surveyed = await cached("libraries", fixed, (folder) => surveyLibraries(folder, stdlib, wheels));
  const libraries = JSON.parse(readFileSync(join(surveyed, "needs"), "utf8"));
  const core = coreFiles();
  return cached("archives", [...fixed, ...Object.entries(core).flat()], (folder) =>
    writeArchives(folder, stdlib, core, libraries),
  );
}

/** @param {string} folder */
async function compileStdlib(folder) {
  console.error("Compiling Python's standard library");
  const pyodide = await loadPyodide({ env: { ...NO_COLUMNS } });
  const whole = compile(pyodide, unzipSync(readFileSync(join(pyodideFolder, "python_stdlib.zip"))));
  const standIns = Object.entries(STAND_INS).map(([name, path]) => [name, new Uint8Array(sources(path)[0])]);
  await writeFile(join(folder, "whole.zip"), zip(whole));
  await writeFile(
    join(folder, "booting.zip"),
    zip({ ...whole, ...compile(pyodide, Object.fromEntries(standIns)) }),
  );
}

/**
 * What each wheel imports, with all that micropip imports to install it.
 * @param {string} folder
 * @param {string} compiled The folder with the compiled standard library, with stand-ins and without.
 * @param {Files} wheels
 */
async function surveyLibraries(folder, compiled, { micropip, ...others }) {
  console.error("Surveying the readers' libraries");
  const stdLibURL = join(compiled, "whole.zip");
  const pyodide = await loadPyodide({ stdLibURL });
  pyodide.unpackArchive(new Uint8Array(micropip), "wheel");
  for (const [name, wheel] of Object.entries(others)) {
    const files = unzipSync(wheel);
    const file = `/tmp/${
      Object.keys(files)
        .join("/")
        .match(/([^/]+)\.dist-info/)?.[1]
    }-py3-none-any.whl`;
    pyodide.FS.writeFile(file, wheel);
    await pyodide.pyimport("micropip").install.callKwargs(`emfs:${file}`, { deps: false });
    mount(pyodide, `/wheels/${name}`, files);
  }
  const stdlib = pyodide.toPy(Object.keys(unzipSync(readFileSync(stdLibURL))).map(moduleAt));
  const survey = loadTool(pyodide, "survey");
  const needs = Object.keys(others).map((name) => [
    name,
    JSON.parse(survey.of_library(`/wheels/${name}`, stdlib)),
  ]);
  await writeFile(join(folder, "needs"), JSON.stringify(Object.fromEntries(needs)));
}

/**
 * @param {string} folder
 * @param {string} compiled
 * @param {Files} core
 * @param {Needs} libraries
 */
async function writeArchives(folder, compiled, core, libraries) {
  console.error("Compiling the core");
  const stdLibURL = join(compiled, "booting.zip");
  const pyodide = await loadPyodide({ stdLibURL, env: { ...NO_COLUMNS } });
  const sys = pyodide.pyimport("sys");
  mount(pyodide, "/core", core);
  sys.path.append("/core");
  await rehearse(pyodide, folder);
  const rehearsed = [...sys.modules.keys(), "whole_stdlib"];

  const [booting, whole] = [stdLibURL, join(compiled, "whole.zip")].map((path) =>
    unzipSync(readFileSync(path)),
  );
  const lists = [Object.keys(whole).map(moduleAt), Object.keys(libraries), rehearsed].map((it) =>
    pyodide.toPy(it),
  );
  /** @type {Needs} */
  const { "": start, ...needs } = JSON.parse(loadTool(pyodide, "survey").of_core("/core", ...lists));
  const tools = loadTool(pyodide, "inside_pyodide");
  await writeFile(join(folder, "declarations"), tools.declarations());

  const isEarly = (/** @type {string} */ path) => [...start, "whole_stdlib"].includes(moduleAt(path));
  const isRead = (/** @type {string} */ path) => !tools.is_frozen(moduleAt(path));
  const ours = compile(pyodide, core);
  await writeFile(join(folder, "stdlib"), zip(only(booting, (path) => isEarly(path) && isRead(path))));
  await writeFile(join(folder, "core"), zip(only(ours, isEarly)));

  const late = only(
    { ...whole, ...ours },
    (path) => isRead(path) && (!isEarly(path) || path.slice(0, -1) in STAND_INS),
  );
  await writeFile(join(folder, "pieces"), JSON.stringify(await writePieces(folder, late, needs, libraries)));
}

/**
 * @param {string} folder
 * @param {Files} late
 * @param {Needs} needs
 * @param {Needs} libraries
 * @returns {Promise<Piece[]>}
 */
async function writePieces(folder, late, needs, libraries) {
  const wholeNeeds = Object.entries(needs).map(([part, modules]) => ({
    part,
    modules: new Set(modules.flatMap((module) => libraries[module] ?? module)),
  }));
  /** @param {string} module */
  const partsWith = (module) =>
    wholeNeeds.filter(({ modules }) => modules.has(module)).map(({ part }) => part);
  /** @type {Map<string, Files>} */
  const groups = new Map();
  for (const [path, bytes] of Object.entries(late)) {
    const parts = partsWith(moduleAt(path)).join(" ");
    if (parts) groups.set(parts, { ...groups.get(parts), [path]: bytes });
  }
  /** @type {Piece[]} */
  const pieces = [];
  for (const [parts, files] of groups) {
    const archive = `late-${pieces.length}`;
    await writeFile(join(folder, archive), zip(files));
    pieces.push({ archive, parts: parts.split(" ") });
  }
  const wheels = ["micropip", ...Object.keys(libraries)].map((library) => ({
    library,
    parts: partsWith(library),
  }));
  return [...pieces, ...wheels];
}

/**
 * The module that a file is, or the package whose data it is.
 * @param {string} path
 */
function moduleAt(path) {
  return (path.endsWith(".pyc") ? path.replace(/(\/__init__)?\.pyc$/, "") : dirname(path)).replaceAll(
    "/",
    ".",
  );
}

/**
 * @param {Files} files
 * @param {(path: string) => boolean} isWanted
 */
function only(files, isWanted) {
  return Object.fromEntries(Object.entries(files).filter(([path]) => isWanted(path)));
}

/**
 * Do what the first screen does, on a pack of any small text, for the imports that no reading of the code shows.
 * @param {Pyodide} pyodide
 * @param {string} folder
 */
async function rehearse(pyodide, folder) {
  const pack = join(folder, "rehearsal.quilt");
  await runPython(["-m", "wordquilt", "pack", "LICENSE", "-o", pack], { quiet: true });
  const runner = pyodide.pyimport("wordquilt.worker").Runner(TEXT_LIMIT);
  for (const request of FIRST_REQUESTS) {
    runner.begin(0, JSON.stringify(request), [["rehearsal.quilt", new Uint8Array(readFileSync(pack))]]);
    while ("progress" in JSON.parse(runner.advance(0)));
  }
}

/**
 * @param {Pyodide} pyodide
 * @param {Files} files
 * @returns {Files}
 */
function compile(pyodide, files) {
  mount(pyodide, "/compiled", files);
  loadTool(pyodide, "inside_pyodide").compile_tree("/compiled");
  const paths = Object.keys(files).filter((path) => !path.endsWith("/"));
  const compiled = paths.map((path) => path.replace(/\.py$/, ".pyc")).sort();
  return Object.fromEntries(compiled.map((path) => [path, pyodide.FS.readFile(`/compiled/${path}`)]));
}

/**
 * @param {Pyodide} pyodide
 * @param {string} name A module of this folder.
 */
function loadTool(pyodide, name) {
  pyodide.FS.writeFile(`${name}.py`, sources(`scripts/build/${name}.py`)[0]);
  pyodide.pyimport("importlib").invalidate_caches();
  return pyodide.pyimport(name);
}

/**
 * @param {Pyodide} pyodide
 * @param {string} folder
 * @param {Files} files
 */
function mount(pyodide, folder, files) {
  for (const [path, bytes] of Object.entries(files)) {
    if (path.endsWith("/")) continue;
    pyodide.FS.mkdirTree(dirname(`${folder}/${path}`));
    pyodide.FS.writeFile(`${folder}/${path}`, bytes);
  }
}

/**
 * Stored, not deflated, so that Python has nothing to inflate; and dated alike, so that hashes repeat.
 * @param {Files} files
 */
function zip(files) {
  return zipSync(files, { level: 0, mtime: new Date(2000, 0) });
}
