import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const digest = (contents) => `sha256-${createHash("sha256").update(contents).digest("base64")}`;

/** A wasm section that does nothing, and is named `next`. */
const MARK = Buffer.from("\0\x05\x04next");

/** Runs at the end of `main.js`, before the wasm arrives. */
function watchForMark() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...parameters) => {
    const made = await instantiateStreaming(...parameters);
    if (WebAssembly.Module.customSections(made.module, "next").length > 0) window.fromNext.push("wasm");
    return made;
  };
}

/** A second release, in which the start-up script, the wasm and a tab's script each say so when run. */
export function nextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  let worker = readFileSync(join(folder, "service-worker.js"), "utf8").replace(/hash:"[^"]+"/, 'hash:"next"');
  const announce = (name) => `\n(window.fromNext ??= []).push("${name}");`;
  const additions = {
    "main.js": `${announce("main")}(${watchForMark})();`,
    [worker.match(/learn-\w+\.js/)[0]]: announce("learn"),
    "eight-rules_bg.wasm": MARK,
  };
  for (const [name, addition] of Object.entries(additions)) {
    const old = readFileSync(join(folder, name));
    const changed = Buffer.concat([old, Buffer.from(addition)]);
    writeFileSync(join(folder, name), changed);
    worker = worker.replace(digest(old), digest(changed));
  }
  writeFileSync(join(folder, "service-worker.js"), worker);
  return folder;
}
