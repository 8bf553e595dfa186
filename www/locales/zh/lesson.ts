// Simplified Chinese. The translation is model-made; `../en/lesson` is the source, and gives the types.

import type english from "../en/lesson";
import { CHINESE, signed } from "../grammar";
import slides from "./slides";

const { n } = CHINESE;
const rounded = new Intl.NumberFormat("zh-CN", { maximumSignificantDigits: 2 }).format;

const words: typeof english = {
  ...slides,
  titles: {
    start: "搜索是怎么回事",
    problem: "竞赛题目",
    graph: "棋盘与移动",
    parity: "有一半到不了",
    bfs: "广度优先搜索",
    dfs: "深度优先搜索",
    deepening: "迭代加深",
    rank: "这个见过吗？",
    bidirectional: "从两端出发",
    table: "一张表，全部答案",
    greedy: "估计与贪心",
    astar: "A* 搜索",
    heuristics: "怎样设计估计",
    idastar: "内存不够时",
    own: "你自己的谜题",
  },
  chapter: (number, title) => (number > 0 ? `第 ${number} 章　${title}` : title),
  contents: "章节",
  track: "学习路线",
  tracks: { course: "课程", contest: "竞赛" },
  takeTrack: {
    course: "想系统地学习搜索，请走课程路线。",
    contest: "如果你在准备程序设计竞赛，请走竞赛路线。",
  },
  resumed: "已回到你上次读到的地方。",
  handout: {
    open: "讲义",
    close: "返回课程",
    print: "打印",
    progress: (done, all) => `正在准备讲义：共 ${all} 章，已完成 ${done} 章。`,
    titles: { course: "搜索是怎么回事：以八数码为例", contest: "怎样解竞赛题 HDU 1043" },
  },
  back: "上一页",
  next: "下一页",
  again: "再播一遍",
  predict: "猜一猜：",
  right: "✓ 猜对了。",
  wrong: "✕ 没猜中。",
  number: n,
  boards: (value) => `${n(value)} 个棋盘`,
  about: (value) => `约 ${rounded(Math.round(value))}`,
  changeBoard: "换个棋盘试试",
  reset: "还原",
  isOwn: "这就是本章原来的棋盘",
  useOwn: "用本章原来的棋盘",
  openInSearch: "在“算法”页中打开",
  writeIt: {
    bfs: "自己写一个 BFS。",
    bidirectional: "自己写一个双向搜索。",
    heuristic: "自己写一个启发函数。",
    astar: "自己写一个 A*。",
  },
  openInFull: "把这个棋盘当作你的谜题",
  lineHint: "高亮的是正在运行的那一行。",
  foldHint: "带加号的数字表示没有画出的棋盘数。",
  stepHint: "你可以用进度条逐步查看。",
  program: "程序",
  language: "编程语言",
  misfit: {
    size: (size) => `本章需要 ${size} 的棋盘。`,
    unsolvable: "这个棋盘到不了目标，所以没有什么可搜索的。",
    near: (least) => `本章需要离目标至少 ${least} 步的棋盘。请继续滑动，或者打乱。`,
    far: (most) => `本章需要离目标至多 ${most} 步的棋盘。按“打乱”可以得到一个。`,
    hard: "这个棋盘在这里搜索起来太久了。",
  },

  estimates: {
    none: "不用估计",
    misplaced: "错位方块数",
    manhattan: "曼哈顿距离",
    patchy: "编造的估计",
    database: "模式数据库",
  },

  summary: {
    head: ["搜索", "完备", "最优", "时间", "内存"],
    names: {
      bfs: "广度优先",
      ucs: "一致代价",
      dfsGraph: "DFS（图搜索）",
      dfsTree: "DFS（树搜索）",
      limited: "有深度限制的 DFS",
      deepening: "迭代加深",
      bidirectional: "双向 BFS",
      greedy: "贪心",
      astar: "A*",
      idastar: "IDA*",
    },
    answers: { yes: "是", no: "否", ifAdmissible: "是†" },
    key: "† 要求 h 可采纳。每个棋盘有 b 个邻居，最短的解有 d 步，最长的路径有 m 步，深度限制是 L 步，棋盘共有 n 个。",
  },

  figures: {
    tried: (made, isSolved) =>
      isSolved ? `${made} 步解出！` : made ? `已走 ${made} 步` : "点一下空格旁边的方块。橙色标记表示它已到位。",
    node: "节点",
    neighbour: "邻居",
    edge: "边",
    rings: (drawn, size, rings) =>
      drawn < size
        ? `${drawn} 个棋盘连成一串，起点在中间。`
        : `${size} 个棋盘连成一个环，起点和目标都在环上。${rings > 1 ? "另有一个同样大的环，与它不相连，上面没有目标。" : ""}`,
    arcs: "排成一行的方块，每个逆序对上方有一道弧",
    noInversions: "没有逆序对",
    inversions: (pairs) => `${n(pairs)} 个逆序对。`,
    moveToSee: "滑动一个方块，看看数量怎样变化。",
    jump: ({ tile, made, undone }) =>
      made + undone
        ? `方块 ${tile} 越过了 ${made + undone} 个方块：新增 ${made} 个（粗线），消去 ${undone} 个（虚线），变化为 ${signed(made - undone)}。`
        : `方块 ${tile} 横向移动，顺序不变：变化为 0。`,
    jumps: (jumps) =>
      `移动了 ${jumps.length} 个方块：${jumps.map(({ tile, made, undone }) => `方块 ${tile} 带来 ${signed(made - undone)}`).join("，")}。合计变化为 ${signed(jumps.reduce((sum, { made, undone }) => sum + made - undone, 0))}。`,
    terms: "编号的各项",
    termRows: { cell: "格子", smaller: "其后更小的个数", factorial: "乘以", product: "该项" },
    tree: (size) => `有 ${n(size)} 个棋盘的搜索树。`,
    frontier: "边界",
    order: { queue: "（最早的在前）", stack: "（最新的在前）" },
    lowestFirst: (value) => `（${value} 小的在前）`,
    counted: (name, size) => `${name}：${n(size)}`,
    expanded: (expanded) => `已扩展 ${n(expanded)} 个`,
    foundSoFar: (found) => `已发现 ${n(found)} 个棋盘`,
    heldSoFar: (held) => `最多同时保存 ${n(held)} 个`,
    found: "发现的棋盘数",
    held: "最多同时保存的棋盘数",
    expandedBoards: "扩展的棋盘数",
    expandedByIda: "IDA* 扩展的棋盘数",
    emptyArray: "每个棋盘一个方框，都还没打勾。",
    ownBox: (all) => `${n(all)} 个方框中的一个，发现这个棋盘时就打上勾。`,
    sorted: "编号及其棋盘",
    sumSoFar: (sum, isWhole) => `${isWhole ? "编号" : "目前合计"}：${n(sum)}`,
    layers: (fromStart, fromGoal, oneWay) =>
      `每层的棋盘数。${fromStart && `从起点：${fromStart}。`}从目标：${fromGoal}。${oneWay && `单向搜索：${oneWay}。`}`,
    meeting: "相遇处",
    fromStart: "从起点出发",
    fromGoal: "从目标出发",
    joined: "答案",
    here: "当前：",
    once: "建一张表",
    each: "每次都搜索",
    oneSearch: "一次双向搜索",
    questions: "解出的棋盘数",
    costs: (whole, each, enough) =>
      `建表的线始终是 ${n(whole)} 个棋盘。搜索的线每解一个棋盘就上升 ${n(each)}，在解到第 ${n(enough)} 个棋盘时超过它。`,
    groupCost: (cost) => `需要 ${cost} 步`,
    g: "g：已走的步数",
    h: "h：估计还剩的步数",
    trueLength: (least) => `最短的解：${least} 步`,
    alongSolution: "最短路径，从起点到目标 →",
    partOfSolution: "只画出了部分棋盘。",
    waits: (f) => ["▲ 这个棋盘在边界里", `f = ${f}`],
    rival: ["绕远到达", "目标"],
    reallyLeft: "实际还剩的步数",
    onThisBoard: "对这个棋盘",
    relaxed: (canJump) => (canJump ? "方块可以跳" : "方块可以重叠"),
    soFar: (made) => `已走 ${made} 步`,
    solvedIn: (made) => `用 ${made} 步解出`,
    movesAlongPath: "沿最短路径已走的步数",
    valuesAlongPath: (name, values) => `最短路径上各棋盘的${name}：${values}。`,
    input: "输入",
    output: "输出",
    estimates: (pairs) => `最短路径上各棋盘的 h 与实际还剩的步数：${pairs}。`,
    sums: (sums, least, longer) =>
      `最短路径上各棋盘的 g + h：${sums}。都不超过 ${least}。${longer ? `绕远到达的目标是 ${longer} + 0。` : ""}`,
  },
};

export default words;
