/** Which corpora a build bundles, and the files that each is made from. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { cacheFolder, Failure, root } from "../system.js";

/** @typedef {{file: string, url?: string, sha256?: string}} Book Without a url, it is Project Gutenberg's. */
/** @typedef {Partial<import("../../web/runtime/types.js").Entry> & {id: string, kind: string}} Credits */
/** @typedef {{folder: string, files: string, naming?: keyof typeof NAMINGS}} Packaged */
/** @typedef {Credits & {package?: Packaged, books?: Book[], options?: object}} Listed */
/** @typedef {{credits: Credits, files: {path: string, name?: string}[], options?: object}} Stock */

export const booksFolder = process.env.WORDQUILT_BOOKS || join(cacheFolder, "books");

/** @type {Listed[]} */
export const catalogue = JSON.parse(readFileSync(new URL("catalogue.json", import.meta.url), "utf8"));

/** The names that passages show for the files of a data set, from the JSON twin that each file has. */
const NAMINGS = {
  /** @param {{chapter?: string, title: string}} twin */
  chapters: ({ chapter, title }) =>
    (Number(chapter) ? `Chapter ${chapter}: ${title}` : title).replace(/\.$/, ""),
  /** @param {{name: string, year: number}} twin */
  addresses: ({ name, year }) => `${name}, ${year}`,
};

/**
 * The catalogue's corpora whose files are here, other downloaded books, and the person's own.
 * @param {string[]} added Paths of files or folders.
 * @returns {Stock[]}
 */
export function stock(added) {
  const listed = catalogue.map(({ package: packaged, books = [], options, ...credits }) => {
    const files = packaged ? packagedFiles(packaged, credits.title) : books.map(({ file }) => bookFile(file));
    return { credits, files, options };
  });
  const present = listed.filter(({ files }) => files.every(({ path }) => existsSync(path)));
  return [...present, ...unlistedBooks(), ...added.map(ownCorpus)];
}

/**
 * @param {Packaged} packaged
 * @param {string | undefined} title
 */
function packagedFiles({ folder, files, naming }, title) {
  const top = join(root, "node_modules", folder);
  const names = readdirSync(top).filter((name) => new RegExp(files).test(name));
  return names.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => {
    const path = join(top, name);
    const twin = () => JSON.parse(readFileSync(path.replace(/\.txt$/, ".json"), "utf8"));
    return { path, name: naming ? NAMINGS[naming](twin()) : title };
  });
}

/** @param {string} file */
function bookFile(file) {
  return { path: join(booksFolder, file) };
}

/** @returns {Stock[]} */
function unlistedBooks() {
  const listed = catalogue.flatMap(({ books = [] }) => books.map(({ file }) => file));
  const files = existsSync(booksFolder) ? readdirSync(booksFolder).sort() : [];
  return files
    .filter((file) => /^pg\d+\.txt$/.test(file) && !listed.includes(file))
    .map((file) => ({
      credits: {
        id: basename(file, ".txt"),
        kind: "More books",
        language: languageCode(readFileSync(bookFile(file).path, "latin1").match(/^Language: *(\w+)/m)?.[1]),
        licence: "Project Gutenberg: see the book’s page",
        source: `https://www.gutenberg.org/ebooks/${file.replace(/\D/g, "")}`,
      },
      files: [bookFile(file)],
    }));
}

/**
 * "French" -> "fr".
 * @param {string | undefined} name
 */
function languageCode(name) {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  return letters.flatMap((a) => letters.map((b) => a + b)).find((code) => names.of(code) === name);
}

/**
 * @param {string} path
 * @returns {Stock}
 */
function ownCorpus(path) {
  if (!existsSync(path)) throw new Failure(`${path} does not exist. Give --corpus a file or a folder.`);
  const title = basename(path, extname(path));
  const id = (
    title
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? ["text"]
  ).join("-");
  return { credits: { id, kind: "This site’s own" }, files: [{ path }] };
}
