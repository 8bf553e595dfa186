import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import en from "../../www/locales/en/lesson";
import { CHAPTERS } from "../../www/tabs/learn/chapters/index";
import { momentsOf } from "../../www/tabs/learn/moments";
import { study } from "../node/lesson.js";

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
    const { program, picture } = (await study(CHAPTERS[name])(en)).findLast((slide) => slide.program);
    const { replay } = picture(0);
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

    const moments = momentsOf(replay);
    const lit = Array.from({ length: Math.min(moments.last, 1000) }, (_, moment) => moments.at(moment)).flatMap(
      ({ line, frame }) => {
        const child = replay.position(frame.end - 1).cells.map((tile) => tile || "x");
        return line === "take" ? ["take"] : line === "add" ? [child.join("")] : [];
      },
    );
    assert.ok(lit.length > 20);
    assert.deepEqual(ran.slice(0, lit.length), lit);
  });
}
