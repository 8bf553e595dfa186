// Pyodide's own scripts as one file. The sandbox can fetch nothing, so the page hands it this as text.

export { loadPyodide } from "pyodide";
// @ts-expect-error: Emscripten's output has no types
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
export { default as lockFileContents } from "pyodide/pyodide-lock.json";
