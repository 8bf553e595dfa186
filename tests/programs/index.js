// Students' programs for the lab's tests and benchmarks. The files are right, and a wrong one is made by an edit.

import { readFileSync } from "node:fs";

/**
 * @param {string} name
 * @param {...[string, string]} edits Each replaces the first place where some text stands.
 */
export function program(name, ...edits) {
  let code = readFileSync(new URL(`${name}.py`, import.meta.url), "utf8");
  for (const [before, after] of edits) {
    if (!code.includes(before)) throw new Error(`${name}.py does not have "${before}"`);
    code = code.replace(before, after);
  }
  return code;
}

/** @type {Record<string, [string, string]>} */
export const SLIPS = {
  stack: ["popleft()", "pop()"],
  noVisitedSet: ["if child not in seen:", "if True:"],
  notInverted: ["[::-1].translate(OPPOSITE)", ""],
  blankCounted: ['if tile != "x":', "if True:"],
  noG: ["g + heuristic(child)", "heuristic(child)"],
};
