import { play, survey } from "#rules";
import type { BoardList, Progress } from "#solver";
import type { App } from "../../app/main";
import { explain } from "../../locales/index";
import { hasPatterns } from "../../model/answers";
import { intendedGoal, takeBoard } from "../../model/intake";
import { tellLength } from "../../model/story";
import { picture } from "../../legacy/picture";
import { ask } from "../../solver/client";
import { Latest } from "../../legacy/latest";
import { openDialog } from "../../legacy/dialog";
import type { Child } from "../../ui/dom";
import { fill, h, setText } from "../../ui/dom";
import { ignoreSecondClick } from "../../ui/second-click";
import { button, copyText, errorSlot } from "../../legacy/widgets";
import { createWayRound } from "../save-fallback";

/** Larger boards are listed by their size, since a thumbnail of one cannot be read. */
const MOST_PICTURED_CELLS = 25;

/** Lists the boards of a file or a paste, to pick one or solve them all. */
export function openList(app: App, { entries, more, mayBePair, undecodedLine }: BoardList) {
  const { t } = app;
  const [work, error, wayRound, goal] = [new Latest(), errorSlot(), createWayRound(t), intendedGoal(app)];
  const boards = entries.filter((entry) => "board" in entry);
  const answers = entries.map(() => h("span", { class: "answer" }));
  const [tools, progress] = [h("div", { class: "buttons" }), h("p", { class: "muted" })];
  /** One line for each entry, as the command prints them. */
  const lines: string[] = [];

  const nameGoal = (text: string) => t.listGoal((t.presets as Record<string, string>)[text] ?? text);

  function choose(entry: { board: string; goal?: string }) {
    takeBoard(app, entry);
    dialog.close();
    ignoreSecondClick();
  }

  const items = entries.map((entry, index) => {
    if ("fault" in entry) {
      const where = entry.fault.line && h("span", { class: "muted" }, t.onLine(entry.fault.line));
      return h(
        "li",
        { class: "refused" },
        where,
        h("p", { class: "error" }, explain(t, { ...entry.fault, line: 0, column: 0 })),
      );
    }
    const position = play(entry.board, "");
    const face = position.cells.length <= MOST_PICTURED_CELLS ? picture(position, entry.board) : position.size;
    const ownGoal = entry.goal && h("span", { class: "muted" }, nameGoal(entry.goal));
    const about = h("span", { class: "about" }, h("span", {}, t.onLine(entry.line)), ownGoal, answers[index]);
    return h(
      "li",
      {},
      button([face, about], () => choose(entry)),
    );
  });

  /** Shows an entry's answer, and gives its line. */
  async function solve(index: number, signal: AbortSignal) {
    const [entry, answer] = [entries[index], answers[index]];
    if ("fault" in entry) return "invalid";
    const onProgress = ({ lowerBound, stats }: Pick<Progress, "lowerBound"> & { stats: { expanded: number } }) => {
      const figures = stats.expanded ? t.searchProgress(lowerBound, stats.expanded) : t.preparing;
      tell(`${t.onLine(entry.line)} · ${figures}`);
    };
    try {
      const { board } = entry;
      const request = { board, options: { goal: entry.goal ?? goal } };
      if (!hasPatterns(board) && !survey(board, request.options.goal).repair) {
        const wish = { ...request.options, persists: false };
        const { moves, lowerBound } = await ask("shorten", { board, wish }, signal, (found) =>
          onProgress({ lowerBound: found.lowerBound, stats: found }),
        );
        fill(answer, h("b", {}, tellLength(t, moves.length, lowerBound)), " ", moves);
        return moves;
      }
      const { moves, reason, status } = await ask("solve", request, signal, onProgress);
      const failure = reason ? t.stopped[reason] : t.unsolvable;
      fill(answer, moves === undefined ? failure : [h("b", {}, t.moveCount(moves.length)), " ", moves]);
      return moves ?? status;
    } catch (problem: any) {
      if (problem.code === "worker-failed") throw problem;
      fill(answer, explain(t, problem));
      return "invalid";
    }
  }

  function tell(detail = "") {
    setText(progress, `${t.answeredSoFar(lines.length, entries.length)} ${detail}`);
  }

  async function solveAll() {
    const signal = work.restart();
    showTools(button(t.cancel, offer));
    error.show("");
    try {
      for (tell(); lines.length < entries.length; tell()) lines.push(await solve(lines.length, signal));
    } catch (problem) {
      error.show(explain(t, problem));
    }
    offer();
  }

  function showTools(...buttons: Child[]) {
    fill(tools, buttons).querySelector("button")?.focus();
  }

  /** The answers so far can be had even if the rest were cancelled. */
  function offer() {
    work.cancel();
    if (progress.textContent) tell();
    const text = `${lines.join("\n")}\n`;
    const copy = button(t.copyAnswers, async () =>
      (await copyText(text)) ? fill(copy, t.copied) : error.show(t.copyRefused("")),
    );
    const save = button(t.saveAnswers, () =>
      wayRound.save("eight-answers.txt", new Blob([text], { type: "text/plain" })),
    );
    const isLeft = boards.length > 0 && lines.length < entries.length;
    const solveRest = button(
      lines.length > 0 ? t.solveRest : t.solveAll,
      solveAll,
      mayBePair ? {} : { class: "primary" },
    );
    showTools(isLeft && solveRest, ...(lines.length > 0 ? [copy, save] : []));
  }

  // Each of these buttons gives its place to another, which a double click would press too.
  tools.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  const pair =
    mayBePair && button(t.useAsGoal, () => choose({ ...boards[0], goal: boards[1].board }), { class: "primary" });
  const help = [boards.length > 0 && t.listHelp, more && t.listCut(entries.length)].filter(Boolean).join(" ");
  const dialog = openDialog(app, t.listTitle(boards.length, entries.length - boards.length), [
    undecodedLine !== undefined && h("p", { class: "card" }, t.undecoded(undecodedLine)),
    pair && h("div", { class: "card stack tight" }, h("p", {}, t.mayBePair), h("div", {}, pair)),
    h("p", { class: "muted" }, help, boards.some((entry) => !entry.goal) && [" ", nameGoal(goal)]),
    tools,
    progress,
    error.node,
    wayRound.node,
    h("ol", { class: "board-list" }, items),
  ]);
  dialog.addEventListener("close", () => work.cancel());
  offer();
  if (pair) pair.focus();
}
