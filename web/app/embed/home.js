/** What a blogger types for a place on the web, as an address that their readers can reach. */

/** @typedef {{address?: string, isElsewhere?: boolean, remark?: string}} Place Without an address, the remark says why. */

const ON_DISK =
  /\\|^(file:|[a-z]:(?!\d)|[~$%]|(\/[a-z])?\/?Users\/|\/(Volumes|mnt|tmp|var\/www)\/|\/home\/[^/]+\/.)/i;
/** A path that is copied from a terminal or a file manager may come in quotes. */
const WRAPPING = /^[\s"'“‘<]+|[\s"'”’>]+$/g;
const NOT_PUBLIC =
  /^(localhost|.+\.local(host)?|(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+|\[::1\])$/i;
/** It opens with a host, such as `example.org/…` or `localhost:4000`, and not with a file such as `feed.xml`. */
const HOST =
  /^(localhost(?![\w-])|[^/]+:\d+(\/|$)|[^/.][^/]*\.(?!(html?|xml|rss|atom|json|txt)$)[^/.]+(\/|$))/i;
const FILE = /[^/]*\.(html?|php|js|json|quilt|txt|zip)$/i;

/**
 * `blog/feed.xml` -> `/blog/feed.xml`, and `example.org/feed` -> `https://example.org/feed`.
 * @param {string} given
 * @returns {Place}
 */
export function placeOf(given) {
  const typed = given.replace(WRAPPING, "");
  if (ON_DISK.test(typed))
    return {
      remark: "That is a place on your computer. Give its address on the web, as readers will reach it.",
    };
  const hasScheme = /^([a-z][a-z\d+-]*:(?!\d)|\/\/)/i.test(typed);
  if (!hasScheme && !HOST.test(typed)) return { address: /^\.{0,2}\//.test(typed) ? typed : `/${typed}` };
  const whole = hasScheme ? typed.replace(/^\/\//, "https://") : `https://${typed}`;
  const url = /^https?:\/\//i.test(whole) && parsed(whole);
  if (!url) return { remark: "That is no web address. Give a path on your blog, or an https:// address." };
  if (url.username || url.password)
    return { remark: "The snippet is public, so its address may hold no name or password." };
  if (!NOT_PUBLIC.test(url.hostname)) return { address: url.href, isElsewhere: true };
  const remark = `Readers cannot reach ${url.hostname}, which is your own computer or network. The path alone, ${url.pathname}, works both there and once published.`;
  // One who writes http://localhost in full may well be trying it out.
  return hasScheme ? { address: url.href, isElsewhere: true, remark } : { remark };
}

/**
 * The same, for a folder: it ends in a slash. The address of a page stands for the folder that it is in.
 * @param {string} typed
 * @returns {Place}
 */
export function folderOf(typed) {
  const place = placeOf(typed);
  if (!place.address) return place;
  const path = place.address.replace(/[?#].*/, "");
  const address = path.replace(FILE, "").replace(/\/?$/, "/");
  const remark = FILE.test(path) ? `That names a file, so its folder is used: ${address}` : undefined;
  return { remark, ...place, address };
}

/** @param {string} address */
function parsed(address) {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}
