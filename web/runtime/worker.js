/** The worker: it owns Python, and runs numbered requests in slices so that any can be cancelled. */
import { expose, transfer } from "comlink";
import { TEXT_LIMIT } from "./limits.js";
import { Parts } from "./parts.js";
import { failureOf, Problem } from "./problem.js";
import { startPython } from "./python.js";

/** @import { Failure, NamedBlob, Progress, Request } from "./types.js" */
/** @typedef {{reply: any} | {error: Failure, isFatal?: boolean}} Outcome */
/** @typedef {{number: number, progress: Progress} | {downloaded: true, isFast: boolean} | {used: string[]}} News */

/** @type {(news: News) => void} */
let tell;
/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} A `wordquilt.worker.Runner`. */
let runner;
/** @type {Parts} */
let parts;
/** @type {Set<number>} The requests that are neither finished nor cancelled. */
const wanted = new Set();

const door = {
  /**
   * @param {import("./python-files.js").Site} site
   * @param {(news: News) => void} listener Start-up reports its progress under the number 0.
   * @returns {Promise<Outcome>} The reply names a lock that is held for as long as this worker lives.
   */
  async start(site, listener) {
    tell = listener;
    try {
      const lock = holdLock();
      pyodide = await startPython(
        site,
        (progress) => tell({ number: 0, progress }),
        (isFast) => tell({ downloaded: true, isFast }),
      );
      runner = pyodide.pyimport("wordquilt.worker").Runner(TEXT_LIMIT);
      parts = new Parts(pyodide, site);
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
      const outcome = await runInSlices(number, request, files);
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
  /** @param {Progress} progress */
  const report = (progress) => tell({ number, progress });
  runner.begin(number, JSON.stringify(request), await Promise.all(files.map(readFile)));
  try {
    while (wanted.has(number)) {
      const outcome = JSON.parse(runner.advance(number));
      if (outcome.data) return { data: takeData() };
      if (outcome.need) tell({ used: await parts.bring(outcome.need, report) });
      else if (outcome.progress) report(outcome.progress);
      else return outcome;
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
