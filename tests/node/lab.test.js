// The lab's marking, on programs that run in the same Python as on the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { loadPyodide } from "pyodide";
import { ClassMarking } from "../../www/model/lab/class";
import { checksPassed, lastTrial, markProgram, stepsOf, verdictOf } from "../../www/model/lab/marking";
import { LIMITS, readReply } from "../../www/sandbox/protocol";
import { limitMemory, makeSnapshot, resumePython } from "../../www/sandbox/python";
import { NODE_SPAN } from "../../www/trace/replay";
import { program, SLIPS } from "../programs/index.js";
import { ask, idle } from "./page.js";

const read = (path) => readFileSync(path, "utf8");
const modules = { eight: read("examples/lab/eight.py"), harness: read("www/sandbox/harness.py") };
const snapshot = await makeSnapshot(loadPyodide, modules);
limitMemory();

async function startPython(seconds) {
  let print;
  const answer = await resumePython(loadPyodide, snapshot, (text) => print(text), seconds);
  return {
    async call(request, onPrint) {
      print = onPrint;
      return readReply(answer(request));
    },
  };
}

// Other tests share the machine, so only the test of the time limit has a real one.
const patient = await startPython(600);

async function mark(task, code, { python = patient, ...puzzle } = {}) {
  const marks = await markProgram(
    { task, language: "python", code, goal: "12345678x", ...puzzle },
    { program: python, ask },
  );
  const trial = lastTrial(marks);
  return { ...trial, ...trial.diagnosis, verdict: verdictOf(trial), passed: checksPassed(marks), checks: marks.checks };
}

const RIGHT = {
  bfs: ["bfs-by-paths", "bfs-by-layers"],
  bidirectional: ["bidirectional-by-boards", "bidirectional-by-layers"],
  heuristic: ["heuristic-manhattan", "heuristic-misplaced"],
  astar: ["astar-by-costs", "astar-by-nodes"],
};

for (const [task, names] of Object.entries(RIGHT)) {
  test(`${task}: two right programs pass every check, and the starter passes none`, async () => {
    const puzzles = [{ own: "23415x768" }, { goal: "1238x4765", own: "2831647x5" }];
    for (const [index, name] of names.entries()) {
      const { verdict, passed, checks, flaw, failure } = await mark(task, program(name), puzzles[index]);
      assert.deepEqual([verdict, passed, flaw, failure], ["ok", checks, undefined, undefined], name);
    }
    const starter = await mark(task, read(`examples/lab/${task}.py`));
    assert.deepEqual([starter.verdict, starter.passed], ["wrong", 0]);
  });
}

describe("a wrong program has its flaw and its mistake named", () => {
  const WRONG = [
    ["bfs-by-paths", SLIPS.stack, "out-of-turn", "uses-stack"],
    ["bfs-by-paths", SLIPS.noVisitedSet, "repeated", "no-visited-set"],
    ["bfs-by-paths", ["frontier.popleft()", "frontier[0]"], "repeated", "same-board-twice"],
    ["bfs-by-paths", ["board == eight.GOAL", 'board == "123456780"'], "out-of-turn", "passes-goal"],
    ["bfs-by-paths", ["(child, moves + move)", "(child, move + moves)"], "wrong-answer", null],
    ["bfs-by-paths", ["return moves", "return len(moves)"], "not-moves", null],
    ["bfs-by-paths", ["frontier.append((child, moves + move))", "pass"], "not-moves", null],
    ["bfs-by-paths", ['[(start, "")]', "[]"], "not-moves", "stops-early"],
    ["bidirectional-by-boards", SLIPS.notInverted, "wrong-answer", "half-not-inverted"],
    ["bidirectional-by-boards", ["[::-1]", ""], "wrong-answer", "half-not-inverted"],
    ["bidirectional-by-boards", [".translate(OPPOSITE)", ""], "wrong-answer", "half-not-inverted"],
    ["bidirectional-by-boards", SLIPS.stack, "out-of-turn", "uses-stack"],
    ["bidirectional-by-boards", ["side = 1 - side", "pass"], "one-end", null],
    ["bidirectional-by-boards", ["side = 1 - side", "side = int(len(paths[1]) == 1)"], "too-much-work", null],
    ["heuristic-manhattan", SLIPS.blankCounted, "overestimates", "counts-blank"],
    ["heuristic-manhattan", ["total = 0", "total = 1"], "not-zero-at-goal", null],
    ["heuristic-manhattan", ["return total", 'return total * (board[0] != "x")'], "inconsistent", null],
    ["heuristic-manhattan", ["return total", "return total / 2.1"], "weak", null],
    ["astar-by-costs", SLIPS.noG, "out-of-turn", "forgets-g"],
    ["astar-by-costs", SLIPS.blankCounted, "overestimates", "counts-blank"],
    ["astar-by-costs", ["g + heuristic(child)", "g"], "out-of-turn", "forgets-h"],
    ["astar-by-costs", ["g + heuristic(child)", "_ + 1 + heuristic(child)"], "out-of-turn", "takes-f-for-g"],
    ["astar-by-costs", [" or g < best[child]", ""], "out-of-turn", "keeps-first-path"],
    ["astar-by-costs", ["child not in best or g < best[child]", "True"], "repeated", "no-visited-set"],
    ["astar-by-costs", ["heapq.heappop(frontier)", "frontier.pop(0)"], "out-of-turn", "other-order"],
    ["astar-by-costs", ["return total", "return 0"], "weak", null],
  ];
  for (const [name, edit, kind, mistake] of WRONG) {
    test(`${name} with "${edit[1]}" for "${edit[0]}"`, async () => {
      const found = await mark(name.split("-")[0], program(name, edit));
      assert.deepEqual([found.verdict, found.flaw?.kind, found.mistake], ["wrong", kind, mistake]);
    });
  }
});

