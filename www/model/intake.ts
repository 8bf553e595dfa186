// Takes in a puzzle from wherever it comes: typed, pasted, opened or shuffled.
//
// The first screen knows only Eight's own notation. The worker reads any other text.

import { play, preset, readGoal, shuffle } from "#rules";
import { explain, withTabWords } from "../locales/index";
import { ask } from "../solver/client";
import { Latest } from "../solver/latest";
import { fitGoal } from "./player";
import { refusalIn, report } from "./problems";

/** @import { BoardList } from "#solver" */
/** @import { App } from "../app/main" */

/** The largest file or paste that the page reads, in bytes. */
export const LARGEST_INPUT = 4 << 20;

/** The file or paste that is being read. */
const opening = new Latest();

/**
 * The goal for boards still to come. One that was typed for another size waits in its field.
 * @param {App} app
 * @returns {string}
 */
export function intendedGoal({ store, player }) {
  const waiting = refusalIn(store.state, "goal");
  return waiting?.fault.code === "goal-size" ? waiting.fault.text : player.goal;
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
 * @param {{ board: string, goal?: string }} entry
 */
export function takeBoard(app, { board, goal }) {
  const intended = intendedGoal(app);
  const given = goal ?? (intended !== app.player.goal && fitGoal(board, intended));
  if (given) app.player.load(board, { goal: given });
  else loadKeeping(app, board, presentGoalFor(app, board), "goal");
}

/**
 * @param {App} app
 * @param {string} text As Eight writes it. A goal of another size is refused, and its fault keeps it.
 */
export function takeGoal(app, text) {
  const board = app.player.position.text;
  try {
    loadKeeping(app, board, readGoal(board, text), "board");
  } catch (/** @type {any} */ problem) {
    throw { ...problem.fault, text };
  }
}

/**
 * A goal in any spelling, as Eight writes it.
 * @param {App} app
 * @param {string} text
 * @param {AbortSignal} signal
 */
export function goalIn({ player }, text, signal) {
  const board = player.position.text;
  return fitGoal(board, text) ?? ask("readGoal", { board, text }, signal);
}

/** @param {Blob} input */
function checkSize(input) {
  if (input.size > LARGEST_INPUT) throw { code: "input-too-large" };
}

/**
 * The boards in text that was typed or pasted.
 * @param {App} app
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {BoardList | Promise<BoardList>}
 */
export function boardsIn(app, text, signal) {
  checkSize(new Blob([text]));
  const board = !refusalIn(app.store.state, "goal")?.text && exactBoard(text.trim());
  return board ? { entries: [{ board, line: 1 }] } : askForBoards(app, text, signal);
}

/**
 * @param {App} app
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<BoardList>}
 */
function askForBoards(app, text, signal) {
  const refusedGoal = refusalIn(app.store.state, "goal")?.text;
  return ask("readBoards", { text, goal: intendedGoal(app), size: app.player.position.size, refusedGoal }, signal);
}

/**
 * The text of a file. Unlike `File.text()`, a `FileReader` honours the byte-order mark of UTF-16.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function textOf(file) {
  checkSize(file);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {string} text */
function exactBoard(text) {
  try {
    return play(text, "").text;
  } catch {
    return undefined;
  }
}

/**
 * Loads one board with its goal, or lists several. It throws to refuse.
 * @param {App} app
 * @param {BoardList} list
 * @param {boolean} listsFaults Whether several faults are listed even with no board among them.
 */
export function takeBoards(app, list, listsFaults = false) {
  const [first, second] = list.entries;
  if (second && (listsFaults || list.entries.some((entry) => "board" in entry))) {
    // A board and a scrap on the same line are one slip, and not a list.
    if (list.entries.length === 2 && "board" in first && "fault" in second && second.fault.line === first.line)
      throw second.fault;
    app.store.set({ problem: null });
    withTabWords(app.t, import("../dialogs/files/index")).then(
      ({ openList }) => openList(app, list),
      () => report(app.store, "page", (t) => t.downloadFailed),
    );
  } else if ("fault" in first) throw first.fault;
  else takeBoard(app, first);
}

/**
 * Opens a file, or text that was pasted outside any field, unless the puzzle changes meanwhile.
 * @param {App} app
 * @param {File | string | undefined} source
 * @param {import("./problems").Place} place
 */
export async function takeInput(app, source, place) {
  if (source === undefined) return;
  const [signal, { puzzle }] = [opening.restart(), app.player.game];
  const isText = typeof source === "string";
  try {
    const reading = isText ? boardsIn(app, source, signal) : askForBoards(app, await textOf(source), signal);
    const list = await app.notices.whileReading(app.t, reading, signal);
    if (app.player.game.puzzle !== puzzle) return;
    // A list says this itself, since its dialog would cover a toast.
    if (list.undecodedLine && list.entries.length === 1) app.notices.toast(app.t.undecoded(list.undecodedLine));
    takeBoards(app, list, true);
  } catch (problem) {
    report(app.store, place, (t) => `${isText ? "" : `${source.name}: `}${explain(t, problem)}`);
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
