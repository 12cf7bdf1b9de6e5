/**
 * Pyodide and the Python that runs in it, in the parts that the worker loads:
 * `stdlib` holds only what start-up imports, `extras` what reading files and the rarer requests import,
 * `core` is our package, less the part that is only for `reading` files, and a rare reader has an archive of
 * what only it imports. All are bytecode, since compiling is most of a stock start-up.
 */
import { readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { loadPyodide } from "pyodide";
import { TEXT_LIMIT } from "../../web/runtime/limits.js";
import { root, runPython } from "../system.js";
import { cached, coreFiles, sources } from "./cache.js";

/** @typedef {Record<string, Uint8Array>} Files */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const pyodideFolder = join(root, "node_modules/pyodide");
/** A file of the first archive -> what stands there. `stand_ins/__init__.py` says why. */
const STAND_INS = {
  "asyncio/__init__.py": "scripts/build/stand_ins/asyncio.py",
  "pyodide/webloop.py": "scripts/build/stand_ins/webloop.py",
  "pyodide/_package_loader.py": "scripts/build/stand_ins/package_loader.py",
  "whole_stdlib.py": "scripts/build/stand_ins/whole_stdlib.py",
};
const recipe = sources(
  "scripts/build/runtime.js",
  "scripts/build/inside_pyodide.py",
  ...Object.values(STAND_INS),
  "node_modules/pyodide/package.json",
);

/** The modules that are installed only when a file needs them. The rare ones are not kept offline till then. */
const [LATE, RARE] = [["ruamel"], ["docutils", "pypdf"]];

export const ON_DEMAND = "runtime/on-demand";

/** Bytecode without the columns for tracebacks is a fifth smaller on the wire. Line numbers stay. */
const NO_COLUMNS = { PYTHONNODEBUGRANGES: "1" };

const FIRST_REQUESTS = [
  { op: "load" },
  { op: "generate", passages: true },
  { op: "generate", tokens: "folded" },
  { op: "generate", contains: "sofware" },
  { op: "trace", sentence: ["the"], passages: true },
];

/** What the standard library and Pyodide import late or from C, where no survey sees it. */
const LATE_IMPORTS = [
  "_pylong",
  "_strptime",
  "csv",
  "email",
  "encodings",
  "quopri",
  "stringprep",
  "tarfile",
  "xml",
];

/**
 * @param {import("./output.js").Output} output
 * @returns {Promise<{runtime: import("../../web/runtime/python.js").PythonFiles, declarations: object, wheels: Files}>}
 */
export async function addRuntime(output) {
  const wheels = await downloadWheels();
  const stdlib = await cached("stdlib", recipe, compileStdlib);
  const core = coreFiles();
  const inputs = [...recipe, ...Object.entries({ ...core, ...wheels }).flat()];
  const archives = await cached("archives", inputs, (folder) => writeArchives(folder, stdlib, core, wheels));

  // Pages compresses .bin but not .zip, and one stream packs better than each member by itself.
  /** @param {string} name */
  const archive = (name, folder = "runtime") =>
    output.addHashed(`${folder}/${name}-[hash].bin`, readFileSync(join(archives, name)));
  // A wheel's file name is part of its format, so the hash goes in the folder.
  /** @param {string} name */
  const wheel = (name, folder = "runtime") => output.addHashed(`${folder}/[hash]/${name}`, wheels[name]);
  /** @param {string} module */
  const wheelOf = (module) => String(Object.keys(wheels).find((name) => name.startsWith(module)));
  const usual = Object.keys(wheels).filter((name) => ![...LATE, ...RARE].map(wheelOf).includes(name));
  const runtime = {
    wasm: output.addHashed(
      "runtime/pyodide-[hash].wasm",
      readFileSync(join(pyodideFolder, "pyodide.asm.wasm")),
    ),
    // Not .mjs, for which some servers know no MIME type.
    script: output.addHashed(
      "runtime/pyodide-script-[hash].js",
      readFileSync(join(pyodideFolder, "pyodide.asm.mjs")),
    ),
    stdlib: archive("stdlib"),
    core: archive("core"),
    extras: archive("extras"),
    reading: archive("reading"),
    wheels: usual.map((name) => wheel(name)),
    lateReaders: Object.fromEntries([
      ...LATE.map((module) => [module, { wheel: wheel(wheelOf(module)) }]),
      ...RARE.map((module) => [
        module,
        { wheel: wheel(wheelOf(module), ON_DEMAND), stdlib: archive(module, ON_DEMAND) },
      ]),
    ]),
    platform: JSON.parse(readFileSync(join(pyodideFolder, "pyodide-lock.json"), "utf8")).info,
  };
  return { runtime, wheels, declarations: JSON.parse(readFileSync(join(archives, "declarations"), "utf8")) };
}

/**
 * The files of the runtime that a published folder carries.
 * @param {import("../../web/runtime/types.js").Runtime} runtime
 */
export function folderFiles({
  worker,
  script,
  wasm,
  stdlib,
  core,
  extras,
  wheels,
  lateReaders = {},
  reading,
}) {
  const late = Object.values(lateReaders).flatMap(({ wheel }) =>
    wheel.path.startsWith(ON_DEMAND) ? [] : wheel,
  );
  return [worker, script, wasm, stdlib, core, extras, ...wheels, ...late, ...(reading ? [reading] : [])];
}

/** @returns {Promise<Files>} */
async function downloadWheels() {
  const list = "requirements/browser.txt";
  const pip = ["-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"];
  const target = ["--only-binary=:all:", "--platform=any", "--implementation=py", "--python-version=3.14"];
  const folder = await cached("wheels", sources(list), (draft) =>
    runPython([...pip, ...target, "--require-hashes", "-r", list, "--dest", draft], { quiet: true }),
  );
  const names = readdirSync(folder).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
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
 * @param {string} folder
 * @param {string} compiled The folder with the compiled standard library, with stand-ins and without.
 * @param {Files} core
 * @param {Files} wheels
 */
async function writeArchives(folder, compiled, core, wheels) {
  console.error("Compiling the core");
  const [stdLibURL, whole] = [join(compiled, "booting.zip"), join(compiled, "whole.zip")];
  const pyodide = await loadPyodide({ stdLibURL, env: { ...NO_COLUMNS } });
  const sys = pyodide.pyimport("sys");
  /** @returns {string[]} */
  const imported = () => [...sys.modules.keys()];
  for (const [name, wheel] of Object.entries(wheels))
    mount(pyodide, `/${RARE.find((module) => name.startsWith(module)) ?? "used"}`, unzipSync(wheel));
  mount(pyodide, "/used", core);
  sys.path.append("/used");

  await rehearse(pyodide, folder);
  const completer = pyodide.pyimport("whole_stdlib");
  const atStart = new Set(imported());
  pyodide.FS.writeFile("/whole.zip", new Uint8Array(readFileSync(whole)));
  completer.add("/whole.zip");
  const tools = loadTools(pyodide);
  const compiledCore = Object.entries(compile(pyodide, core));
  /** @param {[string, Uint8Array]} member */
  const onlyReads = ([path]) => path.startsWith("wordquilt/reading/") && !atStart.has(moduleAt(path));
  await writeFile(
    join(folder, "core"),
    zip(Object.fromEntries(compiledCore.filter((one) => !onlyReads(one)))),
  );
  await writeFile(join(folder, "reading"), zip(Object.fromEntries(compiledCore.filter(onlyReads))));
  await writeFile(join(folder, "declarations"), tools.declarations());
  tools.import_all_used_by("/used");
  const packages = new Set([...imported(), ...LATE_IMPORTS].map((name) => name.split(".")[0]));

  /** @param {string} archive */
  const members = (archive) =>
    Object.entries(unzipSync(readFileSync(archive))).filter(([path]) => !tools.is_frozen(moduleAt(path)));
  const early = members(stdLibURL).filter(([path]) => atStart.has(moduleAt(path)));
  const late = members(whole)
    .filter(([path]) => !atStart.has(moduleAt(path)) || path.slice(0, -1) in STAND_INS)
    .filter(([path]) => packages.has(path.split(/[./]/)[0]));
  await writeFile(join(folder, "stdlib"), zip(Object.fromEntries(early)));
  await writeFile(join(folder, "extras"), zip(Object.fromEntries(late)));
  for (const module of RARE) {
    sys.path.append(`/${module}`);
    tools.import_all_used_by(`/${module}`);
    const more = new Set(
      imported()
        .map((name) => name.split(".")[0])
        .filter((name) => !packages.has(name)),
    );
    const own = members(whole).filter(([path]) => more.has(path.split(/[./]/)[0]));
    await writeFile(join(folder, module), zip(Object.fromEntries(own)));
  }
}

/** @param {string} path */
function moduleAt(path) {
  return path.replace(/(\/__init__)?\.pyc$/, "").replaceAll("/", ".");
}

/**
 * Do what the first screen does, on a pack of any small text, so that all it needs has been imported.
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
  loadTools(pyodide).compile_tree("/compiled");
  const paths = Object.keys(files).filter((path) => !path.endsWith("/"));
  const compiled = paths.map((path) => path.replace(/\.py$/, ".pyc")).sort();
  return Object.fromEntries(compiled.map((path) => [path, pyodide.FS.readFile(`/compiled/${path}`)]));
}

/** @param {Pyodide} pyodide */
function loadTools(pyodide) {
  pyodide.FS.writeFile("inside_pyodide.py", sources("scripts/build/inside_pyodide.py")[0]);
  pyodide.pyimport("importlib").invalidate_caches();
  return pyodide.pyimport("inside_pyodide");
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
