import { limits, play, survey } from "#rules";
import { faultOf } from "../../locales";
import { wishFor } from "../../model/answers";
import type { Listing, Solved } from "../../model/listing";
import type { Ask } from "../../solver/client";

/** How far the search of the next entry has come. */
export interface ListProgress {
  lowerBound: number;
  expanded: number;
}

type Report = (progress: ListProgress) => void;

async function solveOne(ask: Ask, board: string, goal: string, signal: AbortSignal, report: Report): Promise<Solved> {
  if (survey(board, goal).repair) return { kind: "unsolvable" };
  if (play(board, "").cells.length <= limits().tableCells) {
    const { moves = "" } = await ask("solve", { board, options: { goal } }, signal);
    return { kind: "moves", moves };
  }
  // This is the Puzzle tab's search, which has a short answer even when a shortest one is out of reach.
  const { moves, lowerBound } = await ask("shorten", { board, wish: wishFor(board, { goal }) }, signal, report);
  return { kind: "moves", moves, lowerBound };
}

/** Solves the entries of a listing that have no answer yet, in order. It rejects only if the worker fails. */
export async function solveRest(ask: Ask, { list, goal, solved }: Listing, signal: AbortSignal, report: Report) {
  for (const entry of list.entries.slice(solved.peek().length)) {
    let answer: Solved = { kind: "invalid" };
    try {
      if ("board" in entry) answer = await solveOne(ask, entry.board, entry.goal ?? goal, signal, report);
    } catch (fault) {
      if (faultOf(fault).code === "worker-failed") throw fault;
      answer = { kind: "invalid", fault };
    }
    if (signal.aborted) return;
    solved.value = [...solved.peek(), answer];
    report({ lowerBound: 0, expanded: 0 });
  }
}

/** The answers as the command prints them, with one line for each entry. */
export const answersAsText = (solved: Solved[]) =>
  solved.map((one) => `${one.kind === "moves" ? one.moves : one.kind}\n`).join("");
