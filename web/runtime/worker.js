/** The worker: it owns Python, and runs numbered requests in slices so that any can be cancelled. */
import { expose, transfer } from "comlink";
import { TEXT_LIMIT } from "./limits.js";
import { failureOf, Problem } from "./problem.js";
import { extendStdlib, installReaders, startPython } from "./python.js";

/** @import { Failure, NamedBlob, Progress, Request } from "./types.js" */
/** @typedef {{reply: any} | {error: Failure, isFatal?: boolean}} Outcome */
/** @typedef {{number: number, progress: Progress} | {downloaded: true}} News */

/** @type {import("./python.js").Site} */
let site;
/** @type {(news: News) => void} */
let tell;
/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} A `wordquilt.worker.Runner`. */
let runner;
/** @type {Set<number>} The requests that are neither finished nor cancelled. */
const wanted = new Set();

/** @param {Progress} progress */
function reportToAll(progress) {
  for (const number of wanted) tell({ number, progress });
}

const needStdlib = once(() => extendStdlib(pyodide, site, reportToAll));
const needReaders = once(() => {
  const { wheels, reading } = site.runtime;
  return installReaders(pyodide, site.base, wheels.concat(reading ?? []), reportToAll, needStdlib());
});
/** @type {Map<string, () => Promise<void>>} */
const lateNeeds = new Map();

/**
 * What may supply a module that Python lacks, the likeliest first.
 * @param {string} module
 */
function needsOf(module) {
  const name = module.split(".")[0];
  const reader = site.runtime.lateReaders?.[name];
  if (!reader) return [needStdlib, needReaders];
  const assets = [reader.wheel, ...(reader.stdlib ? [reader.stdlib] : [])];
  const need =
    lateNeeds.get(name) ?? once(() => installReaders(pyodide, site.base, assets, reportToAll, needReaders()));
  lateNeeds.set(name, need);
  return [need];
}

const door = {
  /**
   * @param {import("./python.js").Site} where
   * @param {(news: News) => void} listener Start-up reports its progress under the number 0.
   * @returns {Promise<Outcome>} The reply names a lock that is held for as long as this worker lives.
   */
  async start(where, listener) {
    [site, tell] = [where, listener];
    try {
      const lock = holdLock();
      pyodide = await startPython(
        site,
        (progress) => tell({ number: 0, progress }),
        () => tell({ downloaded: true }),
      );
      runner = pyodide.pyimport("wordquilt.worker").Runner(TEXT_LIMIT);
      return { reply: await lock };
    } catch (error) {
      return { error: failureOf(error) };
    }
  },

  /**
   * @param {number} number
   * @param {Request} request
   * @param {NamedBlob[]} files
   * @returns {Promise<Outcome>}
   */
  async run(number, request, files) {
    wanted.add(number);
    try {
      const isReading = request.op === "load" && ("text" in request || !files.every(isPack));
      if (isReading) await needReaders();
      let outcome = await runInSlices(number, request, files);
      for (const tried = new Set(); outcome.lacks; ) {
        const need = needsOf(outcome.lacks).find((one) => !tried.has(one));
        if (!need) throw new Error(`this build lacks the Python module ${outcome.lacks}`);
        tried.add(need);
        await need();
        outcome = await runInSlices(number, request, files);
      }
      return outcome.data ? transfer({ reply: { data: outcome.data } }, [outcome.data.buffer]) : outcome;
    } catch (error) {
      return { error: failureOf(error), isFatal: !isPythonAlive() };
    } finally {
      wanted.delete(number);
    }
  },

  /** @param {number} number */
  cancel(number) {
    wanted.delete(number);
  },
};

/** @typedef {typeof door} Door */
expose(door);

/**
 * @param {number} number
 * @param {Request} request
 * @param {NamedBlob[]} files
 */
async function runInSlices(number, request, files) {
  runner.begin(number, JSON.stringify(request), await Promise.all(files.map(readFile)));
  try {
    while (wanted.has(number)) {
      const outcome = JSON.parse(runner.advance(number));
      if (outcome.data) return { data: takeData() };
      if (!outcome.progress) return outcome;
      tell({ number, progress: outcome.progress });
      await readMessages();
    }
    return { error: { message: "Cancelled." } };
  } finally {
    runner.drop(number);
  }
}

/** @param {NamedBlob} file */
async function readFile({ name, data }) {
  const bytes = await data.arrayBuffer().catch(() => {
    throw new Problem({ message: `${name} could not be opened: it may have been moved. Add it again.` });
  });
  return [name, bytes];
}

/** @returns {Uint8Array} */
function takeData() {
  const bytes = runner.take_data();
  try {
    return bytes.toJs();
  } finally {
    bytes.destroy();
  }
}

/** @param {NamedBlob} file */
function isPack({ name }) {
  return name.toLowerCase().endsWith(".quilt");
}

/** After a fatal error, such as running out of memory in C, every use of Pyodide throws. */
function isPythonAlive() {
  try {
    return Boolean(pyodide.pyimport("sys"));
  } catch {
    return false;
  }
}

/** Let waiting messages in. A timer would do, but nested timers wait 4 ms each. */
function readMessages() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * No event tells a page that its worker was killed, but the worker's locks are released.
 * @returns {Promise<string | null>} Null where the browser gives no locks.
 */
function holdLock() {
  const name = `wordquilt-worker-${Math.random()}`;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(() => resolve(null));
  });
}

/**
 * Do something the first time it is asked for, and again only if it failed.
 * @param {() => Promise<void>} work
 */
function once(work) {
  /** @type {Promise<void> | undefined} */
  let doing;
  return () => {
    doing ??= work().catch((error) => {
      doing = undefined;
      throw error;
    });
    return doing;
  };
}
