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
    circle: "Rotate the last three tiles",
  },
  reasons: {
    method: "You will finish one row at a time, and never touch it again.",
    place:
      "To move a tile, take the gap round it to the next cell on its way. Slide the tile into the gap, and do that again.",
    columns: "Finishing one of the last two rows would leave no room to move, so go a column at a time.",
    sideways: (first: string, second: string) =>
      `It is the trick for two tiles, turned on its side. Put ${first} in the corner, where ${second} belongs.`,
    leavePlace: (first: string, second: string) =>
      `While ${first} is in its own place, the corner is a dead end that ${second} cannot enter. So move ${first} on to the corner for now. The two will go in together.`,
    mirrored: "They happen to be lined up the other way round, which works just as well.",
    follow: (first: string, second: string, way: string) =>
      `With ${first} in its place and the gap where ${second} belongs, you only have to slide ${second} ${WAYS[way]}.`,
    park: (first: string, second: string) =>
      `If ${first} went straight to its place, the corner would be a dead end that ${second} could not enter. So put ${first} in the corner, where ${second} belongs. The two will go in together.`,
    lineUp: (first: string, second: string) =>
      `Leave ${first} in the corner while you do this. Then ${second} will be ready to follow it in.`,
    turn: (first: string, second: string, firstWay: string, secondWay: string) =>
      `Take the gap to where ${first} belongs, without moving either of them. Then slide ${first} ${WAYS[firstWay]}, and ${second} ${WAYS[secondWay]} behind it.`,
    free: (first: string, second: string) =>
      `The two are in the wrong order. Take ${second} to the marked cell, and let ${first} move if it must. From that far away, ${second} will not be caught again when ${first} goes back to the corner.`,
    circle: "Only a square of four cells is left. Keep sliding its tiles round the same way, and they will all arrive.",
  },
  steps: {
    park: (first: string) => `Put ${first} in the corner`,
    lineUp: (second: string) => `Line up ${second} with it`,
    turn: "Turn both in",
  },
  trick: "The trick for the last two tiles",

  sentence: (words: string) => `${words}.`,
  hints: {
    walk: (tile: string, side: string) =>
      `The gap has to get ${SIDES[side]} ${tile}, so that ${tile} can slide into it.`,
    advance: (tile: string) => `That brings ${tile} one cell nearer to the marked one.`,
    arrive: (tile: string) => `That puts ${tile} on the marked cell.`,
    circle: "This is the shorter way round.",
  },
  broken: (line: string) => `You had finished ${line}, and now it is broken. Undo, or mend it from here.`,
  knockedOut: (tile: string) => `You had placed ${tile}, and now it has moved. Undo, or bring it back.`,
  shown: "To try what you have just seen, press Undo.",

  solved: "Every tile is in its place",
  summary:
    "That is the whole method: finish one row at a time, and then the last two rows one column at a time. The last two tiles of each always go in together.",
  notShortest: "This method is easy to remember and works at any size, but it seldom gives the shortest way.",
};
