// Takes in a puzzle from wherever it comes: typed, pasted, opened or shuffled.
//
// The first screen knows only Eight's own notation. The worker reads any other text.

import { play, preset, readGoal, shuffle } from "#rules";
import type { BoardList } from "#solver";
import type { App } from "../app/main";
import { explain, withTabWords } from "../locales/index";
import { ask } from "../solver/client";
import { Latest } from "../legacy/latest";
import { fitGoal } from "./player";
import type { Place } from "./problems";
import { refusalIn, report } from "./problems";

/** The largest file or paste that the page reads, in bytes. */
export const LARGEST_INPUT = 4 << 20;

/** The file or paste that is being read. */
const opening = new Latest();

/** The goal for boards still to come. One that was typed for another size waits in its field. */
export function intendedGoal({ store, player }: App): string {
  const waiting = refusalIn(store.state, "goal");
  return waiting?.fault.code === "goal-size" ? waiting.fault.text : player.goal;
}

/** The present goal, or the default with a word to say so if it was written for another size. */
function presentGoalFor({ t, player, notices }: App, board: string) {
  if (fitGoal(board, player.goal)) return player.goal;
  notices.toast(t.goalGaveWay(player.position.size));
  return "last";
}

/** Loads a puzzle that one field gave, and leaves what was refused in the other field where it is. */
function loadKeeping({ store, player }: App, board: string, goal: string, other: "board" | "goal") {
  const refusal = refusalIn(store.state, other);
  player.load(board, { goal }, { editing: other === "board" ? store.state.editing : "" });
  if (refusal) store.set({ refusals: { [other]: { ...refusal, game: player.game } } });
}

export function takeBoard(app: App, { board, goal }: { board: string; goal?: string }) {
  const intended = intendedGoal(app);
  const given = goal ?? (intended !== app.player.goal && fitGoal(board, intended));
  if (given) app.player.load(board, { goal: given });
  else loadKeeping(app, board, presentGoalFor(app, board), "goal");
}

/** @param text As Eight writes it. A goal of another size is refused, and its fault keeps it. */
export function takeGoal(app: App, text: string) {
  const board = app.player.position.text;
  try {
    loadKeeping(app, board, readGoal(board, text), "board");
  } catch (problem: any) {
    throw { ...problem.fault, text };
  }
}

/** A goal in any spelling, as Eight writes it. */
export function goalIn({ player }: App, text: string, signal: AbortSignal) {
  const board = player.position.text;
  return fitGoal(board, text) ?? ask("readGoal", { board, text }, signal);
}

function checkSize(input: Blob) {
  if (input.size > LARGEST_INPUT) throw { code: "input-too-large" };
}

/** The boards in text that was typed or pasted. */
export function boardsIn(app: App, text: string, signal: AbortSignal): BoardList | Promise<BoardList> {
  checkSize(new Blob([text]));
  const board = !refusalIn(app.store.state, "goal")?.text && exactBoard(text.trim());
  return board ? { entries: [{ board, line: 1 }] } : askForBoards(app, text, signal);
}

function askForBoards(app: App, text: string, signal: AbortSignal): Promise<BoardList> {
  const refusedGoal = refusalIn(app.store.state, "goal")?.text;
  return ask("readBoards", { text, goal: intendedGoal(app), size: app.player.position.size, refusedGoal }, signal);
}

/** The text of a file. Unlike `File.text()`, a `FileReader` honours the byte-order mark of UTF-16. */
export function textOf(file: File): Promise<string> {
  checkSize(file);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

function exactBoard(text: string) {
  try {
    return play(text, "").text;
  } catch {
    return undefined;
  }
}

/**
 * Loads one board with its goal, or lists several. It throws to refuse.
 * @param listsFaults Whether several faults are listed even with no board among them.
 */
export function takeBoards(app: App, list: BoardList, listsFaults: boolean = false) {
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

/** Opens a file, or text that was pasted outside any field, unless the puzzle changes meanwhile. */
export async function takeInput(app: App, source: File | string | undefined, place: Place) {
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
 * @param distance Its moves from the goal as they were typed, or nothing for any.
 */
export function takeShuffled(app: App, size: string, distance: string) {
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
