/** One's own text as it will be published. The preview and the samples are read back from the very pack. */
import { newOwnId } from "../corpus-id.js";
import { drafts, engine } from "../library.js";

/** @import { Watch } from "../../runtime/types.js" */
/** @typedef {{name: string, title: string, labels: string[]}} PublicDocument */

/**
 * @typedef {object} Publication
 * @property {string} id The pack, loaded as a corpus of its own.
 * @property {Uint8Array<ArrayBuffer>} pack
 * @property {string} title
 * @property {PublicDocument[]} documents
 * @property {number} total How many sentences it holds.
 * @property {string[]} sentences The first of them.
 */

const FIRST_SENTENCES = 5;

/**
 * @param {string} corpus
 * @param {Watch} watch
 * @returns {Promise<Publication>}
 */
export async function publicationOf(corpus, watch) {
  const { data: pack } = await engine.ask({ op: "pack", corpus }, watch);
  const id = newOwnId();
  drafts.set(id, { files: [{ name: "text.quilt", data: new Blob([pack]) }] });
  try {
    const { title } = await engine.open(id, watch);
    const { documents, total, sentences } = await engine.ask(
      { op: "read", corpus: id, limit: FIRST_SENTENCES },
      watch,
    );
    return {
      id,
      pack,
      documents,
      total,
      sentences,
      title: documents.length > 1 || title === documents[0].name ? "My writing" : title,
    };
  } catch (error) {
    withdraw({ id });
    throw error;
  }
}

/**
 * Free its memory.
 * @param {Pick<Publication, "id">} publication
 */
export function withdraw({ id }) {
  drafts.delete(id);
  engine.forget(id);
}
