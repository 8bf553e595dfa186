// The words for the faults that only the full solver finds, which are mostly those of reading and marking.

import type { LaterFaultWords } from "../faults";
import { ENGLISH } from "../grammar";

const { n, count, moves } = ENGLISH;
const tile = (number: number) => (number ? `tile ${number}` : "the blank");
const capital = (text: string) => text[0].toUpperCase() + text.slice(1);

const words: LaterFaultWords = {
  "no-board": () => "There is no board here. Write one such as 23415x768.",
  "several-boards": (fault) => `There are ${fault.count} boards here, and one is wanted.`,
  "stray-character": ({ text }) => `“${text}” is not a tile. Use numbers, and x for the blank.`,
  "duplicate-tile": (fault) => `${capital(tile(fault.tile))} appears twice, and ${tile(fault.missing)} is missing.`,
  "missing-tile": (fault) =>
    fault.tile
      ? `Tile ${fault.tile} is missing.`
      : `This looks like a ${fault.size} with its blank left out. Write it as 0 or x.`,
  "tile-out-of-range": (fault) =>
    `Tile ${fault.tile} is too big: the tiles of a ${fault.size} board go up to ${fault.largest}, and ${tile(fault.missing)} is missing.`,
  "wrong-count": ({ found, size, cells }) =>
    `Found ${count(found, "cell")}, but a ${size} board has ${cells}.${found > cells ? " Remove any numbers that are not tiles." : ""}`,
  "uneven-rows": ({ found, expected }) => `This row has ${count(found, "cell")}, but the others have ${expected}.`,
  "ambiguous-size": ({ cells, sizes }) =>
    `${cells} cells could be ${sizes}. Put / between the rows, or the size first. A 3x3 board has 9 cells.`,
  "wrong-size": ({ found, expected }) => `This board is ${found}, but ${expected} is wanted.`,
  "column-order": () => "This code fills the board by columns. Give what it prints, or list the cells by rows.",
  "wrong-board-count": ({ stated, found }) =>
    `The first number says ${count(stated, "board")}, but the input has ${found}.`,
  "unknown-header": ({ text }) => `The header “${text}” is not a board’s size or the number of boards. Remove it.`,
  "out-of-step": () =>
    "The rows near here do not fit, so this board’s ends are in doubt. Put an empty line between boards.",
  "single-column": () => "Each cell has a line to itself. Put each row, or the whole board, on one line.",
  "column-numbers": () =>
    "This line could be a board or the numbers of the columns. Remove it, or write its blank as x.",
  "empty-column": ({ column }) => `Column ${column} is empty. Fill it in or remove it.`,
  "uneven-fields": ({ found, expected }) => `This row has ${found} fields, but the header has ${expected}.`,
  "doubtful-label": () =>
    "This may or may not say that the next board is a goal. Write “Goal:” or “Start:” just above that board.",
  "total-row": () => "This is a total row, which holds no board. Remove it.",
  "open-bracket": () => "A bracket or a quote on this line is never closed.",
  "unsupported-format": ({ format }) =>
    `This form (${format}) is not read. Use lines, grids, plain lists, CSV or JSON.`,
  "list-too-long": ({ limit }) => `A list may have at most ${n(limit)} bytes.`,
  "cut-json": () => "This JSON is cut short.",
  spreadsheet: () => "This is a spreadsheet or a document, not text. Save it as CSV.",
  "goal-without-start": () => "This goal has no start to go with it. To change only the goal, use the Goal field.",
  "start-without-goal": () => "This start has no goal after it.",
  "label-without-board": () => "The last label has no board under it. Put each label above its board.",
  "late-goal": () => "This goal comes too long after its boards. Put it before them.",
  "goal-conflict": ({ found, expected }) => `The text gives the goal ${found}, but ${expected} is set.`,
  "line-too-long": ({ limit }) => `A line may have at most ${n(limit)} bytes.`,
  "too-many-moves": ({ limit }) => `A list may have at most ${n(limit)} moves.`,
  "tile-cannot-move": (fault) => `Move ${fault.number} is tile ${fault.tile}, which is not beside the blank.`,
  "tile-goes-elsewhere": ({ number, tile }) => `Move ${number} is tile ${tile}, which cannot go in that direction.`,
  "board-jumps": ({ at }) => `The board on line ${at} is not one move on from the board before it.`,
  "no-answer": () =>
    "No answer was found here. Eight looked for moves, tile numbers, the boards along the way, a length, and words such as “unsolvable”.",
  "answers-differ": ({ at }) =>
    `There are several answers from line ${at} on, such as moves and boards, and only some of them are right. Keep one.`,
  "unknown-moves": ({ at }) => `Line ${at} seems to have moves in a form that Eight does not know. Use u, d, l and r.`,
  "gave-up": ({ at }) => `Line ${at} says that the program failed or gave up.`,
  "too-much-output": () => "This text is too long to search for an answer.",
  "too-many-boards": ({ limit }) => `There are more than ${n(limit)} boards.`,
  "wrong-length": ({ stated, found }) => `The answer gives its length as ${stated}, but lists ${moves(found)}.`,
  "unknown-option": ({ name }) => `“${name}” is not an option.`,
  "unused-rule": ({ algorithm, rule }) => `${algorithm} cannot use the rule “${rule}”.`,
  "wrong-value-count": ({ found, expected }) => `Found ${n(found)} values for ${n(expected)} boards.`,
};

export default words;
