import type english from "../en/lab";
import { CHINESE, precisely } from "../grammar";

const { n } = CHINESE;

const onBoard = (board: string) => (board ? `在棋盘 ${board} 上` : "");

const words: typeof english = {
  language: "编程语言",
  languages: { python: "Python", javascript: "JavaScript", other: "粘贴输出" },
  task: "任务",
  tasks: { bfs: "1. BFS", bidirectional: "2. 双向搜索", heuristic: "3. 启发函数", astar: "4. A*" },
  briefs: {
    bfs: "请补全 `search`，让它用广度优先搜索找到最短解。它必须先扩展离起点最近的棋盘，并记住已经见过的棋盘。",
    bidirectional: "请补全 `search`，让它分别从起点和目标做广度优先搜索，直到两边相遇，再把两条路径接成一个最短解。",
    heuristic:
      "请补全 `heuristic`，让它估计一个棋盘还需要多少步。估计必须是可采纳的，即绝不偏高；还必须是一致的，即每走一步最多下降 1。要算有用，它至少不能比数错位的方块更差。",
    astar:
      "请补全 `heuristic` 和 `search`，写出 A*。它总是扩展 f = g + h 最小的棋盘，其中 g 是从起点走过的步数，h 是你对剩余步数的估计。",
  },
  facts: {
    title: "你的程序可以使用什么",
    boards: (goal) =>
      `棋盘是一个字符串，例如 \`"23415x768"\`。它从上到下列出三行，x 表示空格。目标是 \`eight.GOAL\`，现在是 \`"${goal}"\`。`,
    arrays: "`board` 和 `goal` 是逐行列出各格的数组，0 表示空格。`columns` 是每行的格数。",
    successors:
      "`eight.successors(board)` 对空格的每一种走法，给出这一步和走完后的棋盘。每调用一次就算扩展了一次这个棋盘，Eight 正是这样跟踪你的搜索的。",
    answer:
      "`search` 要返回空格的走法，可以是由字母 u、d、l、r 组成的字符串或列表。交给它的棋盘都有解。遇到平局时，你可以任选一个。",
    output: (name, characters) => `用 \`${name}\` 输出的内容会显示在结果下方，每项检查最多 ${n(characters)} 个字符。`,
    time: (seconds, batch) => `每次搜索，以及每 ${n(batch)} 次估计，你的程序都有 ${seconds} 秒时间。`,
    memory: (megabytes) => `Python 最多可以使用 ${megabytes} MB 内存。你可以导入它的标准库。`,
    privacy: "你的代码会随着输入保存在这个浏览器里。它不会被放进链接，也无法访问网络。",
  },
  run: "运行",
  stop: "停止",
  open: "打开文件",
  save: "保存为文件",
  restart: "从头再写",
  isStarter: "这已经是初始代码了",
  opened: (file) => `你打开了 ${file}。`,
  bringBack: "找回我之前的代码",
  refusals: {
    kind: () => "这不是 .py 或 .js 文件。",
    size: (kilobytes) => `这个文件超过了程序的大小上限 ${kilobytes} KB。`,
    unreadable: () => "无法把这个文件作为纯文本读取。",
    empty: () => "这个文件是空的。",
    python: () => "这一份 Eight 不能运行 Python。",
  },
  yourCode: (language) => `你的程序（${language}）`,
  fetchingEditor: "正在下载编辑器…",
  keys: "按 Ctrl+Enter 运行程序。要离开编辑器，请先按 Esc，再按 Tab。",
  notSaved: {
    conflict: "另一个标签页保存了不同的代码。在你选择之前，本页的代码不会被保存。",
    refused: "浏览器不允许 Eight 保存你的代码。关闭或刷新本页之前，请把它保存为文件。",
  },
  keepMyCode: "保留本页的",
  takeOtherCode: "改用另一页的",
  noRoom: "这份单文件版的 Eight 装不下 Python。请在这里用 JavaScript 编写，或者打开网站上的 Eight。",
  python: {
    progress: "正在准备 Python",
    downloading: (received, total) =>
      `正在下载 Python，只需下载一次：${received.toFixed(1)} / ${total.toFixed(1)} MB。`,
    starting: "正在启动 Python。你可以先开始写代码。",
    undelivered: "未能下载 Python。请检查网络后重试，或者用 JavaScript 完成同样的任务。",
    broken: "Python 无法在这个浏览器里启动。你可以用 JavaScript 完成同样的任务。",
  },
  useJavaScript: "改用 JavaScript",
  undelivered: "未能下载用来运行你的代码的部分。请检查网络后重试。",
  puzzleNotes: {
    own: "最后一项检查用的是这个棋盘。点击铅笔可以换一个。",
    goal: "你的启发函数估计的是到这个目标的步数。",
    unsolvable: "这个棋盘无解，所以不在检查之列。",
    otherSize: "这里不能使用这种大小的棋盘，所以检查用的是常见的 3×3。",
  },
  results: "结果",
  notRun: "点击“运行”，用下面这些由易到难的检查来测试你的程序。",
  running: "正在运行你的程序…",
  stopped: "你的程序已被停止。",
  outdated: {
    code: "代码已有改动，请重新运行。下面是之前的代码的结果。",
    puzzle: "棋盘已有改动，请重新运行程序。下面是之前的结果。",
  },
  checks: "检查",
  check: (length, isOwn) => (isOwn ? "你的棋盘" : `${length} 步`),
  heuristicChecks: ["目标处为 0，但不恒为 0", "可采纳", "一致", "有用"],
  verdicts: {
    ok: (_passed, checks) => `✓ 正确。全部 ${checks} 项检查都通过了。`,
    wrong: (passed, checks) => `✕ 还不正确。${checks} 项检查中通过了 ${passed} 项。`,
    error: (passed, checks) => `✕ ${checks} 项检查中的第 ${passed + 1} 项未能完成。`,
  },
  startsFrom: (board, length) => `这项检查从 ${board} 开始，它${length ? `距目标 ${length} 步` : "就是目标本身"}。`,
  solved: (board, length, steps) =>
    `从 ${board} 出发，你的搜索扩展了 ${n(steps)} 个棋盘，找到了 ${length} 步的最短解。`,
  repeats: (repeats) =>
    `其中 ${n(repeats)} 步扩展的是已经扩展过的棋盘。这是允许的，但更严格地判断棋盘是否见过，就能省下这些工作。`,
  nextTask: (task) => `继续做任务 ${task}`,
  sum: (g, h) => `f = ${g} + ${n(h)} = ${n(g + h)}`.replaceAll(" ", "\u00a0"),
  flaws: {
    notTheStart: (board) => `第 1 步扩展了 ${board}，但搜索必须从起点开始。`,
    notGenerated: (step, board) => `第 ${n(step)} 步扩展了 ${board}，但它不是任何已扩展棋盘的后继。`,
    outOfTurn: (step, taken, waiting) =>
      `第 ${n(step)} 步扩展了 ${taken} 的棋盘，而 ${waiting} 的棋盘还在等待，应当先扩展它。`,
    repeated: (step, board, earlier) => `第 ${n(step)} 步扩展了 ${board}，但第 ${n(earlier)} 步已经扩展过它。`,
    notMoves: (answer) =>
      `你的搜索返回了 \`${answer.replaceAll("`", "'")}\`。它必须返回走法，即由字母 u、d、l、r 组成的字符串或列表。`,
    noMoves: "你的搜索没有返回任何走法，但它的起点并不是目标。",
    returned: (answer) => `你的搜索返回了 \`${answer}\`。`,
    unfollowed: "答案是对的，但 Eight 无法跟踪找到它的搜索过程。请用 `eight.successors` 取得每个棋盘的后继。",
    oneEnd: "答案是对的，但只用到了一端。起点和目标都必须被扩展。",
    tooMuchWork: (expanded, most) =>
      `答案是对的，但扩展了 ${n(expanded)} 次。如果两边轮流搜索并在相遇时停止，这里最多只需要 ${n(most)} 次。`,
    notZeroAtGoal: (value) => `你的启发函数对目标本身给出了 ${precisely(value)}。那里一步也不需要，所以必须是 0。`,
    alwaysZero: "你的启发函数对每个棋盘都给出 0，所以对搜索毫无帮助。",
    overestimates: (board, value, distance) =>
      `你的启发函数对 ${board} 给出了 ${precisely(value)}，而它只需要 ${distance} 步。估计偏高时，A* 可能错过最短解。`,
    inconsistent: (before, after) =>
      `有一步使你的启发函数从 ${precisely(before)} 降到了 ${precisely(after)}。每一步的代价是 1，所以估计值最多只能下降 1。`,
    weak: (mean, needed) =>
      `你的启发函数太低，起不到引导搜索的作用。它的平均值是 ${n(mean)}，而只数错位的方块也有 ${n(needed)}。`,
  },
  likelyCause: "可能的原因：",
  mistakes: {
    "uses-stack": "你的边界像栈一样工作。它总是取出最新的棋盘，于是搜索沿一条路径一直深入，而更近的棋盘还在等待。",
    "no-visited-set":
      "你的搜索没有已访问集合，或者判断棋盘是否见过的条件有误。它会撤销自己刚走的一步，回到已经见过的棋盘。",
    "same-board-twice":
      "你的搜索对同一个棋盘调用了两次 `eight.successors`。请确认每个棋盘都从边界中取出，并且只调用一次，写在输出语句里的调用也算。",
    "passes-goal": "你的搜索到达目标后没有停下。请把取出的每个棋盘与 `eight.GOAL` 比较。",
    "stops-early": "你的搜索还没找到通往目标的路就结束了。请确认每个新棋盘都加入了边界，并且没有过早返回。",
    "forgets-g": "你的搜索漏掉了 g，只按 h 排序。那是贪心搜索，而 A* 要按 g + h 排序。",
    "forgets-h":
      "你的搜索只按 g 的顺序取出棋盘。要么 f 里漏掉了 h，要么边界没有按 f 排序。使用堆时，请用 `heappush` 而不是 `append` 加入元素。",
    "takes-f-for-g": "你的搜索在父节点的 f 上累加，而应当在父节点的 g 上累加。这样沿途的估计值会越积越多。",
    "keeps-first-path":
      "你的搜索忽略了通往已见棋盘的更短路径。在 A* 中，最先到达某个棋盘的路径不一定最短，所以当 g 更小时要把它再次加入。",
    "other-order":
      "你的边界取出的不是 g + h 最小的棋盘。请确认 f 用的是子节点自己的 g 和 h，并且排在每个元素的最前面。把列表当作栈或队列是不行的：使用堆时，`heappush` 和 `heappop` 都要用。",
    "counts-blank": "你的启发函数把空格当成了方块。一步就能让一个方块和空格同时归位，所以不要把空格算进去。",
    "half-not-inverted":
      "两段路径相接时，目标一侧的那段没有反过来。它的走法是离开目标的，所以要颠倒顺序，还要把 u 和 d、l 和 r 互换。",
  },
  failures: {
    syntax: ({ text }) => `你的代码无法启动。${text}`,
    missing: ({ text }) => `你的代码必须定义一个名为 ${text} 的函数。`,
    threw: ({ text, board }) => `你的程序${onBoard(board)}出错了。${text}`,
    input: () =>
      '你的程序要求输入，但这里不提供输入。请把这一行移到 if __name__ == "__main__": 之下，这里会跳过那一部分。',
    notANumber: ({ text, board }) => `你的启发函数${onBoard(board)}返回了 ${text}。它必须返回一个有限的数。`,
    time: ({ seconds }) =>
      `你的程序运行 ${seconds} 秒后被终止。请检查是否有死循环，或者是否在很长的列表里查找，而用集合会更快。`,
    memory: ({ megabytes }) => `你的程序需要的内存超过了 ${megabytes} MB。请检查是否有不断变长的列表或字符串。`,
    steps: ({ mostSteps }) =>
      `你的搜索扩展 ${n(mostSteps)} 次后被终止，这是这个棋盘的上限。请确认它会在目标处停下，并且没有反复扩展相同的棋盘。`,
    crashed: () => "Python 本身在运行你的程序时出了故障。过深的递归可能导致这种情况。",
  },
  atLine: (line, failure) => `第 ${line} 行：${failure}`,
  unfinished: "代码里的括号不配对，多半是少了或多了一个 } 或 )。",
  goToLine: (line) => `转到第 ${line} 行`,
  printed: "你的程序的输出",
  outputCut: (characters) => `只显示前 ${n(characters)} 个字符。`,
  tree: "搜索树",
  mapNote: "起点在左下，目标在右下。棋盘的位置越高，经过它要绕的路就越远。",
  wrongStep: "出错的一步",
  shouldGoFirst: "应当先扩展",
  yours: "你的搜索",
  ours: "Eight 的搜索",
  counts: (expanded, generated) => `扩展 ${n(expanded)} 个，生成 ${n(generated)} 个`,
  class: {
    mark: "批改全班",
    show: "全班的成绩",
    add: "添加文件",
    clear: "清空",
    confirmClear: "这些成绩还没有保存。要清空它们吗？",
    back: "回到我的程序",
    resume: "批改其余文件",
    save: "保存 CSV",
    noRows: "还没有批改任何文件",
    title: (task) => `任务 ${task} 的成绩`,
    progress: (marked, files, right, goal) =>
      `Eight 以 ${goal} 为目标，批改了 ${files} 个文件中的 ${marked} 个，其中 ${right} 个正确。`,
    head: ["文件", "结论", "第一个错误"],
    verdicts: { ok: "✓ 正确", wrong: "✕ 错误", error: "! 出错" },
    choose: "点击文件名，可以看到它的搜索停在第一个错误处。",
    code: "程序",
    tooMany: (files, most) => `这样会有 ${n(files)} 个文件，而一个班最多只能有 ${most} 个。`,
  },
};

export default words;
