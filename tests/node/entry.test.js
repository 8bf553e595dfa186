// Entering a real puzzle and following its answer, without a page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { innerLines, isUsable } from "../../www/dialogs/entry/outline";
import t from "../../www/locales/en/first-screen";
import { draftOf, emptyDraft, inOrder, puzzleOf, swapPlaces } from "../../www/model/draft";
import {
  allowTopNumber,
  emptyFilling,
  erase,
  fullFilling,
  isComplete,
  press,
  select,
  typeKey,
  unusedKeys,
  upTo,
} from "../../www/model/filling";
import { keysOf } from "../../www/model/game";
import { tellLastMove, tellNextMove } from "../../www/model/story";
import { idle, openPage } from "./page.js";

const pressAll = (filling, keys) => keys.reduce(press, filling);

test("keys fill the cells in reading order, and the last cell fills itself", () => {
  const half = pressAll(emptyFilling(2, 3), [4, 0, 2]);
  assert.deepEqual([half.cells, half.cursor, unusedKeys(half)], [[4, 0, 2, null, null, null], 3, [1, 3, 5]]);
  const full = pressAll(half, [5, 1]);
  assert.deepEqual([full.cells, full.cursor, isComplete(full)], [[4, 0, 2, 5, 1, 3], null, true]);
});

test("a corrected cell frees its number, or gives it to the cell that had the new one", () => {
  const half = pressAll(emptyFilling(2, 3), [4, 0, 2]);
  const freed = press(select(half, 0), 5);
  assert.deepEqual([freed.cells, freed.cursor], [[5, 0, 2, null, null, null], 3]);
  assert.deepEqual(press(select(half, 0), 2).cells, [2, 0, 4, null, null, null]);
  assert.deepEqual(erase(erase(half)).cells, [4, null, null, null, null, null]);
  assert.equal(select(select(half, 1), 1).cursor, 3);
});

test("no run of taps puts a number in two cells, or leaves an empty cell without a cursor", () => {
  let seed = 1043;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  let filling = emptyFilling(2, 3);
  let completed = 0;
  for (let tap = 0; tap < 5000; tap++) {
    const pressAny = () => press(filling, filling.keys[below(filling.keys.length)]);
    const taps = [
      pressAny,
      pressAny,
      pressAny,
      () => select(filling, below(6)),
      () => erase(filling),
      () => allowTopNumber(filling, below(2) === 0),
    ];
    filling = taps[below(taps.length)]();
    const numbers = filling.cells.filter((number) => number !== null);
    assert.equal(new Set(numbers).size, numbers.length);
    assert.ok(numbers.every((number) => filling.keys.includes(number)));
    assert.ok(numbers.length === 6 || filling.cursor !== null);
    if (!isComplete(filling)) continue;
    completed++;
    const draft = { ...emptyDraft(2, 3), board: filling };
    assert.deepEqual(draftOf(puzzleOf(draft)).board.cells, filling.cells);
  }
  assert.ok(completed > 100);
});

test("typed digits wait only while they could begin a longer number", () => {
  function type(keys, text) {
    let waiting = "";
    const numbers = [...text].flatMap((key) => {
      const typed = typeKey(keys, waiting, key);
      waiting = typed.waiting;
      return typed.numbers;
    });
    return [numbers, waiting];
  }
  assert.deepEqual(type(upTo(9), "413x25"), [[4, 1, 3, 0, 2, 5], ""]);
  assert.deepEqual(type(upTo(16), "12 1 2,10/0 1"), [[12, 1, 2, 10, 0], "1"]);
  assert.deepEqual(type(upTo(16), "171x"), [[1, 7, 1, 0], ""]);
  assert.deepEqual(type(upTo(25), "2 24 3"), [[2, 24, 3], ""]);
});