test("ignoring a shorter path is found on the seeded boards, whatever the ties and the usual goal", async () => {
  for (const tie of ["len(best)", "-len(best)", "heuristic(child)"]) {
    const code = program(
      "astar-by-costs",
      [" or g < best[child]", ""],
      ["(heuristic(start), start", "(heuristic(start), 0, start"],
      ["_, board, moves =", "_, _, board, moves ="],
      ["heuristic(child), child", `heuristic(child), ${tie}, child`],
    );
    for (const goal of ["12345678x", "x12345678", "1238x4765"]) {
      assert.equal((await mark("astar", code, { goal })).mistake, "keeps-first-path", `${tie} ${goal}`);
    }
  }
});

test("a search is counted as the course that set it counts", async () => {
  // Columbia's CSMM.101 publishes 10 expansions for BFS on this board.
  const { log } = await mark("bfs", program("bfs-by-paths"), { goal: "x12345678", own: "12534x678" });
  assert.deepEqual([stepsOf(log), log.answer], [10, "ull"]);
});

test("a search that keeps its steps to itself is neither right nor wrong", async () => {
  const hidden = "import harness\n\n\ndef search";
  const code = program("bfs-by-paths", ["def search", hidden], ["eight.successors", "harness.plain_successors"]);
  const { verdict, flaw } = await mark("bfs", code);
  assert.deepEqual([verdict, flaw.kind], ["error", "unfollowed"]);
});

test("a wrong search is drawn up to its wrong step, beside ours", async () => {
  const { log, flaw } = await mark("astar", program("astar-by-costs", SLIPS.noG));
  const { theirs, ours } = await ask("traceRun", { log, steps: flaw.step });
  assert.deepEqual([theirs.expanded.length, theirs.expanded.at(-1)], [flaw.step, flaw.taken.node]);
  assert.ok(theirs.f[flaw.waiting.node] < theirs.f[flaw.taken.node]);
  assert.deepEqual([theirs.dots[theirs.board[0]], theirs.path.length], [ours.dots[ours.board[0]], 0]);
});

