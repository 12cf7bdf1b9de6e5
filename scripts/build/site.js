/** `npm run build`: the whole static site. */
import { ON_DEMAND } from "../../web/runtime/offline/names.js";
import { pruneCache, sources } from "./cache.js";
import { notices } from "./notices.js";
import { addManifest, addServiceWorker } from "./offline.js";
import { MANIFEST, Output } from "./output.js";
import { addPreview, bundle, fillPage } from "./pages.js";
import { addRuntime } from "./runtime.js";
import { addShelf } from "./shelf.js";
import { addTeachingPage } from "./teaching.js";
import { addWidget, addWidgetPages } from "./widget.js";

/**
 * @param {object} options
 * @param {string} options.out
 * @param {string[]} options.added Files or folders to add to the shelf.
 * @param {string[]} [options.only] The catalogue's corpora to keep, by id.
 */
export async function buildSite({ out, added, only }) {
  const output = new Output();
  const [shelf, python] = await Promise.all([addShelf(output, { added, only }), addRuntime(output)]);

  // One file with no chunks, so that it also loads through a blob shim, and in a published folder.
  const { path, size } = await bundle(
    output,
    "web/runtime/worker.js",
    {},
    { splitting: false, external: ["node:*", "ws"] },
  );
  const runtime = { ...python.runtime, worker: { path, size } };
  const samples = JSON.parse(new TextDecoder().decode(output.files.get(shelf[0].samples.path))).slice(0, 8);
  const data = { runtime, shelf, samples, declarations: python.declarations };
  Object.assign(data, await addWidget(output, data, python.wheels));

  const app = await bundle(output, "web/app/main.js", data);
  const style = await bundle(output, "web/app/style.css", data);
  const page = {
    ...addManifest(output),
    ...addPreview(output),
    script: app.path,
    style: style.path,
    icon: output.addHashed("assets/icon-[hash].svg", sources("web/icon.svg")[0]).path,
    preloads: [...app.imports, runtime.worker.path]
      .map((chunk) => `<link rel="modulepreload" href="${chunk}">`)
      .join(""),
  };
  output.add("index.html", fillPage("web/index.html", page));
  await addWidgetPages(output, shelf, page.icon);
  await addTeachingPage(output, page);

  await addServiceWorker(output, () =>
    output.add("notices.txt", notices(output.bundled, python.wheels, shelf)),
  );
  // The rare parts, which are not kept with the rest of a release, are listed in `runtime` alone.
  const files = [...output.files.keys()].filter((path) => !path.startsWith(ON_DEMAND)).sort();
  output.add(MANIFEST, JSON.stringify({ runtime, shelf, files }));
  await output.write(out);
  await pruneCache();
  console.error(
    `Built the site in ${out}, with ${shelf.length} ${shelf.length === 1 ? "corpus" : "corpora"}`,
  );
}
