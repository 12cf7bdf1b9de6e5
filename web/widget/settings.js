/** The widget's attributes, which are also the keys of `embed.html#…`. */

/** Those that say which text to learn. */
export const TEXT = ["corpus", "src", "from", "samples"];

/** Options of Python's `generate`. A published snippet depends on these names, so none may be dropped. */
const STEERING = `n tokens start end contains avoid min_words max_words max_chars temperature stride
  max_run allow_copies allow_slurs match_tags weights`.split(/\s+/);

export const ALL = [...TEXT, ...STEERING, "seed", "label", "theme"];

/** @param {string} name */
export function attributeOf(name) {
  return name.replaceAll("_", "-");
}

/**
 * @param {Element} element
 * @returns {import("./types.js").Settings}
 */
export function settingsOf(element) {
  return Object.fromEntries(
    ALL.flatMap((name) => {
      const value = element.getAttribute(attributeOf(name));
      const isTicked = value === "" && ["allow_copies", "allow_slurs", "match_tags"].includes(name);
      return value || isTicked ? [[name, value || "true"]] : [];
    }),
  );
}

/**
 * Those of some settings that steer the sentence, and are set.
 * @param {import("./types.js").Settings} settings
 * @returns {Record<string, string>}
 */
export function steeringOf(settings) {
  return Object.fromEntries(STEERING.flatMap((name) => (settings[name] ? [[name, settings[name]]] : [])));
}

/** @param {import("./types.js").Settings} settings */
export function isSteered(settings) {
  return STEERING.some((name) => settings[name]);
}

/**
 * Give an element these settings, and no others.
 * @param {Element} element
 * @param {import("./types.js").Settings} settings
 */
export function applySettings(element, settings) {
  for (const name of ALL) {
    const value = settings[name];
    if (value) element.setAttribute(attributeOf(name), value);
    else element.removeAttribute(attributeOf(name));
  }
}
