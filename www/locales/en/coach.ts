// The words of the coach. A tile is given by its name, such as "3" or "piece A". A way is u, d, l or r, as on the screen.

import { ENGLISH } from "../grammar";

const WAYS = ENGLISH.BLANK_GOES;
const SIDES: Record<string, string> = { u: "above", d: "under", l: "to the left of", r: "to the right of" };

export default {
  name: "Coach",
  stop: "Close the coach",
  showMe: "Show me",
  starting: "The coach is looking at your board…",
  piece: (letter: string) => `piece ${letter}`,
  markedPiece: "the piece with the arrow",
  lines: {
    row: (index: number, last: number) =>
      index === 0 ? "the top row" : index === last ? "the bottom row" : `row ${index + 1}`,
    column: (index: number, last: number) =>
      index === 0 ? "the left column" : index === last ? "the right column" : `column ${index + 1}`,
  },
  workingOn: (line: string) => `Finish ${line}`,
  lastSquare: "Finish the last square",
  cell: (row: number, column: number) => `The marked cell is in row ${row}, column ${column}.`,

  aims: {
    place: (tile: string) => `Bring ${tile} to its place`,
    park: (tile: string) => `Bring ${tile} to the corner`,
    lineUp: (first: string, second: string, way: string) => `Bring ${second} ${SIDES[way]} ${first}`,
    turn: (first: string, second: string) => `Turn ${first} and ${second} into place`,
    free: (tile: string) => `Move ${tile} out of the way`,
    circle: "Turn the last three into place",
  },
  reasons: {
    method: "You will finish one row at a time, and never touch it again.",
    place: "To move a tile, take the gap round to the cell in front of it, slide the tile in, and do that again.",
    columns: "The last two rows are finished a column at a time, with the trick for a row’s last two tiles.",
    park: (first: string, second: string) =>
      `If ${first} went straight to its place, the corner would be a dead end that ${second} could not enter. So put ${first} in the corner, where ${second} belongs. The two will go in together.`,
    lineUp: (first: string, second: string) =>
      `Leave ${first} in the corner while you do this. Then ${second} will be ready to follow it in.`,
    turn: (first: string, second: string, firstWay: string, secondWay: string) =>
      `Take the gap to where ${first} belongs, without moving either of them. Then slide ${first} ${WAYS[firstWay]}, and ${second} ${WAYS[secondWay]} behind it.`,
    free: (first: string, second: string) =>
      `The two are in the wrong order, and ${second} cannot get past ${first} here. Take ${second} to the marked cell, and let ${first} move if it must. Then begin the trick again.`,
    circle: "Only a square of four cells is left. Keep sliding its tiles round the same way, and they will all arrive.",
  },
  steps: {
    park: (first: string) => `Put ${first} in the corner`,
    lineUp: (second: string) => `Bring ${second} next to it`,
    turn: "Turn both in",
  },
  trick: "The trick for the last two tiles",

  sentence: (words: string) => `${words}.`,
  hints: {
    walk: (tile: string, side: string) =>
      `The gap has to get ${SIDES[side]} ${tile}, so that ${tile} can slide into it.`,
    advance: (tile: string) => `The gap is in front of ${tile}, so this brings it nearer to the marked cell.`,
    arrive: (tile: string) => `That puts ${tile} on the marked cell.`,
    circle: "This is the shorter way round.",
  },
  broken: (line: string) => `You had finished ${line}, and now it is broken. Undo your move, or mend it from here.`,
  knockedOut: (tile: string) => `You had placed ${tile}, and now it has moved. Undo your move, or bring it back.`,
  shown: "To try what you have just seen, press Undo.",

  solved: "Every tile is in its place",
  summary:
    "That is the whole method: finish one row at a time, and then the last two rows one column at a time. The last two tiles of each always go in together.",
  notShortest: "This method is easy to remember and works at any size, but it seldom gives the shortest way.",
};
