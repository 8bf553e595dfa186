import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync as initRules, play, readLink } from "#rules";
import { initSync as initSolver, scramble } from "#solver";
import en from "../../www/locales/en/lesson";
import zh from "../../www/locales/zh/lesson";
import { TASKS } from "../../www/solver/tasks";
import { misfit, solverFor } from "../../www/tabs/learn/chapter";
import { CHAPTER_NAMES, CHAPTERS } from "../../www/tabs/learn/chapters/index";
import { momentsOf } from "../../www/tabs/learn/moments";

initRules({ module: readFileSync("dist/eight-rules_bg.wasm") });
initSolver({ module: readFileSync("dist/eight-solver_bg.wasm") });

const signal = () => new AbortController().signal;

/** The worker's tasks, on this thread. */
globalThis.Worker = class {
  async postMessage({ id, task, request }) {
    this.onmessage({ data: { id, result: await TASKS[task](request, { signal: signal() }) } });
  }
};

async function slidesOf(chapter, board) {
  const facts = await chapter.study(solverFor(board, signal()));
  return { facts, told: [en, zh].map((say) => chapter.slides.map((slide) => slide(facts, say))) };
}

/** The nearest board that a chapter takes, a far one, and its own. */
function boardsFor({ board, leastMoves }) {
  const { size } = play(board, "");
  const lengths = [leastMoves ?? 0, { "2x2": 6, "3x3": 31, "4x4": 30 }[size]];
  return [board, ...lengths.map((length) => scramble({ size, length, seed: 1 }))];
}

test("links name the chapters that there are", () => {
  const [[, { expected }]] = readLink("#chapter=none").problems;
  assert.equal(expected, CHAPTER_NAMES.join(", "));
});

for (const [name, chapter] of Object.entries(CHAPTERS)) {
  test(`${name} can be told on any board that it takes, in both languages`, async () => {
    for (const board of boardsFor(chapter)) {
      assert.equal(misfit(chapter, board, en), "");
      for (const slides of (await slidesOf(chapter, board)).told) {
        const questions = slides.flatMap(({ question }) => question ?? []);
        assert.equal(questions.length, name === "start" ? 0 : 1);
        for (const { options, right } of questions) {
          assert.equal(new Set(options).size, options.length, `${board}: ${options}`);
          assert.ok(options[right]);
        }
        for (const { text, run, picture } of slides) {
          assert.doesNotMatch(text, /NaN|undefined|Infinity/);
          assert.ok(!run || (run.first <= run.last && run.seconds >= 0), `${board}: ${text}`);
          for (const at of run ? [run.first, run.last] : [0]) assert.ok(picture(at).kind);
        }
      }
    }
  });
}

test("no term is used before the slide that explains it", async () => {
  const texts = [];
  for (const chapter of Object.values(CHAPTERS))
    texts.push(...(await slidesOf(chapter, chapter.board)).told[0].map(({ text }) => text));
  for (const term of [
    "node",
    "neighbour",
    "inversion",
    "frontier",
    "expand",
    "parent",
    "queue",
    "layer",
    "estimate",
    "g",
    "h",
    "f",
  ]) {
    const first = texts.find((text) => new RegExp(`\\b${term}${term.length > 1 ? "" : "\\b"}`).test(text));
    assert.ok(first.includes(`[${term}`), `${term}: ${first}`);
  }
});

/** Prints the number of each line that a program runs, and the board that it has in hand. */
const TRACER = `
import runpy, sys
def note(frame, event, _):
    if frame.f_code.co_name not in ("search", "make_table"): return None
    if event == "line": print(frame.f_lineno, frame.f_locals.get("child"), file=sys.stderr)
    note.count += 1
    if note.count > 9000: sys.exit()
    return note
note.count = 0
sys.settrace(note)
runpy.run_path(sys.argv[1])
`;

for (const name of ["bfs", "bidirectional", "table", "astar"]) {
  test(`${name}: the lit lines are the ones that Python runs, on the same boards`, async () => {
    const { board } = CHAPTERS[name];
    const { facts, told } = await slidesOf(CHAPTERS[name], board);
    const { program } = told[0].at(-1);
    const linesWith = (file, piece) =>
      readFileSync(`examples/${file}`, "utf8")
        .split("\n")
        .flatMap((line, index) => (line.includes(piece) ? [index + 1] : []));
    for (const [file, pieces] of Object.entries(program))
      for (const piece of Object.values(pieces)) assert.equal(linesWith(file, piece).length, 1, `${file}: ${piece}`);

    const file = `${name}.py`;
    const [take, add] = [program[file].take, program[file].add].map((piece) => linesWith(file, piece)[0]);
    const log = execFileSync("sh", ["-c", 'python3 -c "$0" "$1" 2>&1', TRACER, `examples/${file}`], { input: board });
    const ran = String(log)
      .split("\n")
      .map((line) => line.split(" "))
      .flatMap(([line, child]) => (Number(line) === take ? ["take"] : Number(line) === add ? [child] : []));

    const moments = momentsOf(facts.replay);
    const lit = Array.from({ length: Math.min(moments.last, 1000) }, (_, moment) => moments.at(moment)).flatMap(
      ({ line, frame }) => {
        const child = facts.replay.position(frame.end - 1).cells.map((tile) => tile || "x");
        return line === "take" ? ["take"] : line === "add" ? [child.join("")] : [];
      },
    );
    assert.ok(lit.length > 20);
    assert.deepEqual(ran.slice(0, lit.length), lit);
  });
}
