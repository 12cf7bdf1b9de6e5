/** Browsers share no decoder that is better than gzip, so the largest files come with their own. */
import { XzReadableStream } from "xz-decompress";

/**
 * A response with the same file in it, which can be read while the compressed one still arrives.
 * @param {Response} compressed
 * @param {string} path The file's own.
 */
export function unpacked(compressed, path) {
  const type = path.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const body = new XzReadableStream(/** @type {ReadableStream} */ (compressed.body));
  return new Response(body, { headers: { "Content-Type": type } });
}
