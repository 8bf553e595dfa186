import { play, solveSmall } from "#rules";
import { CELL, picture } from "../../board/picture.js";
import { assign, h, svg } from "../../dom.js";
import { toPng, toSvg } from "../../export/files.js";
import { block, button, errorSlot } from "../../widgets.js";
import { createWayRound } from "../way-round.js";

const BOARDS_ACROSS = 8;
const MOST_CELLS = 4000;

/**
 * A board after each move, in rows, with the move's letter between.
 * @param {string} board
 * @param {string} moves
 */
function strip(board, moves) {
  const start = play(board, "");
  const [across, down] = [start.columns * CELL + 34, start.rows * CELL + 20];
  let before = start;
  const frames = [...` ${moves}`].flatMap((letter, index) => {
    const position = index ? play(before.text, letter) : start;
    const [x, y] = [(index % BOARDS_ACROSS) * across + 30, Math.floor(index / BOARDS_ACROSS) * down + 10];
    const frame = assign(picture(position, position.text, index ? position.cells[before.blank] : 0), { x, y });
    before = position;
    return [
      frame,
      svg("text", { class: "ink strong", x: x - 15, y: y + down / 2 - 3, "text-anchor": "middle" }, letter),
    ];
  });
  const [width, height] = [
    Math.min(moves.length + 1, BOARDS_ACROSS) * across + 14,
    Math.ceil((moves.length + 1) / BOARDS_ACROSS) * down + 4,
  ];
  return svg("svg", { class: "chart", viewBox: `0 0 ${width} ${height}` }, frames);
}

/**
 * Buttons that save the board, or its solution, as a picture.
 * @param {import("../../main.js").App} app
 */
export function createPictures({ t, player }) {
  const { position, goal, game, line } = player;
  const moves = line.moves || (game.challenge ? "" : (solveSmall(line.start, goal) ?? ""));
  const [error, wayRound] = [errorSlot(), createWayRound(t)];

  /** @type {(title: string, name: string, draw: () => SVGSVGElement, obstacle: string | false) => HTMLElement} */
  const row = (title, name, draw, obstacle) => {
    const savePng = () =>
      toPng(draw()).then(
        (png) => wayRound.save(`${name}.png`, png),
        () => error.show(t.pngFailed),
      );
    const buttons = [button("SVG", () => wayRound.save(`${name}.svg`, toSvg(draw()))), button("PNG", savePng)];
    for (const element of buttons)
      block(assign(element, { "aria-label": `${title}, ${element.textContent}` }), obstacle);
    return h("div", { class: "buttons" }, h("span", { class: "grow" }, title), buttons);
  };
  const obstacle = moves ? moves.length * position.cells.length > MOST_CELLS && t.stripTooLong : t.solveFirst;
  return h(
    "div",
    { class: "stack tight" },
    row(t.thePosition, "eight-board", () => picture(position, position.text), false),
    row(t.theStrip, "eight-solution", () => strip(line.start, moves), obstacle),
    error.node,
    wayRound.node,
  );
}
