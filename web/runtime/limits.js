import { Problem } from "./problem.js";

/** The most text that the browser reads into one corpus, in bytes after unzipping. */
export const TEXT_LIMIT = 50_000_000;

/**
 * Refuse at once, before Python starts or a byte is read, what is too large even as it stands.
 * @param {import("./types.js").NamedBlob[]} files
 */
export function checkSize(files) {
  const size = files.reduce(
    (sum, { name, data }) => sum + (/\.quilt$/i.test(name) ? data.size / 3 : data.size),
    0,
  );
  if (size <= TEXT_LIMIT) return;
  const subject = files.length === 1 ? `${files[0].name} is` : `These ${files.length} files are`;
  const limit = `${TEXT_LIMIT / 1e6} MB`;
  throw new Problem({
    message: `${subject} over the ${limit} that a browser can read. Use a part, or the wordquilt command.`,
  });
}