test("a failure names the student's line, and what was printed before it is kept", async () => {
  const search = (body) => `import eight\ndef search(start):\n    print("from", start)\n    ${body}\n`;
  for (const [task, code, kind, line, text] of [
    ["bfs", search("return (1 +"), "syntax", 4, /never closed/],
    ["bfs", search("  return 1"), "syntax", 4, /^IndentationError/],
    ["bfs", search("return stort"), "threw", 4, /^NameError: .*Did you mean: 'start'/],
    ["bfs", search("eight.successors(list(start))"), "threw", 4, /needs a board such as/],
    ["bfs", search("return search(start)"), "threw", undefined, /^RecursionError/],
    ["bfs", search("input()"), "input", 4, /^$/],
    ["bfs", search("exit(3)"), "threw", 4, /^SystemExit: 3/],
    ["bfs", "import numpy", "threw", 1, /^ModuleNotFoundError/],
    ["bfs", "def bfs(start): pass", "missing", 0, /^search$/],
    ["astar", search("pass"), "missing", 0, /^heuristic$/],
    ["heuristic", "def heuristic(board): pass", "notANumber", 0, /^None$/],
    ["heuristic", "def heuristic(board): return float('inf')", "notANumber", 0, /^inf$/],
  ]) {
    const { verdict, failure, output } = await mark(task, code);
    assert.deepEqual([verdict, failure?.kind, failure?.line], ["error", kind, line ?? failure.line], code);
    assert.match(failure.text, text);
    if (line === 4 && kind !== "syntax") assert.match(output.value, /^from \w{9}\n$/);
  }
});

test("a search that only avoids undoing a move is legal, until it meets the limit on expansions", async () => {
  const code = program("bfs-by-paths", ["child not in seen", 'moves[-1:] + move not in ("ud", "du", "lr", "rl")']);
  const { verdict, passed, failure, log } = await mark("bfs", code, { own: "8672543x1" });
  assert.deepEqual([verdict, passed, failure.kind, stepsOf(log)], ["error", 5, "steps", 250_000]);
  const { theirs } = await ask("traceRun", { log });
  assert.ok(theirs.made.length < NODE_SPAN);
});

test("time, memory and output each have their limit", async () => {
  const endless = await mark("bfs", "def search(start):\n    while True: print(start)", {
    python: await startPython(0.3),
  });
  assert.deepEqual([endless.failure.kind, endless.failure.line], ["time", 2]);
  assert.equal(endless.output.value.length, LIMITS.characters + 1);
  for (const greed of ["return [0] * 10 ** 8", "while True: kept.append(start * 10_000)"]) {
    const { failure } = await mark("bfs", `kept = []\ndef search(start):\n    ${greed}`, {
      python: await startPython(600),
    });
    assert.deepEqual([failure.kind, failure.line], ["memory", 3]);
  }
});

test("a class's files are read as they were saved, and Cancel keeps the rows so far", async () => {
  const code = "# é\nx = 1\n";
  const files = [
    new File([`\ufeff${code.replaceAll("\n", "\r\n")}`], "s10.PY"),
    new File([Buffer.from(`\ufeff${code}`, "utf16le")], "s2.py"),
    new File([code], "s1.docx"),
    new File(["#".repeat(200_001)], "s3.py"),
  ];
  // Node has no `FileReader`. This one decodes as the standard says that a browser's does.
  globalThis.FileReader = class {
    async readAsText(file) {
      const bytes = Buffer.from(await file.arrayBuffer());
      this.result = new TextDecoder(bytes[0] === 0xff ? "utf-16" : "utf-8").decode(bytes);
      this.onload();
    }
  };
  const waiting = [];
  const marking = new ClassMarking(
    "bfs",
    "12345678x",
    (submission) => new Promise((finish) => waiting.push(() => finish(submission.code))),
  );
  const untilAsked = async (count) => {
    for (let turns = 0; waiting.length < count; turns++) {
      assert.ok(turns < 100_000, "the next file is never marked");
      await idle();
    }
  };
  const rows = () => marking.rows.value.map(({ name, outcome }) => [name, outcome]);
  marking.add(files);
  marking.run();
  await untilAsked(1);
  waiting[0]();
  await untilAsked(2);
  marking.cancel();
  waiting[1]();
  await idle();
  assert.deepEqual(rows(), [
    ["s1.docx", "kind"],
    ["s2.py", code],
    ["s3.py", "size"],
  ]);
  const rest = marking.run();
  await untilAsked(3);
  marking.add([files[0], new File([" \n"], "late.py"), new File(["PK\0"], "renamed.py")]);
  waiting[2]();
  await rest;
  assert.deepEqual(
    [rows().slice(3), marking.isRunning.value],
    [
      [
        ["s10.PY", code],
        ["late.py", "empty"],
        ["renamed.py", "unreadable"],
      ],
      false,
    ],
  );
});
