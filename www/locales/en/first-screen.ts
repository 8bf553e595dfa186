// The words of the first screen and the element. `tabs` has the rest, and `../zh` has the same keys.

import type { FirstFaultWords } from "../faults";
import { ENGLISH, numbersIn } from "../grammar";

const { n, count, moves, BLANK_GOES } = ENGLISH;

const TILE_GOES: Record<string, string> = { u: "down", d: "up", l: "right", r: "left" };

export default {
  language: "en",
  tag: "en",
  otherLanguage: "中文",
  title: "Eight: a sliding-tile puzzle solver",
  number: n,
  compact: numbersIn("en", { notation: "compact" }),
  time: (millis: number) =>
    millis < 1
      ? `${Math.ceil(millis * 1000)} µs`
      : millis < 1000
        ? `${millis.toFixed(millis < 10 ? 1 : 0)} ms`
        : `${(millis / 1000).toFixed(1)} s`,

  // The frame
  tabs: "Views",
  tabNames: { puzzle: "Puzzle", algorithms: "Algorithms", learn: "Learn", exercises: "Exercises" },
  present: "Present",
  leavePresent: "Stop presenting",
  share: "Share",
  close: "Close",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  reload: "Reload",
  yes: "yes",
  no: "no",
  newRelease: "A new version of Eight is ready.",

  // The board and its controls
  puzzle: "Puzzle",
  setUp: "Set-up",
  gridName: (rows: number, columns: number) => `Tiles, ${rows} by ${columns}. Arrow keys slide a tile.`,
  tileName: (number: number, row: number, column: number) => `${number || "Blank"}, row ${row}, column ${column}`,
  blank: "blank",
  solve: "Solve",
  shuffle: "Shuffle",
  hint: "Hint",
  enterPuzzle: "Enter my puzzle",
  teachMe: "Teach me to solve it",
  todaysPuzzle: "Today’s puzzle",
  myRecords: "My records",
  undo: "Undo",
  redo: "Redo",
  nothingToUndo: "There is no move to undo",
  nothingToRedo: "There is no move to redo",
  challengeEnded: "The challenge has ended. Undo brings it back.",
  start: "Start",
  board: "Board",
  goal: "Goal",
  size: "Size",
  preset: "Preset",
  presets: { last: "Blank last", first: "Blank first", snail: "Snail" },
  custom: "Custom",
  reading: "Reading…",
  moreOptions: "More options",
  shuffleDistance: "Moves from the goal when shuffled",
  anyDistance: "any",
  showMeter: "Show the moves left",
  backToList: "Back to the list of boards",
  savePicture: "Save a picture…",
  openFile: "Open a file…",
  cannotShuffle: (reason: string) => `${reason} Change the distance under More options.`,
  goalWaits: (size: string) => `This goal is ${size}. It is kept until you give a ${size} board.`,
  goalGaveWay: (size: string) => `Your goal was for ${size}, so the goal is now “Blank last”.`,
  slide: (tiles: string, letter: string) => `Slide ${tiles} ${TILE_GOES[letter]}`,
  mayNotBeShortest: "(this way may not be the shortest)",
  renumbered: (missing: number) =>
    `Your puzzle has no ${missing}. In the fields below and on the other tabs, each higher number is one less.`,
  meter: (left: number, helped: boolean | undefined) =>
    `${moves(left)} left.${helped === undefined ? "" : helped ? " That helped." : " That lost ground."}`,
  meterTooLarge: (cells: number) => `Moves left are only known up to ${cells} cells.`,

  // Playback
  moves: "Moves",
  play: "Play",
  pause: "Pause",
  toStart: "To the start",
  toEnd: "To the end",
  stepBack: "Step back",
  stepForward: "Step forward",
  layerBack: "Back a layer",
  layerForward: "Forward a layer",
  atStart: "This is the start",
  atEnd: "This is the end",
  scrub: "Progress",
  speed: "Speed",
  stepOf: (step: number, last: number) => `${n(step)} of ${n(last)}`,
  moveName: (number: number, letter: string, wasted: boolean) =>
    `Move ${number}: ${letter}${wasted ? ", lost ground" : ""}`,
  moveSentence: (at: number, total: number, letter: string, number: number) =>
    `${n(at)} of ${n(total)}: the blank goes ${BLANK_GOES[letter]}, so tile ${number} slides ${TILE_GOES[letter]}`,
  listKey: (at: number, total: number, asTiles: boolean) =>
    `${n(at)} of ${n(total)}: each ${asTiles ? "number is the tile to slide" : "letter says where the blank goes"}`,
  astray: (length: number, button: string) =>
    `${moves(length)} off the answer. ${button} returns to it, and Solve goes on from here.`,
  notation: "List the moves as",
  notations: { letters: "Letters", tiles: "Tile numbers" },
  earlierMoves: "Earlier moves",
  laterMoves: "Later moves",
  answerDone: "That was the last move.",
  closeAnswer: "Close the answer",
  export: "Export",
  copyMoves: "Copy the moves",
  copied: "Copied",
  copyRefused: (text: string) => `The browser would not allow copying. Select the text and copy it by hand. ${text}`,

  // The Puzzle tab
  invitation: "Can you reach the goal?",
  invitationText: (isSure: boolean) =>
    `Try it yourself, or press Solve to watch ${isSure ? "the shortest" : "a short"} way.`,
  help: [
    "Click or swipe a tile, or push one with the arrow keys. An orange mark means that it is in its place.",
    "To solve a real puzzle, press Enter my puzzle. You can tap it in, or take a photo of it.",
    "Open Learn to see how a computer finds the shortest way.",
  ],
  answerWaits: "The answer waits. The forward key shows it.",
  alreadySolved: "Every tile is in its place",
  shuffleNext: "Press Shuffle for a new puzzle.",
  moveCount: moves,
  shortest: (length: number) => `${moves(length)}, the shortest possible`,
  oneOf: (solutions: number, number: number) =>
    solutions > 1 ? `One of ${solutions} shortest: no. ${number}` : "No other answer is as short",
  playAnother: "Play another",
  notShortest: (length: number) => `${moves(length)}, not the shortest`,
  bounded: (length: number, bound: number) => `${moves(length)}; none is shorter than ${n(bound)}`,
  movesAndSteps: "Each tile that slides counts as a move, so one step may be several moves.",
  startsAfter: (length: number) => `It starts from the board that you reached after ${moves(length)}.`,
  notTaken: { board: "That board has not been loaded", goal: "That goal is not in use yet" },
  notTakenText: "See the message under the field. Empty the field to go on with this puzzle.",
  yourMoves: (length: number) => `${moves(length)} so far`,
  movesToReplay: (length: number) => `${moves(length)} to replay`,
  perfect: (length: number) => `Solved in ${moves(length)}. Nobody can do better!`,
  solvedIn: (length: number, least: number | undefined) =>
    `Solved in ${moves(length)}${least === undefined ? "" : `. The shortest takes ${least}`}`,
  solvedWithHelp: (length: number, least: number | undefined) =>
    `Solved in ${moves(length)}, with help${least === undefined || least === length ? "" : `. The shortest takes ${least}`}`,
  against: (length: number, least: number) => `This way takes ${moves(length)}. The shortest takes ${n(least)}.`,
  review: (wasted: number) =>
    `${moves(wasted)} lost ground, adding ${moves(2 * wasted)} in all. Click a marked move to see it.`,
  showShortest: "Watch the shortest",
  findShorter: "Look for the shortest",
  challenge: (length: number | undefined) =>
    `Challenge: reach the goal in ${length === undefined ? "as few moves as you can" : moves(length)}`,
  challengeProgress: (made: number) =>
    made ? `You have made ${moves(made)}.` : "The answer stays hidden until you finish or give up.",
  hiddenInChallenge: "This stays hidden until the challenge ends",
  backToChallenge: "Back to the challenge",
  giveUp: "Give up",
  unsolvable: "This board cannot be solved",
  unsolvableText: "No run of moves leads from it to this goal. Half of all boards are like that.",
  checkTyping: "If you copied it from a real puzzle, look for two tiles typed in each other’s places.",
  checkTiles: "Check the tiles",
  reachable: (name: string) => `It can reach the goal “${name}”.`,
  useGoal: (name: string) => `Use the goal “${name}”`,
  swapTiles: (one: number, other: number) => `Swap ${one} and ${other} to repair it`,
  seeWhy: "See the reason",
  searching: "Looking for the shortest answer…",
  preparing: "Getting ready…",
  searchProgress: (bound: number, boards: number) =>
    `${bound ? `It needs at least ${moves(bound)}. ` : ""}${count(boards, "board")} searched.`,
  stopped: {
    "time-limit": "The search reached its time limit",
    "memory-limit": "The search reached its memory limit",
    exhausted: "The search has no board left to expand",
  },
  playBest: "Play that answer",
  searchWithoutLimit: "Search with no limit",

  // Errors, by the solver's codes and then the page's own
  downloadFailed: "Part of Eight could not be downloaded. Check your connection, then reload.",
  unexpected: (detail: string) => `Something went wrong: ${detail}`,
  placed: (text: string, line: number, column: number) =>
    `${text} (${line > 1 ? `line ${line}, ` : ""}character ${column})`,
  badLink: (key: string, reason: string) => `The link’s “${key}” was ignored. ${reason}`,
  undecoded: (line: number) =>
    `The words on line ${line} were not read, so a goal’s label may have been missed. Save the file as UTF-8.`,
  faults: {
    "bad-size": ({ text }) => `“${text}” is not a size from 2x2 to 16x16.`,
    "goal-size": ({ goal, board }) => `The goal is ${goal}, but the board is ${board}.`,
    "link-too-long": ({ limit }) => `A link may have at most ${n(limit)} characters.`,
    "bad-move": ({ text }) => `“${text}” is not a move. Use u, d, l and r.`,
    "illegal-move": ({ number, letter }) => `Move ${number} (${letter}) would take the blank off the board.`,
    "bad-value": ({ value, expected }) => `“${value}” is not allowed. Use ${expected}.`,
    "too-large": ({ size, limit }) => `This works for up to ${limit} cells. A ${size} puzzle has too many positions.`,
    "out-of-memory": () => "There is not enough memory for the table of distances. Close other tabs, then reload.",
    "too-far": ({ length, farthest }) => `No board is ${moves(length)} from this goal. The farthest is ${farthest}.`,
    "scramble-too-long": ({ length, size }) =>
      `No ${size} board was found that is surely ${moves(length)} away. Ask for fewer.`,
    "not-a-number": ({ text }) => `“${text}” is not a number that fits here.`,
    "input-too-large": () => "The page reads up to 4 MB. The eight command takes files of any size.",
    "worker-failed": () => "The solver stopped unexpectedly, or could not be downloaded. Try again.",
  } satisfies FirstFaultWords as FirstFaultWords,
};
