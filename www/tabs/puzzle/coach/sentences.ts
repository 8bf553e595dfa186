// The coach's advice in words.

import { type Position, tilesSlid } from "#rules";
import type { Advice, Aim, Pair } from "#solver";
import type { Words } from "../../../locales";
import { locate, numberOn } from "../../../trace/cells";

/** What the tiles are called. */
export interface Naming {
  missing?: number;
  /** Whether they are pieces of a picture with no numbers. The one or two that matter then get letters. */
  isLettered: boolean;
}

/** The tiles that an aim is about. In the trick, the one that leads comes first. */
export const tilesOf = ({ tile, pair }: Aim) => pair?.tiles ?? [tile];

/** What the board shows on a tile that an aim is about. */
export function labelOf(aim: Aim, tile: number, { missing, isLettered }: Naming) {
  return isLettered ? "AB"[tilesOf(aim).indexOf(tile)] : String(numberOn(tile, missing));
}

export function nameOf(t: Words, aim: Aim, tile: number, naming: Naming) {
  const label = labelOf(aim, tile, naming);
  if (!naming.isLettered) return label;
  return label ? t.coach.piece(label) : t.coach.markedPiece;
}

/** The way from one cell to the cell beside it. */
function wayBetween(from: number, to: number) {
  if (Math.abs(to - from) === 1) return to < from ? "l" : "r";
  return to < from ? "u" : "d";
}

function tellTrick(t: Words, { stage }: Aim, { homes, beside }: Pair, [first, second]: string[]) {
  const { aims, reasons } = t.coach;
  if (stage === "park") return { title: aims.park(first), reason: reasons.park(first, second) };
  if (stage === "free") return { title: aims.free(second), reason: reasons.free(first, second) };
  if (stage === "lineUp")
    return {
      title: aims.lineUp(first, second, wayBetween(homes[1], beside[1])),
      reason: reasons.lineUp(first, second),
    };
  const reason = reasons.turn(first, second, wayBetween(homes[1], homes[0]), wayBetween(beside[1], homes[1]));
  return { title: aims.turn(first, second), reason };
}

/** The present aim and the reason for it. They hold for as long as that aim does. */
export function tellAim(t: Words, { aim, line, finished, setback }: Advice, board: Position, naming: Naming) {
  const { aims, reasons } = t.coach;
  if (!line) return { heading: t.coach.lastSquare, title: aims.circle, reason: reasons.circle };

  const lineName = t.coach.lines[line.kind](line.index, (line.kind === "row" ? board.rows : board.columns) - 1);
  const names = tilesOf(aim).map((tile) => nameOf(t, aim, tile, naming));
  const { title, reason } = aim.pair
    ? tellTrick(t, aim, aim.pair, names)
    : { title: aims.place(names[0]), reason: reasons.place };
  // Each half of the method is introduced once, where it begins.
  const beginsColumns = line.kind === "column" && finished.length === (board.rows - 2) * board.columns;
  const opening = beginsColumns ? reasons.columns : finished.length === 0 && reasons.method;
  return {
    heading: t.coach.workingOn(lineName),
    title,
    reason: opening && (aim.stage === "place" || aim.stage === "park") ? `${opening} ${reason}` : reason,
    warning: setback && (setback === "line" ? t.coach.broken(lineName) : t.coach.knockedOut(names[0])),
  };
}

/** The next move, and why it is made. */
export function tellHint(t: Words, { aim }: Advice, board: Position, naming: Naming) {
  const { hints } = t.coach;
  const [slid] = tilesSlid(board.text, aim.next);
  const move = t.slide(nameOf(t, aim, slid, naming), aim.next);
  const name = nameOf(t, aim, aim.tile, naming);
  if (aim.stage === "circle") return { move, reason: hints.circle };
  if (aim.blankTarget !== null)
    return { move, reason: hints.walk(name, wayBetween(board.cells.indexOf(aim.tile), aim.blankTarget)) };
  return { move, reason: board.blank === aim.target ? hints.arrive(name) : hints.advance(name) };
}

/** Where the target is, for someone who cannot see its mark. */
export function tellTarget(t: Words, { target }: Aim, board: Position) {
  const [row, column] = locate(board, target);
  return t.coach.cell(row + 1, column + 1);
}
