// What a finished game adds to the records, and how they are stored.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { tellTime } from "../../www/locales/dates";
import { addDay, clearRecords, isRefused, records, refreshRecords, streakOn } from "../../www/model/records";
import { keepWin, lastWin } from "../../www/model/wins";
import { idle, openPage } from "./page.js";

const KEY = "eight-records";
const SAMPLE = { board: "23415x768" };
const SAMPLE_MOVES = "ullddrurdllurdruldr";

/** Users store records, so this must open whole in every release. */
const VERSION_1 = {
  version: 1,
  days: ["2026-12-29", "2026-12-30"],
  best: {
    "3x3": { length: { moves: 23, least: 19, isProved: true }, millis: 41_250 },
    "5x5": { length: { moves: 310, least: 84, isProved: false } },
  },
};

let stored;
beforeEach(() => {
  stored = new Map();
  globalThis.localStorage = { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) };
  isRefused.value = false;
});

const store = (value) => stored.set(KEY, JSON.stringify(value));

function win(keys, moves, millis, before = () => {}) {
  const page = openPage(keys);
  before(page);
  for (const move of moves) page.player.slide(move);
  keepWin(page.answers, page.player.game, millis);
  return page;
}

test("version 1 opens whole, and what a later release added is kept", () => {
  store({ ...VERSION_1, version: 2, medals: 3 });
  assert.deepEqual(refreshRecords(), { days: VERSION_1.days, best: VERSION_1.best });
  addDay("2026-12-28");
  const days = ["2026-12-28", ...VERSION_1.days];
  assert.deepEqual(JSON.parse(stored.get(KEY)), { ...VERSION_1, version: 2, medals: 3, days });
});

test("damage costs only the part that is damaged", () => {
  for (const text of ["", "{", "null", "7", '{"days":3,"best":"x"}']) {
    stored.set(KEY, text);
    assert.deepEqual(refreshRecords(), { days: [], best: {} }, text);
  }
  store({ days: ["2026-12-30", 5, null, "x"], best: { "3x3": { length: "x", millis: 900 }, "4x4": null, no: {} } });
  assert.deepEqual(refreshRecords(), { days: ["2026-12-30"], best: { "3x3": { millis: 900 }, "4x4": {} } });
});

test("the fewest extra moves and the least time are kept apart", () => {
  win(SAMPLE, `dudu${SAMPLE_MOVES}`, 30_000);
  win(SAMPLE, `du${SAMPLE_MOVES}`, 50_000);
  assert.deepEqual([lastWin.value.isBestLength, lastWin.value.isBestTime], [true, false]);
  win(SAMPLE, `dududu${SAMPLE_MOVES}`, undefined);
  assert.deepEqual([lastWin.value.isBestLength, lastWin.value.isBestTime], [false, false]);
  const best = { "3x3": { length: { moves: 21, least: 19, isProved: true }, millis: 30_000 } };
  assert.deepEqual(JSON.parse(stored.get(KEY)), { version: 1, days: [], best });
});

test("a game with help, or on a nearly solved board, sets no record", () => {
  win({ ...SAMPLE, daily: "2026-12-30" }, SAMPLE_MOVES, 1000, ({ player }) => player.giveUp());
  assert.equal(lastWin.value.obstacle, "helped");
  win({}, "urdrd", 1000);
  assert.equal(lastWin.value.obstacle, "easy");
  assert.deepEqual(refreshRecords(), { days: [], best: {} });
});

test("a large board's record is a bound until its shortest way is known", async () => {
  const moves = "rrrdddllluuurrrddd";
  const { searches } = win({ board: "x,5,1,2/9,6,7,3/13,10,11,4/14,15,12,8" }, `du${moves}`, 9000);
  const length = () => records.value.best["4x4"].length;
  searches[0].report({ moves: `du${moves}`, lowerBound: 16 });
  assert.deepEqual(length(), { moves: 20, least: 16, isProved: false });
  searches[0].finish({ moves, lowerBound: 18 });
  await idle();
  assert.deepEqual(length(), { moves: 20, least: 18, isProved: true });
});

test("a tab adds to what another has stored, and does not bring back what another has cleared", () => {
  addDay("2026-12-28");
  store(VERSION_1);
  win({ ...SAMPLE, daily: "2026-12-31" }, `du${SAMPLE_MOVES}`, 60_000);
  assert.deepEqual(refreshRecords(), {
    days: [...VERSION_1.days, "2026-12-31"],
    best: { ...VERSION_1.best, "3x3": { length: { moves: 21, least: 19, isProved: true }, millis: 41_250 } },
  });
  clearRecords();
  assert.deepEqual(JSON.parse(stored.get(KEY)), { version: 1, days: [], best: {} });
});

test("a record that was cleared does not come back when Undo returns to its game", () => {
  const { player } = win(SAMPLE, SAMPLE_MOVES, 30_000);
  player.load("413x25786");
  clearRecords();
  player.undo();
  assert.deepEqual(refreshRecords().best, {});
});

test("where storage is refused, the records last for the visit", () => {
  localStorage.setItem = () => assert.fail("the quota is used up");
  addDay("2026-12-30");
  addDay("2026-12-31");
  assert.deepEqual([refreshRecords().days, isRefused.value], [["2026-12-30", "2026-12-31"], true]);
});

test("a streak runs over the turn of a year, and ends only when a whole day has been missed", () => {
  const days = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01", "2027-01-09"];
  const streaks = ["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"].map((date) => streakOn(date, days));
  assert.deepEqual(streaks, [2, 3, 3, 0]);
});

test("a time is rounded before it is split into minutes", () => {
  assert.deepEqual([4_210, 59_960, 754_300].map(tellTime), ["0:04.2", "1:00.0", "12:34.3"]);
});
