/** A dropped folder as a zip, so that Python's rules for drafts and hidden files hold for it too. */
import { zipSync } from "fflate";
import { checkAgainst, ZIP_LIMIT } from "../../runtime/limits.js";

/** @import { NamedBlob } from "../../runtime/types.js" */

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {Promise<NamedBlob>}
 */
export async function zipFolder(folder) {
  const files = await filesUnder(folder, "");
  checkAgainst(ZIP_LIMIT, files);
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
      // These may be huge or hold keys, and only their names matter. But a site's settings may be hidden too.
      const isPassedOver =
        /^(\.|node_modules$)/.test(entry.name) && !/^\.(obsidian|eleventy|gitignore)/.test(entry.name);
      if (
        isPassedOver ||
        (prefix.endsWith(".obsidian/") && !/^(publish|templates)\.json$/.test(entry.name))
      ) {
        files.push({ name, data: new Blob() });
      } else if (entry.isDirectory) {
        files.push(...(await filesUnder(/** @type {FileSystemDirectoryEntry} */ (entry), `${name}/`)));
      } else {
        /** @type {File} */
        const file = await new Promise((resolve, reject) =>
          /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
        );
        files.push({ name, data: /^(image|audio|video)\//.test(file.type) ? new Blob() : file });
      }
    }
  }
}
