import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildCommand } from "../node/command.js";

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

test("the lab's starter is uniform cost, and passes the handout's checks once its two tasks are done", () => {
  const starter = readFileSync("examples/lab/starter.py", "utf8");
  const manhattan =
    "sum(abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for a, b in ((board.index(t), GOAL.index(t)) for t in '12345678'))";
  const done = starter
    .replace("return 0\n", `return ${manhattan}\n`)
    .replace("return g\n", "return g + heuristic(board)\n");
  const mark = (program) =>
    spawnSync(eight, ["check-trace", "--board", "413x25786", "-"], {
      input: run("python3", ["-c", program, "trace"], "413x25786\n"),
      encoding: "utf8",
    }).stdout;
  assert.match(mark(starter), /^wrong: step 3 .*forgets h/s);
  assert.match(mark(done), /^ok: 5 legal steps/);
  const some = join(folder, "some.txt");
  writeFileSync(some, SEEDED.join("\n"));
  assert.match(
    run(eight, ["check", "--shortest", some, "-"], run("python3", ["-c", done, "solve"], SEEDED.join("\n"))),
    /^(ok: .*\n){3}$/,
  );
  assert.equal(run("python3", ["-c", done, "estimate"], "2 3 4 1 5 0 7 6 8\n"), "9\n");
});
