/** The notes for the teacher as a page of the site, so that docs/teaching.md is their only source. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runPython } from "../system.js";
import { cached, sources } from "./cache.js";
import { fillPage } from "./pages.js";

const NOTES = "docs/teaching.md";
const RENDERER = "scripts/build/markdown_to_html.py";

/**
 * @param {import("./output.js").Output} output
 * @param {{icon: string, style: string}} page
 */
export async function addTeachingPage(output, { icon, style }) {
  const folder = await cached("teaching", sources(NOTES, RENDERER), (draft) =>
    runPython([RENDERER, NOTES, join(draft, "notes.html")]),
  );
  const notes = readFileSync(join(folder, "notes.html"), "utf8");
  output.add("teaching.html", fillPage("web/teaching.html", { icon, style, notes }));
}
