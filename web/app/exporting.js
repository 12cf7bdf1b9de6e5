/** Handing the visitor a file to save. */

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {string} [type]
 */
export function saveFile(name, contents, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
