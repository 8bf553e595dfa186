// Builds what the lab needs: its sandbox, and the large files that are fetched only when it is opened.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, bundleToText, digest, PAGE_IMPORTS, site } from "./bundling.js";

/** The service worker knows the large files by the start of their names. */
export const LAB_PREFIX = "lab-";

/**
 * The name has a hash of the contents, so a copy that a browser has kept is good for any release that names it.
 * @param {string} name
 * @param {Uint8Array} contents
 */
function writeLabFile(name, contents) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 12);
  const hashed = LAB_PREFIX + name.replace(".", `-${hash}.`);
  writeFileSync(join(site, hashed), contents);
  return { name: hashed, bytes: contents.length };
}

/** @returns The name and size of each file, and the sources that were bundled into them. */
export async function writeLabFiles() {
  const always = { minify: true, write: false };
  const bundles = await Promise.all([
    bundle({ ...always, entryPoints: ["www/tabs/exercises/lab/codemirror.ts"] }),
    bundle({
      ...always,
      entryPoints: ["www/sandbox/pyodide.ts"],
      format: "iife",
      globalName: "pyodide",
      // Pyodide imports these only when it runs in Node.
      external: ["node:*", "ws"],
      define: { "import.meta.url": '"https://python.invalid/"' },
      logLevel: "error",
    }),
  ]);
  const [editor, pyodide] = bundles.map(({ outputFiles = [] }) => outputFiles[0].contents);
  const files = {
    editor: writeLabFile("editor.js", editor),
    pyodide: writeLabFile("pyodide.js", pyodide),
    wasm: writeLabFile("python.wasm", readFileSync("node_modules/pyodide/pyodide.asm.wasm")),
    library: writeLabFile("python.zip", readFileSync("node_modules/pyodide/python_stdlib.zip")),
  };
  return { files, sources: bundles.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {})) };
}

/** @returns The frame's script, which the policy of eight.html must allow too. */
export async function writeSandbox() {
  const workers = {
    python: await bundleToText("www/sandbox/python-worker.ts", PAGE_IMPORTS),
    javascript: await bundleToText("www/sandbox/javascript-worker.ts"),
  };
  const script = await bundleToText("www/sandbox/frame.ts", { define: { WORKERS: JSON.stringify(workers) } });
  const policy = `default-src 'none'; script-src '${digest(script)}' 'unsafe-eval' data:; worker-src data:`;
  const head = `<meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}"><title>Eight</title>`;
  writeFileSync(
    join(site, "sandbox.html"),
    `<!doctype html><html lang="en" id="sandbox">${head}<script>${script}</script></html>\n`,
  );
  return script;
}
