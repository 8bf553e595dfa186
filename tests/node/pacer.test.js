import assert from "node:assert/strict";
import { test } from "node:test";
import { createPacer } from "../../www/tabs/algorithms/search/pacer";

/** A playing pacer on a pretended 20 ms clock, with three groups that note the step they draw. */
function setUp(t, { isRacing = false } = {}) {
  let [now, next] = [0, undefined];
  t.mock.method(performance, "now", () => now);
  globalThis.requestAnimationFrame = (callback) => {
    next = callback;
    return 1;
  };
  globalThis.cancelAnimationFrame = () => {
    next = undefined;
  };
  const [playback, shown] = [{ isPlaying: true, isRacing }, []];
  const pacer = createPacer(playback);
  const step = (number) => pacer.draw([0, 1, 2].map((group) => () => shown.splice(group, 1, number)));
  function frame(spent = 0) {
    const [start, callback] = [now - (now % 20) + 20, next];
    [now, next] = [start + spent, undefined];
    callback?.(start);
    return shown.join("");
  }
  step(0);
  return { playback, step, frame };
}

test("in playback, one group of words is drawn in each frame that has room", (t) => {
  const { step, frame } = setUp(t);
  step(1);
  assert.deepEqual(
    [0, 12, 0, 0, 0].map((spent) => frame(spent)),
    ["100", "100", "110", "111", "111"],
  );
});

for (const isRacing of [false, true]) {
  test(`no words are left behind when every frame is busy with a new step (racing: ${isRacing})`, (t) => {
    const { step, frame } = setUp(t, { isRacing });
    let shown;
    for (let count = 0; count < 16; count++) {
      step(1);
      shown = frame(12);
    }
    assert.equal(shown, "111");
  });
}

test("a pause draws all the words at once, and no earlier step's after them", (t) => {
  const { playback, step, frame } = setUp(t);
  step(1);
  frame();
  playback.isPlaying = false;
  step(2);
  assert.deepEqual([frame(12), frame()], ["222", "222"]);
});
