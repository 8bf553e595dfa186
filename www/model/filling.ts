// A board that is being filled in from a keypad, one cell at a time. Like a game, it is a value.

export const GAP = 0;

export interface Filling {
  rows: number;
  columns: number;
  /** The numbers that are printed on the tiles, in reading order. An empty cell has `null`. */
  cells: (number | null)[];
  /** What a cell may hold. There is one key to spare if the tiles may go up to the number of cells. */
  keys: number[];
  /** The cell that the next key goes to. */
  cursor: number | null;
}

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

export function emptyFilling(rows: number, columns: number, keys = upTo(rows * columns)): Filling {
  return { rows, columns, keys, cells: Array(rows * columns).fill(null), cursor: 0 };
}

export function fullFilling(rows: number, columns: number, cells: number[]): Filling {
  return { rows, columns, keys: upTo(Math.max(...cells) + 1), cells, cursor: null };
}

export const unusedKeys = ({ keys, cells }: Filling) => keys.filter((key) => !cells.includes(key));

export const isComplete = ({ cells }: Filling) => !cells.includes(null) && cells.includes(GAP);

/** Whether the cursor is on a cell that is being corrected, and not filled for the first time. */
export const isCorrecting = ({ cells, cursor }: Filling) => cursor !== null && cells[cursor] !== null;

function atFirstEmptyCell(filling: Filling): Filling {
  const empty = filling.cells.indexOf(null);
  return { ...filling, cursor: empty < 0 ? null : empty };
}

/** Puts a key in the cursor's cell. If that number was in another cell, the two change places. */
export function press(filling: Filling, key: number): Filling {
  const { cursor } = filling;
  if (cursor === null) return filling;
  const replaced = filling.cells[cursor];
  const cells = filling.cells.map((number) => (number === key ? replaced : number)).with(cursor, key);
  return atFirstEmptyCell(withLastCellFilled({ ...filling, cells }));
}

/** When one cell is left and there is only one thing that it can be, it fills itself. */
function withLastCellFilled(filling: Filling): Filling {
  const { cells } = filling;
  const unused = unusedKeys(filling);
  const isLast = cells.filter((number) => number === null).length === 1;
  const isForced = unused.length === 1 || unused.includes(GAP);
  return isLast && isForced ? { ...filling, cells: cells.with(cells.indexOf(null), unused[0]) } : filling;
}

/** Empties the cursor's cell. If that is empty already, it empties the last full one before it. */
export function erase(filling: Filling): Filling {
  const { cells, cursor } = filling;
  const cell = cells.findLastIndex((number, index) => number !== null && index <= (cursor ?? cells.length));
  return cell < 0 ? filling : { ...filling, cells: cells.with(cell, null), cursor: cell };
}

/** Moves the cursor to a cell. A second tap on that cell leaves it as it is. */
export function select(filling: Filling, cell: number): Filling {
  return cell === filling.cursor && isCorrecting(filling) ? atFirstEmptyCell(filling) : { ...filling, cursor: cell };
}

export const hasTopNumber = ({ keys, cells }: Filling) => keys.length > cells.length;

/** Adds or takes away the key for a tile whose number is the number of cells, such as 16 on a 4x4. */
export function allowTopNumber(filling: Filling, isAllowed: boolean): Filling {
  const top = filling.cells.length;
  const cells = filling.cells.map((number) => (number === top ? null : number));
  const changed = { ...filling, cells, keys: upTo(isAllowed ? top + 1 : top) };
  return filling.cells.includes(top) ? atFirstEmptyCell(withLastCellFilled(changed)) : changed;
}

/**
 * Takes one key of a keyboard. A digit that could begin a longer number waits for the next key, so
 * "1" and "2" make 12, and "1" and a space make 1.
 * @param waiting The digits that are waiting.
 * @returns The numbers that are now complete, and the digits that wait afterwards.
 */
export function typeKey(keys: number[], waiting: string, key: string): { numbers: number[]; waiting: string } {
  const beginsKey = (digits: string) => keys.some((number) => String(number).startsWith(digits));
  if (/^\d$/.test(key) && (!waiting || beginsKey(waiting + key))) {
    const digits = waiting + key;
    const canGrow = keys.some((number) => number !== Number(digits) && String(number).startsWith(digits));
    return canGrow ? { numbers: [], waiting: digits } : { numbers: [Number(digits)], waiting: "" };
  }
  if (!waiting) return { numbers: /^[x_-]$/i.test(key) ? [GAP] : [], waiting };
  const next = typeKey(keys, "", key);
  return { ...next, numbers: [Number(waiting), ...next.numbers] };
}
