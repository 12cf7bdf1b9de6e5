/** `embed.html`: one widget, with its attributes and colours taken from the address. */
import { parseAddress } from "../runtime/address.js";
import { applySettings } from "./settings.js";

const COLOURS = ["background", "text", "muted", "border", "accent", "accent-text"];

const widget = /** @type {HTMLElement} */ (document.querySelector("word-quilt"));
/** The page's own attributes say which text to use when the address names none. */
const usual = Object.fromEntries(
  [...widget.attributes].map(({ name, value }) => [name.replace("data-", ""), value]),
);

function follow() {
  // A key may be written as its attribute is, with hyphens.
  const state = parseAddress(location.hash.replace(/[#&][a-z-]+/g, (key) => key.replaceAll("-", "_")));
  // A frame cannot see the post, and no one's writing belongs in an address.
  const refused = { from: undefined, ready: undefined };
  applySettings(widget, { ...(state.corpus || state.src ? {} : usual), ...state, ...refused });
  for (const name of COLOURS) {
    const colour = state[name.replace("-", "_")] ?? "";
    widget.style.setProperty(`--wq-${name}`, CSS.supports("color", colour) ? colour : "");
  }
}

follow();
addEventListener("hashchange", follow);

// Only the site has a service worker, and it is started only for a reader who has used the widget.
const { offline } = document.body.dataset;
if (offline) {
  // Without it the widget only needs the network.
  const start = () =>
    import(new URL(offline, location.href).href).then(
      (it) => it.startOffline(),
      () => {},
    );
  widget.addEventListener("sentence", start, { once: true });
}
