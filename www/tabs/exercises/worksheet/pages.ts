// What an exam's pages say, as plain data. `paper.tsx` shows them, and `latex.ts` writes them as a document.

import { type Position, play } from "#rules";
import type { Report } from "#solver";
import { captionOf, describeSearch } from "../../../export/caption";
import { listsKey, type TextTable, tablesAt } from "../../../export/lists";
import { type Tree, treeAt, treeKey } from "../../../export/tree";
import type { Words } from "../../../locales";
import type { Exam } from "../../../model/exam";
import { boardsIn, variantsIn } from "../../../model/sheet";
import { shownValues } from "../../../trace/pseudocode";
import type { Replay } from "../../../trace/replay";
import { askedFrame } from "./boards";
import { type Estimates, explainParity, type Solution, solveEstimates, solveParity } from "./workings";

/** A puzzle's shortest solution, or the reason why none was found. */
export type KeyLine = Pick<Report, "moves" | "reason">;

/** What the worker has found out for the exam's question. Each list has an item for each board. */
export interface Findings {
  lines?: KeyLine[];
  replays?: Replay[];
  estimates?: Estimates[];
}

export interface Puzzle {
  position: Position;
  /** Only the key has it. */
  answer?: { summary: string; moves?: string };
}

export interface Item {
  position: Position;
  prompts: string[];
  /** Only the key has it. */
  solution?: Solution;
}

export interface Worked {
  tree: Tree;
  tables: TextTable[];
  note: string;
  isTwoSided: boolean;
}

/** The whole of a sheet of puzzles, or one variant of any other question. The students' pages hold no answers. */
export interface Page {
  title: string;
  /** Paragraphs. A task is set in bold, before the rest of its paragraph. */
  brief: { task?: string; text: string }[];
  figures: { position: Position; caption: string }[];
  // A page has at most one of these four.
  puzzles?: Puzzle[];
  items?: Item[];
  worked?: Worked;
  /** The table that a student fills in. */
  blank?: TextTable;
}

interface Setting {
  t: Words;
  exam: Exam;
  goal: Position;
  isKey: boolean;
}

function answerOf(t: Words, line: KeyLine | undefined): Puzzle["answer"] {
  if (!line) return { summary: "…" };
  if (line.moves === undefined) return { summary: line.reason ? t.stopped[line.reason] : t.unsolvable };
  return { summary: t.moveCount(line.moves.length), moves: line.moves };
}

function puzzlesPage({ t, exam, goal, isKey }: Setting, lines: KeyLine[] = []): Page {
  return {
    title: isKey ? t.answerKey : t.sheetTitle,
    brief: isKey ? [{ text: t.keyNote }] : [{ text: t.sheetTask }, { text: t.nameLine }],
    figures: [{ position: goal, caption: t.goal }],
    puzzles: boardsIn(exam.sheet).map((board, index) => ({
      position: play(board, ""),
      answer: isKey ? answerOf(t, lines[index]) : undefined,
    })),
  };
}

const titleOf = ({ t, isKey }: Setting, index: number) =>
  isKey ? `${t.answerKey}: ${t.variant(index + 1)}` : t.variant(index + 1);

function workedSearch({ t, exam }: Setting, replay: Replay): Worked {
  const frame = askedFrame(replay, exam.expansions);
  const tree = treeAt(t, replay, frame);
  const [steps, boards] = tablesAt(t, replay, frame);
  return {
    tree,
    // In a search of rounds, the tree shows only the last round's boards.
    tables: replay.profile.frontier === "rounds" ? [steps, boards] : [steps],
    note: `${treeKey(t, replay, tree)[0].text} ${listsKey(t, replay)[0].text}`,
    isTwoSided: replay.sides.length > 1,
  };
}

function blankTable({ t, exam }: Setting, replay: Replay): TextTable {
  const [steps] = tablesAt(t, replay, replay.frame(0));
  const rows = Array.from({ length: exam.expansions + 1 }, (_, step) =>
    steps.head.map((_, column) => (column ? "" : String(step))),
  );
  return { ...steps, rows };
}

