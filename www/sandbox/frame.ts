// The script of sandbox.html. The build puts it inline, so that the frame need load nothing.

import type { Language } from "./protocol";

/** The build writes in the script of each language's worker. */
declare const WORKERS: Record<Language, string>;

addEventListener("message", ({ source, origin, data, ports }: MessageEvent<Language>) => {
  if (source !== parent || origin !== self.origin) return;
  // Pyodide runs only in a module worker.
  const type = data === "python" ? "module" : "classic";
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(WORKERS[data])}`, { type });
  worker.postMessage(null, [...ports]);
});
