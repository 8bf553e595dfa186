// Takes in a puzzle from wherever it comes: typed, pasted, opened or shuffled.

import { preset, readBoards, readGoal, shuffle } from "#rules";
import { fitGoal } from "../board/player.js";
import { explain, withTabWords } from "../locales/index.js";
import { refusalIn, report } from "../state/problems.js";

/** @import { App } from "../main.js" */

/** The largest file or paste that the page reads, in bytes. */
const LARGEST_INPUT = 4 << 20;

/**
 * The goal for boards still to come. One that was typed for another size waits in its field.
 * @param {App} app
 * @returns {string}
 */
export function intendedGoal({ store, player }) {
  const waiting = refusalIn(store.state, "goal");
  return waiting?.fault.code === "goal-size" ? waiting.text : player.goal;
}

/**
 * The present goal, or the default with a word to say so if it was written for another size.
 * @param {App} app
 * @param {string} board
 */
function presentGoalFor({ t, player, notices }, board) {
  if (fitGoal(board, player.goal)) return player.goal;
  notices.toast(t.goalGaveWay(player.position.size));
  return "last";
}

/**
 * Loads a puzzle that one field gave, and leaves what was refused in the other field where it is.
 * @param {App} app
 * @param {string} board
 * @param {string} goal
 * @param {"board" | "goal"} other
 */
function loadKeeping({ store, player }, board, goal, other) {
  const refusal = refusalIn(store.state, other);
  player.load(board, { goal }, { editing: other === "board" ? store.state.editing : "" });
  if (refusal) store.set({ refusals: { [other]: { ...refusal, game: player.game } } });
}

/**
 * @param {App} app
 * @param {string} board
 */
export function takeBoard(app, board) {
  const { store, player } = app;
  const refusal = refusalIn(store.state, "goal");
  const goal = refusal && fitGoal(board, refusal.text);
  if (goal) return player.load(board, { goal });
  loadKeeping(app, board, presentGoalFor(app, board), "goal");
}

/**
 * @param {App} app
 * @param {string} text
 */
export function takeGoal(app, text) {
  const board = app.player.position.text;
  loadKeeping(app, board, readGoal(board, text), "board");
}

/**
 * @param {App} app
 * @param {string | Uint8Array} input
 */
export function boardsIn(app, input) {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  if (bytes.length > LARGEST_INPUT) throw { code: "input-too-large" };
  return readBoards(bytes, intendedGoal(app), app.player.position.size);
}

/**
 * Loads one board, or lists several. It throws to refuse.
 * @param {App} app
 * @param {string | Uint8Array} input
 */
export function takeBoards(app, input) {
  const list = boardsIn(app, input);
  const [first, second] = list.entries;
  if (second && list.entries.some((entry) => "board" in entry)) {
    // A board and a scrap on the same line are one slip, and not a list.
    if (list.entries.length === 2 && "board" in first && "fault" in second && second.fault.line === first.line)
      throw second.fault;
    app.store.set({ problem: null });
    withTabWords(app.t, import("../views/files/index.js")).then(
      ({ openList }) => openList(app, list),
      () => report(app.store, "page", (t) => t.downloadFailed),
    );
  } else if ("fault" in first) throw first.fault;
  else takeBoard(app, first.board);
}

/**
 * @param {App} app
 * @param {File | undefined} file
 * @param {import("../state/problems.js").Place} place
 */
export async function takeFile(app, file, place) {
  if (!file) return;
  try {
    takeBoards(app, new Uint8Array(await file.slice(0, LARGEST_INPUT + 1).arrayBuffer()));
  } catch (problem) {
    report(app.store, place, (t) => `${file.name}: ${explain(t, problem)}`);
  }
}

/**
 * Loads a random board. It throws if none can be had.
 * @param {App} app
 * @param {string} size
 * @param {string} distance Its moves from the goal as they were typed, or nothing for any.
 */
export function takeShuffled(app, size, distance) {
  const { player } = app;
  if (!/^\d{0,6}$/.test(distance)) throw { code: "not-a-number", text: distance };
  const ordered = preset("last", size);
  const intended = fitGoal(ordered, intendedGoal(app));
  const goal = intended ?? fitGoal(ordered, player.goal) ?? "last";
  const target = /\d/.test(goal) ? goal : preset(goal, size);
  let board = shuffle(target, distance ? Number(distance) : undefined);
  // On the smallest boards, chance alone would often seem to do nothing.
  while (!distance && (board === target || board === player.position.text)) board = shuffle(target);
  player.load(board, { goal: intended ?? presentGoalFor(app, board) });
}
