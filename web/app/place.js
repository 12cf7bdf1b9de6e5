/** Back returns to how far down a page was read. The browser cannot do that, as the page is worked out anew. */

const MOST_PLACES = 200;
/** @type {Map<string, number>} By state, oldest first. */
const places = new Map();
/** @type {number | undefined} The place that is being returned to, while the page grows toward it. */
let wanted;

history.scrollRestoration = "manual";
new ResizeObserver(scrollToWanted).observe(document.body);
for (const sign of ["wheel", "pointerdown", "keydown"]) {
  addEventListener(sign, letGo, { passive: true, capture: true });
}

/** @param {string} state */
export function leavePlace(state) {
  places.delete(state);
  places.set(state, scrollY);
  if (places.size > MOST_PLACES) places.delete([...places.keys()][0]);
  letGo();
}

/** @param {string} state */
export function returnToPlace(state) {
  wanted = places.get(state);
  requestAnimationFrame(scrollToWanted);
}

function scrollToWanted() {
  if (wanted !== undefined) scrollTo(0, wanted);
}

/** The reader has taken over. */
function letGo() {
  wanted = undefined;
}
