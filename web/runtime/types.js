/** The shapes of what passes between the build, the page, the worker and Python. */

/** @typedef {{path: string, size: number}} Asset A file of the site, with its size before compression. */
/** @typedef {Asset & {xz: Asset}} Packed A file with a smaller twin, for when it must come over the wire. */

/**
 * @typedef {object} Runtime The files that make Python run.
 * @property {Asset} worker
 * @property {Packed} wasm
 * @property {Asset} script
 * @property {Packed} stdlib
 * @property {Packed} core
 * @property {Asset[]} late Archives of modules, and wheels.
 * @property {Record<string, number[]>} parts What a job may need -> its files, by their places in `late`.
 * @property {import("pyodide").Lockfile["info"]} platform
 */

/** @typedef {Omit<Runtime, "worker">} PythonFiles */

/** @typedef {{stage: string, done: number, total: number}} Progress A total of 0 means unknown. */
/** @typedef {{onProgress?: (progress: Progress) => void, signal?: AbortSignal}} Watch */
/** @typedef {{op: string, corpus: string, [option: string]: unknown}} Request */
/** @typedef {{name: string, data: Blob}} NamedBlob */
/** @typedef {{url: string, size?: number, name?: string}} Download Without a name, it is a pack. */

/**
 * @typedef {object} Source How to load a corpus: from a pack's address, from files, or by blending others.
 * @property {Download & {lean?: Download}} [download] `lean` is the same pack without its index.
 * @property {NamedBlob[]} [files]
 * @property {string[]} [parts]
 * @property {Record<string, unknown>} [options] Of the `load` or `blend` request.
 */

/** @typedef {Source & {otherwise?: () => Promise<Source>}} Sources The other is for when Python refuses the first. */

/**
 * @typedef {object} Failure
 * @property {string} message
 * @property {(string | {option: string, value?: unknown})[]} [parts] The message, with the options that it names as data.
 * @property {string | null} [demand] The option to blame.
 * @property {Record<string, unknown>} [relax] Changes likely to help; null means "leave it out".
 * @property {string[]} [suggestions] Near spellings of an unknown word.
 * @property {boolean} [canRetry] The same request may work next time, as after a failed download.
 */

/**
 * @typedef {object} Patch
 * @property {number} start
 * @property {number} end
 * @property {string} document
 * @property {number} line
 * @property {string} title
 * @property {string} place
 * @property {number} source
 * @property {{before: string, match: string, after: string}} [passage]
 */

/** @typedef {{start: number, end: number, kind: string, why: string}} Seam The tokens that two patches share. */

/**
 * @typedef {object} Sentence
 * @property {string} text
 * @property {string[]} tokens
 * @property {string[]} pieces Each token as it is shown, with the space after it.
 * @property {Patch[]} patches
 * @property {number} breaks
 * @property {boolean} copy
 * @property {number} n
 * @property {number} [words] Its length, as `max_words` counts it.
 * @property {boolean} [sewn] Whether its seams were chosen. If not, the chain wrote it.
 * @property {Seam[]} [seams] If it was sewn, and from `trace`.
 * @property {boolean} [possible] From `trace`: whether the chain could have made it.
 */

/** @typedef {{n: number, seed: number, note: string, sentences: Sentence[]}} Generated */
/** @typedef {{found: string[], removed: Record<string, number>, skipped: {name: string, reason: string}[]}} Report */

/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {number} n The order that suits it.
 * @property {string[]} texts
 * @property {number} documents
 * @property {number} sentences
 * @property {number} words
 * @property {string} tokens
 * @property {string} split
 * @property {boolean} tagged
 * @property {boolean} english
 * @property {Report} report
 */

/** @typedef {{removed_words: Record<string, number>, warnings: string[], doubts: Record<string, string>}} Account */
/** @typedef {Summary & {report: Report & Account}} FullSummary Of a text that was read, not opened from a pack. */

/**
 * @typedef {object} Entry A corpus as the shelf lists it.
 * @property {string} id
 * @property {string} title
 * @property {string} [short] A shorter name, where several stand in a row.
 * @property {string} [series] The row of the shelf that it shares with others.
 * @property {string[]} [mixes] The ids of texts that it mixes well with.
 * @property {string} kind
 * @property {string} [author]
 * @property {string} [language]
 * @property {string} [licence]
 * @property {string} [source]
 * @property {number} [words]
 * @property {string} [tokens]
 * @property {boolean} [tagged]
 */
/** @typedef {{id: string, title?: string, samples: Asset}} Pair A blend whose samples are ready. */
/** @typedef {Entry & {pack: Asset, lean?: Asset, samples: Asset, pairs?: Pair[]}} Bundled `samples` is a list of `Generated`. */

/**
 * @typedef {object} Option One option of a request, as Python declares it.
 * @property {string} name
 * @property {unknown} default
 * @property {string} about
 * @property {string[]} types
 * @property {string[]} choices
 * @property {string | null} item
 * @property {number | null} least
 * @property {number | null} most
 */

export {};
