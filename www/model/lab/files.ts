// A program as a file.

import type { Language } from "../../sandbox/protocol";
import { textOf } from "../text-file";
import type { Task } from "./marking";

/** The largest program that is opened, in bytes. */
export const LARGEST_PROGRAM = 200_000;

const EXTENSIONS: Record<Language, string> = { python: ".py", javascript: ".js" };

export const fileName = (task: Task, language: Language) => task + EXTENSIONS[language];

/** Why a file holds no program that can be run. */
export type Refusal = "kind" | "size" | "unreadable" | "empty";

export async function readProgram(file: File): Promise<{ language: Language; code: string } | Refusal> {
  const languages = Object.keys(EXTENSIONS) as Language[];
  const language = languages.find((language) => file.name.toLowerCase().endsWith(EXTENSIONS[language]));
  if (!language) return "kind";
  if (file.size > LARGEST_PROGRAM) return "size";
  const text = await textOf(file).catch(() => undefined);
  if (text === undefined || text.includes("\0")) return "unreadable";
  // The editor has one kind of line ending, and its text must be the text that is run.
  return text.trim() ? { language, code: text.replace(/\r\n?/g, "\n") } : "empty";
}
