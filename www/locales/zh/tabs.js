// Simplified Chinese. The translation is model-made; `en-tabs.js` is the source, and gives the types.

import { CHINESE, signed } from "../grammar";
import exercises from "./exercises";
import saving from "./export";
import map from "./map";
import search from "./search";

const { n } = CHINESE;

const evenOrOdd = (/** @type {number} */ value) => (value % 2 ? "奇数" : "偶数");

/** @type {typeof import("../en/tabs").default} */
const words = {
  ...search,
  ...exercises,
  map,
  saving,

  shortHeuristics: { misplaced: "错位数", manhattan: "曼哈顿", "linear-conflict": "线性冲突", "pattern-db": "模式库" },
  raceTitle: "赛跑：扩展的棋盘数",
  showAll: "显示全部算法",
  showFewer: "只显示五个",
  mapsNote:
    "每个棋盘是一个点。起点在左下，目标在右下；棋盘越高，经过它绕的路越远。所有搜索按同一个越走越快的时钟扩展棋盘。",
  savedMapsNote: "起点在左下，目标在右下。棋盘越高，经过它绕的路越远。",
  expandedCount: (boards, isPartial) => `已扩展 ${n(boards)} 个${isPartial ? "（未全部画出）" : ""}`,
  raceLength: (length, least) => `${n(length)} 步，${length === least ? "最短" : `多 ${n(length - least)} 步`}`,
  raceAgain: "再跑一次",
  raceNote: (seconds) =>
    `对数刻度，条越短越好。✓ 保证最短，≈ 不作保证，✕ 没有找到解：被卡住、达到上限或超过 ${seconds} 秒。`,
  figuresTitle: "数据",
  figuresNote:
    "打表的计数是一次性建表的开销，时间则是查表一次的时间。模式库在计时之前就已建好。† 是朴素实现的全部时间，它处理每个棋盘都比优化实现慢。分支因子是使 b + b² + …（直到解的长度）等于生成棋盘数的 b。",
  columns: {
    length: "步数",
    shortest: "最短",
    expanded: "扩展",
    generated: "生成",
    stored: "存储",
    millis: "时间",
    branching: "分支因子",
  },
  gaveUp: { "time-limit": "超时", "memory-limit": "内存不足", exhausted: "上限内未找到", stuck: "被卡住" },
  growthTitle: "工作量怎样增长",
  growthNote: (boards) =>
    `扩展的棋盘数，对数刻度：每个深度取 ${boards} 个固定种子的 3×3 棋盘在默认规则下的平均值，由你的浏览器即时算出。`,
  savedGrowthNote: (boards, goal) =>
    `每个深度取 ${boards} 个固定种子棋盘的平均值，目标为 ${goal}，各算法使用默认规则。对数刻度。`,
  solutionDepth: "最短解的步数",
  meanExpanded: "↑ 平均扩展的棋盘数",
  experiment: {
    title: "经典实验",
    help: (boards) => `各深度生成的棋盘数与有效分支因子 b*：按上方所选的规则，取 ${boards} 个固定种子棋盘的平均值。`,
    run: "运行实验",
    depth: "深度",
    generated: "生成",
    boards: (boards, goal) =>
      `每个深度取 ${boards} 个固定种子棋盘的平均值，目标为 ${goal}。较浅的深度棋盘不足，会有重复。`,
    key: (most) =>
      `b* 是使 b + b² + …（直到解的长度）等于生成棋盘数的 b。某种搜索的平均值超过 ${n(most)}，或在某个棋盘上停止之后，便不再列出（–）。`,
  },

  ownBoardIntro: "课程中的三个想法，用在你自己的棋盘上。",
  toLesson: "前往课程",
  parityTitle: "为什么一半的棋盘到不了",
  parityIntro: "逐行读出方块，跳过空格。较大的数排在较小的数前面，就是一个逆序对。",
  parityPicture: "排成一行的方块，每个逆序对上方有一道弧",
  noInversions: "没有逆序对",
  inversions: (pairs) => `${n(pairs)} 个逆序对。`,
  moveToSee: "滑动一个方块，看看数量怎样变化。",
  inversionChange: ({ tile, made, undone }) =>
    made + undone
      ? `方块 ${tile} 越过了 ${made + undone} 个方块：新增 ${made} 个（粗线），消去 ${undone} 个（虚线），变化为 ${signed(made - undone)}。`
      : `方块 ${tile} 横向移动，顺序不变：变化为 0。`,
  inversionChanges: (jumps) =>
    `移动了 ${jumps.length} 个方块：${jumps.map(({ tile, made, undone }) => `方块 ${tile} 带来 ${signed(made - undone)}`).join("，")}。合计变化为 ${signed(jumps.reduce((sum, { made, undone }) => sum + made - undone, 0))}。`,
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
  spaceTooLarge: (size, cells) => `这张图需要每个棋盘的距离，而 ${size} 的棋盘多得存不下。它只适用于 ${cells} 格以内。`,
  boardsAt: (boards, distance) => `${distance} 步：${n(boards)} 个局面`,

  linkKind: "分享内容",
  linkKinds: {
    position: ["当前局面", "就是屏幕上现在的样子。"],
    challenge: ["一个挑战", "隐藏答案；若能证明最短步数，则显示它。"],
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
  figureSnippet: "只嵌入图和步进按钮，用于幻灯片",
  onDisk:
    "这份 Eight 是你电脑上的文件，别人打不开指向它的链接。请改为把保存的副本发给他们；或把 eight.html 放到网站（如课程网站）上，再把从 # 开始的部分加到它的地址后面。",
  oneFile: "把 Eight 带走",
  downloadOneFile: "下载 eight.html。",
  oneFileHelp: "整个 Eight 都在这一个文件里，可从 U 盘或课程网站打开，不需要网络。",
  saveCopy: "保存副本",
  saveCopyHelp: "单个文件，打开即是上面所选的内容。",
  savePicture: "保存图片",
  thePosition: "当前局面",
  theStrip: "解法连环图",
  solveFirst: "还没有可画的步骤",
  stripTooLong: "步骤太多，无法画出",
  nothingSaved: "如果没有保存成功",
  holdPicture: "请长按图片保存，或用手机自带的浏览器打开本页。",
  copyInstead: "请改为复制文字，或用手机自带的浏览器打开本页。",
  nothingPrinted: "如果没有打印出来",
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
