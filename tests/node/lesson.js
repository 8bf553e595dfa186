// The lesson's chapters without a browser.

import { readFileSync } from "node:fs";
import { initSync as initRules } from "#rules";
import { initSync as initSolver } from "#solver";
import { TASKS } from "../../www/solver/tasks";
import { solverFor } from "../../www/tabs/learn/chapter";

initRules({ module: readFileSync("dist/eight-rules_bg.wasm") });
initSolver({ module: readFileSync("dist/eight-solver_bg.wasm") });

const { signal } = new AbortController();

/** The worker's tasks, on this thread. */
globalThis.Worker = class {
  async postMessage({ id, task, request }) {
    this.onmessage({ data: { id, result: await TASKS[task](request, { signal }) } });
  }
};

/** Gives a function that tells a chapter's slides in a language. */
export const study = (chapter, board = chapter.board, goal = "last") =>
  chapter.study(solverFor(board, goal, new AbortController().signal));