function searchPage(setting: Setting, replay: Replay, index: number): Page {
  const { t, exam, goal, isKey } = setting;
  const { plan, result, parent } = replay.trace;
  const title = titleOf(setting, index);
  // Only a link that was written by hand can ask about a search that has no tree.
  if (parent.length === 0)
    return { title, brief: [{ text: result.status === "unsolvable" ? t.unsolvable : t.quickHasNoTree }], figures: [] };

  const rules = { text: `${describeSearch(t, plan, result.heuristic)} ${t.blankMoves}` };
  const figures = [
    { position: replay.start, caption: t.start },
    { position: goal, caption: t.goal },
  ];
  if (isKey) {
    const { status = "" } = captionOf(t, replay, askedFrame(replay, exam.expansions), "");
    return { title, brief: [{ text: status }, rules], figures, worked: workedSearch(setting, replay) };
  }

  const isLists = exam.question === "lists";
  const task = t.searchTask[isLists ? "lists" : "tree"](exam.expansions);
  const treeAdvice = plan.profile.frontier === "rounds" ? t.lastRoundOnly : "";
  const advice = isLists ? listsKey(t, replay)[0].text : treeAdvice;
  const text = `${t.writeValues(shownValues(plan.profile).join(", "))} ${advice}`;
  const blank = isLists ? blankTable(setting, replay) : undefined;
  return { title, brief: [{ text: t.nameLine }, { task, text }, rules], figures, blank };
}

/** A page for each variant of a question that has several boards, and asks the same of each. */
function itemPages(setting: Setting, brief: Page["brief"], prompts: string[], solve: (position: Position) => Solution) {
  const { t, exam, goal, isKey } = setting;
  return variantsIn(exam.sheet).map(
    (boards, index): Page => ({
      title: titleOf(setting, index),
      brief: isKey ? brief : [{ text: t.nameLine }, ...brief],
      figures: [{ position: goal, caption: t.goal }],
      items: boards.map((board) => {
        const position = play(board, "");
        return { position, prompts, solution: isKey ? solve(position) : undefined };
      }),
    }),
  );
}

function estimatePages(setting: Setting, estimates: Estimates[]) {
  const { t, exam, goal, isKey } = setting;
  const say = t.onEstimates;
  const asksConflicts = exam.question === "conflicts";
  const brief = [
    { task: isKey ? undefined : say.task, text: say.definitions },
    ...(asksConflicts ? [{ text: say.conflictDefinition }] : []),
  ];
  const prompts = [say.misplaced, say.manhattan, ...(asksConflicts ? [say.withConflicts] : [])];
  const boards = boardsIn(exam.sheet);
  return itemPages(setting, brief, prompts, (position) =>
    solveEstimates(t, position, goal, estimates[boards.indexOf(position.text)], asksConflicts),
  );
}

function parityPages(setting: Setting) {
  const { t, goal, isKey } = setting;
  const say = t.onParity;
  const rule = `${say.definition} ${goal.columns % 2 === 0 ? say.evenWidth : say.oddWidth}`;
  const brief = isKey
    ? [{ text: rule }, { text: explainParity(t, goal, true).text }]
    : [{ task: say.task, text: say.advice }];
  return itemPages(setting, brief, [say.prompt], (position) => solveParity(t, position, goal));
}

/** @returns There are none until the worker has found what they need. A key of puzzles fills in as it is solved. */
export function pagesOf(t: Words, exam: Exam, isKey: boolean, { lines, replays, estimates }: Findings) {
  const setting = { t, exam, goal: play(exam.sheetGoal, ""), isKey };
  if (exam.question === "solve") return [puzzlesPage(setting, lines)];
  if (exam.question === "solvable") return parityPages(setting);
  if (exam.search) return replays?.map((replay, index) => searchPage(setting, replay, index));
  return estimates && estimatePages(setting, estimates);
}
