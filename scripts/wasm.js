// How the wasm modules are compiled and made small. The benchmarks use the same steps.

import { readFileSync, writeFileSync } from "node:fs";
import { run } from "./bundling.js";

const { default: binaryen } = await import("binaryen");

/**
 * The solver is compiled at level 3, which has the passes that make SIMD code. These options stop
 * the compiler from unrolling loops, and from copying any but tiny functions into their callers.
 */
export const SOLVER_FLAGS = [
  "-Cllvm-args=-force-attribute=optsize",
  "-Cllvm-args=-inline-threshold=25",
  "-Cllvm-args=-inlinehint-threshold=50",
];

/** For wasm-opt. */
export const SOLVER_PASSES = ["-O2"];

/** The functions of Rust's library that only report a panic. */
const PANICS = /^core::panicking::|::(unwrap|expect|assert)_failed|_fail$|::panic_|::capacity_overflow/;

/**
 * Reads a module, lets `change` alter it, and writes it again.
 * @param {string} from
 * @param {string} to
 * @param {(module: import("binaryen").default.Module) => void} change
 */
function rewrite(from, to, change) {
  const module = binaryen.readBinary(readFileSync(from));
  change(module);
  writeFileSync(to, module.emitBinary());
  module.dispose();
}

/**
 * In wasm a panic prints nothing and ends in a trap. This makes it trap at once, so that wasm-opt
 * can remove the code that prepares each message.
 * @param {import("binaryen").default.Module} module
 */
function trapOnPanic(module) {
  // @ts-expect-error: binaryen's declarations have these methods in the wrong place
  const functions = binaryen.Function;
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    // A name may have its crate's hash in escaped brackets.
    const name = functions.getName(func).replace(/\\5b\w+\\5d|\[\w+\]/g, "");
    if (PANICS.test(name)) functions.setBody(func, module.unreachable());
  }
}

/**
 * Blanks the file, line and column that Rust keeps for each possible panic, which nothing now reads.
 * Each is four words: the address and length of a name that ends in `.rs`, and then the two numbers.
 * @param {string} file
 */
function blankPanicPlaces(file) {
  const bytes = readFileSync(file);
  const module = binaryen.readBinary(bytes);
  // @ts-expect-error: binaryen's declarations still have an older name for this method
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  module.dispose();
  const start = bytes.indexOf(Buffer.from(data));
  const constants = bytes.subarray(start, start + data.byteLength);
  const names = [];
  for (let place = 0; place + 16 <= constants.length; place += 4) {
    const address = constants.readUInt32LE(place) - offset;
    const length = constants.readUInt32LE(place + 4);
    if (address < 0 || length > 300) continue;
    const name = constants.subarray(address, address + length);
    if (!/^[ -~]*\/\w+\.rs$/.test(name.toString("latin1"))) continue;
    names.push(name);
    constants.fill(0, place, place + 16);
  }
  for (const name of names) name.fill(0);
  writeFileSync(file, bytes);
}

/**
 * @param {string} from A module from wasm-bindgen, which still has its functions' names.
 * @param {string} to
 * @param {string[]} passes For wasm-opt.
 */
export function optimise(from, to, passes) {
  binaryen.setDebugInfo(true);
  rewrite(from, to, trapOnPanic);
  binaryen.setDebugInfo(false);
  blankPanicPlaces(to);
  // A browser optimises a function for its next call, so an inner loop must not be inlined into its
  // only caller. Ordering by name puts similar functions together, which helps gzip.
  const always = ["--one-caller-inline-max-function-size=0", "--reorder-functions-by-name", "--strip-producers"];
  run("wasm-opt", "--zero-filled-memory", ...passes, ...always, to, "-o", to);
}

/**
 * Removes some of a module's exports, and the code that only they use.
 * @param {string} file
 * @param {RegExp} unwanted
 */
export function removeExports(file, unwanted) {
  rewrite(file, file, (module) => {
    for (let index = module.getNumExports() - 1; index >= 0; index--) {
      const { name } = binaryen.getExportInfo(module.getExportByIndex(index));
      if (unwanted.test(name)) module.removeExport(name);
    }
    module.runPasses(["remove-unused-module-elements"]);
  });
}
