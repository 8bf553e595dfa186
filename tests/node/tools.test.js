import assert from "node:assert/strict";
import { execFile, execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { serve } from "../../scripts/serve.js";

// Without curl the tools are compiled instead, so there is no download to test.
const skip = Boolean(spawnSync("curl", ["--version"]).error);

test("a prebuilt tool is downloaded once, and found in the cache after that", { skip }, async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "eight-tools-"));
  const host = await serve(folder);
  context.after(() => host.stop().then(() => rmSync(folder, { recursive: true })));
  const [, version] = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.+)"/);
  writeFileSync(join(folder, "wasm-bindgen"), `#!/bin/sh\necho wasm-bindgen ${version}\n`, { mode: 0o755 });
  const archive = execFileSync("tar", ["-czf", "-", "-C", folder, "wasm-bindgen"]);
  host.pages = new Proxy({}, { get: () => archive });

  const env = { PATH: "/usr/bin:/bin", EIGHT_TOOLS: join(folder, "cache"), EIGHT_RELEASES: host.url.slice(0, -1) };
  for (const remark of ["tools: downloading wasm-bindgen\n", ""]) {
    const { stdout, stderr } = await promisify(execFile)("sh", ["scripts/tools.sh", "wasm-bindgen"], { env });
    assert.deepEqual([stdout.split(":")[0], stderr], [join(folder, `cache/wasm-bindgen-${version}/bin`), remark]);
  }
  assert.equal(host.requests.length, 1);
  assert.match(host.requests[0], new RegExp(`releases/download/${version}/wasm-bindgen-${version}-.+\\.tar\\.gz$`));
});
