// A worksheet's pages, and its key's.

import type { Position } from "#rules";
import { play } from "#rules";
import { captionOf, describeSearch } from "../../../export/caption";
import type { Table } from "../../../export/lists";
import { drawTable, listsKey, tablesAt } from "../../../export/lists";
import { treeAt, treeKey } from "../../../export/tree";
import { drawTree } from "../../../export/tree-svg";
import { goalFigure, picture } from "../../../legacy/picture";
import type { Words } from "../../../locales/index";
import { shownValues } from "../../../trace/pseudocode";
import type { Replay } from "../../../trace/replay";
import { h } from "../../../ui/dom";
import { puzzleFigures } from "../puzzle-figures";
import { askedFrame } from "./boards";

export type Paper = { goal: Position; isKey: boolean; link: string };

/** The link leads to the answers, so only the key has it. */
const linkLine = (t: Words, link: string): HTMLElement => h("p", { class: "paper-link" }, t.paperLink, " ", link);

/** @param table On a phone, one for two trees is wider than the page. */
const scrolling = (table: Table) => h("div", { class: "scroller", tabindex: 0 }, drawTable(table));

/** Boards to solve. */
export function drawPuzzles(t: Words, { goal, isKey, link }: Paper, puzzles: { board: string; answer: HTMLElement }[]) {
  const items = puzzles.map(({ board, answer }) => h("li", {}, picture(play(board, ""), board), answer));
  const brief = h(
    "div",
    { class: "stack tight" },
    h("h3", {}, isKey ? t.answerKey : t.sheetTitle),
    h("p", {}, isKey ? t.keyNote : t.sheetTask),
    !isKey && h("p", {}, t.nameLine),
  );
  return [
    h("div", { class: "brief" }, brief, goalFigure(t, goal)),
    h("ol", { class: "puzzles" }, items),
    isKey && linkLine(t, link),
  ];
}

/** One variant of a question on a search. */
export function drawVariant(
  t: Words,
  { goal, isKey, link, question, expansions }: Paper & { question: "tree" | "lists"; expansions: number },
  replay: Replay,
  number: number,
) {
  const [{ plan, result, parent }, { profile }] = [replay.trace, replay];
  const title = h("h3", {}, isKey ? `${t.answerKey}: ${t.variant(number)}` : t.variant(number));
  const page: (brief: (Element | false)[], ...rest: (Element | false)[]) => HTMLElement = (brief, ...rest) =>
    h(
      "article",
      { class: "variant stack" },
      h(
        "div",
        { class: "brief" },
        h("div", { class: "stack tight" }, title, brief),
        puzzleFigures(t, replay.start, goal),
      ),
      rest,
    );
  // Only a link that was written by hand can ask this.
  if (parent.length === 0) return page([h("p", {}, result.status === "unsolvable" ? t.unsolvable : t.quickHasNoTree)]);

  const frame = askedFrame(replay, expansions);
  const [[steps, boards], [{ text: naming }]] = [tablesAt(t, replay, frame), listsKey(t, replay)];
  const rules = h("p", {}, describeSearch(t, plan, result.heuristic), " ", t.blankMoves);
  if (isKey) {
    const tree = treeAt(t, replay, frame);
    const note = h("p", { class: "muted small" }, treeKey(t, replay, tree)[0].text, " ", naming);
    // In a search of rounds, the tree shows only the last round's boards.
    const names = profile.frontier === "rounds" && scrolling(boards);
    const status = h("p", {}, captionOf(t, replay, frame, "").status);
    const tables = h("div", { class: "stack" }, scrolling(steps), names, note);
    const worked = h(
      "div",
      { class: "worked", "data-tall": tree.height > 1.7 * tree.width },
      drawTree(tree, "currentColor"),
      tables,
    );
    return page([status, rules], linkLine(t, link), worked);
  }

  const task = [
    t.writeValues(shownValues(profile).join(", ")),
    question === "lists" ? naming : profile.frontier === "rounds" && t.lastRoundOnly,
  ];
  const rows = Array.from({ length: expansions + 1 }, (_, step) =>
    steps.head.map((_, column) => (column ? "" : String(step))),
  );
  const blank = question === "lists" && h("div", { class: "unanswered" }, scrolling({ ...steps, rows }));
  return page(
    [
      h("p", {}, t.nameLine),
      h("p", {}, h("b", {}, t.searchTask[question](expansions)), " ", task.filter(Boolean).join(" ")),
    ],
    rules,
    blank,
  );
}
