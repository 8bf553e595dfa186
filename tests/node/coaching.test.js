// The coach on the page: its words, its hints and "Show me". `tests/rust/coach.rs` tests its moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import first from "../../www/locales/en/first-screen";
import tabs from "../../www/locales/en/tabs";
import { Coaching } from "../../www/model/coaching";
import { tellAim, tellHint } from "../../www/tabs/puzzle/coach/sentences";
import { ask, idle, openPage } from "./page.js";

const t = { ...first, ...tabs };

/** Its top row lacks only 3 and 4. */
const FIFTEEN = "1,2,7,6/5,3,x,8/9,10,11,12/13,4,15,14";

async function openCoach(keys, { naming = { isLettered: false }, askWorker = ask } = {}) {
  const page = openPage(keys);
  page.store.set({ coach: true });
  const coaching = new Coaching(page.player, askWorker);
  coaching.start();
  await idle();
  const told = (tell) => tell(t, coaching.currentAdvice, page.player.position, naming);
  async function slide(letter = coaching.currentAdvice.aim.next) {
    page.player.slide(letter);
    await idle();
  }
  return { ...page, coaching, slide, aim: () => told(tellAim), hint: () => told(tellHint) };
}

/** The title of each aim on the way to the goal. */
async function titles(keys, options) {
  const { player, aim, slide } = await openCoach(keys, options);
  const all = [];
  while (!player.isSolved) {
    all.push(`${aim().heading}: ${aim().title}`);
    await slide();
  }
  return [...new Set(all)];
}

test("the aims go through a row's trick, and then the same trick on its side", async () => {
  const all = await titles({ board: FIFTEEN });
  assert.deepEqual(all.slice(0, 3), [
    "Finish the top row: Bring 3 to the corner",
    "Finish the top row: Bring 4 under 3",
    "Finish the top row: Turn 3 and 4 into place",
  ]);
  assert.ok(all.includes("Finish column 2: Bring 14 to the right of 10"), all.join("\n"));
});

test("the words follow another goal, a puzzle that skips a number, and a picture without numbers", async () => {
  const upsideDown = await titles({ board: "7245x6831", goal: "first" });
  assert.ok(upsideDown.includes("Finish the bottom row: Bring 8 above 7"), upsideDown.join("\n"));
  const [, skipping] = await titles({ board: FIFTEEN }, { naming: { missing: 4, isLettered: false } });
  assert.match(skipping, /Bring 5 under 3$/);
  const [, lettered] = await titles({ board: FIFTEEN }, { naming: { isLettered: true } });
  assert.match(lettered, /Bring piece B under piece A$/);
});

test("hints say why, and go on until their stage ends", async () => {
  const { coaching, hint, slide, aim } = await openCoach({ board: FIFTEEN });
  coaching.hint();
  assert.deepEqual(hint(), {
    move: "Slide 3 right",
    reason: "That brings 3 one cell nearer to the marked one.",
  });
  await slide();
  assert.deepEqual(hint(), {
    move: "Slide 10 up",
    reason: "The gap has to get to the right of 3, so that 3 can slide into it.",
  });
  while (aim().title === "Bring 3 to the corner") {
    assert.ok(coaching.isHinting);
    await slide();
  }
  assert.equal(coaching.isHinting, false);
});

test("a tile that has only slipped out of its row is not given the whole trick", async () => {
  const { aim } = await openCoach({ board: "1,2,x,4/7,9,3,12/6,15,5,13/11,14,8,10" });
  assert.equal(aim().title, "Bring 3 to its place");
  assert.match(aim().reason, /only have to slide 3 up/);
});

test("the change from rows to columns is explained, even if the first tile is in its corner already", async () => {
  const { aim } = await openCoach({ board: "1,2,3,4/5,6,7,8/11,10,12,x/9,15,14,13" });
  assert.equal(aim().title, "Bring 13 to the right of 9");
  assert.match(aim().reason, /so go a column at a time. Leave 9 in the corner/);
});

test("a broken row is named until it has been mended", async () => {
  const { aim, slide, player } = await openCoach({ board: "123x65874" });
  await slide("u");
  assert.match(aim().warning, /^You had finished the top row, and now it is broken/);
  player.undo();
  await idle();
  assert.equal(aim().warning, null);
});

test("Show me plays one stage, which one Undo takes back, and a move by hand stops it", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { coaching, player, aim, slide } = await openCoach({ board: FIFTEEN });
  async function wait(moves) {
    for (let move = 0; move < moves; move++) {
      context.mock.timers.tick(600);
      await idle();
    }
  }
  coaching.show();
  await wait(30);
  assert.deepEqual([player.position.cells[3], aim().title, coaching.isShowing], [3, "Bring 4 under 3", false]);
  player.undo();
  await idle();
  assert.equal(player.position.text, FIFTEEN);

  coaching.show();
  await wait(2);
  await slide("l");
  await wait(5);
  assert.deepEqual([player.game.path.at, coaching.isShowing], [3, false]);
});

test("a worker that fails is asked again on request", async () => {
  let isDown = true;
  const askWorker = (...request) => (isDown ? Promise.reject({ code: "worker-failed" }) : ask(...request));
  const { coaching, aim } = await openCoach({ board: FIFTEEN }, { askWorker });
  assert.equal(coaching.reply.fault.code, "worker-failed");
  isDown = false;
  coaching.retry();
  await idle();
  assert.equal(aim().title, "Bring 3 to the corner");
});
