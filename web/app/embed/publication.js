/**
 * One's own text as it will be published. It is read afresh from its files, whatever release saved it,
 * and the preview and the samples are read back from the very pack.
 */
import { partsOf } from "../../runtime/blend.js";
import { isOwn, newOwnId } from "../corpus-id.js";
import { drafts, engine, originalOf } from "../library.js";

/** @import { FullSummary, Watch } from "../../runtime/types.js" */

/**
 * @typedef {object} PublicDocument
 * @property {number} number From 1.
 * @property {string} key Its text and its place there, which are the same in any blend.
 * @property {string} name
 * @property {string} title
 * @property {string[]} labels
 * @property {number} words
 * @property {string} opening
 * @property {string} [doubt] Why it deserves a look.
 */

/**
 * @typedef {object} Manuscript All that may be published, from which documents can be left out.
 * @property {string} corpus
 * @property {string[]} ids What was loaded for it.
 * @property {PublicDocument[]} documents The doubtful ones first.
 * @property {string[]} warnings
 */

/**
 * @typedef {object} Publication
 * @property {string} id The pack, loaded as a corpus of its own.
 * @property {Uint8Array<ArrayBuffer>} pack
 * @property {string} title
 * @property {number} total How many sentences it holds.
 * @property {string[]} sentences The first of them.
 */

const FIRST_SENTENCES = 5;

/**
 * @param {string} corpus
 * @param {Watch} watch
 * @returns {Promise<Manuscript>}
 */
export async function manuscriptOf(corpus, watch) {
  const given = partsOf(corpus);
  const parts = given.map((part) => (isOwn(part) ? newOwnId() : part));
  const fresh = parts.join(",");
  const ids = [...new Set([...parts.filter(isOwn), fresh])];
  try {
    /** @type {Pick<PublicDocument, "key" | "doubt">[]} */
    const marks = [];
    const warnings = [];
    for (const [i, part] of parts.entries()) {
      if (isOwn(part)) {
        const { files, options } = await originalOf(given[i]);
        // The title that it was saved under is private, and would go into the pack.
        drafts.set(part, { files, options: { ...options, title: null } });
      }
      const { report } = /** @type {FullSummary} */ (await engine.open(part, watch));
      const reasons = new Map(Object.entries(report.doubts));
      for (const [place, { name }] of (await documentsOf(part, watch)).entries())
        marks.push({ key: `${given[i]} ${place}`, doubt: reasons.get(name) });
      warnings.push(...report.warnings);
    }
    const documents = (await documentsOf(fresh, watch))
      .map((one, i) => ({ ...one, ...marks[i], number: i + 1 }))
      .sort((a, b) => Number(Boolean(b.doubt)) - Number(Boolean(a.doubt)));
    return { corpus: fresh, ids, documents, warnings };
  } catch (error) {
    withdraw(...ids);
    throw error;
  }
}

/**
 * @param {Manuscript} manuscript
 * @param {Set<number>} leftOut The numbers of documents.
 * @param {Watch} watch
 * @returns {Promise<Publication>}
 */
export async function publicationOf({ corpus }, leftOut, watch) {
  const { data: pack } = await engine.ask({ op: "pack", corpus, leave_out: [...leftOut] }, watch);
  const id = newOwnId();
  drafts.set(id, { files: [{ name: "text.quilt", data: new Blob([pack]) }] });
  try {
    const { title } = await engine.open(id, watch);
    const { documents, total, sentences } = await engine.ask(
      { op: "read", corpus: id, limit: FIRST_SENTENCES },
      watch,
    );
    const isNamed = documents.length === 1 && title !== documents[0].name;
    return { id, pack, total, sentences, title: isNamed ? title : "My writing" };
  } catch (error) {
    withdraw(id);
    throw error;
  }
}

/**
 * Free their memory.
 * @param {string[]} ids
 */
export function withdraw(...ids) {
  for (const id of ids) {
    drafts.delete(id);
    engine.forget(id);
  }
}

/**
 * @param {string} corpus
 * @param {Watch} watch
 * @returns {Promise<PublicDocument[]>}
 */
async function documentsOf(corpus, watch) {
  return (await engine.ask({ op: "read", corpus, limit: 0 }, watch)).documents;
}
