// From a link to a compiled page. The pages are left in target/latex.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { play, preset, shuffle } from "#rules";
import { findChromium } from "../../scripts/browsers.js";
import { serve } from "../../scripts/serve.js";
import { writeSheet } from "../../www/model/sheet";
import { mixedBoards } from "../../www/tabs/exercises/worksheet/random-boards";
import { profiles } from "../../www/trace/algorithms";
import { openExam } from "../node/exam.js";

const FOLDER = "target/latex";
const NILSSON = "board=2831647x5&goal=snail&view=search&algorithm=astar&heuristic=misplaced&order=lurd";
const [host, browser] = [await serve(), await chromium.launch({ executablePath: await findChromium() })];
after(() => Promise.all([browser.close(), host.stop()]));

mkdirSync(FOLDER, { recursive: true });

const run = (command, ...words) => execFileSync(command, words, { cwd: FOLDER, encoding: "utf8", maxBuffer: 2 ** 26 });

/**
 * Presses some buttons, of which the last saves, and gives the text of each page that the file compiles to.
 * A button that is given as `{ awaited: name }` is only waited for.
 */
async function compile(name, fragment, buttons) {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${host.url}#${fragment}`);
  const download = page.waitForEvent("download");
  for (const step of buttons) {
    const button = page.getByRole("button", { name: step.awaited ?? step }).last();
    await (step.awaited ? button.waitFor() : button.click());
  }
  await (await download).saveAs(`${FOLDER}/${name}.tex`);
  await page.close();
  return typeset(name);
}

function typeset(name, engine = "pdflatex") {
  assert.doesNotMatch(
    run(engine, "-interaction=nonstopmode", "-halt-on-error", name),
    /Overfull|Font Warning|longtable Warning/,
  );
  return run("pdftotext", "-raw", `${name}.pdf`, "-").split("\f").slice(0, -1);
}

test("Nilsson's tree is one page, with the 14 nodes and the values of his figure", async () => {
  for (const [fragment, ...buttons] of [
    [`${NILSSON}&lang=zh`, "导出", "保存 TikZ"],
    [NILSSON, "Export", "Save TikZ"],
  ]) {
    const [page, ...others] = await compile("nilsson", fragment, buttons);
    assert.deepEqual(others, []);
    assert.match(page, /6 expanded, 13 generated. Solved in 5 moves/);
    assert.equal(
      page
        .match(/(?<=f=)\d/g)
        .sort()
        .join(""),
      "44555556666777",
    );
  }
});

/** Puts a saved tree on a slide just as the comment in its file says, and gives the slide's text. */
function putOnSlide(name, options) {
  const source = readFileSync(`${FOLDER}/${name}.tex`, "utf8");
  const [picture] = source.match(/\\begin\{tikzpicture\}.*\\end\{tikzpicture\}/s);
  const [, advice] = source.match(/^% (.*\\resizebox.*)$/m);
  assert.ok(readFileSync("docs/exporting.md", "utf8").includes(advice));
  const frame = String.raw`\begin{frame}{A search}\centering ${advice.replace("...", () => picture)}\end{frame}`;
  writeFileSync(
    `${FOLDER}/${name}-slide.tex`,
    String.raw`\documentclass[${options}]{beamer}\usepackage{tikz}\begin{document}${frame}\end{document}`,
  );
  const [slide, ...others] = typeset(`${name}-slide`);
  assert.deepEqual(others, []);
  return slide;
}

test("its picture can be pasted into a Beamer frame, as the docs say", () => {
  assert.equal(putOnSlide("nilsson", "").match(/f=\d/g).length, 14);
});

test("the same advice fits a wide tree and a tall one, on both shapes of slide", async () => {
  for (const [name, keys] of Object.entries({ broad: "algorithm=bfs&step=20", tall: "algorithm=dfs&step=12" })) {
    await compile(name, `board=23415x768&view=search&${keys}`, ["Export", "Save TikZ"]);
    for (const options of ["aspectratio=169", "aspectratio=43"]) putOnSlide(name, options);
  }
});

test("its table compiles", async () => {
  const [page] = await compile("lists", NILSSON, ["Export", "OPEN and CLOSED", "Save LaTeX"]);
  assert.match(page, /1 A C\(4\) B\(6\) D\(6\) A/);
});

const LARGEST = Array.from({ length: 256 }, (_, cell) => (cell < 240 ? cell + 1 : cell === 240 ? "x" : cell)).join();

for (const [name, keys] of Object.entries({
  wide: "board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2&algorithm=bfs&depth-limit=9",
  deep: "board=23415x768&algorithm=dfs",
  rounds: "board=23415x768&algorithm=idastar",
  weighted: "board=8672543x1&algorithm=astar&weight=1.5",
  largest: `board=${LARGEST}&algorithm=bfs&depth-limit=6`,
})) {
  test(`a tree at the limit is one page: ${name}`, async () => {
    assert.equal((await compile(name, `${keys}&view=search`, ["Export", "Take the first", "Save TikZ"])).length, 1);
  });
}

test("the growth table keeps the two hyphens of its command", async () => {
  const [page] = await compile("growth", "board=1,2/x,3&view=compare", ["Export", "Growth table", "Save LaTeX"]);
  assert.match(page, /--length\sD\s--seed\sS/);
});

