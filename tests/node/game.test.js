import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, play, slides, solveSmall } from "#rules";
import * as games from "../../www/model/game";

initSync({ module: readFileSync("dist/eight-rules_bg.wasm") });

const NEAR = { board: "413x25786", goal: "last" };
const shown = ({ puzzle, path }) => games.positionAfter(puzzle, path).text;

test("a link's moves are an answer only if they end at the goal, and a challenge drops those to come", () => {
  assert.equal(games.newGame({ ...NEAR, moves: "urdrd" }).answer.moves, "urdrd");
  for (const moves of ["urdr", "urdrdl"]) assert.equal(games.newGame({ ...NEAR, moves }).answer, null);
  const { answer, path, helped } = games.newGame({ ...NEAR, moves: "urdrd", at: 2, challenge: true });
  assert.deepEqual([answer, path.moves, helped], [null, "ur", false]);
});

test("an answer changes neither the puzzle nor the moves before it", () => {
  const strayed = games.slide(games.newGame(NEAR), "rr");
  const start = shown(strayed);
  const answer = { lead: strayed.path, start, moves: solveSmall(start, "last"), kind: "shortest" };
  const opened = games.openAnswer(strayed, answer);
  assert.equal(opened.puzzle, strayed.puzzle);
  assert.equal(games.keysOf(opened).board, start);
  assert.equal(shown(games.undo(opened)), NEAR.board);
});

test("through seeded play, Undo and Redo retrace the boards seen, and the link gives the one on screen", () => {
  let seed = 1043;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  for (let round = 0; round < 100; round++) {
    let game = games.newGame({ ...NEAR, moves: "urdrd" });
    const [seen, undone] = [[NEAR.board], []];
    for (let turn = 0; turn < 30; turn++) {
      const action = below(4);
      if (action === 0 && seen.length > 1) {
        game = games.undo(game);
        undone.push(seen.pop());
      } else if (action === 1 && undone.length > 0) {
        game = games.redo(game);
        seen.push(undone.pop());
      } else {
        const taps = slides(seen.at(-1)).filter(Boolean);
        const letters = taps[below(taps.length)];
        game = games.slide(game, letters);
        seen.push(play(seen.at(-1), letters).text);
        undone.length = 0;
      }
      const { board, moves, at } = games.keysOf(game);
      assert.deepEqual([shown(game), play(board, moves.slice(0, at)).text], [seen.at(-1), seen.at(-1)]);
    }
  }
});
