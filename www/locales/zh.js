// Simplified Chinese. The translation is model-made; `en.js` is the source, and gives the types.

const formatter = new Intl.NumberFormat("zh-CN", { maximumFractionDigits: 2 });
const n = (/** @type {number} */ value) => formatter.format(value);
const tile = (/** @type {number} */ number) => (number ? `方块 ${number} ` : "空格");
const evenOrOdd = (/** @type {number} */ value) => (value % 2 ? "奇数" : "偶数");

/** @type {Record<string, string>} */
const BLANK_GOES = { u: "上", d: "下", l: "左", r: "右" };
/** @type {Record<string, string>} */
const TILE_GOES = { u: "下", d: "上", l: "右", r: "左" };

const SEEN = "若已见过则丢弃";

/**
 * The solver says in English what a value may be. Names stay as they are typed.
 * @param {string} text
 */
const allowed = (text) =>
  text
    .replace(/^at most (\d+) boards$/, "至多 $1 个棋盘")
    .replace("u, d, l and r once each", "u、d、l、r 各一次")
    .replace(" or a board", " 或一个棋盘")
    .replace(" to ", " 到 ")
    .replaceAll(", ", "、");

/** @type {import("./index.js").Words} */
const words = {
  language: "zh",
  tag: "zh-Hans",
  otherLanguage: "English",
  title: "Eight：滑块拼图求解器",
  number: n,
  compact: new Intl.NumberFormat("zh-CN", { notation: "compact" }).format,
  time: (millis) =>
    millis < 1
      ? `${Math.ceil(millis * 1000)} 微秒`
      : millis < 1000
        ? `${millis.toFixed(millis < 10 ? 1 : 0)} 毫秒`
        : `${(millis / 1000).toFixed(1)} 秒`,

  tabs: "视图",
  views: { solve: "求解", search: "搜索", compare: "比较", why: "原理", exercises: "练习" },
  demosName: "示例",
  demos: {
    firstLook: "初看：五步",
    judge: "经典样例：19 步",
    hardest: "最难的棋盘",
    unsolvable: "无解的棋盘",
    greedy: "贪心搜索走弯路",
    memory: "十五数码耗尽内存",
  },
  present: "演示",
  leavePresent: "退出演示",
  share: "分享",
  close: "关闭",
  cancel: "取消",
  cancelled: "已取消。",
  tryAgain: "重试",
  reload: "刷新",
  yes: "是",
  no: "否",
  newRelease: "Eight 的新版本已就绪。",

  puzzle: "拼图",
  setUp: "设置",
  gridName: (rows, columns, editing) =>
    `方块，${rows} 行 ${columns} 列。${editing ? "用方向键选择方块，按回车键选中以交换。" : "用方向键滑动方块。"}`,
  tileName: (number, row, column) => `${number || "空格"}，第 ${row} 行，第 ${column} 列`,
  blank: "空格",
  solve: "求解",
  shuffle: "打乱",
  hint: "提示",
  edit: "编辑",
  undo: "撤销",
  redo: "重做",
  nothingToUndo: "没有可撤销的步骤",
  nothingToRedo: "没有可重做的步骤",
  done: "完成",
  position: "局面",
  editWhich: "编辑对象",
  editHelp: "选两个方块来交换。",
  start: "起点",
  board: "棋盘",
  goal: "目标",
  size: "大小",
  preset: "预设",
  presets: { last: "空格在后", first: "空格在前", snail: "螺旋" },
  custom: "自定义",
  moreOptions: "更多选项",
  shuffleDistance: "打乱后距目标的步数",
  anyDistance: "任意",
  showMeter: "显示剩余步数",
  openFile: "打开文件…",
  hintSentence: (number, letter) => `把方块 ${number} 向${TILE_GOES[letter]}滑。`,
  meter: (left, helped) => `还剩 ${left} 步。${helped === undefined ? "" : helped ? "这步更近了。" : "这步走远了。"}`,
  noHint: "没有提示：未能及时找到最佳的一步。",
  meterTooLarge: "剩余步数只适用于九格以内的棋盘。",

  moves: "步骤",
  play: "播放",
  pause: "暂停",
  toStart: "回到开头",
  toEnd: "跳到结尾",
  stepBack: "上一步",
  stepForward: "下一步",
  layerBack: "上一层",
  layerForward: "下一层",
  atStart: "已在开头",
  atEnd: "已在结尾",
  nothingToPlay: "没有可播放的内容",
  scrub: "进度",
  speed: "速度",
  stepOf: (step, last) => `第 ${n(step)} 步，共 ${n(last)} 步`,
  moveName: (number, letter, wasted) => `第 ${number} 步：${letter}${wasted ? "，走远了" : ""}`,
  moveSentence: (at, total, letter, number) =>
    `${n(at)} / ${n(total)}：空格向${BLANK_GOES[letter]}，即方块 ${number} 向${TILE_GOES[letter]}滑`,
  beforeMoves: (total) => `0 / ${n(total)}：每个字母表示空格的去向`,
  copyMoves: "复制步骤",
  copied: "已复制",
  copyRefused: (text) => `浏览器不允许复制。请选中文字后手动复制。${text}`,

  invitation: "你能到达目标吗？",
  invitationText: "自己试一试，或按“求解”观看最短的走法。",
  help: [
    "点击或滑动方块，也可以用方向键推动。橙色标记表示它已归位。",
    "在“棋盘”一栏输入或粘贴任意局面，用 x 表示空格。",
    "打开“搜索”，看最短走法是怎样找到的。",
  ],
  alreadySolved: "所有方块都已归位",
  shuffleNext: "按“打乱”开始新的一局。",
  moveCount: (length) => `${n(length)} 步`,
  shortest: (length) => `${n(length)} 步，已是最短`,
  notShortest: (length) => `${n(length)} 步，不是最短`,
  quickText: "这个解法像人一样逐行还原。",
  yourMoves: (length) => `已走 ${n(length)} 步`,
  perfect: (length) => `${n(length)} 步完成，不可能更少了！`,
  solvedIn: (length, least) => `${n(length)} 步完成${least === undefined ? "" : `，最短为 ${least} 步`}`,
  review: (wasted) => `有 ${n(wasted)} 步走远了，每次多花两步。点击标出的字母即可查看。`,
  showShortest: "观看最短解",
  challenge: (length) => `挑战：用${length === undefined ? "尽量少的步数" : ` ${length} 步`}到达目标`,
  challengeProgress: (made) => (made ? `你已走了 ${n(made)} 步。` : "完成或放弃之前，答案不会显示。"),
  hiddenInChallenge: "挑战结束前，此处不会显示",
  giveUp: "放弃",
  unsolvable: "这个棋盘无解",
  unsolvableText: "无论怎样移动，它都到不了这个目标。所有棋盘中有一半如此。",
  reachable: (name) => `它可以到达目标“${name}”。`,
  useGoal: (name) => `改用目标“${name}”`,
  swapTiles: (one, other) => `交换 ${one} 和 ${other} 来修复`,
  seeWhy: "查看原因",
  searching: "正在寻找最短解…",
  preparing: "正在准备…",
  searchProgress: (bound, boards) => `${bound ? `至少需要 ${bound} 步。` : ""}已搜索 ${n(boards)} 个棋盘。`,
  stopped: { "time-limit": "搜索已达时间上限", "memory-limit": "搜索已达内存上限" },
  quickOffer: (length) => `逐行还原的解法已备好：${n(length)} 步，不是最短。`,
  playQuick: "播放这个解法",
  searchWithoutLimit: "不限时搜索",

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
  listTitle: (boards) => `找到 ${n(boards)} 道题`,
  listHelp: "选择一个即可载入。",
  listCut: (boards) => `只列出了前 ${n(boards)} 个；eight 命令不限数量。`,
  onLine: (line) => `第 ${line} 行`,
  solveAll: "全部求解",
  copyAnswers: "复制答案",
  saveAnswers: "保存答案",

  downloadFailed: "Eight 的一部分未能下载。请检查网络后刷新。",
  unexpected: (detail) => `出错了：${detail}`,
  placed: (text, line, column) => `${text}（${line > 1 ? `第 ${line} 行，` : ""}第 ${column} 个字符）`,
  badLink: (key, reason) => `已忽略链接中的“${key}”。${reason}`,
  faults: {
    "no-board": () => "这里没有棋盘。请写一个，例如 23415x768。",
    "several-boards": ({ count }) => `这里有 ${count} 个棋盘，但只需要一个。`,
    "stray-character": ({ text }) => `“${text}”不是方块。请用数字，空格用 x。`,
    "duplicate-tile": (fault) => `${tile(fault.tile)}出现了两次，而${tile(fault.missing)}没有出现。`,
    "missing-tile": (fault) => (fault.tile ? `缺少方块 ${fault.tile}。` : "缺少空格，请用 x 表示。"),
    "tile-out-of-range": (fault) =>
      `方块 ${fault.tile} 太大：最大只到 ${fault.largest}，而${tile(fault.missing)}没有出现。`,
    "wrong-count": ({ found, size, cells }) => `读到 ${found} 格，但 ${size} 的棋盘有 ${cells} 格。`,
    "uneven-rows": ({ found, expected }) => `这一行有 ${found} 格，但第一行有 ${expected} 格。`,
    "ambiguous-size": ({ cells, sizes }) =>
      `${cells} 格可能是 ${sizes.replaceAll(" or ", " 或 ")}。请用 / 分隔各行，或先写出大小。3x3 的棋盘有 9 格。`,
    "wrong-size": ({ found, expected }) => `这个棋盘是 ${found}，但需要 ${expected}。`,
    "column-order": () => "这段代码按列填入棋盘。请给出它打印的结果，或按行列出各格。",
    "wrong-board-count": ({ stated, found }) => `第一个数说有 ${stated} 个棋盘，实际有 ${found} 个。`,
    "bad-size": ({ text }) => `“${text.replace("cells", "格")}”不是 2x2 到 16x16 之间的大小。`,
    "goal-size": ({ goal, board }) => `目标是 ${goal}，但棋盘是 ${board}。`,
    "line-too-long": ({ limit }) => `一行最多 ${n(limit)} 字节。`,
    "link-too-long": ({ limit }) => `链接最多 ${n(limit)} 个字符。`,
    "too-many-moves": ({ limit }) => `最多 ${n(limit)} 步。`,
    "bad-move": ({ text }) => `“${text}”不是一种移动。请用 u、d、l 和 r。`,
    "illegal-move": ({ number, letter }) => `第 ${number} 步（${letter}）会让空格走出棋盘。`,
    "unknown-option": ({ name }) => `没有“${name}”这个选项。`,
    "bad-value": ({ value, expected }) => `不能是“${value}”。请用 ${allowed(expected)}。`,
    "too-large": ({ size, limit }) => `只适用于 ${limit} 格以内。${size} 的局面太多了。`,
    "too-far": ({ length, farthest }) => `没有距这个目标 ${n(length)} 步的棋盘，最远为 ${farthest} 步。`,
    "scramble-too-long": ({ length, size }) => `没有找到确定距目标 ${n(length)} 步的 ${size} 棋盘。请减少步数。`,
    "wrong-value-count": ({ found, expected }) => `有 ${n(expected)} 个棋盘，却得到 ${n(found)} 个值。`,
    "not-a-number": ({ text }) => `“${text}”不是这里可用的数字。`,
    "input-too-large": () => "网页最多读取 4 MB。eight 命令可以读取任意大小的文件。",
    "too-few-boards": ({ found }) => `这些距离上只有 ${found} 个棋盘。请扩大范围或减少题数。`,
    "worker-failed": () => "求解器意外停止，或未能下载。请重试。",
    "code-syntax": ({ text }) => `你的代码无法启动：${text}`,
    "code-missing": () => "你的代码必须定义一个名为 heuristic 的函数。",
    "code-threw": ({ text, board }) => `你的函数在棋盘 ${board} 上出错：${text}`,
    "code-not-a-number": ({ text, board }) => `你的函数对棋盘 ${board} 返回了 ${text}。它必须返回一个有限的数。`,
    "code-too-slow": ({ limit }) => `你的代码运行 ${limit} 秒后被终止。请检查是否有死循环。`,
  },
};

export default words;
