/** Keeps the results of slow build steps, by the hash of all that went into them. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, stat, utimes } from "node:fs/promises";
import { join, sep } from "node:path";
import { cacheFolder, root, sha256 } from "../system.js";

const folder = join(cacheFolder, "build");
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * The folder that `make` filled for these inputs, now or in an earlier build.
 * It appears under its name only when it is whole, so builds may run side by side or be cut off.
 * @param {string} name
 * @param {(string | Uint8Array)[]} inputs
 * @param {(folder: string) => Promise<unknown>} make
 */
export async function cached(name, inputs, make) {
  const result = join(folder, `${name}-${sha256(...inputs.map((input) => sha256(input))).slice(0, 16)}`);
  if (!existsSync(result)) {
    await mkdir(folder, { recursive: true });
    const draft = await mkdtemp(join(folder, "draft-"));
    try {
      await make(draft);
      await rename(draft, result).catch((error) => {
        if (!existsSync(result)) throw error;
      });
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  }
  await utimes(result, new Date(), new Date());
  return result;
}

/** Delete the results that no build has used for a week. */
export async function pruneCache() {
  for (const name of await readdir(folder)) {
    const used = await stat(join(folder, name)).catch(() => null);
    if (used && Date.now() - used.mtimeMs > KEPT_MS)
      await rm(join(folder, name), { recursive: true, force: true });
  }
}

/**
 * The files under a folder, as sorted relative paths with forward slashes.
 * @param {string} top
 */
export function filesIn(top) {
  return readdirSync(top, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(top, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/**
 * The core's source as the site ships it, without the command: path under pycore/ -> bytes.
 * @returns {Record<string, Uint8Array>}
 */
export function coreFiles() {
  const top = join(root, "pycore");
  const paths = filesIn(top).filter(
    (path) => !/__pycache__|(^|\/)\.|^wordquilt\/(cli|__main__)\b/.test(path),
  );
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(top, path))]));
}

/**
 * Files of the project, as inputs of a step.
 * @param {...string} paths
 */
export function sources(...paths) {
  return paths.map((path) => readFileSync(join(root, path)));
}
