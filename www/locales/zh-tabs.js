// Simplified Chinese. The translation is model-made; `en-tabs.js` is the source, and gives the types.

import { CHINESE } from "./grammar.js";

const { n, BLANK_GOES } = CHINESE;

const evenOrOdd = (/** @type {number} */ value) => (value % 2 ? "奇数" : "偶数");

const SEEN = "若已见过则丢弃";

/** @type {typeof import("./en-tabs.js").default} */
const words = {
  algorithm: "算法",
  heuristic: "启发函数",
  order: "移动顺序",
  algorithms: {
    bidirectional: "双向广度优先",
    table: "全局打表",
    bfs: "广度优先",
    dfs: "深度优先",
    iddfs: "迭代加深",
    greedy: "贪心最佳优先",
    astar: "A*",
    idastar: "IDA*",
    quick: "逐行还原",
  },
  heuristics: {
    misplaced: "错位方块数",
    manhattan: "曼哈顿距离",
    "linear-conflict": "线性冲突",
    "pattern-db": "模式数据库",
  },
  recording: "正在运行搜索…",
  quickHasNoTree: "逐行还原按固定规则摆放方块，没有搜索过程可看。请选择其他算法。",
  nothingToSearch: "没有需要搜索的内容。请移动或打乱方块。",
  backToStart: "回到起点",
  scale: "视野",
  closeUp: "近看",
  farAway: "远看",
  follow: "跟随",
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "显示全部",
  treeName: "搜索树。用方向键在局面之间移动，用加号和减号缩放。",
  legend: { current: "当前", frontier: "待扩展", expanded: "已扩展", seen: "已见过", cutOff: "超出上限", path: "解" },
  dropped: { seen: "重复", cutOff: "剪枝" },
  folded: "+n 已折叠",
  formula: "g + h = f",
  depth: (depth) => `深度 ${n(depth)}`,
  inspect: (status, g, fromGoal, h) =>
    `${status}。距${fromGoal ? "目标" : "起点"} ${n(g)} 步。${h === undefined ? "" : `g = ${g}，h = ${h}，f = ${g + h}。`}`,
  loadBoard: "载入此局面",
  layers: "各层",
  farTitle: "已存棋盘数，按距起点的步数",
  farTitleFromGoal: "已存棋盘数，按距目标的步数",
  oneWay: (boards) => `灰色：单向广度优先要存 ${n(boards)} 个`,
  layerSize: (depth, boards) => `深度 ${n(depth)}：${n(boards)} 个棋盘`,
  treeTotal: (name, boards) => `${name}一侧：${n(boards)}`,
  capped: (kept, total) => `共 ${n(total)} 步，只记录了前 ${n(kept)} 步。最后一步显示完整的计数。`,
  counts: { expanded: "已扩展", generated: "已生成", stored: "已存储" },
  countHelp: {
    expanded: "从队列取出并生成了邻居的棋盘",
    generated: "生成的邻居，不含撤回上一步的移动",
    stored: "同时保存的棋盘数的最大值",
  },
  queue: "队列",
  stack: "栈",
  queues: ["起点队列", "目标队列"],
  waiting: (boards) => `${n(boards)} 个在等待`,
  pseudocode: "伪代码",
  code: {
    bidirectional: {
      start: "起点和目标各自入队",
      pick: "选择较短的队列",
      take: "对这一层的每个棋盘：",
      add: "每个邻居入队",
      drop: SEEN,
      finish: "两侧相遇时停止",
    },
    table: {
      start: "目标入队，距离为 0",
      take: "取出队首棋盘",
      add: "每个邻居入队，距离加 1",
      drop: SEEN,
      finish: "沿距离递减的方向走",
    },
    bfs: { start: "起点入队", take: "取出队首棋盘", add: "每个邻居入队", drop: SEEN, finish: "生成目标时停止" },
    dfs: { start: "起点入栈", take: "取出栈顶棋盘", add: "每个邻居入栈", drop: SEEN, finish: "生成目标时停止" },
    iddfs: {
      start: "上限 = 1",
      pick: "起点入栈；下一轮上限加 1",
      take: "取出栈顶棋盘",
      add: "每个邻居入栈",
      drop: "若已到上限则丢弃",
      finish: "生成目标时停止",
    },
    greedy: { start: "起点入队", take: "取出 h 最小的棋盘", add: "每个邻居入队", drop: SEEN, finish: "取出目标时停止" },
    astar: {
      start: "起点入队",
      take: "取出 f = g + h 最小的棋盘",
      add: "每个邻居入队",
      drop: "若见过且当时 g 不更大则丢弃",
      finish: "取出目标时停止",
    },
    idastar: {
      start: "上限 = 起点的 h",
      pick: "起点入栈；下一轮上限 = 被丢弃的最小 f",
      take: "取出栈顶棋盘",
      add: "每个邻居入栈",
      drop: "若 f > 上限则丢弃",
      finish: "生成目标时停止",
    },
  },
  ties: {
    bidirectional: "队列等长时，起点一侧先走。目标一侧总是做完整层。",
    table: "先进先出。",
    bfs: "先进先出。",
    dfs: "顺序靠前的移动位于栈顶。",
    iddfs: "顺序靠前的移动位于栈顶。",
    greedy: "h 相同时，等待最久的先出。",
    astar: "f 相同时先取 h 较小的，再取等待最久的。",
    idastar: "顺序靠前的移动位于栈顶。",
  },
  moveOrder: (order) => `按 ${[...order].join(" ")} 的顺序尝试移动，且不撤回上一步。`,
  narration: {
    start: (algorithm) =>
      ({
        bidirectional: "一个搜索从起点出发，另一个从目标出发。请按“播放”或“下一步”。",
        table: "搜索从目标出发，为每个棋盘标上距离。请按“播放”或“下一步”。",
      })[algorithm] ?? "目前只知道起点。请按“播放”或“下一步”。",
    take(algorithm, { g, h, fromGoal }) {
      if (algorithm === "astar") return `这个棋盘的 f 最小（${g} + ${h} = ${g + h}）`;
      if (algorithm === "greedy") return `这个棋盘看起来离目标最近（h = ${h}）`;
      return `${/dfs|ida/.test(algorithm) ? "栈顶" : "队首"}棋盘距${fromGoal ? "目标" : "起点"} ${n(g)} 步`;
    },
    pickSide: (isGoal, own, other) =>
      `${isGoal ? "目标" : "起点"}队列${own === other ? "不更长" : "较短"}（${n(own)} 对 ${n(other)}），由它扩展一层`,
    newRound: (limit, isInformed) => `从起点开始新的一轮，${isInformed ? "f " : "深度"}上限为 ${limit}`,
    expansion(lead, { kept, seen, cutOff, shorter, touches }) {
      const parts = [
        kept && `保留 ${kept} 个新棋盘`,
        shorter && `${shorter} 个找到了更短的路径`,
        seen && `丢弃 ${seen} 个见过的`,
        cutOff && `丢弃 ${cutOff} 个到达上限的`,
      ];
      return `${lead}：${parts.filter(Boolean).join("，")}${touches ? "，其中一个另一侧也有！" : "。"}`;
    },
    meet: (near, far) =>
      `两侧相遇，相距 ${near} + ${far} = ${near + far} 步。不会有更短的：若有不超过 ${near + far - 1} 步的路径，两侧早一层就相遇了。`,
    walk: (left, letter) =>
      left
        ? `表中此处为 ${left}。第一个标着 ${left - 1} 的邻居在${BLANK_GOES[letter]}边，就走到那里。`
        : "表中此处为 0：这就是目标。",
    skipped: (steps) => `再过 ${n(steps)} 步：`,
    end(algorithm, length, least) {
      const reason = {
        bidirectional: "把两半连起来，就是最短路径",
        table: "每一步都只是查表，无需再搜索",
        bfs: "更近的棋盘都已先生成，所以不会有更短的",
        iddfs: "上一轮没有找到解，所以不会有更短的",
        astar: "等待中的棋盘 f 都不更小，而 h 从不高估，所以不会有更短的",
        idastar: "更低的上限内都没有解，而 h 从不高估，所以不会有更短的",
      }[algorithm];
      return `${n(length)} 步解出。${reason ?? (least === length ? "这恰好是最短的，但只是运气" : `${least ? `最短只需 ${least} 步：` : ""}这种搜索找到一条路就停`)}。`;
    },
    stopped: (limit, stored, bound, isMemory) =>
      `${limit}，只知道至少需要 ${bound} 步。${isMemory ? `它保存了 ${n(stored)} 个棋盘，而 IDA* 只保存一条路径。` : "更好的启发函数能剪掉更多分支。"}`,
  },

  shortAlgorithms: {
    bidirectional: "双向 BFS",
    table: "打表",
    bfs: "BFS",
    dfs: "DFS",
    iddfs: "迭代加深",
    greedy: "贪心",
    astar: "A*",
    idastar: "IDA*",
    quick: "逐行还原",
  },
  shortHeuristics: { misplaced: "错位数", manhattan: "曼哈顿", "linear-conflict": "线性冲突", "pattern-db": "模式库" },
  raceTitle: "赛跑：扩展的棋盘数",
  raceAgain: "再跑一次",
  raceNote: (seconds) => `对数刻度，条越短越好。✓ 保证最短，≈ 不作保证，✕ 因内存上限或超过 ${seconds} 秒而停止。`,
  figuresTitle: "数据",
  figuresNote:
    "条形为对数刻度。打表的计数是一次性建表的开销，时间则是查表一次的时间。分支因子是使 b + b² + …（直到解的长度）等于生成棋盘数的 b。",
  columns: {
    length: "步数",
    shortest: "最短",
    expanded: "扩展",
    generated: "生成",
    stored: "存储",
    millis: "时间",
    branching: "分支因子",
  },
  gaveUp: { "time-limit": "超时", "memory-limit": "内存不足" },
  growthTitle: "工作量怎样增长",
  growthNote: (boards) =>
    `扩展的棋盘数，对数刻度：每个深度取 ${boards} 个固定种子的 3×3 棋盘的平均值，由你的浏览器即时算出。`,
  solutionDepth: "最短解的步数",
  saveSvg: "保存 SVG",
  saveCsv: "保存 CSV",

  parityTitle: "为什么一半的棋盘到不了",
  parityIntro: "逐行读出方块，跳过空格。较大的数排在较小的数前面，就是一个逆序对。",
  parityPicture: "排成一行的方块，每个逆序对上方有一道弧",
  noInversions: "没有逆序对",
  inversions: (pairs) => `${n(pairs)} 个逆序对。`,
  moveToSee: "滑动一个方块，看看数量怎样变化。",
  inversionChange: (number, made, undone) =>
    made + undone
      ? `方块 ${number} 越过了 ${made + undone} 个方块：新增 ${made} 个（粗线），消去 ${undone} 个（虚线），变化为 ${made > undone ? "+" : ""}${made - undone}。`
      : `方块 ${number} 横向移动，这一行的顺序不变：变化为 0。`,
  parityRule: (jumped, isEvenWidth) =>
    `横向移动不改变顺序。纵向移动让一个方块越过另外 ${jumped} 个，每越过一个就新增或消去一个逆序对。${
      isEvenWidth
        ? "变化量是奇数，但空格的行号（从 0 算起）也变了 1，所以两者之和的奇偶性永远不变。"
        : `所以数量的变化是${jumped === 2 ? " 0 或 2" : "偶数"}，奇偶性永远不变。`
    }`,
  parityVerdict: (own, goal, isEvenWidth) =>
    `这里的${isEvenWidth ? "和" : "数量"}是 ${own}（${evenOrOdd(own)}），目标的是 ${goal}（${evenOrOdd(goal)}），所以${(own - goal) % 2 ? "永远到不了" : "可以到达"}目标。交换两个方块会把一类变成另一类，因此两类一样多。`,
  rankTitle: "棋盘怎样变成一个数",
  rankIntro: "为了一步就答出“这个棋盘见过吗”，搜索用棋盘在全部棋盘排序后的位置作为编号，这就是康托展开。",
  blankCounts: "空格算作什么",
  blankLargest: "空格最大",
  blankZero: "空格为 0",
  rankRows: {
    cell: "格子",
    smaller: "其后更小的个数",
    factorial: "乘以",
    product: "该项",
    rest: "剩余",
    divide: "除以",
    quotient: "商",
    chosen: "格子",
  },
  rankIs: (rank) => `各项之和为 ${n(rank)}。`,
  rankSlot: (slots) => `这就是该棋盘在长度为 ${n(slots)} 的访问数组中的位置。`,
  unrankTitle: "再变回来",
  rank: "编号",
  unrankHelp: "每个商表示从最小的未用值起要跳过几个。余数留给下一个格子。",
  spaceTitle: "整个状态空间",
  spaceSummary: (boards, farthest) => `有 ${n(boards)} 个棋盘能到达这个目标，都不超过 ${farthest} 步。`,
  spaceOwn: (distance, boards) =>
    `这一个需要 ${distance} 步${boards > 1 ? `，另有 ${n(boards - 1)} 个也是如此` : ""}。`,
  spaceOutside: "这一个不在其中。",
  spaceHelp: "按距目标的步数统计的棋盘数。点击一根柱子，即可载入其中一个棋盘。",
  spaceTooLarge: (size) => `这张图需要每个棋盘的距离，而 ${size} 的棋盘多得存不下。它只适用于九格以内。`,
  boardsAt: (boards, distance) => `${distance} 步：${n(boards)} 个局面`,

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
  predictQuestion: (step) => `${n(step)} 步之后，这些棋盘都在等待。下一个扩展的是哪一个？`,
  queueSizes: (start, goal) => `起点队列有 ${n(start)} 个，目标队列有 ${n(goal)} 个。`,
  candidate: ({ g, h, made, side, letter }, isInformed, hasSides) => [
    hasSides ? `${side ? "目标" : "起点"}一侧，深度 ${g}` : isInformed ? `g = ${g}，h = ${h}` : `深度 ${n(g)}`,
    letter ? `第 ${n(made)} 步经 ${letter} 加入` : "一开始就在",
  ],
  predictReason(algorithm, { g, h, made, side, letter }, isMidLayer) {
    const joined = letter ? `它在第 ${n(made)} 步经 ${letter} 加入，同一步之内由移动顺序决定先后` : "它一开始就在";
    if (algorithm === "astar") return `A* 取 f 最小的：${g} + ${h} = ${g + h}。相同时取 h 较小的，再取等待最久的。`;
    if (algorithm === "greedy") return `贪心搜索不管 g，只取 h 最小的，这里是 ${h}。相同时取等待最久的；${joined}。`;
    if (/dfs|ida/.test(algorithm)) return `栈先交出最深的棋盘，这里深度为 ${n(g)}：${joined}。`;
    const name = side ? "目标" : "起点";
    const turn = isMidLayer
      ? `${name}一侧要先做完这一层。`
      : `新的一层交给较短的队列，等长时交给起点：这次是${name}一侧。`;
    return `${algorithm === "bidirectional" ? turn : ""}队列先交出等待最久的棋盘：${joined}。`;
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

  linkKind: "分享内容",
  linkKinds: {
    position: ["当前局面", "就是屏幕上现在的样子。"],
    challenge: ["一个挑战", "显示目标步数，隐藏答案。"],
    replay: ["我的走法回放", "从头开始，随时可以播放。"],
  },
  noMovesYet: "还没有可回放的步骤",
  link: "链接",
  copy: "复制",
  send: "发送…",
  linkCopied: "链接已复制。",
  qrName: "链接的二维码",
  qrSize: "全屏显示",
  qrTooLong: "链接太长，无法生成二维码。",
  loopback:
    "这个地址只在你自己的电脑上有效，别人打不开。要发布网站，请运行“make build”，再把 dist 文件夹上传到任意静态网站，例如 GitHub Pages。",
  embed: "放进你自己的网页",
  elementSnippet: "只嵌入拼图",
  frameSnippet: "用框架嵌入整个页面",
  savePicture: "保存图片",
  thePosition: "当前局面",
  theStrip: "解法连环图",
  solveFirst: "还没有可画的步骤",
  stripTooLong: "步骤太多，无法画出",
  pngFailed: "浏览器未能生成 PNG。请改存 SVG。",
  nothingSaved: "没有保存成功？",
  holdPicture: "请长按图片保存，或用手机自带的浏览器打开本页。",
  copyInstead: "请改为复制文字，或用手机自带的浏览器打开本页。",
  nothingPrinted: "没有打印出来？",
  openElsewhere: "应用内的浏览器可能无法打印。请用常用的浏览器打开此链接。",
  listTitle: (boards, faults) =>
    `${boards ? `找到 ${n(boards)} 道题` : "没有找到题目"}${faults ? `，${n(faults)} 处无法读取` : ""}`,
  listGoal: (goal) => `目标：${goal}`,
  mayBePair: "这是同一道题的初始棋盘和目标吗？",
  useAsGoal: "把第二个作为目标",
  answeredSoFar: (done, all) => `已完成 ${n(done)} / ${n(all)}。`,
  solveRest: "求解其余的",
  listHelp: "选择一个即可载入。",
  listCut: (boards) => `只列出了前 ${n(boards)} 个；eight 命令不限数量。`,
  onLine: (line) => `第 ${line} 行`,
  solveAll: "全部求解",
  copyAnswers: "复制答案",
  saveAnswers: "保存答案",
};

export default words;
