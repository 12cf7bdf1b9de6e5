/** The files of the site, gathered in memory and then written in one go. */
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Failure, sha256 } from "../system.js";

/** Lists a built site's contents, and marks its folder as ours to replace. */
export const MANIFEST = "site.json";

export class Output {
  /** @type {Map<string, Uint8Array>} Path in the site -> contents. */
  files = new Map();
  /** @type {Set<string>} The project paths of all that went into the bundles, for the notices. */
  bundled = new Set();

  /**
   * @param {string} path
   * @param {string | Uint8Array} contents
   * @returns {import("../../web/runtime/types.js").Asset}
   */
  add(path, contents) {
    const bytes = typeof contents === "string" ? Buffer.from(contents) : contents;
    this.files.set(path, bytes);
    return { path, size: bytes.length };
  }

  /**
   * Add a file with the hash of its contents in its name, in place of `[hash]`.
   * @param {string} pattern
   * @param {string | Uint8Array} contents
   */
  addHashed(pattern, contents) {
    return this.add(pattern.replace("[hash]", sha256(contents).slice(0, 10)), contents);
  }

  /**
   * Replace an earlier build. A failure on the way leaves it as it was.
   * @param {string} out
   */
  async write(out) {
    if (existsSync(out) && !existsSync(join(out, MANIFEST)) && (await readdir(out)).length) {
      throw new Failure(`${out} holds files that no build wrote. Choose an empty folder with --out.`);
    }
    const [draft, old] = [`${out}.${process.pid}.new`, `${out}.${process.pid}.old`];
    try {
      for (const [path, contents] of this.files) {
        await mkdir(dirname(join(draft, path)), { recursive: true });
        await writeFile(join(draft, path), contents);
      }
      if (existsSync(out)) await rename(out, old);
      await rename(draft, out);
    } finally {
      await Promise.all([draft, old].map((folder) => rm(folder, { recursive: true, force: true })));
    }
  }
}
