// Chooses an exam's boards when the teacher asks.

import { useState } from "preact/hooks";
import { type Position, play } from "#rules";
import type { SolveOptions } from "#solver";
import { type Exam, isOnSearch, revise, searchOf } from "../../../model/exam";
import { writeSheet } from "../../../model/sheet";
import { ask } from "../../../solver/client";
import { type SearchChoices, searchFor } from "../../../trace/algorithms";
import { Replay } from "../../../trace/replay";
import { useApp, useWork } from "../../../ui";
import { drawBoards, layersOf, matchVariants } from "./boards";
import { carryDraft, type Wish } from "./form";
import { mixedBoards, solvableBoards } from "./random-boards";
import { estimate, hasConflict } from "./workings";

/** A question needs only a search's first steps, and its totals. */
const RECORDED_NODES = 200;
const SECONDS = 3;

export async function record(board: string, options: SolveOptions, signal: AbortSignal) {
  const request = { board, options: { ...options, timeLimit: SECONDS }, nodes: RECORDED_NODES };
  return new Replay(await ask("trace", request, signal), play(board, ""));
}

async function chooseSheet(exam: Exam, search: SearchChoices, goal: Position, wish: Wish, signal: AbortSignal) {
  const { question, expansions } = exam;
  if ("each" in wish) {
    const isWanted = async (board: string) =>
      question !== "conflicts" || hasConflict(await estimate(ask, board, goal.text, signal));
    return writeSheet(question === "solvable" ? mixedBoards(goal, wish) : await solvableBoards(goal, wish, isWanted));
  }
  const { count, low, high, isTieFree } = wish;
  // Puzzles of one length are variants too, and A* stands in for the student who solves them.
  const options = isOnSearch(question)
    ? searchFor(search, goal.text)
    : { algorithm: "astar" as const, goal: goal.text };
  const wanted = { count, length: low, expansions, isTieFree };
  const boards =
    isOnSearch(question) || (low === high && layersOf(goal))
      ? await matchVariants(goal, wanted, (board) => record(board, options, signal))
      : drawBoards(goal, count, low, high);
  return writeSheet([boards]);
}

/** The choosing stops if the exam or the goal is changed meanwhile. */
export function useMaking() {
  const { store, player, intake } = useApp();
  const subject = () => JSON.stringify([store.state.exam, searchOf(store.state.exam, store.state), player.survey.goal]);
  const [order, setOrder] = useState<Wish & { subject: string }>();

  async function make(wish: Wish, signal: AbortSignal) {
    const { exam } = store.state;
    const { goal } = player.survey;
    const sheet = await chooseSheet(exam, searchOf(exam, store.state), goal, wish, signal);
    setOrder(undefined);
    carryDraft(exam.sheet, sheet);
    store.set({ exam: revise(exam, { sheet, sheetGoal: goal.text }, store.state) }, true);
  }

  return {
    ...useWork(order?.subject === subject() && ((signal) => make(order, signal)), [order]),
    start: async (wish: Wish) => (await intake.settle()) && setOrder({ ...wish, subject: subject() }),
    stop: () => setOrder(undefined),
  };
}
