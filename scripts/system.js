/** What every script needs of the machine: paths, other programs, and a way to fail in one line. */
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const cacheFolder = join(root, ".cache");
export const onWindows = process.platform === "win32";
export const python = join(root, ".venv", onWindows ? "Scripts/python.exe" : "bin/python");

/** A failure that the person can mend. It is printed without a stack trace. */
export class Failure extends Error {}

/**
 * Run a program in the project's root, with its output on ours.
 * @param {string} program
 * @param {string[]} args
 * @param {{env?: Record<string, string>, failure?: string, shell?: boolean, quiet?: boolean}} [options]
 *   With `quiet`, only its stderr is shown, and only if it fails.
 * @returns {Promise<void>}
 */
export function run(program, args, { env, failure, shell, quiet } = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd: root,
      stdio: quiet ? ["inherit", "ignore", "pipe"] : "inherit",
      shell,
      env: { ...process.env, ...env },
    });
    let said = "";
    child.stderr?.on("data", (chunk) => {
      said += chunk;
    });
    const fail = () =>
      reject(new Failure(said + (failure ?? `This failed: ${[program, ...args].join(" ")}`)));
    child.on("error", fail).on("close", (code) => (code === 0 ? resolve() : fail()));
  });
}

/**
 * Run the project's Python, with the core importable whether or not it is installed.
 * @param {string[]} args
 * @param {{env?: Record<string, string>, failure?: string, quiet?: boolean}} [options]
 */
export function runPython(args, { env, ...options } = {}) {
  return run(python, args, { ...options, env: { PYTHONPATH: join(root, "pycore"), ...env } });
}

/** @param {...(string | Uint8Array)} parts */
export function sha256(...parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}
