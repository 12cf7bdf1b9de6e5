/** Packs the corpora and makes their samples, with the same core that the browser runs. */
import { readFileSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { blendDefaults, partsOf, readyPairs } from "../../web/runtime/blend.js";
import { stock } from "../shelf/catalogue.js";
import { Failure, runPython } from "../system.js";
import { cached, coreFiles, filesIn, sources } from "./cache.js";

/** @import { Bundled } from "../../web/runtime/types.js" */

const PACKER = "scripts/shelf/pack.py";

/**
 * @param {import("./output.js").Output} output
 * @param {{added: string[], only?: string[]}} choice
 * @returns {Promise<Bundled[]>}
 */
export async function addShelf(output, { added, only }) {
  const listed = stock([]).map(({ credits }) => credits.id);
  const unknown = only?.find((id) => !listed.includes(id));
  if (unknown !== undefined)
    throw new Failure(`No corpus is called "${unknown}". Choose from ${listed.join(", ")}.`);
  const chosen = stock(added).filter(
    ({ credits }, i) => i >= listed.length || !only || only.includes(credits.id),
  );

  const core = Object.entries(coreFiles());
  const queue = chosen.entries();
  /** @type {Awaited<ReturnType<typeof prepare>>[]} */
  const prepared = [];
  const work = async () => {
    for (const [i, corpus] of queue) prepared[i] = await prepare(corpus, core);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));

  /** @type {import("../../web/runtime/types.js").Pair[]} */
  const pairs = [];
  for (const id of readyPairs(prepared.map(({ entry }) => entry))) {
    const packs = partsOf(id).map((part) => String(prepared.find(({ entry }) => entry.id === part)?.packed));
    const samples = await samplesOf(packs, blendDefaults(id), core, `${id} could not be mixed.`);
    pairs.push({ id, samples: output.addHashed(`packs/${partsOf(id).join("_")}-[hash].json`, samples) });
  }

  const taken = new Set();
  return prepared.map(({ entry, packed, samples }) => {
    let id = entry.id;
    for (let copy = 2; taken.has(id); copy++) id = `${entry.id}-${copy}`;
    taken.add(id);
    return {
      ...entry,
      id,
      pack: output.addHashed(`packs/${id}-[hash].bin`, readFileSync(join(packed, "pack.quilt"))),
      lean: output.addHashed(`packs/lean/${id}-[hash].bin`, readFileSync(join(packed, "lean.quilt"))),
      samples: output.addHashed(`packs/${id}-[hash].json`, samples),
      pairs: pairs.filter((pair) => partsOf(pair.id)[0] === id),
    };
  });
}

/**
 * @param {import("../shelf/catalogue.js").Stock} corpus
 * @param {[string, Uint8Array][]} core
 */
async function prepare({ credits, files, options }, core) {
  const order = JSON.stringify({ files, options, title: credits.title });
  const failure = `${credits.title ?? files[0].path} could not be put on the shelf.`;
  const packingCore = core.filter(([path]) => !/\/(analysis|worker)\b/.test(path));
  const tools = sources(PACKER, "requirements/core.txt");

  const inputs = [order, ...tools, ...packingCore.flat(), ...files.flatMap(({ path }) => contentsOf(path))];
  const packed = await cached("pack", inputs, async (folder) => {
    console.error(`Packing ${credits.title ?? credits.id}`);
    await writeFile(join(folder, "order.json"), order);
    await runPython([PACKER, "pack", folder], { failure });
  });

  /** @type {import("../../web/runtime/types.js").Summary & {author: string}} */
  const about = JSON.parse(readFileSync(join(packed, "about.json"), "utf8"));
  const { title, author, words, tokens, tagged, report } = about;
  if (!credits.title)
    for (const { reason, name } of report.skipped) console.error(`Skipped ${name}: ${reason}`);
  // The file name of a chat is often a person's.
  const id = report.found.some((fact) => fact.startsWith("Speakers")) ? "chat" : credits.id;
  return {
    entry: { title: about.documents > 1 ? id : title, author, words, tokens, tagged, ...credits, id },
    packed,
    samples: await samplesOf([packed], {}, core, failure),
  };
}

/**
 * @param {string[]} packed The folder of each text's pack.
 * @param {object} request Options of `generate`.
 * @param {[string, Uint8Array][]} core
 * @param {string} failure
 */
async function samplesOf(packed, request, core, failure) {
  const json = JSON.stringify(request);
  const sampled = await cached("samples", [json, ...packed, ...core.flat()], async (folder) => {
    await writeFile(join(folder, "request.json"), json);
    const packs = packed.map((one) => join(one, "pack.quilt"));
    await runPython([PACKER, "samples", folder, ...packs], { failure });
  });
  return readFileSync(join(sampled, "samples.json"));
}

/**
 * @param {string} path A file or a folder.
 * @returns {(string | Uint8Array)[]}
 */
function contentsOf(path) {
  if (!statSync(path).isDirectory()) return [readFileSync(path)];
  return filesIn(path).flatMap((name) => {
    const { size, mtimeMs } = statSync(join(path, name));
    return `${name} ${size} ${mtimeMs}`;
  });
}
