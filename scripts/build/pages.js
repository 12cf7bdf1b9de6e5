/** Bundles the JavaScript and CSS under web/, and fills in the pages. */
import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import * as esbuild from "esbuild";
import { Failure, root } from "../system.js";

/** @import { Output } from "./output.js" */
/** @typedef {Record<string, unknown>} Data What `import x from "site:NAME"` gives, by NAME. */

/** Where esbuild believes it writes. Nothing is written there. */
const outdir = join(root, "dist");

/**
 * Bundle one entry point into the site.
 * @param {Output} output
 * @param {string} entry Its path in the project.
 * @param {Data} data
 * @param {esbuild.BuildOptions} [options] Such as `entryNames: "embed"` for a name with no hash.
 * @returns {Promise<{path: string, size: number, imports: string[]}>} The entry, and the chunks it needs at once.
 */
export async function bundle(output, entry, data, options = {}) {
  const { outputFiles = [], metafile } = await esbuild
    .build({
      absWorkingDir: root,
      entryPoints: [entry],
      outdir,
      entryNames: "assets/[name]-[hash]",
      chunkNames: "assets/[name]-[hash]",
      assetNames: "assets/[name]-[hash]",
      loader: { ".woff2": "file", ".svg": "file" },
      bundle: true,
      splitting: true,
      format: "esm",
      target: ["es2022", "chrome111", "firefox115", "safari16.4"],
      minify: true,
      charset: "utf8",
      legalComments: "none",
      plugins: [siteData(data), oneFirstChunk(entry)],
      ...options,
      write: false,
      metafile: true,
    })
    .catch(() => {
      throw new Failure(`${entry} could not be bundled.`);
    });
  /** @param {string} path */
  const inSite = (path) => relative(outdir, join(root, path)).replaceAll(sep, "/");
  for (const file of outputFiles) output.add(inSite(relative(root, file.path)), file.contents);
  for (const input of Object.keys(metafile.inputs)) output.bundled.add(input);
  const [path, made] = Object.entries(metafile.outputs).filter(
    ([, { entryPoint }]) => entryPoint === entry,
  )[0];
  const imports = made.imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => inSite(path));
  return { path: inSite(path), size: made.bytes, imports };
}

/**
 * A page of web/ with each `{{name}}` replaced.
 * @param {string} template Its path in the project.
 * @param {Record<string, string>} values
 */
export function fillPage(template, values) {
  return readFileSync(join(root, template), "utf8").replace(/{{(\w+)}}/g, (_, name) => values[name]);
}

/**
 * Add the picture that link previews show. Most who fetch it take only an absolute address.
 * @param {Output} output
 * @returns {{preview: string}} For the page.
 */
export function addPreview(output) {
  output.add("preview.png", readFileSync(join(root, "web/icons/preview.png")));
  const home = process.env.WORDQUILT_URL || pagesAddress(process.env.GITHUB_REPOSITORY);
  if (!home) return { preview: "preview.png" };
  if (!/^https?:\/\//.test(home) || !URL.canParse(home))
    throw new Failure(`WORDQUILT_URL is "${home}". Give the site’s whole address, from https:// on.`);
  return { preview: new URL("preview.png", home.replace(/\/?$/, "/")).href };
}

/**
 * "Ann/quilt" -> "https://ann.github.io/quilt", and "Ann/ann.github.io" -> "https://ann.github.io".
 * @param {string | undefined} repository
 */
function pagesAddress(repository) {
  if (!repository) return undefined;
  const [owner, name] = repository.split("/");
  const host = `${owner.toLowerCase()}.github.io`;
  return name.toLowerCase() === host ? `https://${host}` : `https://${host}/${name}`;
}

/**
 * @param {Data} data
 * @returns {esbuild.Plugin}
 */
function siteData(data) {
  return {
    name: "site-data",
    setup(build) {
      build.onResolve({ filter: /^site:/ }, ({ path }) => ({ path: path.slice(5), namespace: "site" }));
      build.onLoad({ filter: /./, namespace: "site" }, ({ path }) => ({
        contents: `export default ${JSON.stringify(data[path])}`,
      }));
    },
  };
}

/**
 * esbuild makes a chunk for each set of lazy modules that share some code: a dozen small downloads before
 * the first paint. If every lazy module imports the entry, all that the entry needs is one chunk.
 * @param {string} entry
 * @returns {esbuild.Plugin}
 */
function oneFirstChunk(entry) {
  return {
    name: "one-first-chunk",
    setup(build) {
      if (!build.initialOptions.splitting) return;
      const lazy = new Set();
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind === "dynamic-import") lazy.add(join(resolveDir, path));
        return undefined;
      });
      build.onLoad({ filter: /\.js$/ }, ({ path }) => {
        if (!lazy.has(path)) return undefined;
        return { contents: `import ${JSON.stringify(join(root, entry))};${readFileSync(path, "utf8")}` };
      });
    },
  };
}
