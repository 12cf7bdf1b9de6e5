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
  console.error(error);
  const message = error instanceof Error ? error.message : String(error);
  // Of a Python traceback, only the line that names the exception.
  const cause = message.match(/^[\w.]+(Error|Exception)\b.*/gm)?.at(-1) ?? message;
  return { message: `Something went wrong (${cause}).`, canRetry: true };
}
