// The public module, `eight-solver.js`. Only what is named here is promised.

import load from "#solver";

export { check, initSync, parse, rank, scramble, solve, trace, unrank } from "#solver";

/**
 * Loads the wasm. Call it once before anything else.
 * @param {Parameters<typeof load>[0]} [source] Where the wasm is, if not beside this file.
 */
export default async function init(source) {
  // Node's `fetch` cannot read a file. Bundlers leave this way of asking for `fs` alone.
  const files = /** @type {any} */ (globalThis).process?.getBuiltinModule?.("node:fs");
  const wasm = new URL("eight-solver_bg.wasm", import.meta.url);
  const beside = () => ({ module_or_path: files && wasm.protocol === "file:" ? files.readFileSync(wasm) : wasm });
  return load(source ?? beside());
}
