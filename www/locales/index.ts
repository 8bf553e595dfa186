// Loaded with the page, so that a catalogue takes one request and not two in turn.
import "./grammar";

/** @typedef {typeof import("./en/first-screen").default} FirstWords Those of the first screen and the element. */
/** @typedef {FirstWords & typeof import("./en/tabs").default} Words */
/** @typedef {"en" | "zh"} Language */

/**
 * The first of these tags that we can speak.
 * @param {readonly string[]} tags
 * @returns {Language}
 */
export function chooseLanguage(tags) {
  const known = tags.map((tag) => tag.slice(0, 2).toLowerCase()).find((tag) => tag === "en" || tag === "zh");
  return known ?? "en";
}

/**
 * Only the first screen's words are there until `withTabWords` has added the others.
 * @param {Language} language
 */
export async function loadWords(language) {
  return /** @type {Words} */ (
    (await (language === "zh" ? import("./zh/first-screen") : import("./en/first-screen"))).default
  );
}

/**
 * Waits for a tab or a dialog, and fetches its words meanwhile.
 * @template Module
 * @param {Words} t
 * @param {Promise<Module>} module
 */
export async function withTabWords(t, module) {
  const words = t.language === "zh" ? import("./zh/tabs") : import("./en/tabs");
  const [{ default: added }, loaded] = await Promise.all([words, module]);
  Object.assign(t, added);
  return loaded;
}

/**
 * Words for a fault, or for anything that was thrown.
 * @param {FirstWords} t
 * @param {any} problem
 */
export function explain(t, problem) {
  const fault = problem?.fault ?? problem;
  /** @type {Record<string, (fault: any) => string>} */
  const faults = t.faults;
  const text = faults[fault?.code]?.(fault) ?? t.unexpected(String(problem?.message ?? problem));
  return fault?.line > 1 || fault?.column > 1 ? t.placed(text, fault.line, fault.column) : text;
}
