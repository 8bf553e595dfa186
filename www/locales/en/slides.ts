// The sentences of the lesson's slides. A term stands in square brackets where it is first explained,
// and is not used before that. Every sentence must be true of any board that its chapter takes.

import { ENGLISH } from "../grammar";

const { n, count, moves } = ENGLISH;
const boards = (value: number) => count(value, "board");

const evenOrOdd = (value: number) => (value % 2 ? "odd" : "even");

export default {
  start: {
    attempt:
      "Slide the tiles until they match the goal. How few moves can you do it in? Have a try before you go on. This course shows how a computer finds the best answer.",
    answer: (length: number) =>
      `The shortest answer takes ${moves(length)}. The gap is called the [blank], and each letter says where the blank goes: u is up, d is down, l is left and r is right. How can a program be sure that no answer is shorter?`,
    cloud: (all: number) =>
      `To see how hard the problem is, we draw a map. Each dot is one arrangement of the tiles, which we call a [board]. Sliding can make ${n(all)} different boards, and we call this whole mass of dots the [cloud].`,
    across:
      "The start is at the bottom left of the map, and the goal is at the bottom right. Going [across] the map means making progress. The boards on the left are fewer moves from the start than from the goal, and those on the right are nearer to the goal.",
    floor:
      "Going up the map means making a detour. The higher a dot is, the more extra moves it takes to reach the goal by way of that board. The shortest answers make no detour, so they run along the bottom edge, which we call the [floor].",
    waves: (found: number) =>
      `A program cannot see this map. It has to [search], which means trying moves and looking at the boards that they lead to. The search shown here finds a shortest answer after looking at only ${boards(found)}. The chapters ahead explain how.`,
    live: "“Try another board”, beside or below the slide, changes the figure.",
  },

  problem: {
    statement:
      "The contest problem HDU 1043, “Eight”, gives your program some scrambled 3×3 puzzles. For each one, the program must find moves that slide the tiles into the order of the goal. Try one by hand first.",
    format:
      "The input lists each puzzle row by row, with x for the blank. Your program prints one line for each: the moves, or the word “unsolvable” if no moves reach the goal. The contest accepts any answer that works, but we will find a shortest one.",
    waves: (found: number) =>
      `A program cannot see this map, so it has to [search]. It looks at the boards that are one move away, which are called [neighbours], then at their neighbours, and so on. The search shown here needs only ${boards(found)}. The chapters ahead explain how.`,
  },

  graph: {
    nodes:
      "Let us begin with the smallest puzzle. We draw each board as a small picture, called a [node]. A board that is one move away from it is its [neighbour], and we join the two with a line, called an [edge].",
    question: (all: number) =>
      `Three tiles and a blank can be laid out in ${all} ways. How many of those boards can we reach from the start by sliding?`,
    ring: (size: number, length: number) =>
      `Sliding reaches only ${boards(size)}, and they form a ring. A drawing of nodes and edges is called a [graph]. To solve the puzzle, we find a [path] along the edges from the start to the goal. Here the shortest path takes ${moves(length)}.`,
    second: (size: number) =>
      `If you lift out two tiles and swap them, you get one of the other ${boards(size)}. Those boards form a second ring. No edge joins it to the first ring, so no amount of sliding can take them to the goal.`,
  },

  parity: {
    inversions:
      "We can tell whether a board can reach the goal without searching at all. List its tiles row by row, and skip the blank. Any two tiles that are in the wrong order, with the larger one first, make an [inversion]. The figure joins each such pair with an arc.",
    sideways:
      "When a tile slides sideways, it stays in the same place in the list. The list reads just as it did before, so the number of inversions does not change.",
    question:
      "When a tile slides up or down, it jumps over two other tiles in the list. By how much can that change the number of inversions?",
    options: ["By 1", "By any amount", "By 0 or 2"],
    jump: "The number changes by 0 or 2. The tile changes its order with each of the two tiles that it jumps over, and each time it either makes an inversion or undoes one. So the count rises by 2, stays the same, or falls by 2.",
    kept: "However long we slide, an odd count stays odd and an even count stays even. Whether the count is odd or even is called the board’s [parity]. This rule is for the 3×3 puzzle. The chapter “Your own puzzle” gives the rule for other sizes.",
    verdict: (own: number, isStuck: boolean) =>
      `The goal has no inversions, so its parity is even. The board that we began with has ${count(own, "inversion")}, so its parity is ${
        isStuck
          ? "odd. No move changes the parity, so this board can never reach the goal."
          : "even too, and nothing keeps it from the goal. A board with an odd count could never get there."
      }`,
    half: (all: number, wasStuck: boolean) =>
      `Lifting out two tiles and swapping them always changes the parity. Here we swapped the first two, and the board is now ${wasStuck ? "even" : "odd"}. So of the ${n(all)} ways to lay out the tiles, exactly half are odd and out of reach. It has been proved that all the even ones can be solved.`,
  },

  bfs: {
    frontier:
      "[Breadth-first search], or BFS, explores outwards from the start. It keeps a list of the boards that it has found but whose moves it has not yet tried. This list is called the [frontier]. At first the frontier holds only the start.",
    expand: (found: number) =>
      `The search takes a board out of the frontier and looks at its neighbours. This is called [expanding] the board. Each neighbour that has not been found before joins the frontier. Expanding the start has added ${boards(found)}.`,
    tree: "Each new board remembers the board that it came from, which is called its [parent]. We join the two with a line, and an arrow shows the move that the blank made. As the search goes on, this drawing branches out like a tree.",
    queue:
      "The boards of the frontier wait in a [queue], as people do in a shop. BFS expands the board at the front, and new boards join at the back. The numbers in circles show the order in which boards were expanded, and the latest one has a thick border.",
    question:
      "Some boards in the queue are 1 move from the start, and some are 2 moves from it. Which kind will BFS expand next?",
    options: ["1 move away", "2 moves away", "Either kind"],
    layers: (size: number) =>
      `The nearer boards joined the queue first, so they are expanded first. All the boards that are equally far from the start make a [layer], and BFS finishes one layer before it begins the next. The frontier now holds the ${boards(size)} of layer 2.`,
    shortest: (length: number) =>
      `The goal (solid blue) turns up in layer ${length}. By then BFS has found every board of the nearer layers, and the goal was not among them. So the first answer that BFS finds is always a shortest one.`,
    parents: (backward: string, forward: string) =>
      `To read the answer, we begin at the goal and follow the parents back to the start, noting each move on the way. That gives “${backward}”, with the last move first. We reverse it to get the answer, “${forward}”.`,
    code: {
      start: "Here is BFS as a whole Python program. It begins by putting the start in the frontier.",
      take: "Python’s queue is called a deque. Its popleft method takes out the board at the front.",
      add: "The program calls each neighbour a child. If the child is new, the program notes its parent and adds it to the back of the queue.",
      finish: "The loop repeats until it finds the goal. Then the program follows the parents back to the start.",
    },
  },

  dfs: {
    stack:
      "[Depth-first search], or DFS, differs from BFS in just one way. Its frontier is a [stack], which works like a pile of plates: the board that was put on last is taken off first. So DFS always expands the newest board.",
    dive: "As a result, DFS dives along a single path and leaves the other boards waiting. It goes back to a waiting board only when it is stuck, which happens when a board has no new neighbours.",
    question: (least: number) =>
      `The shortest answer for this board takes ${moves(least)}. How long do you think the answer that DFS finds will be?`,
    options: (least: number, long: number) => [moves(least), `${least + 1} to ${long - 1} moves`, "Even longer"],
    outcome: (found: number, least: number) =>
      found > least
        ? `DFS finds an answer of ${moves(found)}, although ${moves(least)} would be enough. It never asks how far it has come. It follows its path wherever that leads, until it happens to meet the goal.`
        : `DFS finds a shortest answer, of ${moves(found)}, but only because its path happened to run straight to the goal. On most boards it wanders through the cloud for thousands of moves.`,
    graphSearch: (stored: number) =>
      `This DFS remembers every board that it has found, and never adds a board twice. A search that does so is called a [graph search]. It cannot go in circles, so it always ends. The price is memory: here it has to store ${boards(stored)}.`,
    treeSearch:
      "A [tree search] saves that memory, because it does not check whether it has seen a board before. But then DFS is free to undo its own move. Here it goes back and forth between the same two boards, and if we let it run, it would never stop.",
    pathCheck:
      "There is a middle way. The search can remember only the path that it is on, and skip any board that is already on that path. This stops it from going in circles, but the path can still grow enormously long. The next chapter solves that problem.",
  },

  deepening: {
    name: "Iterative deepening",
    oneRound: (limit: number) => `The round with a limit of ${moves(limit)}`,
    earlierRounds: (rounds: number) => `All ${rounds} rounds before it`,
    limit: (limit: number) =>
      `To keep DFS from diving too far, we can give it a [depth limit]. The depth of a board is the number of moves on the path to it. Here the limit is ${moves(limit)}. The search checks the boards at that depth (dashed), but does not expand them. It backs up and tries the next branch.`,
    tooLow: (least: number) =>
      `The search has tried every path within the limit, but the goal is ${moves(least)} away. A limit that is too low finds no answer, and a limit that is too high may find a long one. The trouble is that we do not know the right limit in advance.`,
    rounds:
      "[Iterative deepening] tries every limit in turn. It first searches with a limit of 1 move. Then it forgets everything and starts again with a limit of 2 moves, and so on. Each of these searches is called a [round].",
    shortest: (least: number) =>
      `The goal turns up in the round whose limit is ${moves(least)}. The round before it tried every shorter path without success. So iterative deepening always finds a shortest answer, just as BFS does.`,
    question: (limit: number, expanded: number) =>
      `Starting again each time looks wasteful. The round with a limit of ${moves(limit)} expands ${boards(expanded)}. How many boards do all the rounds before it expand together?`,
    cheap: (earlier: number) =>
      `Together they expand ${boards(earlier)}, which is not very different from that one round. The rounds grow so quickly that most of them are tiny in comparison. Reaching a limit round by round costs only two or three times as much as going straight to it.`,
    memory: (own: number, bfs: number) =>
      `In return, iterative deepening needs almost no memory. It holds only its present path and the neighbours that it has yet to try, which is at most ${boards(own)} here. BFS has to hold ${boards(bfs)} to find an answer of the same length.`,
  },

  rank: {
    need: "Moves can lead back to an earlier board, so a search must ask of every board, “Have I seen this before?” Comparing it with all the earlier boards would be slow. It is quicker to give each board a number, and to keep an array with a box to tick for each number.",
    sorted: (all: number) =>
      `Write each board as nine digits, with the digit 9 for the blank, and imagine all ${boards(all)} in a sorted list. The [Cantor rank] of a board is the number of boards that come before it. We can work that out without making the list.`,
    question: (block: number, first: number) =>
      `Once the first digit is fixed, the other eight can be ordered in 8! = 8 × 7 × … × 1 = ${n(block)} ways. Our board begins with the digit ${first}. How many boards begin with a smaller digit?`,
    first: (smaller: number, block: number) =>
      `There are ${n(smaller * block)} such boards, and all of them come before ours. A quick way to count them is to compare our first digit with the digits after it, where we find ${count(smaller, "smaller digit")}. So the first cell adds ${smaller} × ${n(block)} to the rank.`,
    sum: (rank: number) =>
      `We do the same for every cell. We count the smaller digits that come after it, and multiply by the number of ways to order the later cells. Adding up these terms gives the board’s rank, which is ${n(rank)}.`,
    slot: (rank: number) =>
      `Box number ${n(rank)} belongs to this board alone, so one look at that box tells us whether we have seen the board. Slide a tile to find another board’s box. In Python, a set or a dictionary does a similar job for you.`,
  },

  bidirectional: {
    map: (length: number) =>
      `For a long search we return to the map, where each dot is a board. The start is at the bottom left, and the goal is ${moves(length)} away at the bottom right. The shortest paths run along the floor, and higher dots are longer detours.`,
    oneWay: (length: number, found: number) =>
      `BFS has no idea where the goal is, so its frontier (the dark blue band) spreads in every direction. To reach a goal that is ${moves(length)} away, it has to find ${boards(found)}.`,
    question:
      "Every move can be undone, so a second BFS can start from the goal. Each search then goes only halfway before the two meet. How many boards will they find together?",
    twoWays: (together: number, alone: number) =>
      `Together they find only ${boards(together)}, where one search needed ${boards(alone)}. Searching from both ends like this is called [bidirectional BFS]. Why does going half as far take so much less than half of the work?`,
    why: ([early, late]: { depth: number; size: number }[]) =>
      `Paths keep branching, so deep layers are far larger than early ones. Layer ${early.depth} has ${boards(early.size)}, but layer ${late.depth} has ${boards(late.size)}. One search (grey) does most of its work in the deep layers. Two searches that meet halfway (in colour) never reach them.`,
    meeting: (near: number, far: number) =>
      `Each search grows by a whole layer at a time, until both have found the same board. That board is ${moves(near)} from the start and ${moves(far)} from the goal, which makes ${moves(near + far)} in all. If a shorter path existed, the searches would have met sooner.`,
    invert:
      "The orange half of the path leads away from the goal, but we need to walk it towards the goal. So we take its moves from last to first, and turn each one into its opposite: u and d change places, and so do l and r.",
    code: {
      start:
        "The program keeps two queues, one for the start and one for the goal. In Python, it stores the whole path to each board instead of a parent.",
      take: "The side with the shorter queue goes next, and expands one whole layer. It begins with the board at the front of its queue.",
      add: "Just as in BFS, each new neighbour joins the back of that queue.",
      finish:
        "When the two sides meet, the program joins their paths. It reverses the goal’s half, and turns each of those moves into its opposite.",
    },
  },

  table: {
    backwards: (all: number) =>
      `Suppose that we must solve many boards, and that all of them have the same goal. Then we can run a single BFS backwards from the goal, and let it go on until it has found all ${boards(all)}.`,
    distances: (farthest: number) =>
      `The number of a board’s layer is its [distance], which is the fewest moves that take it to the goal. We store each distance in a [table], at the board’s rank. In this chart the layers grow from the goal on the right, and the last one is ${moves(farthest)} away.`,
    lookUp: (length: number) =>
      `Now no board needs a search. The table says that this board is ${moves(length)} from the goal, so at least one of its neighbours must be ${moves(length - 1)} from the goal. We look up the neighbours, and move to such a board.`,
    walk: (length: number) =>
      `We keep moving to a neighbour whose distance is one move less. After ${moves(length)} the distance has fallen to zero, which means that we have reached the goal.`,
    question:
      "The table takes much more work than one search from both ends, but we make it only once. How many boards like this one must we solve before the table has saved us work?",
    paysOff: (enough: number, whole: number, each: number) =>
      `The table saves work once we have solved ${boards(enough)}. Every search from both ends has to find another ${boards(each)}, while the table finds its ${boards(whole)} just once.`,
    ending:
      "You now have both classic solutions to HDU 1043. Check the parity first, so that an unsolvable board needs no search. Then search from both ends if the input has few boards, or make the table if it has many.",
    code: {
      start:
        "This program starts from the goal, before it has read any input. Python stores each distance in a dictionary, and C++ stores it in an array at the board’s rank.",
      take: "The loop is BFS again, so it takes the board at the front of the queue.",
      add: "Each new neighbour is one move farther from the goal than its parent is.",
      finish:
        "When the queue is empty, the table is complete. The program then solves each board by stepping to ever smaller distances.",
    },
  },

  greedy: {
    blind:
      "So far our searches have been blind: they could not tell a promising board from a hopeless one. A search can do better with an [estimate] of how many moves a board still needs. An estimate is also called a [heuristic], and we write it as [h].",
    misplaced: (h: number) =>
      `A simple estimate counts the [misplaced tiles], which are the tiles that are not where the goal has them. Each of those must move at least once. The blank is not a tile, so we do not count it. For this board, h = ${h}.`,
    manhattan: (h: number) =>
      `A better estimate counts how many rows and columns each tile is from its place in the goal, and adds up the counts. This sum is called the [Manhattan distance], after a city where you must walk along the grid of streets. For this board, h = ${h}.`,
    lowest:
      "[Greedy search] trusts the estimate completely. It always expands the board in the frontier that has the lowest h, because that board looks nearest to the goal. Here it uses the Manhattan distance.",
    question: (least: number) =>
      `The shortest answer for this board takes ${moves(least)}. What do you think greedy search will find?`,
    options: (least: number) => [moves(least), "A longer answer", "No answer"],
    outcome: (found: number, least: number) =>
      found > least
        ? `It finds a longer answer, which takes ${moves(found)} instead of ${moves(least)}. Greedy search never counts the moves that it has already made. So it keeps following boards that look good, however long the detour becomes.`
        : `It finds an answer of ${moves(found)}, but that is luck. Greedy search never counts the moves that it has already made, so on most boards it takes a long detour. Shuffle the board to see that happen.`,
  },

  astar: {
    sum: "[A*], pronounced “A star”, also counts the moves made so far, which we write as [g]. The sum [f] = g + h then estimates the length of a whole answer that passes through a board. A* always expands the board with the lowest f. Under each board you can read its g + h = f.",
    trail:
      "Every move adds 1 to g. If the move takes a tile nearer to its place, h falls by 1, so f stays the same. Otherwise h rises by 1, so f rises by 2. A* keeps following one path for as long as no other board in the frontier has a lower f.",
    turn: (step: number, f: number) =>
      `Now A* leaves the path that it was following, because that path has no next board with f = ${f} or less. A board that was found earlier does have that f. So A* turns back and expands it. It is the board with the thick border, marked number ${step}.`,
    noTurn:
      "On this board, the first path that A* follows leads all the way to the goal. On a harder board, f rises along the path until some waiting board has a lower f, and then A* turns back to that board. Try a harder board to see it happen.",
    rules:
      "A* has two more rules that BFS does not need. If it finds a shorter way to a board, it puts that board in the frontier again with the lower g. And it does not stop when it finds the goal (solid blue). The goal must wait its turn in the frontier like any other board.",
    admissible:
      "A move slides one tile by one square, so the Manhattan distance is never more than the number of moves that are really left. An estimate that is never too high is called [admissible]. Each bar compares the two numbers for one board of a shortest path.",
    question: (least: number, longer: number) =>
      `Suppose that A* finds the goal by a path of ${moves(longer)}, although ${moves(least)} are enough. The goal joins the frontier with f = ${longer}. Could A* take it out, and give the longer answer?`,
    options: ["Yes, it could", "No, never"],
    bounded: (least: number) =>
      `It never could, and the proof has three steps. Step 1: on a shortest path, the moves made and the moves really left add up to ${moves(least)}. The estimate h is never more than the moves left, so every board on that path has f ≤ ${least}.`,
    waiting:
      "Step 2: some board of that shortest path is always waiting in the frontier. At first it is the start. Whenever A* expands the waiting board, the next board of the path joins the frontier and becomes the waiting board.",
    first: (least: number, longer: number) =>
      `Step 3: the waiting board has f ≤ ${least}, but the goal that was reached the long way has f = ${longer}. A* takes the lowest f first, so the long way never gets its turn. With an admissible estimate, A* always finds a shortest answer.`,
    floor: (least: number, expanded: number) =>
      `Here is the whole search on the map. A* finds an answer of ${moves(least)}, and it expands only boards with f ≤ ${least}. So it expands just ${boards(expanded)}, and leaves the rest of the cloud alone.`,
    uniform: (expanded: number) =>
      `With h = 0 for every board, only g counts, and A* becomes [uniform-cost search], also known as Dijkstra’s algorithm. That is useful when some moves cost more than others. Here all moves cost the same, so it spreads just as BFS does, and expands ${boards(expanded)}.`,
    code: {
      start:
        "In the program, the frontier is a [heap], which is a list that can quickly give back its lowest item. If two boards have the same f, the one with the lower h goes first.",
      take: "Each time through the loop, the program takes the board with the lowest f out of the heap.",
      add: "A neighbour joins the heap if it is new, or if this way to it is shorter than the way that was known before.",
      finish: "The program stops when it takes the goal out of the heap, and not when it first finds the goal.",
    },
  },

  heuristics: {
    relax:
      "Where do good estimates come from? We [relax] the puzzle: we drop some of its rules, and count the fewest moves that the easier puzzle needs. Dropping rules can never make an answer longer, so an estimate that is made in this way is always admissible.",
    misplaced: (h: number) =>
      `First, let a tile jump straight to any square, even if another tile is there. Each misplaced tile then needs exactly one move, so this board needs ${moves(h)}. We have just rediscovered the estimate that counts misplaced tiles.`,
    manhattan: (h: number) =>
      `Now keep one more rule. A tile must move one square at a time, but it may still share a square with other tiles. Each tile walks straight to its place, and this board needs ${moves(h)}. That is the Manhattan distance.`,
    question:
      "The bars show both estimates for this board. Is there any board on which the count of misplaced tiles is higher than the Manhattan distance?",
    options: ["Yes, there are a few", "No, there is none"],
    dominates:
      "There is no such board, because every misplaced tile is at least one square from its place. We say that Manhattan distance [dominates] the other estimate: it is never lower. Neither one is ever too high, so the higher one is nearer to the truth (dashed).",
    better: (blind: number, misplaced: number, manhattan: number) =>
      `A* skips every board whose f is more than the length of the shortest answer, and a higher h rules out more boards. With no estimate, A* expands ${boards(blind)}. By counting misplaced tiles it expands ${boards(misplaced)}, and by Manhattan distance it expands ${boards(manhattan)}.`,
    consistent:
      "An estimate is [consistent] if no single move can lower it by more than 1. Manhattan distance is consistent, because a move shifts just one tile by one square. You can see that its line never drops steeply.",
    neverFalls:
      "With a consistent estimate, f never falls along a path, as the bars show. A longer way to a board gives it a higher g, and so a higher f than any board on the shortest way there. So A* follows the shortest way first, and never has to expand a board twice.",
    inconsistent:
      "This made-up estimate switches between the Manhattan distance and zero with each move. It is admissible, but its steep drops show that it is not consistent. With such an estimate, A* is sure to find a shortest answer only if it may expand a board again.",
  },

  idastar: {
    memory: (stored: number, ranOut: boolean) =>
      `The 4×4 puzzle has about ten trillion solvable boards, and A* stores every board that it finds. ${
        ranOut
          ? `Here it stored ${boards(stored)}, which filled the memory that this page allows, and it had to give up.`
          : `This example is a fairly easy one, for which A* stores ${boards(stored)}. On most 4×4 boards it runs out of this page’s memory.`
      }`,
    dive: (limit: number) =>
      `[IDA*], or iterative deepening A*, puts a limit on f instead of on the depth. The first round uses the start’s own f, so its limit is f ≤ ${limit}. Whenever a board is over the limit, the search cuts off that branch (dashed), backs up and forgets it.`,
    rounds: (limit: number) =>
      `The first round fails, so IDA* starts again. Its new limit is the lowest f that it cut off, f = ${limit}. Every answer goes through a board that was cut off, and f never overestimates, so no answer has fewer than ${moves(limit)}. The first answer found is thus a shortest one.`,
    oneRound:
      "On this board, the first round already finds the goal. When a round fails, IDA* starts again, and raises the limit to the lowest f that it cut off. No answer can be shorter than that new limit, so IDA* finds a shortest answer.",
    question: (length: number) =>
      `IDA* solves this board in ${moves(length)}. What is the greatest number of boards that it holds in memory at one time?`,
    held: (stored: number, expanded: number, needsMoreRounds: boolean) =>
      `It never holds more than ${boards(stored)}. ${
        needsMoreRounds
          ? `The price is time. Because IDA* forgets where it has been, each round repeats the work of the round before. Counting the repeats, it expands ${boards(expanded)} here.`
          : `Here it needs only one round, and expands ${boards(expanded)}. On a harder board the price is time, because each round repeats the work of the round before.`
      }`,
    patterns:
      "A better estimate saves time. We split the tiles into three groups. For each group, we erase the other tiles and count the moves that bring this group home. That is quick enough to do in advance for every position, and the table of results is called a [pattern database].",
    sharper: (h: number, manhattan: number, expanded: number, isFewer: boolean) =>
      `Each table counts only the moves of its own tiles, so adding the three tables counts no move twice, and the sum is admissible. Here it gives h = ${h}, and Manhattan distance gives h = ${manhattan}. ${
        isFewer
          ? `With the tables, IDA* expands only ${boards(expanded)}.`
          : `On this board the tables save nothing, and IDA* still expands ${boards(expanded)}.`
      }`,
    guarantees:
      "This table compares the searches of the course. A search is [complete] if it always finds an answer when there is one. It is [optimal] if the answer that it finds is always a shortest one.",
    costs:
      "The last two columns give the worst case. If each board has b neighbours and the answer has d moves, then b to the power of d is a huge number. The number of all boards, n, is huge too. Only the entries with no power and no n, such as b × d, stay small.",
    ending:
      "All of these searches keep a frontier and choose which board to expand next. They differ only in how they choose and in what they remember. The same methods find routes on maps and plans for robots. You have reached the end of the course.",
    onward: "You can watch or race them on the Algorithms tab.",
  },

  own: {
    verdict: (own: number, goal: number, isEvenWidth: boolean) =>
      `This board ${(own - goal) % 2 ? "can never" : "can"} reach its goal. Read its tiles row by row: each pair with the larger tile first is an [inversion]. ${isEvenWidth ? "The number of inversions plus the blank’s row (counted from 0)" : "The number of inversions"} is ${own} here (${evenOrOdd(own)}) and ${goal} at the goal (${evenOrOdd(goal)}), and no move turns odd into even or even into odd.`,
    rule: (jumped: number, isEvenWidth: boolean) =>
      `A sideways move keeps the order of the tiles. A move up or down takes one tile past ${count(jumped, "other")}, and it makes or undoes an inversion with each. ${
        isEvenWidth
          ? "That changes the count by an odd number, but the blank’s row changes by 1 too, so their sum stays even or stays odd for ever."
          : `So the count changes by ${jumped === 2 ? "0 or 2" : "an even number"}, and it stays even or stays odd for ever.`
      }`,
    rank: "The [Cantor rank] of a board is its place in the sorted list of all boards. To work it out, we count the smaller values after each cell, multiply by the number of ways to order the later cells, and add up the results.",
    blankCounts: "What the blank counts as",
    blankRanks: { last: "Blank is largest", first: "Blank is 0" },
    loadRank: "Go to a rank",
    distances:
      "The [distance] of a board is the fewest moves that take it to the goal. Each bar counts the boards at one distance. Choose a bar to load one of its boards.",
    byDistance: "Boards by their distance from the goal",
    boardsAt: (size: number, distance: number) => `${moves(distance)}: ${boards(size)}`,
    reachable: (size: number, farthest: number) =>
      `${n(size)} boards can reach this goal, and none needs more than ${moves(farthest)}.`,
    needs: (distance: number, size: number) =>
      `This one needs ${moves(distance)}${size > 1 ? `, like ${count(size - 1, "other")}` : ""}.`,
    outside: "This one is not among them.",
    tooLarge: (size: string, cells: number) =>
      `This chart needs the distance of every board, and the ${size} puzzle has too many boards to hold. The chart is drawn for puzzles of up to ${cells} cells.`,
  },
};
