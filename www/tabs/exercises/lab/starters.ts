// The starters in JavaScript. Those in Python are the files of `examples/lab`.

import type { Task } from "../../../model/lab/marking";

const bfs = `// Returns the moves of a shortest way from start to eight.GOAL.
function search(start) {
  // Each frontier entry is a board and the moves that led to it.
  const frontier = [[start, ""]];
  while (frontier.length > 0) {
    const [board, moves] = frontier.shift();
    // 1. If this board is the goal, return its moves.
    for (const [move, child] of eight.successors(board)) {
      // 2. In place of this line, add the child to the
      //    frontier, unless you have seen it before.
      console.log(board, "goes by", moves + move, "to", child);
    }
  }
  return "";
}
`;

const bidirectional = `// Returns the moves of a shortest way from start to eight.GOAL.
function search(start) {
  // Side 0 searches from the start, and side 1 from the goal.
  const frontiers = [[start], [eight.GOAL]];
  // Each side keeps the moves from its own end to each board.
  const paths = [new Map([[start, ""]]), new Map([[eight.GOAL, ""]])];
  let side = 0;
  while (frontiers[side].length > 0) {
    const board = frontiers[side].shift();
    for (const [move, child] of eight.successors(board)) {
      // 1. In place of this line, add the child to this
      //    side, unless this side has seen it before.
      console.log(side, "reaches", child, paths[side].get(board) + move);
      // 2. If the other side has seen the child, join the
      //    two paths into one that leads to the goal.
    }
    side = 1 - side;
  }
  // 3. Deal with a start that is the goal already.
  return "";
}
`;

const heuristic = `// Returns an estimate of the moves from board to goal. Both are
// arrays of the cells, row by row, with 0 for the blank.
function heuristic(board, goal, columns) {
  let estimate = 0;
  board.forEach((tile, cell) => {
    const home = goal.indexOf(tile);
    // A cell is in row Math.floor(cell / columns), and in
    // column cell % columns.
    if (cell !== home) {
      // Add the moves that this tile needs at the least.
      estimate += 0;
    }
  });
  return estimate;
}
`;

const astar = `// Returns an estimate of the moves from board to eight.GOAL.
// In this task both are strings, such as "23415x768".
function heuristic(board) {
  // 1. Work out the estimate, as you did in the last task.
  return 0;
}

// Returns the moves of a shortest way from start to eight.GOAL.
function search(start) {
  const frontier = [{ f: heuristic(start), board: start, moves: "" }];
  while (frontier.length > 0) {
    // This puts the entry with the lowest f last.
    frontier.sort((one, other) => other.f - one.f);
    const { board, moves } = frontier.pop();
    // 2. If this board is the goal, return its moves.
    for (const [move, child] of eight.successors(board)) {
      // 3. In place of this line, add the child with its f.
      //    Do so only if it is new, or if this path to it
      //    is shorter than the best one that you know.
      console.log(board, "goes by", moves + move, "to", child);
    }
  }
  return "";
}
`;

export const JAVASCRIPT_STARTERS: Record<Task, string> = { bfs, bidirectional, heuristic, astar };
