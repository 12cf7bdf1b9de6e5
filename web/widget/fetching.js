/** Fetching from inside someone else's page. A browser hides why a fetch failed, so this finds out. */
import { receive } from "../runtime/download.js";
import { Problem } from "../runtime/problem.js";

/** @type {SecurityPolicyViolationEvent[]} What the page's Content-Security-Policy has blocked lately. */
const blocked = [];
addEventListener("securitypolicyviolation", (event) => {
  if (event.disposition === "enforce" && blocked.push(event) > 50) blocked.shift();
});

/** A server that sends nothing for this long has hung. A slow one may take as long as it needs. */
const PATIENCE_SECONDS = 20;

/**
 * @param {URL} url
 * @param {string} advice What to change if there is no such file.
 * @param {{cache?: RequestCache, signal?: AbortSignal}} [options]
 */
export async function fetchFile(url, advice, { cache, signal } = {}) {
  const control = new AbortController();
  signal?.addEventListener("abort", () => control.abort(signal.reason));
  const message = `${url} sent nothing for ${PATIENCE_SECONDS} seconds. Try again soon.`;
  let timer = 0;
  const waitAfresh = () => {
    clearTimeout(timer);
    timer = self.setTimeout(control.abort.bind(control), PATIENCE_SECONDS * 1000, retryable(message));
  };
  try {
    signal?.throwIfAborted();
    waitAfresh();
    const response = await fetch(url, { cache, signal: control.signal }).catch(async () => {
      throw control.signal.aborted || (await whyNot(url, advice, control.signal));
    });
    if (response.status >= 429) throw retryable(`${url} answered ${response.status}. Try again soon.`);
    if (!response.ok) throw new Problem({ message: `${url} answered ${response.status}. ${advice}` });
    return new Blob(await receive(response, url.href, waitAfresh));
  } catch (error) {
    throw control.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {URL} url
 * @param {string} advice
 * @param {{cache?: RequestCache}} [options]
 */
export async function fetchJson(url, advice, options) {
  return new Response(await fetchFile(url, advice, options)).json().catch(() => {
    throw new Problem({ message: `${url} is not Wordquilt’s file. ${advice}` });
  });
}

/**
 * The change of policy that would let the page reach an origin, if the policy is what stopped it.
 * @param {string} origin
 * @param {RegExp} directives
 */
export async function policyProblem(origin, directives) {
  // The report of a violation can arrive after the failure that it caused.
  await new Promise((resolve) => setTimeout(resolve, 100));
  const directive = blocked.findLast(
    ({ effectiveDirective, blockedURI }) =>
      directives.test(effectiveDirective) &&
      (blockedURI.startsWith(origin) || /^(blob|trusted)/.test(blockedURI)),
  )?.effectiveDirective;
  if (!directive) return undefined;
  const change = directive.includes("trusted")
    ? "it requires Trusted Types, so use the iframe"
    : `add ${directive === "worker-src" ? "blob: " : ""}${origin} to ${directive.replace("-elem", "")}`;
  return new Problem({ message: `This page’s Content-Security-Policy blocks Wordquilt: ${change}.` });
}

/**
 * @param {URL} url
 * @param {string} advice
 * @param {AbortSignal} signal
 */
async function whyNot(url, advice, signal) {
  if (url.protocol !== "https:" && (url.protocol !== "http:" || location.protocol === "https:"))
    return new Problem({ message: `This page cannot read ${url}. Give an https: address.` });
  const policy = await policyProblem(url.origin, /^connect/);
  if (policy) return policy;
  // A server that answers when we do not ask to read the answer is up. Many send no CORS header with a 404.
  const isUp = await fetch(url, { method: "HEAD", mode: "no-cors", credentials: "omit", signal }).catch(
    () => false,
  );
  if (!isUp) return retryable(`Could not reach ${url}. Check your connection.`);
  return new Problem({
    message: `${url} is missing, or this page may not read it (CORS). ${advice} If it is there, serve it with “Access-Control-Allow-Origin: *”.`,
  });
}

/** @param {string} message */
export function retryable(message) {
  return new Problem({ message, canRetry: true });
}
