import { play, readGoal, solveSmall } from "#rules";
import type { SolveOptions } from "#solver";
import type { App, View } from "../../../legacy/adapter";
import { assign, fill, h, memo } from "../../../legacy/dom";
import { Latest } from "../../../legacy/latest";
import { createWayRound } from "../../../legacy/save-fallback";
import { block, button, errorSlot, segments } from "../../../legacy/widgets";
import { explain } from "../../../locales/index";
import type { State } from "../../../model/store";
import { ask } from "../../../solver/client";
import { searchFor } from "../../../trace/algorithms";
import { Replay } from "../../../trace/replay";
import { linkTo } from "../../../ui/links";
import { drawBoards, goesStraight, hasTie, layersOf, matchVariants } from "./boards";
import { createForm } from "./form";
import { hideAddressInPrint } from "./hide-address";
import type { Paper } from "./paper";
import { drawPuzzles, drawVariant } from "./paper";

/** A question needs only a search's first steps, and its totals. */
const [RECORDED_NODES, SECONDS] = [200, 3];

const record = async (board: string, options: SolveOptions, signal: AbortSignal): Promise<Replay> =>
  new Replay(
    await ask("trace", { board, options: { ...options, timeLimit: SECONDS }, nodes: RECORDED_NODES }, signal),
    play(board, ""),
  );

/** @param state The link to a sheet, with nothing of the puzzle that happens to be on screen. */
function linkToSheet({ view, exercise, sheet, sheetGoal, question, expansions, ...state }: State) {
  const keys = {
    board: sheet.split("-")[0],
    goal: readGoal(sheetGoal, sheetGoal),
    view,
    exercise,
    sheet,
    sheetGoal,
    question,
  };
  return linkTo(
    question === "solve" ? keys : { ...searchFor(state, sheetGoal), weight: state.weight, ...keys, expansions },
  );
}

/** A worksheet and its answer key. The link holds the boards themselves. */
export function createWorksheet(app: App): View {
  const { t, store, player } = app;
  const [making, working, error, wayRound] = [new Latest(), new Latest(), errorSlot(), createWayRound(t)];
  const [paper, status, summary] = [
    h("div", { class: "paper stack" }),
    h("p", { role: "status" }),
    h("p", { class: "muted" }),
  ];
  const form = createForm(app, make);
  let side = "sheet";
  const sides = segments(t.worksheetPage, { sheet: t.sheet, key: t.answerKey }, (chosen) => {
    side = chosen;
    update(store.state);
  });
  const hiding = hideAddressInPrint(() => side === "sheet");
  const print = button(t.print, () => {
    const link = linkToSheet(store.state);
    hiding.during(() => wayRound.print(link));
  });

  const complain = (problem: any) => error.show(t.sheetFaults[problem?.code]?.(problem) ?? explain(t, problem));

  function stopMaking() {
    making.cancel();
    fill(status);
    error.show("");
  }

  async function make() {
    stopMaking();
    const [{ count, low, high, isTieFree }, { goal }, { state }] = [form.read(), player.survey, store];
    const [isSearch, signal] = [state.question !== "solve", making.restart()];
    // Puzzles of one length are variants too, and A* stands in for the student who solves them.
    const isMatched = isSearch || (low === high && layersOf(goal));
    const options: SolveOptions = isSearch ? searchFor(state, goal.text) : { algorithm: "astar", goal: goal.text };
    fill(status, h("span", { class: "belated" }, t.matching));
    try {
      const wanted = { count, length: low, expansions: state.expansions, isTieFree };
      const boards = isMatched
        ? await matchVariants(goal, wanted, (board) => record(board, options, signal))
        : drawBoards(goal, count, low, high);
      store.set({ sheet: boards.join("-"), sheetGoal: goal.text }, true);
    } catch (problem) {
      complain(problem);
    }
    fill(status);
  }

  async function showPuzzles(about: Paper, boards: string[], signal: AbortSignal) {
    const goal = about.goal.text;
    const puzzles = boards.map((board) => ({
      board,
      answer: h("p", { class: about.isKey ? "answer" : "ruled" }, about.isKey && "…"),
    }));
    fill(paper, drawPuzzles(t, about, puzzles));
    for (const { board, answer } of about.isKey ? puzzles : []) {
      const known = solveSmall(board, goal);
      const { moves, reason } =
        known === undefined
          ? await ask("solve", { board, options: { goal } }, signal)
          : { moves: known, reason: undefined };
      if (moves === undefined) fill(answer, reason ? t.stopped[reason] : t.unsolvable);
      else fill(answer, h("b", {}, t.moveCount(moves.length)), h("br"), moves);
    }
  }

  async function showVariants(about: Parameters<typeof drawVariant>[1], boards: string[], signal: AbortSignal) {
    const options = searchFor(store.state, about.goal.text);
    fill(paper, h("p", { class: "belated" }, t.keyNotReady));
    const replays = await Promise.all(boards.map((board) => record(board, options, signal)));
    fill(
      paper,
      replays.map((replay, index) => drawVariant(t, about, replay, index + 1)),
    );
    const results = replays.map(({ trace }) => trace.result);
    const efforts = results.map(({ stats }) => stats.expanded);
    const isCounted = results.every(({ reason }) => !reason || reason === "exhausted");
    const tied = replays.filter((replay) => hasTie(replay, about.expansions)).length;
    const straight = replays.filter((replay) => goesStraight(replay, about.expansions)).length;
    fill(
      summary,
      isCounted && t.variantEffort(Math.min(...efforts), Math.max(...efforts)),
      " ",
      replays[0].profile.frontier === "priority" && t.variantTies(tied),
      " ",
      straight > 0 && t.variantsStraight(straight),
    );
  }

  /** The link says all that is on the paper. */
  const draw = memo(async (link: string, isKey: boolean) => {
    const [{ sheet, sheetGoal, question, expansions }, signal] = [store.state, working.restart()];
    const [about, boards] = [{ goal: play(sheetGoal, ""), isKey, link }, sheet.split("-")];
    wayRound.clear();
    fill(summary);
    block(print, sheet ? t.keyNotReady : t.makeSheetFirst);
    if (!sheet) return;
    assign(paper, { "--across": about.goal.columns });
    try {
      await (question === "solve"
        ? showPuzzles(about, boards, signal)
        : showVariants({ ...about, question, expansions }, boards, signal));
      if (!signal.aborted) block(print, false);
    } catch (problem) {
      fill(paper);
      complain(problem);
    }
  });

  const stopOnChange = memo((_subject: string) => stopMaking());

  function update(state: State) {
    form.update(state);
    stopOnChange(JSON.stringify([state.question, state.sheet, searchFor(state, player.survey.goal.text)]));
    paper.hidden = sides.node.hidden = !state.sheet;
    assign(document.documentElement, { "data-sheet": Boolean(state.sheet) && side });
    sides.show(side);
    draw(state.sheet && linkToSheet(state), side === "key");
  }

  form.form.addEventListener("input", stopMaking);
  const setUp = h(
    "section",
    { class: "card stack" },
    h("h2", {}, t.exercises.worksheet),
    form.nodes,
    status,
    error.node,
    h("div", { class: "buttons" }, sides.node, print),
    summary,
    wayRound.node,
  );
  return {
    node: h("div", { class: "worksheet stack" }, setUp, paper),
    update,
    close() {
      hiding.stop();
      making.cancel();
      working.cancel();
      assign(document.documentElement, { "data-sheet": false });
    },
  };
}
