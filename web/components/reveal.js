/** On a small screen, what a control brings about may lie far from it. */

/**
 * Scroll as little as brings an element into view.
 * @param {Element | null | undefined} element
 */
export function reveal(element) {
  element?.scrollIntoView({ block: "nearest" });
}
