// The words of Write a program. In a brief, a flaw or a mistake, a name from the code stands between backticks.

import type { Mistake } from "#solver";
import { ENGLISH, precisely } from "../grammar";

const { n, count, moves } = ENGLISH;

type FailureFacts = Record<"text" | "board", string> & Record<"seconds" | "megabytes" | "mostSteps", number>;

const onBoard = (board: string) => (board ? ` on the board ${board}` : "");

export default {
  language: "Language",
  languages: { python: "Python", javascript: "JavaScript", other: "Paste a log" },
  task: "Task",
  tasks: { bfs: "1. BFS", bidirectional: "2. Bidirectional", heuristic: "3. Heuristic", astar: "4. A*" },
  briefs: {
    bfs: "Finish `search`, so that it finds a shortest solution by breadth-first search. It must expand the boards that are nearest to the start first, and remember those that it has seen.",
    bidirectional:
      "Finish `search`, so that it runs one breadth-first search from the start and another from the goal, until they meet. Then join their two paths into a shortest solution.",
    heuristic:
      "Finish `heuristic`, so that it estimates the moves that a board still needs. The estimate must be admissible, which means that it is never too high. It must also be consistent, which means that one move never lowers it by more than 1. To be useful, it must do at least as well as counting the misplaced tiles.",
    astar:
      "Finish `heuristic` and `search`, so that they make A*. It always expands a board with the lowest f = g + h, where g is the number of moves from the start and h is your estimate of the moves that are left.",
  },
  facts: {
    title: "What your program can use",
    boards: (goal: string) =>
      `A board is a string such as \`"23415x768"\`. It lists the three rows from the top, with x for the blank. The goal is \`eight.GOAL\`, which is now \`"${goal}"\`.`,
    arrays:
      "`board` and `goal` are arrays that list the cells row by row, with 0 for the blank. `columns` is the length of a row.",
    successors:
      "`eight.successors(board)` gives a pair of a move and a board for each way that the blank can go. Each call counts as expanding that board, which is how Eight follows your search.",
    answer:
      "`search` returns the blank’s moves, as a string or a list of the letters u, d, l and r. Every board that it is given can be solved. You may break ties as you like.",
    output: (name: string, characters: number) =>
      `What you write with \`${name}\` is shown under the results, up to ${n(characters)} characters for each check.`,
    time: (seconds: number, batch: number) =>
      `Your program has ${seconds} seconds for each search, and as long again to estimate each ${n(batch)} boards.`,
    memory: (megabytes: number) => `Python may use ${megabytes} MB of memory. You can import its standard library.`,
    privacy:
      "Your code is saved in this browser as you type. It is never put in a link, and it cannot reach the network.",
  },
  run: "Run",
  stop: "Stop",
  open: "Open a file",
  save: "Save as a file",
  restart: "Start again",
  isStarter: "This is the starter already",
  opened: (file: string) => `You have opened ${file}.`,
  bringBack: "Bring back my earlier code",
  refusals: {
    kind: () => "This is not a .py or a .js file.",
    size: (kilobytes) => `This file is larger than ${kilobytes} KB, which is the limit for a program.`,
    unreadable: () => "This file could not be read as plain text.",
    empty: () => "This file is empty.",
    python: () => "This copy of Eight cannot run Python.",
  } as Record<"kind" | "size" | "unreadable" | "empty" | "python", (kilobytes: number) => string>,
  yourCode: (language: string) => `Your program, in ${language}`,
  fetchingEditor: "Downloading the editor…",
  keys: "Ctrl+Enter runs the program. To leave the editor, press Esc and then Tab.",
  notSaved: {
    conflict: "Another tab has saved different code. This tab’s code is not being saved until you choose.",
    refused:
      "This browser is not letting Eight save your code. Save it as a file before you close or reload this page.",
  },
  keepMyCode: "Keep this tab’s",
  takeOtherCode: "Take the other tab’s",
  noRoom: "This one-file copy of Eight has no room for Python. Write in JavaScript here, or open Eight on a website.",
  python: {
    progress: "Getting Python ready",
    downloading: (received: number, total: number) =>
      `Downloading Python, which is needed only once: ${received.toFixed(1)} of ${total.toFixed(1)} MB.`,
    starting: "Starting Python. You can write in the meantime.",
    undelivered:
      "Python could not be downloaded. Check your connection and try again, or do the same tasks in JavaScript.",
    broken: "Python could not start in this browser. You can do the same tasks in JavaScript.",
  },
  useJavaScript: "Use JavaScript",
  undelivered: "The part of Eight that runs your code could not be downloaded. Check your connection, then try again.",
  puzzleNotes: {
    own: "The last check is on this board. Press the pencil to try another.",
    goal: "Your heuristic estimates the moves to this goal.",
    unsolvable: "This board cannot be solved, so it is not among the checks.",
    otherSize: "The lab cannot use a puzzle of this size, so its checks are on the usual 3×3.",
  },
  results: "Results",
  notRun: "Press Run to try your program on these checks. They go from easy to hard.",
  running: "Running your program…",
  stopped: "Your program was stopped.",
  outdated: {
    code: "You have changed the code, so run it again. This is what your earlier code did.",
    puzzle: "You have changed the puzzle, so run your program again. This is what it did before.",
  },
  checks: "Checks",
  check: (length: number, isOwn: boolean) => (isOwn ? "Your board" : moves(length)),
  heuristicChecks: ["0 at the goal, but not always", "Admissible", "Consistent", "Useful"],
  verdicts: {
    ok: (_passed, checks) => `✓ Right. It passes all ${checks} checks.`,
    wrong: (passed, checks) => `✕ Not right yet. It passes ${passed} of ${checks} checks.`,
    error: (passed, checks) => `✕ Check ${passed + 1} of ${checks} could not be finished.`,
  } as Record<"ok" | "wrong" | "error", (passed: number, checks: number) => string>,
  startsFrom: (board: string, length: number) =>
    `This check starts from ${board}, which is ${length ? `${moves(length)} from the goal` : "the goal itself"}.`,
  solved: (board: string, length: number, steps: number) =>
    `From ${board}, your search expanded ${count(steps, "board")} and found a shortest solution, which has ${moves(length)}.`,
  repeats: (repeats: number) =>
    `${count(repeats, "step")} expanded a board that had been expanded before. That is allowed, but a stricter test for boards that you have seen would save the work.`,
  nextTask: (task: string) => `Go on to task ${task}`,
  sum: (g: number, h: number) => `f = ${g} + ${n(h)} = ${n(g + h)}`.replaceAll(" ", "\u00a0"),
  flaws: {
    notTheStart: (board: string) => `The first step expands ${board}, but a search must begin with its start.`,
    notGenerated: (step: number, board: string) =>
      `Step ${n(step)} expands ${board}, which is not a successor of any board that was expanded before it.`,
    outOfTurn: (step: number, taken: string, waiting: string) =>
      `Step ${n(step)} expands a board with ${taken}, while a board with ${waiting} is waiting and should go first.`,
    repeated: (step: number, board: string, earlier: number) =>
      `Step ${n(step)} expands ${board}, which step ${n(earlier)} has expanded already.`,
    notMoves: (answer: string) =>
      `Your search returned \`${answer.replaceAll("`", "'")}\`. It must return the moves, as a string or a list of the letters u, d, l and r.`,
    noMoves: "Your search returned no moves, but its start is not the goal.",
    returned: (answer: string) => `Your search returned \`${answer}\`.`,
    unfollowed:
      "The answer is right, but Eight could not follow the search that found it. Get the successors of every board from `eight.successors`.",
    oneEnd: "The answer is right, but only one end was used. Both the start and the goal must be expanded.",
    tooMuchWork: (expanded: number, most: number) =>
      `The answer is right, but it took ${count(expanded, "expansion")}. A search from both ends needs at most ${n(most)} here, if the two sides take turns and stop when they meet.`,
    notZeroAtGoal: (value: number) =>
      `Your heuristic gives ${precisely(value)} for the goal itself. It must give 0 there, because no moves are needed.`,
    alwaysZero: "Your heuristic gives 0 for every board, so it tells a search nothing.",
    overestimates: (board: string, value: number, distance: number) =>
      `Your heuristic gives ${precisely(value)} for ${board}, which needs only ${moves(distance)}. If an estimate is too high, A* can miss the shortest solution.`,
    inconsistent: (before: number, after: number) =>
      `One move lowers your heuristic from ${precisely(before)} to ${precisely(after)}. A move costs 1, so the estimate may fall by 1 at most.`,
    weak: (mean: number, needed: number) =>
      `Your heuristic is too low to guide a search. It gives ${n(mean)} on average, and even counting the misplaced tiles gives ${n(needed)}.`,
  },
  likelyCause: "Likely cause:",
  mistakes: {
    "uses-stack":
      "Your frontier works as a stack. It gives back the newest board, so the search dives along one path while nearer boards wait.",
    "no-visited-set":
      "Your search has no visited set, or its test for a board that it has seen is wrong. It undoes its own moves, and so expands the same boards again and again.",
    "same-board-twice":
      "Your search calls `eight.successors` twice for one board. Check that it takes each board out of the frontier, and calls the function only once, even if the other call is in a print.",
    "passes-goal": "Your search does not stop at the goal. Compare each board that it takes with `eight.GOAL`.",
    "stops-early":
      "Your search ended before it had found a way to the goal. Check that it adds each new board to the frontier, and that it does not return too soon.",
    "forgets-g": "Your search leaves out g, and goes by h alone. That is greedy search. A* goes by g + h.",
    "forgets-h":
      "Your search takes its boards in the order of g alone. Either f leaves out h, or the frontier is not kept in order of f. With a heap, add each entry by `heappush`, and not by `append`.",
    "takes-f-for-g":
      "Your search adds to the parent’s f, where it should add to the parent’s g. The estimates along a path then pile up.",
    "keeps-first-path":
      "Your search ignores a shorter path to a board that it has seen. In A*, the first path to reach a board need not be the shortest, so add the board again if its g is lower.",
    "other-order":
      "Your frontier does not give back the board with the lowest g + h. Check that f is made from the child’s own g and h, and that it comes first in each entry. A list that is used as a stack or a queue will not do: with a heap, use both `heappush` and `heappop`.",
    "counts-blank":
      "Your heuristic counts the blank as a tile. One move can put both a tile and the blank in their places, so leave the blank out.",
    "half-not-inverted":
      "The two halves are joined without inverting the goal’s half. Its moves lead away from the goal, so reverse their order, and also swap u with d, and l with r.",
  } as Record<Mistake, string>,
  failures: {
    syntax: ({ text }) => `Your code could not start. ${text}`,
    missing: ({ text }) => `Your code must define a function named ${text}.`,
    threw: ({ text, board }) => `Your program failed${onBoard(board)}. ${text}`,
    input: () =>
      'Your program asks for input, and the lab gives it none. Move that line under if __name__ == "__main__":, which the lab skips.',
    notANumber: ({ text, board }) =>
      `Your heuristic returned ${text}${onBoard(board)}. It must return a finite number.`,
    time: ({ seconds }) =>
      `Your program was stopped after ${seconds} seconds. Look for a loop that never ends, or for a long list that is searched where a set would be quicker.`,
    memory: ({ megabytes }) =>
      `Your program needed more than ${megabytes} MB of memory. Look for a list or a string that never stops growing.`,
    steps: ({ mostSteps }) =>
      `Your search was stopped after ${count(mostSteps, "expansion")}, which is the limit for this board. Check that it stops at the goal, and that it does not expand the same boards many times.`,
    crashed: () => "Python itself failed while it ran your program. Very deep recursion can cause this.",
  } as Record<string, (facts: FailureFacts) => string>,
  atLine: (line: number, failure: string) => `Line ${line}: ${failure}`,
  unfinished: "Your code’s brackets do not match. A closing } or ) is probably missing, or there is one too many.",
  goToLine: (line: number) => `Go to line ${line}`,
  printed: "What your program printed",
  outputCut: (characters: number) => `Only the first ${n(characters)} characters are shown.`,
  tree: "Tree",
  mapNote:
    "The start is at the bottom left, and the goal is at the bottom right. The higher a board is, the longer the detour through it.",
  wrongStep: "The wrong step",
  shouldGoFirst: "It should go first",
  yours: "Your search",
  ours: "Eight’s search",
  counts: (expanded: number, generated: number) => `${n(expanded)} expanded, ${n(generated)} generated`,
  class: {
    mark: "Mark a class’s files",
    show: "The class’s marks",
    add: "Add files",
    clear: "Clear",
    confirmClear: "These marks have not been saved. Do you want to clear them?",
    back: "Back to my program",
    resume: "Mark the rest",
    save: "Save CSV",
    noRows: "No file has been marked yet",
    title: (task: string) => `Marks for task ${task}`,
    progress: (marked: number, files: number, right: number, goal: string) =>
      `Eight has marked ${marked} of ${count(files, "file")}, with the goal ${goal}, and ${right} ${right === 1 ? "is" : "are"} right.`,
    head: ["File", "Verdict", "First fault"],
    verdicts: { ok: "✓ Right", wrong: "✕ Wrong", error: "! Error" },
    choose: "Press a file’s name to see its search, stopped at its first fault.",
    code: "The program",
    tooMany: (files: number, most: number) =>
      `That would make ${n(files)} files, and a class may have at most ${most}.`,
  },
};
