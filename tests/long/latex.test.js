// From a link to a compiled page. The pages are left in target/latex.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { chromium } from "@playwright/test";
import { findChromium } from "../../scripts/browsers.js";
import { serve } from "../../scripts/serve.js";

const FOLDER = "target/latex";
const NILSSON = "board=2831647x5&goal=snail&view=search&algorithm=astar&heuristic=misplaced&order=lurd";
const [host, browser] = [await serve(), await chromium.launch({ executablePath: await findChromium() })];
after(() => Promise.all([browser.close(), host.stop()]));

const run = (command, ...words) => execFileSync(command, words, { cwd: FOLDER, encoding: "utf8" });

/** Presses some buttons, of which the last saves, and gives the text of each page that the file compiles to. */
async function compile(name, fragment, buttons) {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(`${host.url}#${fragment}`);
  const download = page.waitForEvent("download");
  for (const button of buttons) await page.getByRole("button", { name: button }).last().click();
  await (await download).saveAs(`${FOLDER}/${name}.tex`);
  await page.close();
  return typeset(name);
}

function typeset(name) {
  assert.doesNotMatch(
    run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", name),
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

test("its picture can be pasted into a Beamer frame, as the docs say", () => {
  const [picture] = readFileSync(`${FOLDER}/nilsson.tex`, "utf8").match(
    /\\begin\{tikzpicture\}.*\\end\{tikzpicture\}/s,
  );
  const frame = String.raw`\begin{frame}{A*}\resizebox{!}{0.8\textheight}{${picture}}\end{frame}`;
  writeFileSync(
    `${FOLDER}/slide.tex`,
    String.raw`\documentclass{beamer}\usepackage{tikz}\begin{document}${frame}\end{document}`,
  );
  assert.equal(typeset("slide")[0].match(/f=\d/g).length, 14);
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
