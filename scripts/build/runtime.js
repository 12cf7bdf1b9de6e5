/** Pyodide and the Python that runs in it, as the files that the worker loads. */
import { readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { ON_DEMAND, XZ } from "../../web/runtime/offline/names.js";
import { runPython } from "../system.js";
import { makeArchives, pyodideFolder } from "./archives.js";
import { cached, sources } from "./cache.js";

/** @import { Asset, PythonFiles, Runtime } from "../../web/runtime/types.js" */
/** @import { Files, Piece } from "./archives.js" */
/** @import { Output } from "./output.js" */

const VERSE = "wordquilt.verse";
/** The parts that are large and seldom needed. They are kept offline only once they have been used. */
const RARE = [VERSE, "wordquilt.reading.formats.pdf", "wordquilt.reading.formats.rst"];

/**
 * @param {Output} output
 * @returns {Promise<{runtime: PythonFiles, declarations: object, wheels: Files}>}
 */
export async function addRuntime(output) {
  const wheels = await downloadWheels();
  const archives = await makeArchives(mapValues(wheels, ({ bytes }) => bytes));
  /** @param {string} name */
  const made = (name) => readFileSync(join(archives, name));
  /** @param {string} name */
  const stock = (name) => readFileSync(join(pyodideFolder, name));

  /** @type {Piece[]} */
  const pieces = JSON.parse(String(made("pieces")));
  const late = pieces.map(({ archive, library, parts }) => {
    const isRare = parts.every((part) => RARE.includes(part));
    const name = library ?? (isRare || parts.length === 1 ? parts.map(shortName).join("+") : "shared");
    const stem = `${isRare ? ON_DEMAND : "runtime/parts/"}${name}-[hash]`;
    // A wheel's file name is part of its format. Pages compresses .bin but not .zip.
    return library
      ? output.addHashed(`${stem}/${wheels[library].name}`, wheels[library].bytes)
      : output.addHashed(`${stem}.bin`, made(String(archive)));
  });
  const names = [...new Set(pieces.flatMap(({ parts }) => parts))].sort();
  const runtime = {
    wasm: await addWithXz(output, "runtime/pyodide-[hash].wasm", stock("pyodide.asm.wasm")),
    // Not .mjs, for which some servers know no MIME type.
    script: output.addHashed("runtime/pyodide-script-[hash].js", stock("pyodide.asm.mjs")),
    stdlib: await addWithXz(output, "runtime/stdlib-[hash].bin", made("stdlib")),
    core: await addWithXz(output, "runtime/core-[hash].bin", made("core")),
    late,
    parts: Object.fromEntries(
      names.map((name) => [name, pieces.flatMap(({ parts }, i) => (parts.includes(name) ? i : []))]),
    ),
    platform: JSON.parse(String(stock("pyodide-lock.json"))).info,
  };
  return {
    runtime,
    wheels: Object.fromEntries(Object.values(wheels).map(({ name, bytes }) => [name, bytes])),
    declarations: JSON.parse(String(made("declarations"))),
  };
}

/**
 * The files of the runtime that every published folder carries. It keeps nothing offline, so the xz files will do.
 * @param {Runtime} runtime
 * @returns {Asset[]}
 */
export function folderFiles({ worker, script, wasm, stdlib, core, late }) {
  return [
    worker,
    script,
    wasm.xz,
    stdlib.xz,
    core.xz,
    ...late.filter(({ path }) => !path.startsWith(ON_DEMAND)),
  ];
}

/**
 * The files that a published folder needs beside those, to write poems.
 * @param {Runtime} runtime
 * @returns {Asset[]}
 */
export function verseFiles({ late, parts }) {
  return (parts[VERSE] ?? []).map((i) => late[i]).filter(({ path }) => path.startsWith(ON_DEMAND));
}

/**
 * Add a file, and its twin for a first visit: Pages only gzips, and xz is a quarter smaller.
 * @param {Output} output
 * @param {string} pattern
 * @param {Uint8Array} bytes
 */
async function addWithXz(output, pattern, bytes) {
  const script = "scripts/build/xz.py";
  const folder = await cached("xz", [...sources(script), bytes], async (draft) => {
    await writeFile(join(draft, "file"), bytes);
    await runPython([script, join(draft, "file")], { quiet: true });
  });
  const plain = output.addHashed(pattern, bytes);
  return { ...plain, xz: output.add(plain.path + XZ, readFileSync(join(folder, "file"))) };
}

/** @returns {Promise<Record<string, {name: string, bytes: Uint8Array}>>} By the top module of each. */
async function downloadWheels() {
  const list = "requirements/browser.txt";
  const pip = ["-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"];
  const target = ["--only-binary=:all:", "--platform=any", "--implementation=py", "--python-version=3.14"];
  const folder = await cached("wheels", sources(list), (draft) =>
    runPython([...pip, ...target, "--require-hashes", "-r", list, "--dest", draft], { quiet: true }),
  );
  const wheels = readdirSync(folder)
    .sort()
    .map((name) => {
      const bytes = readFileSync(join(folder, name));
      const [module] = Object.keys(
        unzipSync(bytes, { filter: (file) => file.name.endsWith("/__init__.py") }),
      );
      return [module.split("/")[0], { name, bytes }];
    });
  return Object.fromEntries(wheels);
}

/** @param {string} part */
function shortName(part) {
  return part.slice(part.lastIndexOf(".") + 1);
}

/**
 * @template A, B
 * @param {Record<string, A>} object
 * @param {(value: A) => B} change
 */
function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}
