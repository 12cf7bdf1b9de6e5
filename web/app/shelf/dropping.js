/** Files dropped anywhere on the page open "Use your own text". */
import { visit } from "../navigation.js";

/** @type {(File | FileSystemDirectoryEntry)[]} Dropped, and waiting for that view to take them. */
export const dropped = [];

export function acceptDrops() {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  /** @param {boolean} isOver */
  const mark = (isOver) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget || mark(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(false);
    // The items can be read only while the event lasts.
    for (const item of event.dataTransfer?.items ?? []) {
      const entry = item.webkitGetAsEntry();
      const found = entry?.isDirectory ? /** @type {FileSystemDirectoryEntry} */ (entry) : item.getAsFile();
      if (found) dropped.push(found);
    }
    visit({ view: "add" });
    dispatchEvent(new Event("wq-dropped"));
  });
}
