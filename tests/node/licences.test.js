import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the site carries the notices of the libraries in it, and of no others", () => {
  const notices = readFileSync("dist/LICENSES.txt", "utf8");
  for (const name of ["d3-hierarchy", "uqr", "@codemirror/view", "@lezer/python"])
    assert.ok(notices.includes(readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()), name);
  for (const name of ["eight-solver", "wasm-bindgen", "serde", "hashbrown"])
    assert.match(notices, new RegExp(`^${name} \\d`, "m"));
  assert.match(notices, /^pyodide [\d.]+ \(MPL-2.0\)$.*Mozilla Public License Version 2.0/ms);
  assert.match(notices, /PYTHON SOFTWARE FOUNDATION LICENSE/);
  assert.doesNotMatch(notices, /^(clap|esbuild|proptest) \d/m);
});
