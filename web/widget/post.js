/** The post that a widget stands in, as a web page for Python to read, without what the reader cannot see. */
import { Problem } from "../runtime/problem.js";

/** How a style sheet clips away what is only for screen readers. */
const NO_AREA = /rect\(([01]px)(, \1){3}\)|inset\((50|100)%\)/;

/**
 * @param {string} selector
 * @param {Element} [widget]
 */
export function postHtml(selector, widget) {
  const matches = matching(selector);
  const outermost = matches.filter((one) => !matches.some((other) => other !== one && other.contains(one)));
  // Comments and other posts are articles too. Ours is the one around the widget, or else Python must judge.
  const isUsual = selector.trim() === "article";
  const own = outermost.filter((one) => isUsual && widget && one.contains(widget));
  const page = document.implementation.createHTMLDocument(document.title);
  // It tells the reader not to guess from names what is hidden.
  page.head.append(Object.assign(page.createElement("meta"), { name: "wordquilt", content: "seen" }));
  for (const element of own.length ? own : outermost) {
    const copy = seen(element, page);
    if (!copy) continue;
    // A wrapper of our own, with no class to judge it by, where the author has said what the text is.
    const wrapper = page.createElement(element.localName === "article" ? "article" : "div");
    if (isUsual && !own.length) page.body.append(copy);
    else page.body.appendChild(wrapper).append(...copy.childNodes);
  }
  if (!page.body.textContent?.trim())
    throw new Problem({ message: `What matches from="${selector}" shows no text. Name the post’s element.` });
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/**
 * A copy of an element with only what the browser shows of it.
 * @param {Element} element
 * @param {Document} page
 */
function seen(element, page) {
  const style = getComputedStyle(element);
  if (element.localName === "word-quilt" || isHidden(element, style)) return undefined;
  const copy = page.importNode(element);
  for (const child of element.childNodes) {
    if (child instanceof Element) copy.append(seen(child, page) ?? "");
    else if (child instanceof Text && isShown(child, style)) copy.append(child.data);
  }
  return copy;
}

/**
 * A closed `<details>` and a part that has yet to fade in are not hidden: a reader can get to them.
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 */
function isHidden(element, style) {
  if (style.display === "contents") return false;
  if (style.display === "none" || style.contentVisibility === "hidden") return true;
  const { width, height, bottom } = element.getBoundingClientRect();
  const isFlat = Math.min(width, height) <= 1;
  const isClipped = (style.overflow !== "visible" && isFlat) || NO_AREA.test(style.clip + style.clipPath);
  // Anything else that is above the page may only have been scrolled there, inside its box.
  const isOffPage = style.position === "absolute" && bottom + scrollY < 0;
  const fadesIn = style.animationName !== "none" || Number.parseFloat(style.transitionDuration) > 0;
  const isFaded = style.opacity === "0" || (style.transform !== "none" && !width);
  return isClipped || isOffPage || (isFaded && !fadesIn);
}

/**
 * Whether the browser has laid some words out on the page. It lays out none that stand in for a video.
 * @param {Text} text
 * @param {CSSStyleDeclaration} style Its element's.
 */
function isShown(text, style) {
  if (style.visibility !== "visible" || style.fontSize === "0px") return false;
  if (!text.data.trim() || text.parentElement?.closest("details:not([open])")) return true;
  const range = new Range();
  range.selectNode(text);
  return [...range.getClientRects()].some(({ right }) => right + scrollX >= 0);
}

/** @param {string} selector */
function matching(selector) {
  let matches;
  try {
    matches = [...document.querySelectorAll(selector)];
  } catch {
    throw new Problem({ message: `from="${selector}" is not a CSS selector. Try from="article".` });
  }
  if (matches.length) return matches;
  throw new Problem({ message: `Nothing on this page matches from="${selector}". Name the post’s element.` });
}
