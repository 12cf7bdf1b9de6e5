/** `embed.js`, `embed.html` and what they load; and the kit from which the Embed view makes a folder. */
import { posix } from "node:path";
import * as esbuild from "esbuild";
import { stateOf } from "../../web/runtime/address.js";
import { blendDefaults, partsOf } from "../../web/runtime/blend.js";
import { cardOf, FIRST_SAMPLES } from "../../web/widget/card.js";
import { root } from "../system.js";
import { sources } from "./cache.js";
import { notices } from "./notices.js";
import { bundle, fillPage } from "./pages.js";
import { folderFiles, verseFiles } from "./runtime.js";

/** @import { Asset, Bundled, Generated, Runtime } from "../../web/runtime/types.js" */
/** @import { Output } from "./output.js" */

/** The site's token -> the `--wq-` property that overrides it in a widget. */
const PROPERTIES = {
  card: "background",
  ink: "text",
  soft: "muted",
  rule: "border",
  accent: "accent",
  "on-accent": "accent-text",
  book: "font",
  plain: "ui-font",
  radius: "radius",
  ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((i) => [`patch-${i}`, `patch-${i + 1}`])),
};

/**
 * Call it before the app is bundled, so that the kit's notices are those of the widget alone.
 * @param {Output} output
 * @param {{runtime: Runtime, shelf: Bundled[], declarations: object}} data
 * @param {Record<string, Uint8Array>} wheels
 * @returns {Promise<import("./pages.js").Data>} More data modules, for the app.
 */
export async function addWidget(output, { runtime, shelf, declarations }, wheels) {
  const style = await widgetStyle();
  /**
   * @param {string} name
   * @param {esbuild.BuildOptions} [options]
   */
  const single = (name, options) =>
    bundle(
      output,
      `web/widget/${name}.js`,
      { declarations, "widget-style": style },
      { splitting: false, ...options },
    );
  // Only Lit's templates, without its elements: see web/widget/drawn.js.
  const main = await single("main", { entryNames: "embed", alias: { lit: "lit-html" } });
  const frame = await single("frame", { entryNames: "embed/frame" });
  const writer = await single("writer");
  const release = output.add("embed/release.json", JSON.stringify({ script: writer.path, runtime }));
  for (const entry of shelf) addCards(output, entry, shelf);

  const kit = kitOf(output, runtime, writer, [main, frame, release], notices(output.bundled, wheels, []));
  return { "widget-style": style, kit, "verse-kit": byPath(verseFiles(runtime)) };
}

/**
 * The iframe's page, and the example post.
 * @param {Output} output
 * @param {Bundled[]} shelf
 * @param {string} icon
 */
export async function addWidgetPages(output, shelf, icon) {
  const client = await bundle(output, "web/runtime/offline/client.js", {}, { splitting: false });
  const corpus = shelf[0].id;
  const frame = { offline: client.path, text: `data-corpus="${corpus}"` };
  output.add("embed.html", fillPage("web/widget/embed.html", frame));
  output.add("example.html", fillPage("web/widget/example.html", { corpus, icon }));
}

/**
 * A text's card, and one for each ready pair that begins with it.
 * @param {Output} output
 * @param {Bundled} entry
 * @param {Bundled[]} shelf
 */
function addCards(output, { id, title, language, pack, lean, samples, pairs = [] }, shelf) {
  /** @param {Asset} asset */
  const fromCard = ({ path, size }) => ({ path: posix.relative("embed/texts", path), size });
  /**
   * @param {{id: string, samples: Asset}} corpus
   * @param {Parameters<typeof cardOf>[0]} about
   */
  const add = ({ id, samples }, about) => {
    /** @type {Generated[]} */
    const replies = JSON.parse(new TextDecoder().decode(output.files.get(samples.path)));
    const first = replies.slice(0, FIRST_SAMPLES);
    const card = cardOf({ ...about, more: fromCard(samples).path }, first, stateOf(blendDefaults(id)));
    output.add(`embed/texts/${id}.json`, JSON.stringify(card));
  };
  const packs = { pack: fromCard(pack), lean: lean && fromCard(lean) };
  add({ id, samples }, { title, language, ...packs, pairs: pairs.map((pair) => pair.id) });
  for (const pair of pairs) {
    const other = shelf.find((entry) => entry.id === partsOf(pair.id)[1]);
    add(pair, { language: other?.language === language ? language : undefined });
  }
}

/**
 * Name in a published folder -> a hashed file of the site, so that a folder is never a mix of releases.
 * @param {Output} output
 * @param {Runtime} runtime
 * @param {Asset} writer
 * @param {Asset[]} scripts Those with no hash in their names.
 * @param {string} licences
 * @returns {Record<string, Asset>}
 */
function kitOf(output, runtime, writer, scripts, licences) {
  const written = {
    ...Object.fromEntries(scripts.map(({ path }) => [path, output.files.get(path) ?? ""])),
    "embed.html": fillPage("web/widget/embed.html", {
      offline: "",
      text: 'data-src="text.quilt" data-samples="samples.json"',
    }),
    "index.html": sources("web/widget/folder.html")[0],
    "notices.txt": licences,
  };
  return Object.fromEntries([
    ...Object.entries(byPath([writer, ...folderFiles(runtime)])),
    ...Object.entries(written).map(([name, contents]) => [
      name,
      output.addHashed("assets/kit-[hash].txt", contents),
    ]),
  ]);
}

/** @param {Asset[]} assets */
function byPath(assets) {
  return Object.fromEntries(assets.map(({ path, size }) => [path, { path, size }]));
}

/** The site's colours follow the system. The widget's follow the page it is in, so they go by a class. */
async function widgetStyle() {
  const palettes = [...String(sources("web/components/tokens.css")[0]).matchAll(/:host\s*{([^}]*)}/g)];
  const [light, dark] = palettes.map(([, tokens]) =>
    tokens.replace(/--([\w-]+):([^;]*);/g, (whole, token, value) => {
      const property = PROPERTIES[/** @type {keyof typeof PROPERTIES} */ (token)];
      return property ? `--${token}: var(--wq-${property},${value});` : whole;
    }),
  );
  const { outputFiles } = await esbuild.build({
    stdin: {
      contents: `@import "./web/widget/widget.css"; .quilt{${light}} .dark{${dark}}`,
      loader: "css",
      resolveDir: root,
    },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}
