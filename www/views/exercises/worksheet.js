import { counts, limits, play, shuffle, solveSmall } from "#rules";
import { goalFigure, picture } from "../../board/picture.js";
import { assign, fill, h, memo } from "../../dom.js";
import { explain } from "../../locales/index.js";
import { ask } from "../../solver/client.js";
import { Latest } from "../../solver/latest.js";
import { linkToScreen } from "../../state/address.js";
import { block, button, errorSlot, labelled, segments } from "../../widgets.js";
import { createWayRound } from "../way-round.js";

/** Draws of a distance that bring nothing new, after which it counts as used up. */
const PATIENCE = 400;

/**
 * Different boards at distances that rise evenly. Where a distance has too few boards, the nearest
 * one in the range makes up the number.
 * @param {import("#rules").Position} goal
 * @param {number} count
 * @param {number} from
 * @param {number} to
 */
function drawBoards(goal, count, from, to) {
  /** @type {Map<string, number>} */
  const boards = new Map();
  const open = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const sizes = goal.cells.length <= limits().tableCells ? counts(goal.text) : undefined;
  while (boards.size < count && open.length > 0) {
    const wanted = from + ((to - from) * boards.size) / Math.max(count - 1, 1);
    const [length] = open.sort((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
    const held = boards.size;
    const isFull = [...boards.values()].filter((taken) => taken === length).length === sizes?.[length];
    for (let tries = 0; tries < PATIENCE && boards.size === held && !isFull; tries++)
      boards.set(shuffle(goal.text, length), length);
    if (boards.size === held) open.shift();
  }
  if (boards.size < count) throw { code: "too-few-boards", found: boards.size };
  return [...boards.keys()].sort((one, other) => Number(boards.get(one)) - Number(boards.get(other)));
}

/**
 * A worksheet and its answer key. The link holds the boards themselves.
 * @param {import("../../main.js").App} app
 * @returns {import("../../shell/page.js").View}
 */
export function createWorksheet({ t, store, player }) {
  const work = new Latest();
  const [count, from, to] = [
    [12, limits().sheetBoards],
    [4, 999],
    [14, 999],
  ].map(([value, max]) => h("input", { type: "number", min: 1, max, value, required: true }));
  const error = errorSlot();
  const paper = h("div", { class: "paper stack" });
  let side = "sheet";
  const sides = segments(t.worksheetPage, { sheet: t.sheet, key: t.answerKey }, (chosen) => {
    side = chosen;
    update();
  });
  const wayRound = createWayRound(t);
  const print = button(t.print, () => wayRound.print(linkToScreen(store.state)));

  /** @param {Event} event */
  function make(event) {
    event.preventDefault();
    try {
      const [low, high] = [from.valueAsNumber, to.valueAsNumber].sort((one, other) => one - other);
      store.set({ sheet: drawBoards(player.survey.goal, count.valueAsNumber, low, high).join("-") }, true);
      error.show("");
    } catch (problem) {
      error.show(explain(t, problem));
    }
  }

  const draw = memo((/** @type {string} */ sheet, /** @type {string} */ goal, /** @type {boolean} */ isKey) => {
    const signal = work.restart();
    wayRound.clear();
    /** @param {string} board */
    const answer = (board) => {
      const line = h("p", { class: "answer" }, "…");
      const write = (/** @type {string | undefined} */ moves, otherwise = "") =>
        fill(line, moves === undefined ? otherwise : [h("b", {}, t.moveCount(moves.length)), h("br"), moves]);
      const moves = solveSmall(board, goal);
      if (moves !== undefined) return write(moves);
      ask("solve", { board, options: { goal } }, signal).then(
        (result) => write(result.moves, result.reason ? t.stopped[result.reason] : t.unsolvable),
        (problem) => error.show(explain(t, problem)),
      );
      return line;
    };
    const items = sheet
      .split("-")
      .map((board) => h("li", {}, picture(play(board, ""), board), isKey ? answer(board) : h("p", { class: "ruled" })));
    const brief = h(
      "div",
      { class: "stack tight" },
      h("h3", {}, isKey ? t.answerKey : t.sheetTitle),
      h("p", {}, isKey ? t.keyNote : t.sheetTask),
      !isKey && h("p", {}, t.nameLine),
    );
    fill(paper, h("div", { class: "brief" }, brief, goalFigure(t, play(goal, ""))), h("ol", {}, items));
  });

  function update() {
    const { sheet } = store.state;
    paper.hidden = sides.node.hidden = !sheet;
    assign(document.documentElement, { "data-sheet": Boolean(sheet) });
    block(print, !sheet && t.makeSheetFirst);
    sides.show(side);
    assign(paper, { "--across": player.position.columns });
    if (sheet) draw(sheet, player.survey.goal.text, side === "key");
  }

  const form = h(
    "form",
    { class: "choices", onsubmit: make, oninput: () => error.show("") },
    labelled(t.sheetCount, count),
    labelled(t.sheetFrom, from),
    labelled(t.sheetTo, to),
    h("button", { class: "primary" }, t.makeSheet),
  );
  const setUp = h(
    "section",
    { class: "card stack" },
    h("h2", {}, t.exercises.worksheet),
    h("p", { class: "muted" }, t.worksheetHelp),
    form,
    error.node,
    h("div", { class: "buttons" }, sides.node, print),
    wayRound.node,
  );
  return {
    node: h("div", { class: "worksheet stack" }, setUp, paper),
    update,
    close() {
      work.cancel();
      assign(document.documentElement, { "data-sheet": false });
    },
  };
}
