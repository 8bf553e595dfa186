// A board and its moves as figures to save.

import { type Position, play } from "#rules";
import type { Words } from "../locales";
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

/** The first board, and the number that its tiles skip, if any. */
type Start = Position & { missing?: number };

export const isDrawable = (start: Position, moves: string): boolean => moves.length * start.cells.length <= MOST_CELLS;

/**
 * The board after some moves, with the tile that has just moved picked out.
 * @param left How much of its way that tile has still to go.
 */
function boardAfter(t: Words, start: Start, moves: string, left = 0) {
  const before = play(start.text, moves.slice(0, -1));
  const after = play(start.text, moves);
  const tones = new Map([[after.cells[before.blank], "start"]]);
  const board = toElement(t, <Picture position={after} missing={start.missing} name={after.text} tones={tones} />);
  if (left === 0) return board;
  const [fromRow, fromColumn] = locate(after, after.blank);
  const [toRow, toColumn] = locate(after, before.blank);
  const transform = `translate(${(fromColumn - toColumn) * left * CELL} ${(fromRow - toRow) * left * CELL})`;
  board.querySelector(".marked")?.setAttribute("transform", transform);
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
export function drawStrip(t: Words, start: Start, goal: Position, moves: string) {
  const across = start.columns * CELL + 34;
  const down = start.rows * CELL + 20;
  const frames = [...` ${moves}`].flatMap((letter, index) => {
    const x = (index % BOARDS_ACROSS) * across + 30;
    const y = Math.floor(index / BOARDS_ACROSS) * down + 10;
    return [
      assign(boardAfter(t, start, moves.slice(0, index)), { x, y }),
      svg("text", { "font-weight": 650, x: x - 15, y: y + down / 2 - 3, "text-anchor": "middle" }, letter),
    ];
  });
  const width = Math.min(moves.length + 1, BOARDS_ACROSS) * across + 14;
  const height = Math.ceil((moves.length + 1) / BOARDS_ACROSS) * down + 4;
  const strip = svg("svg", { class: "chart", viewBox: `0 0 ${width} ${height}` }, frames);
  return titled(develop(strip), captionOf(t, start, goal, moves));
}

export function filmMoves(t: Words, start: Start, goal: Position, moves: string): Shot[] {
  const caption = { ...captionOf(t, start, goal, moves), key: [] };
  const zoom = Math.max(1, 12.5 / Math.max(start.rows, start.columns));

  function draw(step: number, left: number) {
    const board = boardAfter(t, start, moves.slice(0, step), left);
    const width = board.viewBox.baseVal.width * zoom;
    const height = board.viewBox.baseVal.height * zoom;
    const large = svg("svg", { viewBox: `0 0 ${width} ${height}` }, assign(board, { width, height }));
    return titled(develop(large), { ...caption, status: t.saving.moveStatus(step, moves.length, moves[step - 1]) });
  }

  const slide = moves.length <= MOST_SLIDING_MOVES ? [0.6, 0.2] : [];
  const shots: Shot[] = [{ draw: () => draw(0, 0), millis: 1200, step: 0 }];
  for (let step = 1; step <= moves.length; step++) {
    for (const left of slide) shots.push({ draw: () => draw(step, left), millis: 60 });
    shots.push({ draw: () => draw(step, 0), millis: 400, step });
  }
  return shots;
}
