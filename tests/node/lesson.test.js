import assert from "node:assert/strict";
import { test } from "node:test";
import { play } from "#rules";
import { scramble } from "#solver";
import en from "../../www/locales/en/lesson";
import zh from "../../www/locales/zh/lesson";
import { misfit, pictureAt } from "../../www/tabs/learn/chapter";
import { CHAPTERS, LESSON } from "../../www/tabs/learn/chapters/index";
import { study } from "./lesson.js";

/** The nearest board that a chapter takes, a far one, and its own. */
function boardsFor({ board, leastMoves }) {
  const { size } = play(board, "");
  const lengths = [leastMoves ?? 0, { "2x2": 6, "3x3": 31, "4x4": 30 }[size]];
  return [board, ...lengths.map((length) => scramble({ size, length, seed: 1 }))];
}

for (const name of LESSON) {
  const chapter = CHAPTERS[name];
  test(`${name} can be told on any board that it takes, in both languages`, async () => {
    for (const board of boardsFor(chapter)) {
      assert.equal(misfit(chapter, board, en), "");
      for (const slides of [en, zh].map(await study(chapter, board))) {
        assert.equal(slides.length, chapter.length);
        const questions = slides.flatMap(({ question }) => question ?? []);
        assert.equal(questions.length, name === "start" ? 0 : 1);
        for (const { options, right } of questions) {
          assert.equal(new Set(options).size, options.length, `${board}: ${options}`);
          assert.ok(options[right]);
        }
        for (const { text, run, picture } of slides) {
          assert.doesNotMatch(text, /NaN|undefined|Infinity/);
          assert.ok(!run || (run.first <= run.last && run.seconds >= 0), `${board}: ${text}`);
          for (const at of run ? [run.first, run.last] : [0]) assert.ok(pictureAt({ picture }, at).kind);
        }
      }
    }
  });
}

test("no term is used before the slide that explains it", async () => {
  const texts = [];
  for (const name of LESSON) texts.push(...(await study(CHAPTERS[name]))(en).map(({ text }) => text));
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

test("the chapter on the player's puzzle gives its verdict first, at any size and for any goal", async () => {
  for (const [board, goal, verdict] of [
    ["12345687x", "last", /^This board can never reach.* is 1 here \(odd\) and 0 at the goal/],
    ["2831647x5", "snail", /^This board can reach.* is 11 here \(odd\) and 7 at the goal/],
    // Sam Loyd's puzzle has one inversion, and its blank is in row 3.
    ["1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,x", "last", /^This board can never.*row.* is 4 here \(even\) and 3 at/],
  ]) {
    assert.match((await study(CHAPTERS.own, board, goal))(en)[0].text, verdict);
  }
});
