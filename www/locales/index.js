/** @typedef {typeof import("./en.js").default} Words */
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
 * @param {Language} language
 * @returns {Promise<Words>}
 */
export async function loadWords(language) {
  return (await (language === "zh" ? import("./zh.js") : import("./en.js"))).default;
}

/**
 * Words for a fault, or for anything that was thrown.
 * @param {Words} t
 * @param {any} problem
 */
export function explain(t, problem) {
  const fault = problem?.fault ?? problem;
  /** @type {Record<string, (fault: any) => string>} */
  const faults = t.faults;
  const text = faults[fault?.code]?.(fault) ?? t.unexpected(String(problem?.message ?? problem));
  return fault?.line > 1 || fault?.column > 1 ? t.placed(text, fault.line, fault.column) : text;
}
