/** Fetching with true progress, and with failures that say what to do. */
import { Problem } from "./problem.js";

/** Whether the visitor has asked their browser to use less data. Then nothing large is fetched ahead of need. */
export function savesData() {
  return Boolean(/** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData);
}

/**
 * @param {string | URL} url
 * @param {string} what Its name in a message, such as "Python".
 * @param {RequestInit} [options]
 */
export async function request(url, what, options) {
  const response = await fetch(url, options).catch((error) => {
    throw options?.signal?.aborted ? error : unreachable(what);
  });
  if (response.ok) return response;
  const advice =
    response.status === 404 ? "The site may have been updated: reload the page." : "Try again soon.";
  const message = `Could not download ${what}: the server answered ${response.status}. ${advice}`;
  throw new Problem({ message, canRetry: true });
}

/**
 * Read a response to its end. The bytes are counted here, as Content-Length is the compressed size.
 * @param {Response} response
 * @param {string} what
 * @param {(bytes: number) => void} onBytes Called with the size of each chunk.
 */
export async function receive(response, what, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  const chunks = [];
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw unreachable(what);
    });
    if (done) return chunks;
    chunks.push(value);
    onBytes(value.length);
  }
}

/**
 * The whole of a file of the site.
 * @param {string} base
 * @param {import("./types.js").Asset} asset
 * @param {string} what
 * @param {(bytes: number) => void} onBytes
 * @param {RequestInit} [options]
 */
export async function download(base, asset, what, onBytes, options) {
  const chunks = await receive(await request(new URL(asset.path, base), what, options), what, onBytes);
  if (chunks.reduce((size, chunk) => size + chunk.length, 0) !== asset.size) throw damaged(what);
  const bytes = new Uint8Array(asset.size);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/**
 * Say that a file was needed, so that the site keeps it. The page's timeline holds the word until that code
 * is loaded, even in another bundle.
 * @param {string} url
 */
export function noteUse(url) {
  performance.mark(url);
}

/**
 * A counter for `receive`, shared by several files, that reports ten times a second at most.
 * @param {string} stage
 * @param {number} total
 * @param {(progress: import("./types.js").Progress) => void} report
 */
export function byteCounter(stage, total, report) {
  let done = 0;
  let reported = performance.now();
  report({ stage, done, total });
  /** @param {number} bytes */
  return (bytes) => {
    done += bytes;
    if (performance.now() - reported < 100) return;
    reported = performance.now();
    report({ stage, done, total });
  };
}

/** @param {string} what */
export function damaged(what) {
  return new Problem({ message: `The download of ${what} was cut off or damaged.`, canRetry: true });
}

/** @param {string} what */
function unreachable(what) {
  return new Problem({ message: `Could not download ${what}. Check your connection.`, canRetry: true });
}
