import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildCommand } from "./command.js";

const eight = buildCommand();
const folder = mkdtempSync(join(tmpdir(), "eight-examples-"));
after(() => rmSync(folder, { recursive: true }));

const run = (program, words, input) => execFileSync(program, words, { input, encoding: "utf8" });

const SEEDED = run(eight, ["scramble", "--count", "3", "--seed", "1043"]).trim().split("\n");
const SOLVABLE = ["23415x768", "12345678x", "1234567x8", "8672543x1", ...SEEDED];
const UNSOLVABLE = ["12345687x", "2831647x5"];
// As the judge writes them.
const input = [...SOLVABLE, ...UNSOLVABLE].map((board) => `${[...board].join("  ")}\n`).join("");
const boards = join(folder, "boards.txt");
writeFileSync(boards, input);

function answersOf(name) {
  if (name.endsWith(".py")) return run("python3", [`examples/${name}`], input);
  const program = join(folder, name);
  run("c++", ["-std=c++17", "-O1", "-Wall", "-Wextra", "-Werror", `examples/${name}`, "-o", program]);
  return run(program, [], input);
}

for (const name of readdirSync("examples").filter((file) => /\.(py|cpp)$/.test(file))) {
  test(`${name} answers HDU 1043 with shortest solutions`, () => {
    const marks = run(eight, ["check", "--format", "json", boards, "-"], answersOf(name)).trim().split("\n");
    assert.deepEqual(
      marks.map((mark) => JSON.parse(mark).verdict),
      [...SOLVABLE.map(() => "shortest"), ...UNSOLVABLE.map(() => "unsolvable")],
    );
  });
}