test("the gap belongs last, or where the user says, or in the place of the number that the tiles skip", () => {
  const draft = (cells, more) => ({ ...emptyDraft(3, 3), board: fullFilling(3, 3, cells), ...more });
  const usual = [4, 1, 3, 0, 2, 5, 7, 8, 6];
  assert.deepEqual(puzzleOf(draft(usual)), { board: "413x25786", goal: "last", entered: true, missing: 0 });
  assert.equal(puzzleOf(draft(usual, { goal: inOrder(9, 0) })).goal, "first");
  const skips = [1, 2, 9, 3, 5, 6, 8, 7, 0];
  assert.deepEqual(puzzleOf(draft(skips)), { board: "12834576x", goal: "123x45678", entered: true, missing: 4 });
  assert.equal(puzzleOf(draft(skips, { kind: "picture" })).missing, 0);
});

test("swapping two places of a picture moves its pieces, and can move the gap's place", () => {
  const board = fullFilling(2, 2, [2, 0, 1, 3]);
  assert.deepEqual(swapPlaces(board, 0, 2).cells, [2, 0, 3, 1]);
  const moved = swapPlaces(board, 0, 3);
  assert.deepEqual(moved.cells, [2, 0, 4, 3]);
  assert.equal(puzzleOf({ kind: "picture", board: moved }).goal, "first");
});

test("an outline's lines follow the perspective", () => {
  // The middle of a square is where its diagonals cross, from any angle. Here that is a third of the way down.
  const outline = {
    corners: [
      [100, 0],
      [200, 0],
      [250, 300],
      [50, 300],
    ],
    rows: 2,
    columns: 2,
  };
  const [down, across] = innerLines(outline).map((ends) => ends.flat().map(Math.round));
  assert.deepEqual(
    [down, across],
    [
      [150, 0, 150, 300],
      [83, 100, 217, 100],
    ],
  );
  assert.ok(isUsable(outline));
  assert.ok(!isUsable({ ...outline, corners: outline.corners.toReversed() }));
});

test("an entered puzzle's answer opens paused, and goes by whole pushes in every way", () => {
  const { player, answers, tap } = openPage({ board: "x23156478", entered: true });
  answers.solve();
  assert.deepEqual([player.line.moves, player.line.step, player.isPlaying], ["ddrr", 0, false]);
  assert.deepEqual([player.nextMove.letters, player.nextMove.tiles], ["dd", [1, 4]]);
  const steps = [
    () => player.stepBy(1),
    () => player.undo(),
    () => player.redo(),
    () => player.stepBy(-1),
    () => player.slideMarked("d"),
    () => tap(8),
  ].map((act) => {
    act();
    return player.line.step;
  });
  assert.deepEqual(steps, [2, 0, 2, 0, 2, 4]);
});

test("any other board goes one move at a time, keeps its letters, and names only the next move", () => {
  const { player, answers } = openPage({ board: "x23156478" });
  answers.solve(false);
  player.stepBy(1);
  assert.deepEqual(
    [tellNextMove(t, answers), tellLastMove(t, player)],
    ["Slide 4 up", "1 of 4: each letter says where the blank goes"],
  );
  player.load("x23156478", { entered: true });
  assert.equal(player.notation, "tiles");
  player.load("413x25786");
  assert.equal(player.notation, "letters");
});

test("a puzzle that skips a number is told in its own numbers, and keeps them in its link", () => {
  const { player, answers } = openPage({ board: "12345x678", goal: "123x45678", entered: true, missing: 4 });
  answers.solve();
  assert.deepEqual(
    [player.nextMove.tiles, player.tiles],
    [
      [6, 5],
      [6, 5],
    ],
  );
  assert.deepEqual([keysOf(player.game).entered, keysOf(player.game).missing], [true, 4]);
});

test("a large entered puzzle takes the best answer at its time limit, without asking", async () => {
  const { player, answers, searches } = openPage({ board: "1,2,3,4/5,6,7,8/9,10,11,12/x,13,14,15", entered: true });
  answers.solve();
  assert.equal(searches[0].wish.timeLimit, 3);
  searches[0].finish({ moves: "rrr", lowerBound: 1, expanded: 9, reason: "time-limit" });
  await idle();
  assert.deepEqual([player.nextMove.tiles, player.isPlaying], [[13, 14, 15], false]);
});
