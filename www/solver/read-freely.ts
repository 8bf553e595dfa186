import { readBoard, readGoal, readMoves } from "#solver";

/** A board, a goal or some moves, in any of the spellings that `docs/input.md` lists. */
export type FreeText =
  | { kind: "board"; text: string; size?: string }
  | { kind: "goal"; text: string; board: string }
  | { kind: "moves"; text: string };

/** The same thing as Eight writes it. This throws a fault if the text cannot be read. */
export function readFreely(request: FreeText) {
  if (request.kind === "board") return readBoard(request.text, request.size);
  if (request.kind === "goal") return readGoal(request.board, request.text);
  return readMoves(request.text);
}
