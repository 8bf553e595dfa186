// Preferences that outlast a visit. Storage may be refused or hold anything, so each is checked.

import { changeStored, readStored } from "./storage";

const KEY = "eight-settings";

const DEFAULTS = { language: "", speed: 1, meter: false, notation: "letters", name: "" };

export type Settings = typeof DEFAULTS;

export const storedSettings = () => readStored(KEY);

export const settings: Settings = { ...DEFAULTS };
for (const [name, value] of Object.entries(storedSettings())) {
  if (typeof value === typeof DEFAULTS[name as keyof Settings]) Object.assign(settings, { [name]: value });
}

/** If the browser will not store them, the changes still hold until the page closes. */
export function saveSettings(changes: Partial<Settings>) {
  Object.assign(settings, changes);
  changeStored(KEY, changes);
}
