// Loaded with the page, so that a catalogue takes one request and not two in turn.
import "./grammar";
import type firstScreen from "./en/first-screen";
import type tabs from "./en/tabs";

/** Those of the first screen and the element. */
export type FirstWords = typeof firstScreen;
export type Words = FirstWords & typeof tabs;
export type Language = "en" | "zh";

/** The first of these tags that we can speak. */
export function chooseLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => tag.slice(0, 2).toLowerCase()).find((tag) => tag === "en" || tag === "zh");
  return known ?? "en";
}

/** Only the first screen's words are there until `withTabWords` has added the others. */
export async function loadWords(language: Language) {
  return (await (language === "zh" ? import("./zh/first-screen") : import("./en/first-screen"))).default as Words;
}

/** Waits for a tab or a dialog, and fetches its words meanwhile. */
export async function withTabWords<Module>(t: Words, module: Promise<Module>) {
  const words = t.language === "zh" ? import("./zh/tabs") : import("./en/tabs");
  const [{ default: added }, loaded] = await Promise.all([words, module]);
  Object.assign(t, added);
  return loaded;
}

/** Words for a fault, or for anything that was thrown. */
export function explain(t: FirstWords, problem: any) {
  const fault = problem?.fault ?? problem;
  const faults: Record<string, (fault: any) => string> = t.faults;
  const text = faults[fault?.code]?.(fault) ?? t.unexpected(String(problem?.message ?? problem));
  return fault?.line > 1 || fault?.column > 1 ? t.placed(text, fault.line, fault.column) : text;
}
