// The public module, `eight-solver.js`. Only what is named here is promised.

import load, * as wasm from "#solver";

let isLoaded = false;

const onceLoaded =
  <Arguments extends unknown[], Result>(call: (...values: Arguments) => Result): ((...values: Arguments) => Result) =>
  (...values) => {
    if (!isLoaded) throw Object.assign(new Error("the wasm is not loaded; await init() first"), { code: "not-loaded" });
    return call(...values);
  };

export const check = onceLoaded(wasm.check);
export const parse = onceLoaded(wasm.parse);
export const rank = onceLoaded(wasm.rank);
export const scramble = onceLoaded(wasm.scramble);
export const solve = onceLoaded(wasm.solve);
export const trace = onceLoaded(wasm.trace);
export const unrank = onceLoaded(wasm.unrank);

export function initSync(module: Parameters<typeof wasm.initSync>[0]) {
  const loaded = wasm.initSync(module);
  isLoaded = true;
  return loaded;
}

/**
 * Loads the wasm. Call it once before anything else.
 * @param source Where the wasm is, if not beside this file.
 */
export default async function init(source?: Parameters<typeof load>[0]) {
  // Node's `fetch` cannot read a file. Bundlers leave this way of asking for `fs` alone.
  const files = globalThis.process?.getBuiltinModule?.("node:fs");
  const url = new URL("eight-solver_bg.wasm", import.meta.url);
  const beside = () => ({ module_or_path: files && url.protocol === "file:" ? files.readFileSync(url) : url });
  const loaded = await load(source ?? beside());
  isLoaded = true;
  return loaded;
}
