import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("the site carries the notices of the libraries in it, and of no others", () => {
  const notices = readFileSync("dist/LICENSES.txt", "utf8");
  for (const name of ["d3-hierarchy", "uqr"])
    assert.ok(notices.includes(readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()), name);
  for (const name of ["eight-solver", "wasm-bindgen", "serde", "hashbrown"])
    assert.match(notices, new RegExp(`^${name} \\d`, "m"));
  assert.doesNotMatch(notices, /^(clap|esbuild|proptest) \d/m);
});
