// Runs a student's Python under the limits. It needs no browser, so the tests in Node use it too.

import type { loadPyodide, PyodideAPI } from "pyodide";
import { LIMITS, limitOutput, type Print, type Request } from "./protocol";

type Load = (options: Parameters<typeof loadPyodide>[0]) => Promise<PyodideAPI>;

const PAGE_BYTES = 65_536;
const SIGINT = 2;

/** Python looks for an interrupt very often, and reading the clock each time would slow it by a third. */
const LOOKS_PER_READING = 64;

/** With a fixed seed, a program that goes through a set makes the same steps on every run. */
const env = { PYTHONHASHSEED: "0" };

/** Starts Python from nothing, imports our modules, and returns its memory. */
export async function makeSnapshot(load: Load, modules: Record<"eight" | "harness", string>) {
  const python = await load({ env, _makeSnapshot: true });
  for (const [name, text] of Object.entries(modules)) python.FS.writeFile(`${name}.py`, text);
  python.runPython("import harness");
  return python.makeMemorySnapshot();
}

/** When wasm may not grow, Python raises a `MemoryError` at the student's line. */
export function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > LIMITS.megabytes * 2 ** 20) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * Pyodide expects another thread to write an interrupt into shared memory, which a static site cannot have.
 * This stands in for that memory, and holds an interrupt as soon as the time is up.
 */
function alarmAfter(seconds: number) {
  let deadline = performance.now() + 1000 * seconds;
  let looks = 0;
  return {
    get 0() {
      if (++looks % LOOKS_PER_READING > 0 || performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_cleared) {},
  };
}

/** @returns A function that answers each request, with a reply for `readReply`. */
export async function resumePython(load: Load, snapshot: Uint8Array, print: Print, seconds = LIMITS.seconds) {
  const python = await load({ env, _loadSnapshot: snapshot });
  const { answer } = python.pyimport("harness");
  let output = print;
  return (request: Request): Record<string, unknown> => {
    if (request.job === "load") output = limitOutput(print);
    python.setInterruptBuffer(alarmAfter(seconds) as unknown as Int32Array);
    try {
      return JSON.parse(answer(JSON.stringify(request), output));
    } catch (error) {
      // The harness could not even report, or Python itself has died.
      const kinds: Record<string, string> = { MemoryError: "memory", KeyboardInterrupt: "time" };
      return { failure: { kind: kinds[Object(error).type] ?? "crashed" } };
    }
  };
}
