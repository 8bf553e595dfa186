// The lesson's searches again, as plainly as they can be written, to check its figures against.

import { after, SOLVED } from "./fixtures.js";

function neighbours(board) {
  const blank = board.indexOf("x");
  const legal = [blank >= 3 && "u", blank < 6 && "d", blank % 3 > 0 && "l", blank % 3 < 2 && "r"];
  return legal.filter(Boolean).map((move) => after(board, move));
}

/** One side of a breadth-first search. */
function side(root) {
  const [depths, queue] = [new Map([[root, 0]]), [root]];
  let front = 0;
  function expand() {
    const board = queue[front++];
    const fresh = neighbours(board).filter((child) => !depths.has(child));
    for (const child of fresh) depths.set(child, depths.get(board) + 1);
    queue.push(...fresh);
    return fresh;
  }
  return { depths, expand, waiting: () => queue.length - front };
}

/** By board: its depth. */
export function breadthFirst(start) {
  const { depths, expand } = side(start);
  while (!depths.has(SOLVED)) expand();
  return depths;
}

export function fromBothEnds(start) {
  const [near, far] = [side(start), side(SOLVED)];
  const meeting = () => [...near.depths.keys()].find((board) => far.depths.has(board));
  while (!meeting()) {
    const own = near.waiting() <= far.waiting() ? near : far;
    for (let left = own.waiting(); left > 0; left--) {
      if (own.expand().some((child) => own === near && far.depths.has(child))) break;
    }
  }
  return { found: near.depths.size + far.depths.size, halves: [near, far].map(({ depths }) => depths.get(meeting())) };
}

const awayFromHome = (board) =>
  [..."12345678"].map((tile) => {
    const [cell, home] = [board.indexOf(tile), SOLVED.indexOf(tile)];
    return Math.abs(Math.floor(cell / 3) - Math.floor(home / 3)) + Math.abs((cell % 3) - (home % 3));
  });
export const misplaced = (board) => awayFromHome(board).filter(Boolean).length;
export const manhattan = (board) => awayFromHome(board).reduce((sum, cost) => sum + cost);

/** Takes the lowest f, then the lowest h, then the oldest. Greedy search gives g no weight. */
export function bestFirst(start, estimate, weightOfG = 1) {
  const best = new Map([[start, 0]]);
  const frontier = [{ board: start, g: 0, rank: 0 }];
  const taken = [];
  for (;;) {
    const lowest = frontier.reduce((low, { rank }, index) => (rank < frontier[low].rank ? index : low), 0);
    const [node] = frontier.splice(lowest, 1);
    const { board, g } = node;
    if (board === SOLVED) return { length: g, expanded: taken.length, taken };
    if (g > best.get(board)) continue;
    taken.push(node);
    for (const child of neighbours(board)) {
      if (best.has(child) && (weightOfG === 0 || best.get(child) <= g + 1)) continue;
      best.set(child, g + 1);
      const rank = 100 * (weightOfG * (g + 1) + estimate(child)) + estimate(child);
      frontier.push({ board: child, parent: board, g: g + 1, rank });
    }
  }
}

/** Graph search, which tries a board's first move first, and stops as soon as it finds the goal. */
export function depthFirst(start) {
  const depths = new Map([[start, 0]]);
  const stack = [start];
  for (;;) {
    const board = stack.pop();
    const fresh = neighbours(board).filter((child) => !depths.has(child));
    for (const child of fresh) {
      depths.set(child, depths.get(board) + 1);
      if (child === SOLVED) return { length: depths.get(child), found: depths.size };
    }
    stack.push(...fresh.reverse());
  }
}

/** One round of iterative deepening, which skips the boards on its own path, and does not hold those at the limit. */
export function limitedRound(start, limit) {
  const stack = [[start]];
  let expanded = 0;
  let held = 0;
  while (stack.length > 0) {
    const path = stack.pop();
    expanded++;
    const fresh = neighbours(path.at(-1)).filter((child) => !path.includes(child));
    if (fresh.includes(SOLVED)) break;
    if (path.length < limit) stack.push(...fresh.reverse().map((child) => [...path, child]));
    held = Math.max(held, path.length + stack.length);
  }
  return { expanded, held };
}
