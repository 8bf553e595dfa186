// A long log for `check-trace`: breadth-first search that keeps every duplicate.

const START = "8672543x1";

/** The flags that describe the search. */
export const TREE_SEARCH = ["--board", START, "--algorithm", "bfs", "--duplicates", "none"];

/** @param {number} count How many of its expansions are listed. */
export function treeSearch(count) {
  const boards = [START];
  for (let next = 0; boards.length < count; next++) boards.push(...successors(boards[next]));
  return Buffer.from(boards.slice(0, count).join("\n"));
}

/** @param {string} board A 3x3 board. */
function successors(board) {
  const blank = board.indexOf("x");
  const cells = [blank - 3, blank + 3, blank % 3 > 0 ? blank - 1 : -1, blank % 3 < 2 ? blank + 1 : -1];
  const tiles = cells.filter((cell) => cell >= 0 && cell < 9).map((cell) => board[cell]);
  return tiles.map((tile) => board.replace(tile, "_").replace("x", tile).replace("_", "x"));
}
