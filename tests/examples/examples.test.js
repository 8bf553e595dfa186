import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildCommand } from "../node/command.js";
import { program } from "../programs/index.js";

const eight = buildCommand();
const folder = mkdtempSync(join(tmpdir(), "eight-examples-"));
after(() => rmSync(folder, { recursive: true }));

const run = (command, words, input) => execFileSync(command, words, { input, encoding: "utf8" });

const SEEDED = run(eight, ["scramble", "--count", "3", "--seed", "1043"]).trim().split("\n");
const SOLVABLE = ["23415x768", "12345678x", "1234567x8", "8672543x1", ...SEEDED];
const UNSOLVABLE = ["12345687x", "2831647x5"];
// As the judge writes them.
const input = [...SOLVABLE, ...UNSOLVABLE].map((board) => `${[...board].join("  ")}\n`).join("");
const boards = join(folder, "boards.txt");
writeFileSync(boards, input);

function answersOf(name) {
  if (name.endsWith(".py")) return run("python3", [`examples/${name}`], input);
  const compiled = join(folder, name);
  run("c++", ["-std=c++17", "-O1", "-Wall", "-Wextra", "-Werror", `examples/${name}`, "-o", compiled]);
  return run(compiled, [], input);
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

test("the lab's starters run under plain Python, and so does a finished program", () => {
  for (const task of ["bfs", "bidirectional", "astar"]) {
    assert.match(run("python3", ["-B", `examples/lab/${task}.py`]), /23415x768|23x154768/, task);
  }
  assert.equal(run("python3", ["-B", "examples/lab/heuristic.py"]), "0\n");
  run("python3", ["-B", "-m", "doctest", "examples/lab/eight.py"]);

  cpSync("examples/lab/eight.py", join(folder, "eight.py"));
  const main = readFileSync("examples/lab/astar.py", "utf8").match(/if __name__.*/s)[0];
  writeFileSync(join(folder, "mine.py"), program("astar-by-costs") + main);
  const [moves] = run("python3", [join(folder, "mine.py")]).split(" ");
  writeFileSync(join(folder, "one.txt"), "23415x768");
  assert.match(run(eight, ["check", "--shortest", join(folder, "one.txt"), "-"], moves), /^ok/);
});
