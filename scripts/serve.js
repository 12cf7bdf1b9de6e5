/** Serves a built site on loopback. */
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { Failure } from "./system.js";

const USUAL_PORT = 8000;

/**
 * @param {string} folder
 * @param {string | undefined} port Without one: the usual port, or any that is free.
 * @returns {Promise<string>} The site's address.
 */
export async function serve(folder, port) {
  const server = createServer(
    sirv(folder, {
      dev: true,
      etag: true,
      // As on GitHub Pages, so that a page on another port can embed the widget.
      setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
    }),
  );
  /** @param {number} number */
  const listen = async (number) => once(server.listen(number, "127.0.0.1"), "listening");
  await listen(port ? Number(port) : USUAL_PORT).catch((error) => {
    if (!port) return listen(0);
    throw new Failure(`Port ${port} cannot be used (${error.code}). Set PORT to another number.`);
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://127.0.0.1:${address.port}/`;
}
