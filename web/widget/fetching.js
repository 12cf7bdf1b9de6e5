/** Fetching from inside someone else's page. A browser hides why a fetch failed, so this finds out. */
import { Problem } from "../runtime/problem.js";

/** @type {SecurityPolicyViolationEvent[]} What the page's Content-Security-Policy has blocked lately. */
const blocked = [];
addEventListener("securitypolicyviolation", (event) => {
  if (event.disposition === "enforce" && blocked.push(event) > 50) blocked.shift();
});

/**
 * @param {URL} url
 * @param {string} advice What to change if there is no such file.
 * @param {RequestInit} [options]
 */
export async function fetchFile(url, advice, options) {
  const response = await fetch(url, options).catch(async (error) => {
    throw options?.signal?.aborted ? error : await whyNot(url, advice);
  });
  if (response.ok) return response;
  const canRetry = response.status >= 429;
  const message = `${url} answered ${response.status}. ${canRetry ? "Try again soon." : advice}`;
  throw new Problem({ message, canRetry });
}

/**
 * @param {URL} url
 * @param {string} advice
 * @param {RequestInit} [options]
 */
export async function fetchJson(url, advice, options) {
  return (await fetchFile(url, advice, options)).json().catch(() => {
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
 */
async function whyNot(url, advice) {
  if (url.protocol !== "https:" && (url.protocol !== "http:" || location.protocol === "https:"))
    return new Problem({ message: `This page cannot read ${url}. Give an https: address.` });
  const policy = await policyProblem(url.origin, /^connect/);
  if (policy) return policy;
  // A server that answers when we do not ask to read the answer is up. Many send no CORS header with a 404.
  const isUp = await fetch(url, { method: "HEAD", mode: "no-cors", credentials: "omit" }).catch(() => false);
  if (!isUp)
    return new Problem({ message: `Could not reach ${url}. Check your connection.`, canRetry: true });
  return new Problem({
    message: `${url} is missing, or this page may not read it (CORS). ${advice} If it is there, serve it with “Access-Control-Allow-Origin: *”.`,
  });
}
