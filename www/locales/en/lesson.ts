// The lesson. A term stands in square brackets where it is first explained, and is not used before.

import { ENGLISH, signed } from "../grammar";

const { n, count, moves } = ENGLISH;
const rounded = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 }).format;
const boards = (value: number) => count(value, "board");

const evenOrOdd = (value: number) => (value % 2 ? "odd" : "even");

/** What one move did to the inversions. */
type Jump = { tile: number; made: number; undone: number };

export default {
  titles: {
    start: "How search works",
    graph: "Boards and moves",
    parity: "Half are out of reach",
    bfs: "Breadth-first search",
    rank: "Have I seen this?",
    bidirectional: "From both ends",
    table: "A table of all answers",
    greedy: "Estimates and greed",
    astar: "A* search",
    idastar: "When memory runs out",
    own: "Your own puzzle",
  },
  chapter: (number: number, title: string) => (number > 0 ? `${number}. ${title}` : title),
  contents: "Chapters",
  back: "Back",
  next: "Next",
  again: "Play again",
  predict: "Predict:",
  right: "✓ Right.",
  wrong: "✕ Not quite.",
  number: n,
  about: (value: number) => `About ${rounded(Math.round(value))}`,
  changeBoard: "Try another board",
  reset: "Reset",
  isOwn: "This is the chapter’s own board",
  useOwn: "Use the chapter’s own board",
  openInSearch: "Open this on the Algorithms tab",
  writeIt: {
    bfs: "Write your own BFS.",
    bidirectional: "Write your own.",
    heuristic: "Write your own heuristic.",
    astar: "Write your own A*.",
  },
  openInFull: "Open this board as your own puzzle",
  stepHint: "Step through it with the slider.",
  program: "The program",
  language: "Programming language",
  misfit: {
    size: (size: string) => `This chapter needs a ${size} board.`,
    unsolvable: "This board cannot reach the goal, so there is nothing to search for.",
    near: (least: number) => `This chapter needs a board at least ${moves(least)} from the goal. Slide on, or shuffle.`,
    hard: "This board takes too long to search here.",
  },

  start: {
    attempt:
      "Slide the tiles into the order of the goal. How few moves can you do it in? Have a try, then go on: in fifteen minutes you will know how a computer finds the best answer.",
    answer: (length: number) =>
      `It takes ${moves(length)}. Each letter says where the gap, or [blank], goes: up, down, left or right. No answer is shorter, but how can a program be sure?`,
    waves: (all: number) =>
      `It [searches]. Each dot here is one of the ${n(all)} boards that sliding can make, and it looks at only the coloured ones. Let us see how.`,
    live: "Every figure is live: see “Try another board”.",
  },

  graph: {
    nodes:
      "Begin with the smallest puzzle. Draw each board as a [node]. A move leads to another board, its [neighbour]. Join the two with a line, an [edge].",
    question: (all: number) =>
      `Three tiles and a blank can be laid out in ${all} ways. How many of them can sliding reach?`,
    ring: (size: number, length: number) =>
      `Only ${size}, which close into a ring. Nodes and edges make a [graph], and to solve the puzzle is to find a [path] along its edges. Here the shortest takes ${moves(length)}.`,
    second: (size: number) =>
      `Lift out two tiles and swap them, and you are among the other ${size}. They make a second ring. No edge joins it to the first, so from there the goal can never be reached.`,
  },

  parity: {
    inversions:
      "Can this larger board reach the goal? We can tell without searching. List its tiles row by row, skipping the blank. Each arc joins a pair with the larger tile first: an [inversion].",
    sideways: "Slide a tile sideways. The list reads just as it did, so the number of inversions stays the same.",
    question: "A tile that slides up or down jumps over two others in the list. By how much can that change the count?",
    options: ["By 1", "By any amount", "By 0 or 2"],
    jump: "By 0 or 2. The tile changes places with two others, and each time one inversion is made or undone. That adds up to +2, 0 or −2.",
    kept: "So however long we slide, an odd count stays odd and an even count stays even. Being odd or even is called [parity], and on a 3×3 board no move changes it. (An even width needs the blank’s row added to the count.)",
    verdict: (own: number, isStuck: boolean, all: number) =>
      `The goal has 0 inversions, which is even. We began with ${own}, so ${isStuck ? "we can never get there" : "nothing is in our way"}. Swapping two tiles turns even into odd and back, so half of all ${n(all)} boards are odd, and out of reach. The rest can all be solved.`,
  },

  bfs: {
    frontier:
      "[Breadth-first search], or BFS, explores outwards from the start, here an easy board. The boards that it has found, but whose neighbours it has yet to look at, are its [frontier]. At first that is just the start.",
    expand: (found: number) =>
      `To [expand] a board is to look at its neighbours. It leaves the frontier, and they join, unless they were found before. These ${found} remember the board they came from, their [parent], and the blank’s move (arrow).`,
    queue:
      "The frontier waits in a [queue], as people do in a shop. BFS expands the board at the front, and the new neighbours go to the back. The round numbers give the order, and a bold rim marks the latest.",
    question: "Some boards in the queue are 1 move from the start, and some are 2. Which kind is expanded next?",
    options: ["1 move away", "2 moves away", "Either"],
    layers: (size: number) =>
      `The nearer ones joined first, so they go first. Boards equally far from the start make a [layer], and the frontier is now the ${boards(size)} of layer 2. It is the border of what we know: every way onward leads through it.`,
    shortest: (length: number) =>
      `The goal (solid blue) turns up in layer ${length}. Every nearer layer was complete by then, and the goal was in none of them. So the first answer that BFS finds is a shortest one.`,
    parents: (backward: string, forward: string) =>
      `To read the answer, follow the parents back from the goal, and note each move: ${backward}. That is last move first, so reverse it: ${forward}.`,
    code: {
      start:
        "This whole program solves the puzzle as a contest sets it (HDU 1043). The lit line runs: the start joins the frontier.",
      take: "A deque is Python’s queue, and popleft takes the board at its front.",
      add: "Each new neighbour, or child, notes its parent, and joins the back.",
      finish: "It goes round until the goal is found, then follows the parents.",
    },
  },

  rank: {
    need: "Moves can go round in circles, as on the ring. So a search asks of every board, “Have I seen this?” Looking through all the boards so far is slow. Better: give each board a number, and keep a box to tick for each.",
    sorted: (all: number) =>
      `Read a board as nine digits, with 9 for the blank, and sort all ${n(all)}. A board’s [Cantor rank] is how many come before it. We can work that out without making the list.`,
    question: (block: number, first: number) =>
      `${n(block)} boards start with 1 (8! = 8 × 7 × … × 1), as many with 2, and so on. How many come before the first that starts with ${first}?`,
    first: (smaller: number, block: number) =>
      `${n(smaller * block)}. This board’s first digit has ${count(smaller, "smaller digit")} after it, and 8! boards start with each such digit. So the first cell adds ${smaller} × ${n(block)} to the rank.`,
    sum: (rank: number) =>
      `Do the same for every cell: count the smaller digits after it, and multiply by the ways to arrange the cells after it. The terms add up to ${n(rank)}.`,
    slot: (rank: number) =>
      `So box ${n(rank)} belongs to this board alone, and one look answers the question. Slide a tile to see another box. A Python dictionary does much the same for you.`,
  },

  bidirectional: {
    map: "For a longer search, draw each board as a dot. The start is bottom left, and the goal bottom right. The shortest paths run along the floor. The higher a dot, the longer the detour to pass through it.",
    oneWay: (length: number, found: number) =>
      `BFS has no idea where the goal is, so its frontier, the strong blue band, spreads every way. To go ${moves(length)} deep it has to find ${boards(found)}.`,
    question:
      "Moves can be undone, so a second BFS can start at the goal. Each goes half as deep, until they touch. How many boards will both find in all?",
    twoWays: (together: number, alone: number) =>
      `Only ${n(together)}, where one search needed ${n(alone)}. This is [bidirectional BFS]. Half the depth took far less than half the work. Why?`,
    why: (growth: number, [early, late]: { depth: number; size: number }[]) =>
      `Paths branch, so each layer is about ${growth.toFixed(1)} times the last: layer ${early.depth} has ${boards(early.size)}, but layer ${late.depth} has ${n(late.size)}. One search (grey) spends nearly all its work on deep layers. Two that meet halfway (in colour) never make those.`,
    meeting: (near: number, far: number) =>
      `The sides grow a whole layer at a time, until both have found the same board. Its parents give a path of ${near} + ${far} = ${moves(near + far)}. Nothing is shorter, or they would have touched a layer sooner.`,
    invert:
      "The orange half leads away from the goal, and we must walk it the other way. So take its moves last first, and turn each into its opposite: u for d, and l for r.",
    code: {
      start:
        "The program keeps two queues: one for the start, and one for the goal. In Python, each board stores the whole path, in place of a parent.",
      take: "The side with the shorter queue goes next, and expands a whole layer. It begins with the board at its front.",
      add: "As in BFS, each new neighbour joins the back.",
      finish: "When the sides touch, it joins the halves, with the second one’s moves reversed and made opposite.",
    },
  },

  table: {
    backwards: (all: number) =>
      `Suppose that we are asked about many boards, all with the same goal. Then run one BFS backwards from the goal, and let it go on until it has found all ${n(all)}.`,
    distances: (farthest: number) =>
      `A board’s layer is its [distance] from the goal. Write each one down in a [table], by the board’s rank. The layers grow from the goal, on the right, and the last is ${moves(farthest)} away.`,
    lookUp: (length: number) =>
      `Now no question needs a search. The table says ${length} for this board, so at least one neighbour must say ${length - 1}. Move there.`,
    walk: (length: number) =>
      `Keep moving to a neighbour whose number is one less. After ${moves(length)}, it is 0: the goal.`,
    question: "The table is much more work, but is made only once. After how many questions like this has it paid off?",
    paysOff: (enough: number, whole: number, each: number) =>
      `After ${n(enough)}. Each search from both ends costs ${boards(each)} again, while the table stays at ${n(whole)}. For one question, search. For thousands, make the table.`,
    code: {
      start:
        "This program starts from the goal, before it has read any question. Python files each distance under its board, and C++ under its rank.",
      take: "It is BFS again: take the board at the front.",
      add: "Each new neighbour is one move farther from the goal than its parent.",
      finish: "When the queue is empty, the table is full. Each answer is then a walk down it.",
    },
  },

  greedy: {
    misplaced: (h: number) =>
      `Here is a new board. So far the search was blind. An [estimate], or heuristic, guesses how many moves are left, and is written [h]. A simple one counts the tiles that are out of place: here h = ${h}.`,
    manhattan: (h: number) =>
      `A better one asks how many rows and columns each tile is from its place in the goal, and adds those up. This is the [Manhattan distance]: here h = ${h}.`,
    lowest:
      "[Greedy search] trusts the estimate. It keeps the frontier sorted by h, and always expands the board that looks nearest to the goal.",
    question: (least: number) => `The shortest answer takes ${moves(least)}. What will greedy search find?`,
    options: (least: number) => [moves(least), "A longer answer", "No answer"],
    outcome: (found: number, least: number) =>
      found > least
        ? `A longer one: ${moves(found)}, not ${least}. It never counts the moves that it has already made, so it follows a trail that looks good however long the detour becomes.`
        : `${moves(found)}, but only by luck. It never counts the moves that it has already made, so on most boards it wanders far from the floor. Shuffle, and see.`,
  },

  astar: {
    sum: "[A*] also counts [g], the moves made so far. Then [f] = g + h estimates the whole path through a board. A* always expands the board with the lowest f. Under each board is its sum.",
    turns:
      "Each move adds 1 to g. While h falls to match, f stays the same and A* follows its trail. When f rises, a board that was left waiting in the frontier may have a lower f, and A* turns to that one.",
    rules:
      "Two rules differ from BFS. If A* finds a shorter way to a board, that board rejoins the frontier with its lower g. And finding the goal (solid blue) is not the end: it waits there until its f is the lowest.",
    admissible:
      "Why is A*’s answer a shortest one? A move slides one tile one square, so Manhattan distance never overestimates the moves left. Such an h is [admissible]. Each bar is one board’s moves left.",
    bounded: (least: number) =>
      `Now stack h on g, so that each bar is an f. On a shortest path, the moves made and the moves really left add up to ${least}. Since h is no more than the moves left, f is at most ${least}.`,
    question: (least: number, longer: number) =>
      `Say the goal joins the frontier by a ${longer}-move path. Its h is 0, so its f is ${longer}. Could A* pick it, and miss the ${least}?`,
    options: ["Yes, it came first", "No, never"],
    proof: (least: number, longer: number) =>
      `It cannot. The start is on the shortest path, and expanding a board of that path adds the next. So the frontier always holds a board of that path. Its f is at most ${least}, so A* picks it before the ${longer}.`,
    floor: (least: number, expanded: number) =>
      `So A* finds the ${moves(least)}. It never expands a board whose f is above ${least}, so it skips almost the whole cloud: it expands just ${boards(expanded)}.`,
    better: (least: number, blind: number, misplaced: number, manhattan: number) =>
      `The nearer h is to the truth, the more boards have an f above ${least} and are left alone. A* expands ${n(blind)} with no estimate, ${n(misplaced)} with misplaced tiles, and ${n(manhattan)} with Manhattan distance.`,
    estimates: ["No estimate", "Misplaced tiles", "Manhattan"],
    code: {
      start:
        "In the program the frontier is a [heap], which hands back its lowest item quickly. On a tie in f, it takes the lower h, and then the older board.",
      take: "It takes the board with the lowest f.",
      add: "A neighbour joins with its own f, if it is new or this way to it is shorter.",
      finish: "It ends when it takes the goal, and not when it first finds it.",
    },
  },

  idastar: {
    memory: (stored: number, ranOut: boolean) =>
      `The 4×4 puzzle has ten trillion solvable boards, and A* keeps every one that it finds. On this board ${ranOut ? `it filled the memory that this page allows with ${n(stored)} of them, and had to give up` : `it got by with ${n(stored)}. That is an easy one, as Shuffle’s are: on most it runs out of memory`}.`,
    dive: (limit: number) =>
      `[IDA*] (iterative deepening A*) keeps only its present path, and the moves yet to try. It dives until f passes a [limit], at first the start’s own f, ${limit}. Then it cuts that branch (dashed), backs up, and forgets it.`,
    rounds: (limit: number | undefined) =>
      `If a round finds no goal, it starts afresh, with the limit raised to the lowest f that it cut${limit ? `: ${limit}` : ""}. The limit creeps up from below, so the first answer is again a shortest one.`,
    question: (length: number) =>
      `IDA* solves this board, in ${moves(length)}. How many boards does it hold at once, at most?`,
    held: (stored: number, expanded: number) =>
      `Just ${n(stored)}. It pays in time instead: since it forgets, it makes the same boards again and again, and expands ${n(expanded)} in all. A better estimate would save most of that.`,
    patterns:
      "Keep a few tiles, and ignore the rest. That easier puzzle is small enough for a table of all answers, which is called a [pattern database]. Make one for each group of tiles.",
    sharper: (h: number, manhattan: number, expanded: number) =>
      `Each table counts only its own tiles’ moves, so their sum never overestimates. Here it gives h = ${h}, where Manhattan distance gave ${manhattan}, and IDA* expands only ${boards(expanded)}.`,
    database: "Pattern database",
    ending:
      "That is search: keep a frontier, and choose which board to expand next. The same methods find routes on maps and moves in games.",
    onward: "You can watch any of them on the Algorithms tab, or race them there.",
  },

  own: {
    verdict: (own: number, goal: number, isEvenWidth: boolean) =>
      `This board ${(own - goal) % 2 ? "can never" : "can"} reach its goal. Read its tiles row by row: each pair with the larger tile first is an [inversion]. ${isEvenWidth ? "Their number plus the blank’s row (counted from 0)" : "Their number"} is ${own} here (${evenOrOdd(own)}) and ${goal} at the goal (${evenOrOdd(goal)}), and no move turns odd into even or even into odd.`,
    rule: (jumped: number, isEvenWidth: boolean) =>
      `A sideways move keeps the order. A move up or down jumps one tile over ${count(jumped, "other")}, and each jump makes or undoes an inversion. ${
        isEvenWidth
          ? "That is an odd change, but the blank’s row changes by 1 too, so their sum stays even or stays odd for ever."
          : `So the count changes by ${jumped === 2 ? "0 or 2" : "an even number"}, and stays even or stays odd for ever.`
      }`,
    rank: "A board’s [Cantor rank] is its place in the sorted list of all boards. Each cell adds a term: the smaller values after it, times the ways to arrange the later cells.",
    blankCounts: "What the blank counts as",
    blankRanks: { last: "Blank is largest", first: "Blank is 0" },
    loadRank: "Go to a rank",
    distances:
      "Each bar counts the boards at one [distance], which is the fewest moves that reach the goal. Choose a bar to load one of its boards.",
    byDistance: "Boards by their distance from the goal",
    boardsAt: (size: number, distance: number) => `${moves(distance)}: ${boards(size)}`,
    reachable: (size: number, farthest: number) =>
      `${n(size)} boards can reach this goal, and none needs more than ${moves(farthest)}.`,
    needs: (distance: number, size: number) =>
      `This one needs ${distance}${size > 1 ? `, as do ${count(size - 1, "other")}` : ""}.`,
    outside: "This one is not among them.",
    tooLarge: (size: string, cells: number) =>
      `This chart needs the distance of every board, and ${size} has too many to hold. It is drawn for up to ${cells} cells.`,
  },

  summary: [
    ["BFS", "Oldest first. Shortest, but looks everywhere."],
    ["From both ends", "Shortest, and skips the big layers."],
    ["The table", "One search answers every question."],
    ["Greedy", "Lowest h first. Often not shortest."],
    ["A*", "Lowest g + h first. Shortest, if h never overestimates."],
    ["IDA*", "As short as A*’s, in almost no memory."],
  ],

  figures: {
    tried: (made: number, isSolved: boolean) =>
      isSolved
        ? `Solved in ${moves(made)}!`
        : made
          ? `${moves(made)} so far`
          : "Tap a tile beside the gap. An orange mark means that it is in its place.",
    node: "node",
    neighbour: "neighbour",
    edge: "edge",
    rings: (drawn: number, size: number, rings: number) =>
      drawn < size
        ? `${boards(drawn)} in a chain, with the start in the middle.`
        : `A ring of ${boards(size)}, with the start and the goal on it.${rings > 1 ? " Apart from it, a second ring of as many, with no goal." : ""}`,
    arcs: "The tiles in a row, with an arc over each inversion",
    noInversions: "No inversions",
    inversions: (pairs: number) => `${count(pairs, "inversion")}.`,
    moveToSee: "Slide a tile and watch the count.",
    jump: ({ tile, made, undone }: Jump) =>
      made + undone
        ? `Tile ${tile} jumped over ${count(made + undone, "tile")}: ${made} made (thick), ${undone} undone (dashed), a change of ${signed(made - undone)}.`
        : `Tile ${tile} went sideways, which leaves the order as it was: a change of 0.`,
    jumps: (jumps: Jump[]) =>
      `${jumps.length} tiles moved: ${jumps.map(({ tile, made, undone }) => `${signed(made - undone)} for tile ${tile}`).join(", ")}. In all, a change of ${signed(jumps.reduce((sum, { made, undone }) => sum + made - undone, 0))}.`,
    terms: "The terms of the rank",
    termRows: { cell: "Cell", smaller: "Smaller after it", factorial: "Times", product: "Term" },
    tree: (size: number) => `A search tree of ${boards(size)}.`,
    frontier: "Frontier",
    oldestFirst: "(next one first)",
    lowestFirst: (value: string) => `(lowest ${value} first)`,
    counted: (name: string, size: number) => `${name}: ${n(size)}`,
    expanded: (expanded: number) => `${n(expanded)} expanded`,
    foundSoFar: (found: number) => `${boards(found)} found`,
    heldSoFar: (held: number) => `most held at once: ${n(held)}`,
    found: "Boards found",
    held: "Most boards held at once",
    expandedByIda: "Boards that IDA* expands",
    emptyArray: "A box for every board, and none ticked yet.",
    ownBox: (all: number) => `One box of ${n(all)}, ticked when this board is found.`,
    sorted: "Ranks, and their boards",
    sumSoFar: (sum: number, isWhole: boolean) => `${isWhole ? "Rank" : "So far"}: ${n(sum)}`,
    layers: (fromStart: string, fromGoal: string, oneWay: string) =>
      `Boards in each layer. ${fromStart && `From the start: ${fromStart}. `}From the goal: ${fromGoal}.${oneWay && ` One search alone: ${oneWay}.`}`,
    meeting: "They touch",
    fromStart: "From the start",
    fromGoal: "From the goal",
    joined: "The answer",
    here: "Here:",
    once: "One table",
    each: "A search for each",
    oneSearch: "One search from both ends",
    questions: "Questions answered",
    costs: (whole: number, each: number, enough: number) =>
      `The table’s line stays level at ${boards(whole)}. The searches’ line rises by ${n(each)} a question, and passes it at question ${n(enough)}.`,
    needs: (cost: number) => `needs ${cost}`,
    g: "g: moves made",
    h: "h: estimate of moves left",
    trueLength: (least: number) => `True length: ${least}`,
    alongSolution: "A shortest path, start to goal →",
    waits: (f: number) => ["▲ This board is in", `the frontier, f = ${f}`],
    rival: ["Goal, the", "long way"],
    truth: "what h misses",
    estimates: (pairs: string) => `h and the moves really left, along a shortest path: ${pairs}.`,
    sums: (sums: string, least: number, longer: number | undefined) =>
      `g + h along a shortest path: ${sums}. None is above ${least}.${longer ? ` The goal by a longer path has ${longer} + 0.` : ""}`,
  },
};
