/** `npm run books`: fetches the catalogue's books, or others by their Gutenberg numbers, into the cache. */
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure, sha256 } from "../system.js";
import { booksFolder, catalogue } from "./catalogue.js";

/** @typedef {import("./catalogue.js").Book & {title: string}} Book */

// Project Gutenberg bars robots from its main site, and asks them to pause between files.
const MIRROR = "https://gutenberg.pglaf.org/cache/epub";
const PAUSE_MS = 2000;
const TIMEOUT_MS = 120_000;

/**
 * @param {string[]} numbers Gutenberg numbers. With none, the catalogue's books are fetched.
 * @param {string} [from] A folder or address that holds the files, flat or as N/pgN.txt.
 */
export async function fetchBooks(numbers, from) {
  const listed = catalogue.flatMap(({ id, title = id, books = [] }) =>
    books.map((book) => ({ ...book, title })),
  );
  const wanted = numbers.length ? numbers.map((number) => numbered(number, listed)) : listed;
  await mkdir(booksFolder, { recursive: true });
  for (const book of wanted) await dropIfFaulty(book);
  const missing = wanted.filter(({ file }) => !existsSync(join(booksFolder, file)));
  const failed = [];
  for (const book of missing) {
    try {
      await save(book, await obtain(book, from));
      console.error(`Added ${book.title} (${book.file})`);
    } catch (error) {
      failed.push(book.title);
      console.error(`Could not add ${book.title} (${book.file}): ${/** @type {Error} */ (error).message}`);
    }
    if (!from && book !== missing.at(-1)) await sleep(PAUSE_MS);
  }
  if (failed.length) {
    throw new Failure(
      `Missing: ${failed.join("; ")}. Run this again, or name a mirror with -- --from DIR_OR_URL.`,
    );
  }
  console.error("The books are in. The next build puts them on the shelf.");
}

/**
 * @param {string} number
 * @param {Book[]} listed
 * @returns {Book}
 */
function numbered(number, listed) {
  if (!/^[1-9]\d*$/.test(number))
    throw new Failure(`"${number}" is no Gutenberg number. Give one such as 84.`);
  const file = `pg${number}.txt`;
  return listed.find((book) => book.file === file) ?? { file, title: `book ${number}` };
}

/**
 * @param {Book} book
 * @param {string | undefined} from
 */
async function obtain({ file, url }, from) {
  const nested = `${file.replace(/\D/g, "")}/${file}`;
  const mirrored = (file.startsWith("pg") ? [file, nested] : [file]).map(
    (path) => `${from?.replace(/\/$/, "")}/${path}`,
  );
  const places = from ? mirrored : [url ?? `${MIRROR}/${nested}`];
  for (const place of places) {
    const bytes = /^https?:/.test(place)
      ? await download(place)
      : existsSync(place) && (await readFile(place));
    if (bytes) return bytes;
  }
  throw new Error(`it is not at ${places[0]}`);
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => {
    throw new Error(`${url} could not be reached`);
  });
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const bytes = await response.arrayBuffer().catch(() => {
    throw new Error("the download was cut off");
  });
  return Buffer.from(bytes);
}

/**
 * @param {Book} book
 * @param {Buffer} bytes
 */
async function save(book, bytes) {
  const fault = faultOf(book, bytes);
  if (fault) throw new Error(fault);
  const draft = join(booksFolder, `${book.file}.${process.pid}.part`);
  await writeFile(draft, bytes);
  await rename(draft, join(booksFolder, book.file));
}

/**
 * The pin may have changed since the book was fetched, or the file itself.
 * @param {Book} book
 */
async function dropIfFaulty(book) {
  const path = join(booksFolder, book.file);
  const fault = existsSync(path) && faultOf(book, await readFile(path));
  if (!fault) return;
  await rm(path);
  console.error(`Removed ${book.title} (${book.file}) from the cache: ${fault}`);
}

/**
 * @param {Book} book
 * @param {Buffer} bytes
 */
function faultOf(book, bytes) {
  if (book.sha256 && sha256(bytes) !== book.sha256) return "it is not the edition that is pinned";
  return isWhole(book.file, bytes) ? null : "the file is cut off, or is not the book";
}

/**
 * A zip ends with its directory, and a Gutenberg text with a closing line.
 * @param {string} file
 * @param {Buffer} bytes
 */
function isWhole(file, bytes) {
  if (file.endsWith(".zip")) return bytes.subarray(-65_557).includes("PK\x05\x06");
  return /^\W*end of (the |this )?project gutenberg/im.test(bytes.toString("latin1"));
}
