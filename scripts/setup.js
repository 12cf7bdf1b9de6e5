/** Installs what is missing, and only that. It runs before `npm ci`, so it imports no package. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Failure, onWindows, python, root, run, sha256 } from "./system.js";

/** @typedef {"core" | "dev"} Level `core` is enough to build the site; `dev` adds the tools and peers. */

const PIP_INSTALL = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"];

/** @param {Level} level */
export async function setUp(level) {
  await installNodePackages(level);
  await installPythonPackages(level);
  await makeWordSounds();
}

/** The path of a Chromium for the browser tests, or "" when they should use Playwright's own. */
export async function setUpChromium() {
  const found = findChromium();
  if (found) return found;
  console.error("Installing Chromium");
  if (await aptInstall(["chromium"])) return findChromium();
  await run(python, ["-m", "playwright", "install", "chromium"], {
    failure: "Chromium could not be installed. Install it yourself, and put its path in WORDQUILT_CHROMIUM.",
  });
  return "";
}

/** KenLM has no wheels, and compiles only up to Python 3.12. The tests that need it skip without it. */
export async function setUpKenlm() {
  /** @param {string} code */
  const passes = (code) => spawnSync(python, ["-c", code]).status === 0;
  if (onWindows || passes("import sys; sys.version_info >= (3, 13) or __import__('kenlm')")) return;
  console.error("Compiling KenLM, which takes a minute");
  const hasHeaders = passes("import os, sysconfig; os.stat(sysconfig.get_path('include') + '/Python.h')");
  const isEquipped = hasHeaders && findProgram(["g++"]) && findProgram(["make"]);
  if (!isEquipped && !(await aptInstall(["g++", "make", "python3-dev"])))
    return console.error("Skipped: it needs g++, make and Python's headers.");
  await run(python, [...PIP_INSTALL, "kenlm"], {
    env: { PIP_CONSTRAINT: "requirements/kenlm.txt" },
    quiet: true,
  });
}

/** @param {string[]} packages Installed if this is Debian and we are root. Says whether they were. */
async function aptInstall(packages) {
  if (process.getuid?.() !== 0 || !isDebian()) return false;
  await run("apt-get", ["update", "-qq"]);
  await run("apt-get", ["install", "-y", "-qq", ...packages], { env: { DEBIAN_FRONTEND: "noninteractive" } });
  return true;
}

/** @param {Level} level */
async function installNodePackages(level) {
  /** @type {Record<string, {version: string, dev?: boolean, optional?: boolean}>} */
  const locked = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8")).packages;
  const isMissing = Object.entries(locked).some(([folder, { version, dev, optional }]) => {
    if (!folder || optional || (dev && level === "core")) return false;
    const file = join(root, folder, "package.json");
    return !existsSync(file) || JSON.parse(readFileSync(file, "utf8")).version !== version;
  });
  if (!isMissing) return;
  console.error("Installing the npm packages");
  // `npm ci` empties node_modules, and a build should not take away tools that were there.
  const hasTools = Object.entries(locked).some(([folder, { dev }]) => dev && existsSync(join(root, folder)));
  const which = level === "core" && !hasTools ? "--omit=dev" : "--include=dev";
  await run("npm", ["ci", which, "--ignore-scripts", "--no-audit", "--no-fund"], { shell: onWindows });
}

/** @param {Level} level */
async function installPythonPackages(level) {
  const requirements = join(root, "requirements", `${level}.txt`);
  const stamp = join(root, ".venv", `installed-${level}`);
  const wanted = sha256(root, readFileSync(requirements));
  if (existsSync(python) && existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.error("Installing the Python packages in .venv");
  if (spawnSync(python, ["-m", "pip", "--version"]).status !== 0) {
    await run(findPython(), ["-m", "venv", ".venv"], {
      failure: "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.",
    });
  }
  await run(python, [...PIP_INSTALL, "-r", requirements], { quiet: true });
  if (level === "dev") await run(python, [...PIP_INSTALL, "--no-build-isolation", "--editable", "."]);
  writeFileSync(stamp, wanted);
}

/** The word data for poems is made from a package, and is not in the repository. */
async function makeWordSounds() {
  const script = "scripts/pronunciations.py";
  const made = join(root, "pycore/wordquilt/verse/sounds.txt");
  const changed = (/** @type {string} */ path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if ([script, "requirements/core.txt"].some((path) => changed(join(root, path)) > changed(made)))
    await run(python, [script]);
}

function findPython() {
  const names = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
  const found = names.find((name) => {
    const version = spawnSync(name, ["--version"], { encoding: "utf8" }).stdout?.match(/^Python 3\.(\d+)/);
    return version && Number(version[1]) >= 11;
  });
  if (!found) throw new Failure("Wordquilt needs Python 3.11 or later on PATH. Install it and try again.");
  return found;
}

function findChromium() {
  if (process.env.WORDQUILT_CHROMIUM) return process.env.WORDQUILT_CHROMIUM;
  return findProgram(["chromium", "chromium-browser", "google-chrome"]);
}

/** @param {string[]} names The path of the first that is on PATH is returned, or "". */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync) ?? "";
}

/** Ubuntu does not count: its `chromium` package is a snap. */
function isDebian() {
  return existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
}
