// A board and its moves as figures to save.

import type { Position } from "#rules";
import { play } from "#rules";
import type { Words } from "../locales/index";
import { CELL, Picture } from "../parts/board/picture";
import { locate } from "../trace/cells";
import { assign, svg } from "../ui/dom";
import type { Shot } from "./film";
import { develop, toElement } from "./offscreen";
import { titled } from "./titled";

const BOARDS_ACROSS = 8;
const MOST_CELLS = 4000;

/** A longer run jumps from board to board, or its GIF would have too many frames. */
const MOST_SLIDING_MOVES = 60;

export const isDrawable = (start: Position, moves: string): boolean => moves.length * start.cells.length <= MOST_CELLS;

/**
 * The board after some moves, with the tile that has just moved picked out.
 * @param left How much of its way that tile has still to go.
 */
function boardAfter(start: Position, moves: string, left: number = 0) {
  const [before, after] = [play(start.text, moves.slice(0, -1)), play(start.text, moves)];
  const board = toElement(<Picture position={after} name={after.text} marked={after.cells[before.blank]} />);
  const [from, to] = [after.blank, before.blank].map((cell) => locate(after, cell));
  const transform = `translate(${[1, 0].map((axis) => (from[axis] - to[axis]) * left * CELL).join(" ")})`;
  for (const part of left ? board.querySelectorAll(".marked, .marked + text") : [])
    part.setAttribute("transform", transform);
  return board;
}

function captionOf(t: Words, start: Position, goal: Position, moves: string) {
  const solves = play(start.text, moves).text === goal.text;
  return {
    title: t.saving.movesTitle(moves.length, solves),
    key: [{ text: t.saving.movesKey }],
    lines: [t.saving.puzzle(start.text, goal.text)],
  };
}

/** A board after each move, in rows, with the move's letter between. */
export function drawStrip(t: Words, start: Position, goal: Position, moves: string) {
  const [across, down] = [start.columns * CELL + 34, start.rows * CELL + 20];
  const frames = [...` ${moves}`].flatMap((letter, index) => {
    const [x, y] = [(index % BOARDS_ACROSS) * across + 30, Math.floor(index / BOARDS_ACROSS) * down + 10];
    return [
      assign(boardAfter(start, moves.slice(0, index)), { x, y }),
      svg("text", { class: "ink strong", x: x - 15, y: y + down / 2 - 3, "text-anchor": "middle" }, letter),
    ];
  });
  const [width, height] = [
    Math.min(moves.length + 1, BOARDS_ACROSS) * across + 14,
    Math.ceil((moves.length + 1) / BOARDS_ACROSS) * down + 4,
  ];
  const strip = svg("svg", { class: "chart", viewBox: `0 0 ${width} ${height}` }, frames);
  return titled(develop(strip), captionOf(t, start, goal, moves));
}

export function filmMoves(t: Words, start: Position, goal: Position, moves: string): Shot[] {
  const caption = { ...captionOf(t, start, goal, moves), key: [] };
  const zoom = Math.max(1, 12.5 / Math.max(start.rows, start.columns));
  const drawer =
    (step: number, left: number): (() => SVGSVGElement) =>
    () => {
      const board = boardAfter(start, moves.slice(0, step), left);
      const [width, height] = [board.viewBox.baseVal.width * zoom, board.viewBox.baseVal.height * zoom];
      const large = svg("svg", { viewBox: `0 0 ${width} ${height}` }, assign(board, { width, height }));
      return titled(develop(large), { ...caption, status: t.saving.moveStatus(step, moves.length, moves[step - 1]) });
    };
  return Array.from({ length: moves.length + 1 }, (_, step) => [
    ...(step > 0 && moves.length <= MOST_SLIDING_MOVES ? [0.6, 0.2] : []).map((left) => ({
      draw: drawer(step, left),
      millis: 60,
    })),
    { draw: drawer(step, 0), millis: step > 0 ? 400 : 1200, step },
  ]).flat();
}
