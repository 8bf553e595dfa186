// The student's eight programs, each with its starter.

import astar from "../../../../examples/lab/astar.py";
import bfs from "../../../../examples/lab/bfs.py";
import bidirectional from "../../../../examples/lab/bidirectional.py";
import heuristic from "../../../../examples/lab/heuristic.py";
import { Code } from "../../../model/lab/code";
import { fileName } from "../../../model/lab/files";
import { type Marks, markProgram, type Submission, type Task } from "../../../model/lab/marking";
import type { Language } from "../../../sandbox/protocol";
import { withSandbox } from "../../../sandbox/supply";
import { ask } from "../../../solver/client";
import { JAVASCRIPT_STARTERS } from "./starters";

const STARTERS = { python: { bfs, bidirectional, heuristic, astar }, javascript: JAVASCRIPT_STARTERS };

const opened = new Map<string, Code>();

export function codeFor(task: Task, language: Language) {
  const name = fileName(task, language);
  const code = opened.get(name) ?? new Code(name, STARTERS[language][task]);
  opened.set(name, code);
  return code;
}

// These go on while another tab of the page is open, since the code can be lost from there too.
addEventListener("storage", () => {
  for (const code of opened.values()) code.refresh();
});
addEventListener("beforeunload", (event) => {
  if ([...opened.values()].some((code) => code.trouble)) event.preventDefault();
});

/** Marks a program in a sandbox of its own. */
export function runProgram(submission: Submission, signal: AbortSignal, onProgress?: (marks: Marks) => void) {
  return withSandbox(submission.language, signal, (program) =>
    markProgram(submission, { program, ask, signal }, onProgress),
  );
}
