// A worksheet or an exam, as a value that holds all that its pages are made from.

import { survey } from "#rules";
import { choicesIn, type SearchChoices } from "../trace/algorithms";
import type { Link } from "./link";

/** The keys that only a worksheet's link has. */
export type ExamKeys = Pick<Link, "sheet" | "sheetGoal" | "question" | "expansions">;

export interface Exam extends ExamKeys {
  /** The search that it asks about. Until it has both boards and such a question, it has none. */
  search?: SearchChoices;
}

export const isOnSearch = (question: Exam["question"]) => question === "tree" || question === "lists";

/** The search that an exam asks about, or else the page's present one, which a new exam would start from. */
export const searchOf = (exam: Exam, present: SearchChoices) => exam.search ?? choicesIn(present);

/** Changes an exam. This is the only way in which its search can change. */
export function revise(exam: Exam, changes: Partial<Exam>, present: SearchChoices): Exam {
  const revised = { ...exam, ...changes };
  const asksOfSearch = revised.sheet !== "" && isOnSearch(revised.question);
  return { ...revised, search: asksOfSearch ? searchOf(revised, present) : undefined };
}

export function examIn(link: Link): Exam {
  const { sheet, question, expansions } = link;
  const sheetGoal = link.sheetGoal || survey(link.board, link.goal).goal.text;
  return revise({ sheet, sheetGoal, question, expansions }, {}, link);
}

/** An exam's keys in a link. Its goal is left out if that is the goal of the link's own puzzle. */
export function keysOfExam({ search, ...keys }: Exam, puzzle: Pick<Link, "board" | "goal">): Partial<Link> {
  const hasOwnGoal = keys.sheet !== "" && keys.sheetGoal !== survey(puzzle.board, puzzle.goal).goal.text;
  return { ...keys, ...search, sheetGoal: hasOwnGoal ? keys.sheetGoal : "" };
}
