/** The web app manifest, and the service worker with the list of all that it keeps. */
import { sha256 } from "../system.js";
import { sources } from "./cache.js";
import { bundle } from "./pages.js";

/** @import { Output } from "./output.js" */

/** Only crawlers fetch the preview, and only a first visit a lean pack. */
const NEVER_KEPT = /^(sw\.js$|preview\.png$|packs\/lean\/)/;

/**
 * @param {Output} output
 * @returns {{touchIcon: string}} For the page.
 */
export function addManifest(output) {
  /** @param {string} name */
  const icon = (name) =>
    output.addHashed(`assets/${name}-[hash].png`, sources(`web/icons/${name}.png`)[0]).path;
  const square = icon("square-512");
  // With no id, each deployment is known by its own start address.
  const manifest = {
    name: "Wordquilt",
    description: "Writes new sentences from any text, and shows what each was sewn from.",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#faf6ee",
    theme_color: "#faf6ee",
    icons: [
      { src: icon("rounded-192"), sizes: "192x192", type: "image/png" },
      { src: icon("rounded-512"), sizes: "512x512", type: "image/png" },
      { src: square, sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
  output.add("manifest.webmanifest", JSON.stringify(manifest));
  return { touchIcon: square };
}

/**
 * Call it when all other files are in. A change to any of them changes `sw.js`, which is how browsers learn of it.
 * @param {Output} output
 * @param {() => void} addNotices They name the worker's own packages, and the worker lists them.
 */
export async function addServiceWorker(output, addNotices) {
  /** @param {Record<string, string>} offline */
  const build = (offline) =>
    bundle(
      output,
      "web/runtime/offline/service-worker.js",
      { offline },
      { entryNames: "sw", splitting: false, format: "iife" },
    );
  await build({});
  addNotices();
  const paths = [...output.files.keys()].filter((path) => !NEVER_KEPT.test(path)).sort();
  const listed = Object.fromEntries(
    paths.map((path) => [path, sha256(output.files.get(path) ?? "").slice(0, 16)]),
  );
  await build(listed);
  output.add("offline.json", JSON.stringify(listed));
}
