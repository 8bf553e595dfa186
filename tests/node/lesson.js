// The lesson's chapters without a browser.

import { setMaxListeners } from "node:events";
import { readFileSync } from "node:fs";
import { initSync as initRules } from "#rules";
import { initSync as initSolver } from "#solver";
import { TASKS } from "../../www/solver/tasks";
import { solverFor } from "../../www/tabs/learn/solver";

initRules({ module: readFileSync("dist/eight-rules_bg.wasm") });
initSolver({ module: readFileSync("dist/eight-solver_bg.wasm") });

const { signal } = new AbortController();
setMaxListeners(0, signal);

/** The worker's tasks, on this thread. */
globalThis.Worker = class {
  async postMessage({ id, task, request }) {
    this.onmessage({ data: { id, result: await TASKS[task](request, { signal }) } });
  }
};

export const solverOn = (board, goal = "last") => solverFor(board, goal, signal);

/** Gives a function that tells all of a chapter's slides in a language. */
export function study(chapter, board = chapter.board, goal = "last") {
  const solver = solverOn(board, goal);
  return async (say) => {
    const slides = [];
    for (const make of chapter.slides) slides.push(await make(solver, say));
    return slides;
  };
}
