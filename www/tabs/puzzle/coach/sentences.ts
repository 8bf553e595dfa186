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

function tellTurn(t: Words, aim: Aim, { tiles, homes, beside, isMirrored }: Pair, [first, second]: string[]) {
  const { aims, reasons } = t.coach;
  const secondWay = wayBetween(beside[1], homes[1]);
  if (aim.tile === tiles[1]) return { title: aims.place(second), reason: reasons.follow(first, second, secondWay) };
  const reason = reasons.turn(first, second, wayBetween(homes[1], homes[0]), secondWay);
  return { title: aims.turn(first, second), reason: isMirrored ? `${reasons.mirrored} ${reason}` : reason };
}

function whyPark(t: Words, { line }: Advice, pair: Pair, board: Position, [first, second]: string[]) {
  const { reasons } = t.coach;
  if (board.cells[pair.homes[0]] === pair.tiles[0]) return reasons.leavePlace(first, second);
  return line?.kind === "column" ? reasons.sideways(first, second) : reasons.park(first, second);
}

/** Each half of the method is introduced where it begins, at whatever stage that happens to be. */
function introduce(t: Words, { line, finished }: Advice, board: Position) {
  if (line?.kind === "row") return finished.length === 0 ? t.coach.reasons.method : "";
  return finished.length === (board.rows - 2) * board.columns ? t.coach.reasons.columns : "";
}

function tellStage(t: Words, advice: Advice, board: Position, names: string[]) {
  const { aims, reasons } = t.coach;
  const { aim } = advice;
  const { stage, pair } = aim;
  const [first, second] = names;
  if (!pair) return { title: aims.place(first), reason: reasons.place };
  if (stage === "park") return { title: aims.park(first), reason: whyPark(t, advice, pair, board, names) };
  if (stage === "free") return { title: aims.free(second), reason: reasons.free(first, second) };
  if (stage === "turn") return tellTurn(t, aim, pair, names);
  const side = wayBetween(pair.homes[1], pair.beside[1]);
  return { title: aims.lineUp(first, second, side), reason: reasons.lineUp(first, second) };
}

/** The present aim, the reason for it, and any work that has just been spoilt. */
export function tellAim(t: Words, advice: Advice, board: Position, naming: Naming) {
  const { aim, line, setback } = advice;
  const { lastSquare, aims, reasons } = t.coach;
  if (!line) return { heading: lastSquare, title: aims.circle, reason: reasons.circle, warning: null };
  const lineName = t.coach.lines[line.kind](line.index, (line.kind === "row" ? board.rows : board.columns) - 1);
  const names = tilesOf(aim).map((tile) => nameOf(t, aim, tile, naming));
  const { title, reason } = tellStage(t, advice, board, names);
  return {
    heading: t.coach.workingOn(lineName),
    title,
    reason: `${introduce(t, advice, board)} ${reason}`.trim(),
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
