import { Problem } from "./problem.js";

/** The most text that the browser reads into one corpus, in bytes after unzipping. */
export const TEXT_LIMIT = 50_000_000;

/** The largest zip that the browser holds in memory. Its pictures and videos count only toward this. */
export const ZIP_LIMIT = 1_000_000_000;

/**
 * Refuse at once, before Python starts or a byte is read, what is too large even as it stands.
 * @param {import("./types.js").NamedBlob[]} files
 */
export function checkSize(files) {
  const zips = files.filter(({ name }) => /\.(zip|epub|docx)$/i.test(name));
  const others = files.filter((file) => !zips.includes(file));
  checkAgainst(TEXT_LIMIT, others);
  checkAgainst(ZIP_LIMIT, zips);
}

/**
 * @param {number} limit
 * @param {import("./types.js").NamedBlob[]} files
 */
export function checkAgainst(limit, files) {
  // A pack holds an index beside its text.
  const size = files.reduce((sum, { name, data }) => sum + data.size / (/\.quilt$/i.test(name) ? 3 : 1), 0);
  if (size <= limit) return;
  const subject = files.length === 1 ? `${files[0].name} is` : `These ${files.length} files are`;
  throw new Problem({
    message: `${subject} over the ${limit / 1e6} MB that a browser can read. Use a part, or the wordquilt command.`,
  });
}
