/** A dropped folder as a zip, so that Python's rules for drafts and hidden files hold for it too. */
import { zipSync } from "fflate";
import { checkSize } from "../../runtime/limits.js";

/** @import { NamedBlob } from "../../runtime/types.js" */

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<NamedBlob>}
 */
export async function zipFolder(folder) {
  const files = await filesUnder(folder, "");
  checkSize(files);
  const contents = await Promise.all(
    files.map(async ({ name, data }) => [name, new Uint8Array(await data.arrayBuffer())]),
  );
  return {
    name: `${folder.name}.zip`,
    data: new Blob([zipSync(Object.fromEntries(contents), { level: 0 })]),
  };
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {string} prefix
 * @returns {Promise<NamedBlob[]>}
 */
async function filesUnder(folder, prefix) {
  const reader = folder.createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} A reader gives them a hundred at a time. */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files;
    for (const entry of entries) {
      const name = prefix + entry.name;
      if (entry.name.startsWith(".")) {
        // It may be huge, as .git is. Its name is enough for the report.
        files.push({ name, data: new Blob() });
      } else if (entry.isDirectory) {
        files.push(...(await filesUnder(/** @type {FileSystemDirectoryEntry} */ (entry), `${name}/`)));
      } else {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        files.push({ name, data: await new Promise((resolve, reject) => file.file(resolve, reject)) });
      }
    }
  }
}
