// The words for entering a real puzzle, and for following its answer.

import { ENGLISH } from "../grammar";

const { n, count } = ENGLISH;

const CORNERS = ["Top left", "Top right", "Bottom right", "Bottom left"];

export default {
  // The first step
  resume: "Go on with what I was entering",
  tapItIn: "Tap in the numbers",
  chooseSize: "What size is your puzzle?",
  otherSize: "Another size",
  rows: "Rows",
  columns: "Columns",
  begin: "Begin",
  fromPhoto: "Or use a photo or a screenshot",
  photoHelp: "This works for numbers and for pictures. The image never leaves this device.",
  takePhoto: "Take a photo",
  chooseImage: "Choose an image",
  dropHelp: "You can also paste an image, or drop one here.",
  noPuzzle: "No puzzle to hand?",
  playWithPicture: "Play with a picture of my own",
  correction: "Correct the board",
  back: "Back",
  working: "Looking at the image…",

  // The keypad
  fillIn: "Tap your tiles row by row, including the gap. The last cell fills itself.",
  correctCell: "Tap the number that belongs in the blue cell. The two tiles change places.",
  fillInOrder: "Tap the tiles in the order that they have when the puzzle is finished.",
  checkTiles: "Every cell is filled. Does it match your puzzle? Tap a cell to change it.",
  correctTiles: "Tap each cell that differs from your puzzle now, and then its number.",
  newPhoto: "Use a new photo instead",
  manyDoubts: "Many cells were hard to read. Check them, or press Fix corners.",
  checkReading: (doubtful: number): string =>
    doubtful
      ? "Check the numbers, above all any that are marked “?”. Tap a cell to change it."
      : "Check the numbers against your image. Tap any cell to change it.",
  typingHelp: "You can also type each number and then a space, with 0 for the gap.",
  refusedKey: (number: number, isUsed: boolean): string =>
    isUsed ? `You have entered ${number || "the gap"} already.` : `A puzzle of this size has no tile ${number}.`,
  yourPuzzle: "Your puzzle",
  yourPhoto: "Your image",
  keypad: "Keypad",
  gap: "Gap",
  erase: "Erase",
  clear: "Clear all",
  emptyCell: "Not entered yet",
  doubtfulCell: (name: string) => `${name}, hard to read`,
  cellName: (name: string, row: number, column: number) => `${name}, row ${row}, column ${column}`,
  hasTopNumber: (number: number) => `It has a tile ${number}`,
  noGap: "One of the cells must be the gap. Tap that cell, and then tap Gap.",
  finishedPuzzle: "The finished puzzle",
  gapQuestion: "Is this where the gap is when it is finished?",
  changeGoal: "No, change it",
  chooseGap: "Tap the place where the gap is when your puzzle is finished.",
  otherOrder: "The tiles finish in another order",

  // Accepting it
  accept: "Use this board",
  unsolvable: "It cannot be solved as entered",
  whatToCheck: {
    numbers:
      "Two tiles may be in each other’s places here, or the gap may belong elsewhere. If everything matches, someone has lifted out tiles and put them back wrongly.",
    picture:
      "Two pieces may be in each other’s places here, perhaps two that look alike. If everything matches, someone has lifted out pieces and put them back wrongly.",
  },

  // Photos
  tilesHave: "What the tiles show",
  kinds: { numbers: "Numbers", picture: "Picture" },
  adjust: "Fix corners",
  dragCorners: "Drag the four rings to the outer corners of the tiles, inside any frame.",
  notFound: "Eight could not find a puzzle. Drag the rings to the corners of its tiles.",
  cropFinished: "Drag the rings to the corners of the picture itself, unless it fills the image.",
  cornerName: (corner: number) => `${CORNERS[corner]} corner. The arrow keys move it.`,
  cornersCross: "The rings must go round the puzzle in order, without crossing over.",
  top: "top",
  turn: "Turn",
  readTiles: "Read the tiles",
  matchPieces: "Match the pieces",
  checkPicture: "Is this the finished picture? If not, tap two pieces to swap them.",
  finishedPicture: "The finished picture",
  piece: (number: number) => `Piece ${number}`,
  photoGapHelp: "This is your puzzle now. If its gap is not the marked cell, tap the gap.",
  anotherGuess: "Guess again",
  addFinished: "Add the finished picture",
  changeFinished: "Change the finished picture",
  movePieces: "Make this match your puzzle as it is now. Tap two places to swap them.",
  notAnImage: (name: string) => `“${name}” is not an image that this browser can open. Use a JPEG or a PNG file.`,
  tooHeavy: (name: string, megabytes: number) => `“${name}” is over ${megabytes} MB. Use a smaller copy of it.`,
  tooLarge: (name: string, millions: number) =>
    `“${name}” has over ${millions} million pixels. Use a smaller copy, or a screenshot of it.`,
  readerFailed:
    "The part of Eight that reads images could not be downloaded, or it stopped. Check your connection and try again, or tap the numbers in.",
  notStored: "This browser would not store the picture, so it will be gone after a reload.",
  showNumbers: "Show small numbers",
  removePicture: "Remove the picture",

  // Following the answer
  nextMove: "Next move",
  mistake: "I made a mistake",
  list: (tiles: number[]) => new Intl.ListFormat("en-GB").format(tiles.map(String)),
  markedPieces: (pieces: number) => (pieces > 1 ? `the ${pieces} marked pieces` : "the marked piece"),
  pushOf: (push: number, pushes: number) => `Step ${n(push)} of ${n(pushes)}`,
  allPushes: (pushes: number) => `It took ${count(pushes, "step")}.`,
  solved: "Your puzzle is solved!",
  searching: "Looking for a short way…",
  pressSolve: "Press Solve to be shown the way",
  offAnswer: "That was a different tile",
  offAnswerHelp: "Undo goes back. Solve goes on from here.",
};
