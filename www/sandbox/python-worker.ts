// The worker for a program in Python. Its first message brings Python itself, and each later one is a request.

import eight from "../../examples/lab/eight.py";
import harness from "./harness.py";
import { limitMemory, makeSnapshot, resumePython } from "./python";

export interface PythonFiles {
  script: ArrayBuffer;
  wasm: ArrayBuffer;
  library: ArrayBuffer;
  /** Without one, the worker makes it. */
  snapshot?: Uint8Array;
}

/** Pyodide must be told where its files are, though the only `fetch` that it gets here is ours. */
const indexURL = "https://python.invalid/";

async function start({ script, wasm, library, snapshot: given }: PythonFiles, port: MessagePort) {
  // Pyodide would wait for ever on wasm that this browser cannot compile.
  await WebAssembly.compile(wasm);
  self.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? wasm : library, {
      headers: { "content-type": "application/wasm" },
    });
  const bundle = new Function(`${new TextDecoder().decode(script)};return pyodide`);
  const { loadPyodide, ...parts }: typeof import("./pyodide") = bundle();
  const load = (options?: object) => loadPyodide({ indexURL, ...(parts as object), ...options });

  limitMemory();
  const snapshot = given ?? (await makeSnapshot(load, { eight, harness }));
  const answer = await resumePython(load, snapshot, (text) => port.postMessage(text));
  port.onmessage = ({ data }) => port.postMessage(answer(data));
  port.postMessage({ isReady: true, snapshot: given ? undefined : snapshot });
}

addEventListener("message", ({ ports: [port] }) => {
  port.onmessage = ({ data }) => start(data, port).catch(() => port.postMessage({ isReady: false }));
});
