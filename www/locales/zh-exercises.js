import { CHINESE } from "./grammar.js";

const { n } = CHINESE;

/** @type {typeof import("./en-exercises.js").default} */
const words = {
  exercises: { check: "检查答案", worksheet: "练习卷", predict: "预测下一个节点", heuristic: "测试启发函数" },
  right: "✓ 正确",
  wrong: "✕ 不正确",
  checkTask: (board, goal) => `写出从 ${board} 到 ${goal} 空格的走法，或写“无解”。`,
  yourAnswer: "你的答案",
  answerExample: "ulld、上左左下、↑← 或 R2U3",
  check: "检查",
  checking: "正在检查…",
  watchIt: "观看这些步骤",
  firstWasted: (number) => `第 ${number} 步是最早走远的一步。`,
  verdicts: {
    shortest: (length) => `每一步都合法，到达了目标，而且 ${n(length)} 步已是最短。`,
    longer: (length, least) => `每一步都合法，也到达了目标，但不是最短：用了 ${n(length)} 步，最短为 ${least} 步。`,
    solves: (length) => `用 ${n(length)} 步到达了目标。寻找更短答案的搜索超时了。`,
    unsolvable: () => "这个棋盘确实无解。",
    "wrongly-unsolvable": () => "这个棋盘是有解的。",
    "no-solution": () => "这个棋盘无解，任何走法都不对。",
    "opposite-letters": () => "只有把字母当作方块的方向才走得通。这里的字母表示空格的去向，请把 u 与 d、l 与 r 互换。",
    backwards: () => "只有倒着读才走得通。从目标沿父节点回溯得到的路径需要反转。",
    "from-goal": () => "方向反了：它是从目标走到起点。请先反转，再把 u 与 d、l 与 r 互换。",
    illegal: (_length, _least, illegal) => `第 ${illegal} 步不合法：空格走出了棋盘。`,
    "misses-goal": () => "每一步都合法，但最后没有到达目标。",
  },
  worksheetHelp: "按当前的大小和目标生成互不相同的棋盘。本页的链接永远给出同一份练习卷。",
  sheetCount: "题数",
  sheetFrom: "最短步数，从",
  sheetTo: "到",
  makeSheet: "生成练习卷",
  makeSheetFirst: "请先生成练习卷",
  worksheetPage: "页面",
  sheet: "题目",
  answerKey: "答案",
  print: "打印",
  sheetTitle: "滑块拼图练习",
  sheetTask: "为每个棋盘找出到达目标的最短走法。写出空格的去向：u（上）、d（下）、l（左）或 r（右）。",
  keyNote: "字母表示空格的去向。同样长度的其他答案也可能正确。",
  nameLine: "姓名：______________________",
  predictQuestion: (step, areNeighbours) =>
    `${n(step)} 步之后，这些棋盘${areNeighbours ? "是当前棋盘的邻居" : "都在等待"}。下一个扩展的是哪一个？`,
  queueSizes: (start, goal) => `起点队列有 ${n(start)} 个，目标队列有 ${n(goal)} 个。`,
  candidate: ({ g, h, made, side, letter }, isInformed, hasSides) => [
    (hasSides ? `${side ? "目标" : "起点"}一侧，` : "") + (isInformed ? `g = ${g}，h = ${h}` : `深度 ${n(g)}`),
    letter ? `第 ${n(made)} 步经 ${letter} 加入` : "一开始就在",
  ],
  predict: {
    lowest: (algorithm, value, worked) => `${algorithm} 取 ${value} 最小的：${worked}。`,
    deepest: (g) => `栈先交出最深的棋盘，这里深度为 ${n(g)}。`,
    oldest: "队列先交出等待最久的棋盘。",
    turn: (isGoal, isMidLayer) =>
      isMidLayer
        ? `${isGoal ? "目标" : "起点"}一侧要先做完这一层。`
        : `新的一层交给较短的队列，等长时交给起点：这次是${isGoal ? "目标" : "起点"}一侧。`,
    joined: ({ made, letter }) =>
      letter ? `正确的棋盘在第 ${n(made)} 步经 ${letter} 加入（同一步之内按移动顺序加入）。` : "正确的棋盘一开始就在。",
  },
  answered: "这道题已作答",
  nextQuestion: "下一题",
  startAgain: "重新开始",
  score: (right, asked) => `${asked} 题中答对 ${right} 题`,
  predictDone: (right, asked) => `搜索已没有可选择的了。${asked ? `你在 ${asked} 题中答对 ${right} 题。` : ""}`,
  heuristicHelp: (seconds) =>
    `估计剩余的步数。board 和 goal 逐行列出各格，0 表示空格。你的函数会在每个有解的棋盘上运行，与本页和网络隔离，最多运行 ${seconds} 秒。`,
  auditUsesEight: "这个大小的棋盘太多，无法逐一尝试，所以用 3×3 来测试。",
  yourCode: "你的函数（JavaScript）",
  test: "开始测试",
  testing: "正在尝试每个棋盘…",
  reportOutdated: "这次测试之后，代码已有改动。",
  admissible: (over, boards) =>
    over ? `✕ 不可采纳：在 ${n(boards)} 个棋盘中高估了 ${n(over)} 个` : `✓ 在全部 ${n(boards)} 个棋盘上可采纳`,
  consistent: (drops) =>
    drops ? `✕ 不一致：有 ${n(drops)} 次移动使它下降超过 1` : "✓ 一致：任何一步都不会使它下降超过 1",
  valued: (value, distance) => `h = ${n(value)}，实需 ${distance}`,
  effort: (own, manhattan) =>
    `在 100 个固定种子的棋盘上，A* 用它平均扩展 ${n(Math.round(own))} 个棋盘，用曼哈顿距离则是 ${n(Math.round(manhattan))} 个。`,
  plotTitle: "你的估计与真实距离",
  plotNote: "色带从你的最低估计到最高估计，中间是平均值。可采纳的启发函数不会高过虚线。",
  trueDistance: "真实距离",
  perfectLine: "完美的估计",
};

export default words;
