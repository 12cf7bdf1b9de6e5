/** Putting things on the clipboard. Each resolves to false where the browser refuses. */

/** @param {string} text */
export function copyText(text) {
  return copied(() => navigator.clipboard.writeText(text));
}

/** @param {Blob} picture */
export function copyPicture(picture) {
  return copied(() => navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]));
}

/** @param {() => Promise<void>} copy */
async function copied(copy) {
  try {
    await copy();
    return true;
  } catch {
    return false;
  }
}
