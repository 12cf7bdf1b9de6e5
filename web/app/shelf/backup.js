/** Saved texts and sentences as one zip: the original files, and `wordquilt.json` to describe them. */
import runtime from "site:runtime";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { stateOf } from "../../runtime/address.js";
import { Problem } from "../../runtime/problem.js";
import { isOwn } from "../corpus-id.js";
import { filesOf, packOf, saved, saveFavourite, savePack, saveText, VERSION } from "../store.js";

/** @import { Favourite, SavedText } from "../store.js" */

const INDEX = "wordquilt.json";
const MOST_BYTES = 1e9;

/**
 * @param {SavedText[]} texts
 * @param {Favourite[]} favourites
 */
export async function exportSaved(texts, favourites) {
  /** @type {Record<string, Uint8Array>} */
  const members = {};
  const described = [];
  for (const text of texts) {
    const files = ((await filesOf(text.id)) ?? []).map(({ name, bytes }, i) => {
      const path = `${text.id}/${i + 1}/${name.replace(/[\\/]/g, "_")}`;
      members[path] = new Uint8Array(bytes);
      return { name, path };
    });
    // This release may read the files otherwise than the one that made the pack, so that goes along.
    const pack = await packOf(text.id);
    const path = pack && pack.core !== runtime.core.path ? `${text.id}/saved.quilt` : undefined;
    if (pack && path) members[path] = pack.bytes;
    described.push({ ...text, files, pack: path });
  }
  members[INDEX] = strToU8(JSON.stringify({ version: VERSION, texts: described, favourites }, null, 2));
  // Not compressed, which would hold the page up for seconds on a long text.
  return zipSync(members, { level: 0 });
}

/**
 * Add what a zip holds and this browser lacks. Nothing is replaced, and a damaged zip adds nothing.
 * @param {File} file
 */
export async function importSaved(file) {
  const { texts, favourites } = parsed(file.name, new Uint8Array(await file.arrayBuffer()));
  const newTexts = texts.filter(({ text }) => !saved.texts.some(({ id }) => id === text.id));
  const newFavourites = favourites.filter((one) => !saved.favourites.some(({ id }) => id === one.id));
  for (const { text, files, pack } of newTexts) {
    await saveText(text, files);
    // Where storage is full or blocked, `saveText` has said so.
    if (pack) await savePack(text.id, "imported", pack).catch(() => {});
  }
  for (const favourite of newFavourites) await saveFavourite(favourite);
  return { texts: newTexts.length, favourites: newFavourites.length };
}

/**
 * @param {string} name
 * @param {Uint8Array} zip
 */
function parsed(name, zip) {
  try {
    let size = 0;
    /** @param {{originalSize: number}} member */
    const filter = ({ originalSize }) => {
      size += originalSize;
      if (size > MOST_BYTES)
        throw new Problem({ message: `${name} unzips to over 1 GB, which is too much to import.` });
      return true;
    };
    const members = unzipSync(zip, { filter });
    /** @type {{version: number, texts: any[], favourites: any[]}} */
    const index = JSON.parse(strFromU8(members[INDEX]));
    if (index.version > VERSION) {
      throw new Problem({ message: `${name} is from a later Wordquilt. Reload this page, and try again.` });
    }
    return {
      texts: index.texts.map((text) => textIn(text, members)),
      favourites: index.favourites.map(favouriteIn),
    };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem({
      message: `${name} is not a whole Wordquilt export. To add a text, choose “Use your own text”.`,
    });
  }
}

/**
 * @param {any} record
 * @param {Record<string, Uint8Array>} members
 */
function textIn({ id, title, added, options, words, tokens, tagged, files, pack }, members) {
  return {
    pack: pack ? members[pack].slice() : undefined,
    text: {
      id: checkedId(id),
      title: String(title),
      added: Number(added) || 0,
      options: { ...options },
      words: Number(words) || 0,
      tokens: String(tokens),
      tagged: Boolean(tagged),
    },
    files: /** @type {any[]} */ (files).map(({ name, path }) => ({
      name: String(name),
      bytes: members[path].slice().buffer,
    })),
  };
}

/** @param {any} record */
function favouriteIn({ id, text, from, added, state }) {
  return {
    id: checkedId(id),
    text: String(text),
    from: String(from),
    added: Number(added) || 0,
    state: { ...stateOf(state) },
  };
}

/** @param {string} id */
function checkedId(id) {
  if (!isOwn(id) || !/^\w{1,40}$/.test(id)) throw new TypeError("not a local id");
  return id;
}
