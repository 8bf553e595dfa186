// The words for sharing, and for a file of several boards.

import { ENGLISH } from "../grammar";

const { n, count } = ENGLISH;

export default {
  linkKind: "What to share",
  linkKinds: {
    position: ["This position", "Just what is on screen now."],
    challenge: ["A challenge", "The answer is hidden. Its length is shown, if that can be proved."],
    replay: ["A replay of my moves", "From the start, ready to play."],
  },
  noMovesYet: "There are no moves to replay yet",
  link: "Link",
  copy: "Copy",
  send: "Send…",
  linkCopied: "The link is copied.",
  pictureStays: "Your picture stays on this device, and is not in the link. Other people will see numbered tiles.",
  qrName: "QR code of the link",
  qrSize: "Full size",
  qrTooLong: "This link is too long for a QR code.",
  loopback:
    "This address only works on your own computer, so others cannot open it. To publish the site, run “make build” and upload the dist folder to any static host, such as GitHub Pages.",
  embed: "Put it in your own page",
  elementSnippet: "Just the puzzle",
  frameSnippet: "The whole page, in a frame",
  figureSnippet: "Only the figure and its step buttons, for slides",
  onDisk:
    "This copy of Eight is a file on your computer, so a link to it would work for nobody else. Send them a saved copy instead. Or put eight.html on a website, such as your course’s, and add the part from # onwards to its address.",
  oneFile: "Take Eight with you",
  downloadOneFile: "Download eight.html.",
  oneFileHelp: "It is all of Eight in one file, which opens from a USB stick or a course site, and needs no network.",
  saveCopy: "Save a copy",
  saveCopyHelp: "One file that opens on what you chose above.",
  thePosition: "This position",
  stripTooLong: "There are too many moves to draw as a strip.",
  nothingSaved: "If nothing was saved",
  holdPicture: "Press and hold the picture to save it, or open this page in your phone’s own browser.",
  copyInstead: "Copy the text instead, or open this page in your phone’s own browser.",
  nothingPrinted: "If nothing was printed",
  openElsewhere: "The browser inside an app may not print. Open this link in your usual one.",
  listTitle: (boards: number, faults: number) =>
    `${boards ? count(boards, "puzzle") : "No puzzles"} found${faults ? `, ${n(faults)} not readable` : ""}`,
  listGoal: (goal: string) => `Goal: ${goal}`,
  mayBePair: "Is this one puzzle: a start, and then its goal?",
  useAsGoal: "Use the second as the goal",
  answeredSoFar: (done: number, all: number) => `${n(done)} of ${n(all)} rows done.`,
  solveRest: "Solve the rest",
  listHelp: "Pick one to load it.",
  listCut: (boards: number) => `Only the first ${n(boards)} are listed; the eight command takes any number.`,
  onLine: (line: number) => `Line ${line}`,
  solveAll: "Solve all",
  copyAnswers: "Copy answers",
  saveAnswers: "Save answers",
};
