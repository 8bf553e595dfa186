// Preferences that outlast a visit. Storage may be refused or hold anything, so each is checked.

const KEY = "eight-settings";

const DEFAULTS = { language: "", speed: 1, meter: false, notation: "letters", heuristicCode: "" };

export type Settings = typeof DEFAULTS;

export function storedSettings(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

export const settings: Settings = { ...DEFAULTS };
for (const [name, value] of Object.entries(storedSettings())) {
  if (typeof value === typeof DEFAULTS[name as keyof Settings]) Object.assign(settings, { [name]: value });
}

export function saveSettings(changes: Partial<Settings>) {
  Object.assign(settings, changes);
  try {
    // Merged with what is there, which another tab or a later release may have written.
    localStorage.setItem(KEY, JSON.stringify({ ...storedSettings(), ...changes }));
  } catch {
    // The setting still holds until the page closes.
  }
}
