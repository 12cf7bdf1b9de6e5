/** Handing things to the visitor: the clipboard, and files to save. */

/**
 * @param {string} text
 * @returns {Promise<boolean>} False where the browser refuses.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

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
