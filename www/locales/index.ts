// Loaded with the page, so that a catalogue takes one request and not two in turn.
import "./grammar";
import type { Fault } from "#rules";
import type firstScreen from "./en/first-screen";
import type tabs from "./en/tabs";

/** The words of the first screen and the element. */
export type FirstWords = typeof firstScreen;
export type Words = FirstWords & typeof tabs;
export type Language = "en" | "zh";

/** A message that is worded when it is shown, so that it follows a change of language. */
export type Say = (t: FirstWords) => string;

/** The first of these language tags that we can speak. */
export function chooseLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => tag.slice(0, 2).toLowerCase()).find((tag) => tag === "en" || tag === "zh");
  return known ?? "en";
}

/** Once the rest of the words have been needed, a new language must bring them too. */
let needsTabWords = false;

/** The catalogues that have been loaded. */
const loaded = new Set<FirstWords>();

/** Only the first screen's words are there until `loadTabWords` has been called. */
export async function loadWords(language: Language) {
  const module = await (language === "zh" ? import("./zh/first-screen") : import("./en/first-screen"));
  loaded.add(module.default);
  if (needsTabWords) await addTabWords(module.default);
  return module.default as Words;
}

async function addTabWords(t: FirstWords) {
  const module = await (t.language === "zh" ? import("./zh/tabs") : import("./en/tabs"));
  Object.assign(t, module.default);
}

/** Fetches the words of the other tabs, the dialogs and the reader's faults. */
export function loadTabWords() {
  needsTabWords = true;
  return Promise.all([...loaded].map(addTabWords));
}

/** The fault in anything that was thrown. The rules throw an `Error` that holds one, and the worker sends it bare. */
export function faultOf(problem: unknown): Fault {
  const thrown: { fault?: Fault; code?: unknown; message?: string } = Object(problem);
  if (thrown.fault) return thrown.fault;
  if (typeof thrown.code === "string") return thrown as Fault;
  return { code: "unexpected", message: String(thrown.message ?? problem) };
}

/** Words for a fault, or for anything that was thrown. */
export function explain(t: FirstWords, problem: unknown) {
  const fault = faultOf(problem);
  const { code, message, line = 1, column = 1 } = fault;
  const wordings = { ...t.faults, ...(t as Words).laterFaults } as unknown as Record<string, (fault: Fault) => string>;
  const text = wordings[code]?.(fault) ?? t.unexpected(message);
  const placed = line > 1 || column > 1 ? t.placed(text, line, column) : text;
  // A fault in one of several boards says which board it is in.
  return "within" in fault ? `${fault.within}: ${placed}` : placed;
}
