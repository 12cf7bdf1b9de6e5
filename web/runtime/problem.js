/** @import { Failure } from "./types.js" */

/** A failure with a message for the visitor: the browser's twin of `WordquiltError`. */
export class Problem extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure.message);
    this.failure = failure;
  }
}

/**
 * Whatever was thrown, as something to show.
 * @param {unknown} error
 * @returns {Failure}
 */
export function failureOf(error) {
  if (error instanceof Problem) return error.failure;
  // The last line of a Python traceback names the exception.
  const cause = (error instanceof Error ? error.message : String(error)).trim().split("\n").at(-1);
  return { message: `Something went wrong (${cause}).`, canRetry: true };
}
