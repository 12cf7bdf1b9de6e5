/** The widget's attributes, which are also the keys of `embed.html#…`. */

/** @import { Settings } from "./types.js" */

/** Those that say which text to learn, or hold its samples. */
export const TEXT = ["corpus", "src", "from", "samples", "ready"];

/** Options of Python's `generate` and `poem`. A published snippet depends on these names, so none may be dropped. */
const STEERING = `n tokens start end contains avoid about min_words max_words max_chars temperature stride
  max_run allow_copies allow_slurs match_tags weights mix form acrostic`.split(/\s+/);

/** The options that are on or off. */
const FLAGS = ["allow_copies", "allow_slurs", "match_tags", "mix"];

/** What `controls` may list. */
export const CONTROLS = ["about", "copy", "keep"];

/** Those that change no sentence. */
export const LOOK = ["label", "theme", "controls"];

export const ALL = [...TEXT, ...STEERING, "seed", ...LOOK];

/** @param {string} name */
export function attributeOf(name) {
  return name.replaceAll("_", "-");
}

/**
 * @param {Element} element
 * @returns {Settings}
 */
export function settingsOf(element) {
  return Object.fromEntries(
    ALL.flatMap((name) => {
      const value = element.getAttribute(attributeOf(name));
      return value || (value === "" && FLAGS.includes(name)) ? [[name, value || "true"]] : [];
    }),
  );
}

/**
 * Those of some settings that steer the sentence, and are set. A flag that is off is not set.
 * @param {Settings} settings
 * @returns {Record<string, string>}
 */
export function steeringOf(settings) {
  return Object.fromEntries(
    STEERING.flatMap((name) => {
      const value = settings[name];
      return value && !(FLAGS.includes(name) && /^(false|0)$/.test(value)) ? [[name, value]] : [];
    }),
  );
}

/** @param {Settings} settings */
export function isSteered(settings) {
  return STEERING.some((name) => settings[name]);
}

/**
 * Whether there is a text for Python to write from, and not only samples.
 * @param {Settings} settings
 */
export function hasText({ corpus, src, from }) {
  return Boolean(corpus || src || from);
}

/** @param {Settings} settings */
export function isPoem({ form, acrostic }) {
  return Boolean(form || acrostic);
}

/**
 * The controls that the blogger chose.
 * @param {Settings} settings
 */
export function controlsOf({ controls }) {
  return CONTROLS.filter((name) => controls?.split(/[\s,]+/).includes(name) ?? true);
}

/**
 * Give an element these settings, and no others.
 * @param {Element} element
 * @param {Settings} settings
 */
export function applySettings(element, settings) {
  for (const name of ALL) {
    const value = settings[name];
    if (value) element.setAttribute(attributeOf(name), value);
    else element.removeAttribute(attributeOf(name));
  }
}
