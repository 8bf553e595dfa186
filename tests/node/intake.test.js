// Boards and goals that are typed, pasted or shuffled.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answersAsText, solveRest } from "../../www/dialogs/files/solve-all";
import { ask, idle, openPage } from "./page.js";

const SNAIL = "1238x4765";

async function enter(intake, field, text) {
  intake.type(field, text);
  await intake.commit(field);
}

test("a new goal is for the board that was entered, wherever the solver or the player has taken it", async () => {
  for (const finish of [
    ({ answers, player }) => [answers.solve(false), player.seek(5)],
    ({ answers, player }) => [answers.solve(false), player.seek(2)],
    ({ tap }) => tap(4, 1, 2, 5, 6),
  ]) {
    for (const change of [
      ({ intake }) => intake.choosePreset("first"),
      ({ intake }) => enter(intake, "goal", "0 1 2 3 4 5 6 7 8"),
    ]) {
      const page = openPage();
      finish(page);
      await change(page);
      assert.notEqual(page.player.goal, "last");
      assert.equal(page.player.position.text, "413x25786");
    }
  }
});

test("settling takes text that is still in a field, and only the last of two presses goes on", async () => {
  const { intake, player } = openPage();
  intake.type("board", "4 1 3 7 2 6 0 5 8");
  assert.equal(intake.isSettled, false);
  assert.deepEqual(await Promise.all([intake.settle(), intake.settle()]), [false, true]);
  assert.deepEqual([player.position.text, intake.isSettled], ["413726x58", true]);
});

test("refused text stays in its field with its reason, until the board moves on", async () => {
  const { intake, tap } = openPage();
  intake.type("board", "11345678x");
  assert.equal(await intake.settle(), false);
  assert.deepEqual([intake.text("board"), intake.fault("board").code], ["11345678x", "duplicate-tile"]);
  tap(4);
  assert.deepEqual([intake.text("board"), intake.refusedField], ["x13425786", undefined]);
});

test("settling asks again for a reader that could not be downloaded", async () => {
  let isOnline = false;
  const { intake, player } = openPage({}, (...request) =>
    isOnline ? ask(...request) : Promise.reject({ code: "worker-failed" }),
  );
  intake.type("board", "4 1 3 7 2 6 0 5 8");
  assert.equal(await intake.settle(), false);
  isOnline = true;
  assert.equal(await intake.settle(), true);
  assert.equal(player.position.text, "413726x58");
});

test("a row's own goal is not lent to the other rows when the file is opened again", async () => {
  const { store, intake, player } = openPage();
  const file = `board,goal\n1234567x8,\n2831647x5,${SNAIL}\n`;
  const solveFile = async () => {
    await intake.open(file, "page");
    await solveRest(ask, store.state.listing, new AbortController().signal, () => {});
    return answersAsText(store.state.listing.solved.value);
  };
  assert.equal(await solveFile(), "r\nuuldr\n");
  const { listing } = store.state;
  intake.pick(listing, listing.list.entries[1]);
  assert.deepEqual([player.goal, store.state.listing], ["snail", listing]);
  assert.equal(await solveFile(), "r\nuuldr\n");

  // A goal that the reader chooses does hold for the next file.
  intake.choosePreset("snail");
  await idle();
  assert.equal(await solveFile(), "unsolvable\nuuldr\n");
});

test("Solve all gives a hard 4x4 the best answer that was found in time", async () => {
  const { store, intake } = openPage();
  await intake.open("1234567x8\nx,12,9,13/15,11,10,14/3,7,5,6/4,8,2,1", "page");
  const outOfTime = (task, request) =>
    task === "shorten" ? ask(task, { ...request, wish: { ...request.wish, timeLimit: 0.3 } }) : ask(task, request);
  await solveRest(outOfTime, store.state.listing, new AbortController().signal, () => {});
  const { moves, lowerBound } = store.state.listing.solved.value[1];
  // Eighty moves is the published length of this board's shortest answer.
  assert.ok(moves.length >= 80 && lowerBound < 80);
});
