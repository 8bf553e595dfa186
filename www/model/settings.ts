// Preferences that outlast a visit. Storage may be refused or hold anything, so each is checked.

const KEY = "eight-settings";

const DEFAULTS = { language: "", speed: 1, meter: false, notation: "letters", heuristicCode: "" };

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Record<string, unknown>} */
export function storedSettings() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** @type {Settings} */
export const settings = { ...DEFAULTS };
for (const [name, value] of Object.entries(storedSettings())) {
  if (typeof value === typeof DEFAULTS[/** @type {keyof Settings} */ (name)])
    Object.assign(settings, { [name]: value });
}

/** @param {Partial<Settings>} changes */
export function saveSettings(changes) {
  Object.assign(settings, changes);
  try {
    // Merged with what is there, which another tab or a later release may have written.
    localStorage.setItem(KEY, JSON.stringify({ ...storedSettings(), ...changes }));
  } catch {
    // The setting still holds until the page closes.
  }
}