test("the race's figures fit a page, with the size of each frontier", async () => {
  const buttons = ["Show all", { awaited: "Race again" }, "Export", "Figures", "Save LaTeX"];
  const [page] = await compile("race", "board=1234567x8&view=compare", buttons);
  // BFS expands the start, whose blank has three moves, and one of them is the goal.
  assert.match(page, /Peak\sfrontier.+BFS 1 yes 1 3 4 3 /s);
  const [stopped] = await compile("race-stopped", "board=23415x768&view=compare&depth-limit=18&weight=1.5", buttons);
  assert.match(stopped, /BFS at depth limit/);
  const hard = "board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2&view=compare";
  assert.match((await compile("race-unfinished", hard, buttons.slice(2)))[0], /Unfinished/);
});

const SHEET = "view=exercises&exercise=worksheet&sheet=23415x768-8672543x1";

test("the page saves a sheet of puzzles without its answers, and a key with them", async () => {
  const [sheet] = await compile("puzzles", SHEET, ["Save LaTeX"]);
  assert.doesNotMatch(sheet, /moves|http/);
  const [key] = await compile("puzzles-key", SHEET, ["Answer key", "Save LaTeX"]);
  assert.match(key, /19 moves\sulldd\srurdl\slurdr\suldr.+31 moves.+sheet=23415x768-\s?8672543x1/s);
});

/** Compiles the students' file and the key, and gives the text of their pages. */
async function compileExam(name, fragment, { engine, address } = {}) {
  const { sheet, key } = await openExam(fragment, address);
  writeFileSync(`${FOLDER}/${name}.tex`, sheet.latex);
  writeFileSync(`${FOLDER}/${name}-key.tex`, key.latex);
  return { sheet: typeset(name, engine), key: typeset(`${name}-key`, engine) };
}

const EXAMS = {
  solve: "sheet=23415x768-8672543x1-413x25786-1234567x8-2x5163478",
  tree: "goal=snail&question=tree&algorithm=astar&heuristic=misplaced&order=lurd&sheet=2831647x5",
  lists: "goal=snail&question=lists&algorithm=astar&heuristic=misplaced&order=lurd&sheet=2831647x5",
  estimates: "goal=first&question=estimates&sheet=7245x6831-12534x678-8672543x1-x87654321",
  conflicts: "question=conflicts&sheet=x87654321-23415x768-8672543x1-64785x321",
  solvable: "question=solvable&sheet=2831647x5-23415x768-12345687x-8672543x1",
};

test("every question compiles to one page, and its key has the published answers", async () => {
  const answers = {
    solve: /19 moves/,
    tree: /1 A C\(4\) B\(6\) D\(6\) A/,
    lists: /1 A C\(4\) B\(6\) D\(6\) A/,
    estimates: /Misplaced tiles: 8 Manhattan distance: 18/,
    conflicts: /With linear conflicts: 28/,
    solvable: /solved\? No.+solved\? Yes.+solved\? No.+solved\? Yes/s,
  };
  for (const [question, fragment] of Object.entries(EXAMS)) {
    const { sheet, key } = await compileExam(question, fragment);
    assert.equal(sheet.length, 1, question);
    assert.doesNotMatch(sheet[0], answers[question]);
    assert.match(key.join(), answers[question]);
  }
});

for (const [engine, file] of Object.entries({ pdflatex: "c70gbsn.fd", xelatex: "ctex.sty" })) {
  const isInstalled = spawnSync("kpsewhich", [file]).status === 0 && spawnSync(engine, ["--version"]).status === 0;
  test(`every question compiles in Chinese with ${engine}`, { skip: !isInstalled && `It needs ${file}.` }, async () => {
    for (const [question, fragment] of Object.entries(EXAMS)) {
      const { sheet, key } = await compileExam(`${question}-zh-${engine}`, `${fragment}&lang=zh`, { engine });
      assert.match(sheet[0], /姓名/);
      assert.match(key[0], /目标/);
    }
  });
}

test("an exam on any search compiles at the most expansions", async () => {
  for (const [algorithm, { frontier }] of profiles()) {
    if (frontier !== "absent")
      await compileExam(algorithm, `question=lists&expansions=15&algorithm=${algorithm}&weight=1.5&sheet=2x5163478`);
  }
});

test("signs in the page's own address stay text", async () => {
  const address = "https://example.org/~a_b/file.php?q=%25$&x=}\\input{none}^^5c";
  const { key } = await compileExam("address", EXAMS.solve, { address });
  assert.match(key[0].replace(/\s/g, ""), /q=%25\$&x=%7D%5Cinput%7Bnone%7D%5E%5E5c#sheet=/);
});

test("the largest exams compile, with a page of its own for each variant", async () => {
  const goal = preset("last", "4x4");
  const boards = Array.from({ length: 60 }, () => shuffle(goal, 8)).join("-");
  const keys = `sheet-goal=${goal}&sheet=${boards}`;
  await compileExam("most-puzzles", keys);
  const trees = await compileExam("most-trees", `${keys}&question=lists&expansions=15&algorithm=bfs`);
  assert.equal(trees.sheet.length, 60);
  for (const [size, variants, each] of [
    ["4x4", 15, 4],
    ["5x5", 1, 60],
    ["2x16", 2, 3],
    ["16x16", 1, 2],
  ]) {
    const target = play(preset("last", size), "");
    const sheet = writeSheet(mixedBoards(target, { variants, each }));
    for (const question of ["conflicts", "solvable"])
      await compileExam(`${question}-${size}`, `sheet-goal=${target.text}&question=${question}&sheet=${sheet}`);
  }
});
