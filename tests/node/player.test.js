// The game, its answers and what is said about them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { keysToShare } from "../../www/dialogs/share/shared";
import t from "../../www/locales/en/first-screen";
import { tellLastMove } from "../../www/model/story";
import { idle, openPage } from "./page.js";

/** The board that `openPage` starts on is five moves from the goal, by sliding these tiles. */
const SHORTEST = [4, 1, 2, 5, 6];

/** A 4x4 that is solved by "rr". Its size sends it to the fake search. */
const LARGE = "1,2,3,4/5,6,7,8/9,10,11,12/13,x,14,15";

test("my moves are those that I made and did not undo, even after the shortest way has been watched", () => {
  const { store, player, answers, tap } = openPage();
  const replay = () => keysToShare(store.state).replay.moves;
  tap(7, 7, 2);
  player.undo();
  assert.equal(replay(), "du");
  tap(...SHORTEST);
  player.seek(1);
  answers.solveFrom(undefined, undefined, false);
  player.seek(5);
  player.undo();
  player.redo();
  assert.equal(player.line.moves, "urdrd");
  assert.equal(replay(), "duurdrd");
});

test("an answer that was only watched is no replay of mine", () => {
  const { store, player, answers } = openPage();
  answers.solve(false);
  for (let step = 0; step < 3; step++) player.redo();
  assert.deepEqual([player.line.step, keysToShare(store.state).replay.moves], [3, ""]);
});

test("help is not forgotten by going back to a game from before it", () => {
  const { store, player, answers, tap, title } = openPage({ challenge: true });
  const untouched = player.game;
  player.giveUp();
  answers.solveFrom(undefined, undefined, false);
  store.set({ game: untouched });
  tap(...SHORTEST);
  assert.equal(title(), "Solved in 5 moves, with help");
});

test("a game that was finished unaided keeps its credit after the shortest way has been watched", () => {
  const { player, answers, tap, title } = openPage();
  tap(7, 7, ...SHORTEST);
  answers.solveFrom(undefined, undefined, false);
  player.undo();
  assert.equal(title(), "Solved in 7 moves. The shortest takes 5");
});

test("finishing a link's position is no help, and a hint is", () => {
  const unaided = openPage({ moves: "ur", at: 2 });
  unaided.tap(2, 5, 6);
  assert.equal(unaided.title(), "Solved in 5 moves. Nobody can do better!");

  const hinted = openPage();
  hinted.answers.hint();
  hinted.tap(7, 7, ...SHORTEST);
  assert.equal(hinted.title(), "Solved in 7 moves, with help. The shortest takes 5");
});

test("off an answer, the sentence names the button that really leads back to it", () => {
  for (const [stray, button, press] of [
    [({ tap }) => tap(7), "Undo", "undo"],
    [({ player }) => player.undo(), "Redo", "redo"],
  ]) {
    const page = openPage();
    page.tap(4);
    page.answers.solve(false);
    stray(page);
    assert.match(tellLastMove(t, page.player), new RegExp(`off the answer. ${button} returns`));
    page.player[press]();
    assert.ok(page.player.isOnAnswer);
  }
});

test("playback makes one move at a time, and any move by hand stops it", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { store, player, answers, tap } = openPage();
  answers.solve();
  context.mock.timers.tick(380);
  assert.deepEqual([player.line.step, store.state.playing], [2, true]);
  tap(2);
  context.mock.timers.tick(5000);
  assert.deepEqual([player.line.step, store.state.playing], [3, false]);
});

test("a search ends with the game that it was for, and its late answer is not shown", async () => {
  const { player, answers, searches, tap } = openPage({ board: LARGE });
  answers.solve(false);
  searches[0].report({ moves: "udrr", lowerBound: 2, expanded: 9 });
  assert.equal(answers.solving.best.kind, "unproved");
  tap(13);
  assert.deepEqual([searches[0].signal.aborted, answers.solving], [true, undefined]);
  searches[0].report({ moves: "rr", lowerBound: 2, expanded: 20 });
  await idle();
  assert.equal(player.game.answer, null);
});

test("a search that fails says so, and the next press tries again", async () => {
  const { answers, searches, title } = openPage({ board: LARGE });
  answers.solve(false);
  searches[0].fail({ code: "worker-failed" });
  await idle();
  assert.equal(answers.solving.phase, "failed");
  answers.solve(false);
  searches[1].finish({ moves: "rr", lowerBound: 2, expanded: 2 });
  await idle();
  assert.equal(title(), "2 moves, the shortest possible");
});

test("a link's answer is measured once, however it is stepped through", async () => {
  const { player, searches, title } = openPage({ board: LARGE, moves: "udrr" });
  assert.equal(title(), "4 moves");
  player.seek(2);
  searches[0].finish({ moves: "rr", lowerBound: 2, expanded: 2 });
  await idle();
  player.seek(4);
  assert.deepEqual([title(), searches.length], ["4 moves, not the shortest", 1]);
});
