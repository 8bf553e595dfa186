// Simplified Chinese. The translation is model-made; `../en/lesson` is the source, and gives the types.

import type english from "../en/lesson";
import { CHINESE, signed } from "../grammar";

const { n } = CHINESE;
const rounded = new Intl.NumberFormat("zh-CN", { maximumSignificantDigits: 2 }).format;
const evenOrOdd = (value: number) => (value % 2 ? "奇数" : "偶数");

const words: typeof english = {
  titles: {
    start: "搜索是怎么回事",
    graph: "棋盘与移动",
    parity: "有一半到不了",
    bfs: "广度优先搜索",
    rank: "这个见过吗？",
    bidirectional: "从两端出发",
    table: "一张表，全部答案",
    greedy: "估计与贪心",
    astar: "A* 搜索",
    idastar: "内存不够时",
    own: "你自己的谜题",
  },
  chapter: (number, title) => (number > 0 ? `第 ${number} 章　${title}` : title),
  contents: "章节",
  back: "上一页",
  next: "下一页",
  again: "再播一遍",
  predict: "猜一猜：",
  right: "✓ 猜对了。",
  wrong: "✕ 没猜中。",
  number: n,
  about: (value) => `约 ${rounded(Math.round(value))}`,
  changeBoard: "换个棋盘试试",
  reset: "还原",
  isOwn: "这就是本章原来的棋盘",
  useOwn: "用本章原来的棋盘",
  openInSearch: "在“算法”页中打开",
  writeIt: {
    bfs: "自己写一个 BFS。",
    bidirectional: "自己写一个。",
    heuristic: "自己写一个启发函数。",
    astar: "自己写一个 A*。",
  },
  openInFull: "把这个棋盘当作你的谜题",
  stepHint: "可用进度条逐步查看。",
  program: "程序",
  language: "编程语言",
  misfit: {
    size: (size) => `本章需要 ${size} 的棋盘。`,
    unsolvable: "这个棋盘到不了目标，所以没有什么可搜索的。",
    near: (least) => `本章需要离目标至少 ${least} 步的棋盘。请继续滑动，或者打乱。`,
    hard: "这个棋盘在这里搜索起来太久了。",
  },

  start: {
    attempt:
      "滑动方块，把它们排成目标的样子。你最少要用几步？先试一试，再往下看：十五分钟后，你就会明白计算机怎样找到最好的走法。",
    answer: (length) =>
      `要 ${length} 步。每个字母表示[空格]往哪里走：u 上、d 下、l 左、r 右。没有更短的走法了，可程序凭什么确定？`,
    waves: (all) =>
      `靠[搜索]。滑动一共能得到 ${n(all)} 个棋盘，图中每个点就是其中一个，而搜索只需查看有颜色的那些。我们从头看起。`,
    live: "每张图都是现场算出来的，见“换个棋盘试试”。",
  },

  graph: {
    nodes:
      "先看最小的拼图。把每个棋盘画成一个[节点]。走一步得到的棋盘叫作它的[邻居]。用一条线把两者连起来，这条线叫作[边]。",
    question: (all) => `三个方块加一个空格，共有 ${all} 种摆法。只靠滑动能得到其中几种？`,
    ring: (size, length) =>
      `只有 ${size} 种，它们连成一个环。节点和边合起来叫作[图]，解拼图就是沿着边找一条[路径]。这里最短的路径是 ${length} 步。`,
    second: (size) =>
      `把两个方块抠出来对调，就落到了另外 ${size} 种摆法里。它们连成第二个环。两个环之间没有边，所以从那里永远到不了目标。`,
  },

  parity: {
    inversions:
      "这个大一些的棋盘到得了目标吗？不用搜索也能判断。跳过空格，把方块逐行读成一个序列。大数排在小数前面的一对叫作[逆序对]，图中用弧线连着。",
    sideways: "横着滑动一个方块。序列的顺序没有变，所以逆序对的数量也不变。",
    question: "竖着滑动的方块会越过序列中的另外两个方块。逆序对的数量可能变化多少？",
    options: ["变 1", "多少都可能", "变 0 或 2"],
    jump: "变 0 或 2。它和两个方块交换了先后，每交换一次就新增或消去一个逆序对，合起来是 +2、0 或 −2。",
    kept: "所以不管怎么滑，逆序对数原来是奇数就一直是奇数，原来是偶数就一直是偶数。这叫作[奇偶性]，在 3×3 的棋盘上，任何移动都改变不了它。（棋盘宽度为偶数时，要再加上空格的行号。）",
    verdict: (own, isStuck, all) =>
      `目标有 0 个逆序对，是偶数。我们开始时有 ${own} 个，所以${isStuck ? "永远到不了目标" : "没有这个障碍"}。对调两个方块会使奇偶互换，因此全部 ${n(all)} 个棋盘中有一半是奇数，到不了目标。其余的都能解出。`,
  },

  bfs: {
    frontier:
      "[广度优先搜索]（BFS）从起点（这里是个简单的棋盘）一圈一圈向外探索。已经发现、但还没查看其邻居的棋盘，合称[边界]（frontier）。一开始，边界里只有起点。",
    expand: (found) =>
      `[扩展]一个棋盘，就是查看它的邻居：它离开边界，它的邻居加入边界（以前发现过的除外）。这 ${found} 个邻居都记得自己从哪个棋盘来，那是它们的[父节点]；也记得空格是怎么走的（箭头）。`,
    queue:
      "边界里的棋盘排成一个[队列]，就像在商店里排队。BFS 每次扩展队首的棋盘，新邻居排到队尾。圆圈里的数字是扩展的先后顺序，粗框是刚扩展的那个。",
    question: "现在队列里既有离起点 1 步的棋盘，也有离起点 2 步的。下一个扩展哪一种？",
    options: ["1 步的", "2 步的", "都有可能"],
    layers: (size) =>
      `近的先入队，所以全都先扩展。离起点一样远的棋盘组成一[层]，现在的边界恰好是第 2 层，共 ${size} 个棋盘。边界是已知和未知的分界线，再往外的路都得经过它。`,
    shortest: (length) =>
      `目标（实心蓝色）出现在第 ${length} 层。此时更近的每一层都已经找全，里面都没有目标。所以 BFS 找到的第一个解就是最短的。`,
    parents: (backward, forward) =>
      `要读出答案，就从目标沿着父节点往回走，记下每一步：${backward}。这是从后往前记的，倒过来就是：${forward}。`,
    code: {
      start: "这是竞赛题 HDU 1043 的完整程序。高亮的是正在运行的那一行：起点加入边界。",
      take: "deque 是 Python 的队列，popleft 取出队首的棋盘。",
      add: "每个新邻居（子节点，即 child）记下父节点，排到队尾。",
      finish: "如此循环，直到发现目标，再沿父节点往回走。",
    },
  },

  rank: {
    need: "移动可能绕回原处，就像那个环。所以搜索对每个棋盘都要问：“这个见过吗？”把见过的棋盘逐个比一遍太慢。更好的办法是给每个棋盘一个编号，每个编号配一个可以打勾的方框。",
    sorted: (all) =>
      `把空格当作 9，棋盘就成了九位数。把全部 ${n(all)} 个从小到大排好，排在某个棋盘前面的个数就是它的[编号]。不必真的全部列出来，也能算出来，这个算法叫[康托展开]。`,
    question: (block, first) =>
      `以每个数字开头的棋盘都有 ${n(block)} 个（8! = 8 × 7 × … × 1）。第一个以 ${first} 开头的棋盘前面有多少个？`,
    first: (smaller, block) =>
      `${n(smaller * block)} 个。能排在首位的更小数字有 ${smaller} 个，以每个开头的棋盘都有 8! 个，所以第一格给编号加上 ${smaller} × ${n(block)}。`,
    sum: (rank) => `每一格都照此办理：数出它后面有几个更小的数字，乘以后面各格的排列数。各项加起来是 ${n(rank)}。`,
    slot: (rank) =>
      `于是第 ${n(rank)} 号方框只属于这个棋盘，看一眼就知道见没见过。滑动方块，看看别的方框。Python 的字典替你做的也是类似的事。`,
  },

  bidirectional: {
    map: "搜索规模变大后，我们把每个棋盘画成一个点。起点在左下，目标在右下，最短路径都贴着底边。一个点越高，经过它要绕的路就越远。",
    oneWay: (length, found) =>
      `BFS 不知道目标在哪个方向，所以它的边界（颜色最浓的那一道）向四面八方推进。要深入 ${length} 步，它需要发现 ${n(found)} 个棋盘。`,
    question: "每一步都能退回，所以也可以从目标做一次 BFS。两边各走一半深，直到相遇。两边一共会发现多少个棋盘？",
    twoWays: (together, alone) =>
      `只有 ${n(together)} 个，而单向搜索要 ${n(alone)} 个。这就是[双向 BFS]。深度只减了一半，工作量却减得多得多。为什么？`,
    why: (growth, [early, late]) =>
      `路径不断分叉，每层的棋盘数约是上一层的 ${growth.toFixed(1)} 倍：第 ${early.depth} 层有 ${n(early.size)} 个棋盘，第 ${late.depth} 层却有 ${n(late.size)} 个。单向搜索（灰色）的工作几乎全花在深处的几层，而在中间相遇的两个搜索（彩色）根本不用生成它们。`,
    meeting: (near, far) =>
      `两边每次都扩展一整层，直到都发现了同一个棋盘。沿两侧的父节点各自往回走，得到 ${near} + ${far} = ${near + far} 步的路径。不会有更短的，否则两边早一层就相遇了。`,
    invert:
      "橙色的一半是从目标往外走的，而我们要朝目标走。所以从它的最后一步读起，并把每一步[取反]：u 和 d 互换，l 和 r 互换。",
    code: {
      start: "程序有两个队列：起点一个，目标一个。Python 版为每个棋盘存下整条路径，而不是父节点。",
      take: "较短的队列（一样长时选起点一侧）扩展一整层。先取出它的队首。",
      add: "和 BFS 一样，每个新邻居排到队尾。",
      finish: "两边相遇后，把后一半倒序、取反，再接到前一半后面。",
    },
  },

  table: {
    backwards: (all) =>
      `假如要解很多个棋盘，且目标都相同，就从目标反向做一次 BFS，中途不停，直到发现全部 ${n(all)} 个棋盘。`,
    distances: (farthest) =>
      `棋盘在第几层，它到目标的[距离]就是几。按棋盘的编号把距离记进一张[表]。图中各层从右边的目标长出来，最远的一层是 ${farthest} 步。`,
    lookUp: (length) => `从此不必再搜索。表里这个棋盘是 ${length}，那么至少有一个邻居是 ${length - 1}。走到那里去。`,
    walk: (length) => `每次都走到数字小 1 的邻居。${length} 步之后数字变成 0，就到了目标。`,
    question: "建表很费工夫，但只需建一次。要回答多少个这样的问题，建表才划算？",
    paysOff: (enough, whole, each) =>
      `${n(enough)} 个。每做一次双向搜索，都要再发现 ${n(each)} 个棋盘，而表始终只花 ${n(whole)} 个。只问一次，就搜索；要问成千上万次，就建表。`,
    code: {
      start: "这个程序还没读入任何问题，就先从目标出发。Python 按棋盘记距离，C++ 按编号记。",
      take: "仍然是 BFS：取出队首的棋盘。",
      add: "每个新邻居比它的父节点离目标远一步。",
      finish: "队列空了，表就满了。此后每个答案都只是顺着表往下走。",
    },
  },

  greedy: {
    misplaced: (h) =>
      `换一个新棋盘。到目前为止，搜索都是盲目的。现在用一个启发函数来猜还剩多少步，猜出的[估计值]记作 [h]。一种简单的估计是数一数有几个方块不在目标位置：这里 h = ${h}。`,
    manhattan: (h) =>
      `更好的估计是：看每个方块离它在目标中的位置差几行几列，再全部加起来。这叫[曼哈顿距离]：这里 h = ${h}。`,
    lowest: "[贪心搜索]完全相信估计值。它把边界按 h 排序，总是扩展看起来离目标最近的棋盘。",
    question: (least) => `最短的解是 ${least} 步。贪心搜索会找到什么？`,
    options: (least) => [`${least} 步的解`, "更长的解", "找不到解"],
    outcome: (found, least) =>
      found > least
        ? `更长的解：${n(found)} 步，而不是 ${least} 步。它从不计算已经走了多少步，所以只要一条路看着不错，哪怕越绕越远，它也一直走下去。`
        : `${found} 步，但这只是运气。它从不计算已经走了多少步，所以在多数棋盘上会远远偏离底边。打乱再看看。`,
  },

  astar: {
    sum: "[A*] 还要算上已经走的步数 [g]。于是 [f] = g + h 就是对经过该棋盘的整条路径的估计。A* 总是扩展 f 最小的棋盘。每个棋盘下面写着它的算式。",
    turns:
      "每走一步 g 就加 1。只要 h 跟着减 1，f 就不变，A* 便沿这条路走下去。一旦 f 变大，留在边界里的某个棋盘可能有更小的 f，A* 就转向那个棋盘。",
    rules:
      "有两条规则和 BFS 不同。如果找到了通往某个棋盘的更短的路，它就按更小的 g 重新加入边界。另外，发现目标（实心蓝色）还不算结束：它也要在边界里等着，直到它的 f 最小。",
    admissible:
      "为什么 A* 的解一定最短？一步只把一个方块挪一格，所以曼哈顿距离从不高估还剩的步数。这样的 h 称为[可采纳的]。图中每根柱子是一个棋盘，总高度是它实际还剩的步数，橙色部分是 h。",
    bounded: (least) =>
      `把 h 叠在 g 上面，每根柱子的高度就是 f。在最短路径上，已走的步数加上实际还剩的步数恰好是 ${least}。h 不超过实际还剩的步数，所以 f 至多是 ${least}。`,
    question: (least, longer) =>
      `假设目标先沿一条 ${longer} 步的路进入了边界。目标的 h 是 0，所以 f 是 ${longer}。A* 会不会选中它，从而错过 ${least} 步的路径？`,
    options: ["会，它先到", "绝不会"],
    proof: (least, longer) =>
      `不会。起点在最短路径上，而每扩展这条路径上的一个棋盘，下一个就会进入边界。所以这条路径上总有一个棋盘在边界里。它的 f 至多是 ${least}，一定比 f = ${longer} 的目标先被选中。`,
    floor: (least, expanded) =>
      `所以 A* 找到了 ${least} 步的解。f 大于 ${least} 的棋盘它一个也不扩展，因此几乎跳过了整团点云：一共只扩展了 ${n(expanded)} 个。`,
    better: (least, blind, misplaced, manhattan) =>
      `h 越接近真实值，f 大于 ${least}、不必理会的棋盘就越多。不使用估计值时，A* 要扩展 ${n(blind)} 个；用错位方块数，${n(misplaced)} 个；用曼哈顿距离，${n(manhattan)} 个。`,
    estimates: ["无估计", "错位方块数", "曼哈顿距离"],
    code: {
      start: "程序里的边界是一个[堆]，它能很快取出最小的一项。f 相同时，再比 h 和入堆的先后。",
      take: "取出 f 最小的棋盘。",
      add: "邻居若是新的，或者这条路更短，就按新的 f 加入边界。",
      finish: "取出目标时才结束，而不是刚发现目标就结束。",
    },
  },

  idastar: {
    memory: (stored, ranOut) =>
      `4×4 的拼图有十万亿个有解的棋盘，而 A* 要保存它发现的每一个。在这个棋盘上，${ranOut ? `它存了 ${n(stored)} 个，用完了本页允许的内存，只好放弃` : `它存 ${n(stored)} 个就够了。这个棋盘比较容易（“打乱”只挑容易的），在多数棋盘上内存会耗尽`}。`,
    dive: (limit) =>
      `[IDA*]（迭代加深 A*）只记住当前这条路径，以及沿途还没试过的走法。它一直往深处走，直到 f 超过[上限]（起初是起点的 f，即 ${limit}），就剪掉这一枝（虚线），退回去，并把它忘掉。`,
    rounds: (limit) =>
      `如果一轮没找到目标，就把上限提高到被剪掉的最小的 f${limit ? `（${limit}）` : ""}，从头再来。上限是从小往大一点点加的，所以第一个解仍然最短。`,
    question: (length) => `IDA* 用 ${length} 步解出了这个棋盘。它最多同时保存多少个棋盘？`,
    held: (stored, expanded) =>
      `只有 ${n(stored)} 个。代价是时间：因为会遗忘，它反复生成同样的棋盘，总共扩展了 ${n(expanded)} 次。更好的估计值能省掉其中的大部分。`,
    patterns:
      "只留下几个方块，忽略其余的。这个简化的拼图足够小，可以把全部答案做成一张表，叫作[模式数据库]。每组方块各做一张。",
    sharper: (h, manhattan, expanded) =>
      `每张表只计算自己那组方块的移动，所以加起来也不会高估。这里得到 h = ${h}，而曼哈顿距离是 ${manhattan}；IDA* 只需扩展 ${n(expanded)} 个棋盘。`,
    database: "模式数据库",
    ending: "这就是搜索：维护一个边界，再决定下一个扩展谁。地图导航和游戏寻路用的也是这些方法。",
    onward: "可以到“算法”页细看每一种，或让它们赛跑。",
  },

  own: {
    verdict: (own, goal, isEvenWidth) =>
      `这个棋盘${(own - goal) % 2 ? "永远到不了" : "可以到达"}目标。逐行读出方块，较大的数排在较小的数前面，就是一个[逆序对]。${isEvenWidth ? "逆序对数加上空格的行号（从 0 算起）" : "逆序对数"}在这里是 ${own}（${evenOrOdd(own)}），在目标处是 ${goal}（${evenOrOdd(goal)}），而任何移动都不改变它的奇偶性。`,
    rule: (jumped, isEvenWidth) =>
      `横向移动不改变顺序。纵向移动让一个方块越过另外 ${jumped} 个，每越过一个就新增或消去一个逆序对。${
        isEvenWidth
          ? "变化量是奇数，但空格的行号也变了 1，所以两者之和的奇偶性永远不变。"
          : `所以数量的变化是${jumped === 2 ? " 0 或 2" : "偶数"}，奇偶性永远不变。`
      }`,
    rank: "棋盘的[康托编号]是它在全部棋盘排序后的位置。对每一格，数出它后面更小的数有几个，乘以后面各格的排列数，再把各项加起来。",
    blankCounts: "空格算作什么",
    blankRanks: { last: "空格最大", first: "空格为 0" },
    loadRank: "跳到编号",
    distances: "每根柱子统计同一[距离]上的棋盘数，距离就是到达目标的最少步数。点击一根柱子，即可载入其中一个棋盘。",
    byDistance: "按距目标的步数统计的棋盘数",
    boardsAt: (size, distance) => `${distance} 步：${n(size)} 个棋盘`,
    reachable: (size, farthest) => `有 ${n(size)} 个棋盘能到达这个目标，都不超过 ${farthest} 步。`,
    needs: (distance, size) => `这一个需要 ${distance} 步${size > 1 ? `，另有 ${n(size - 1)} 个也是如此` : ""}。`,
    outside: "这一个不在其中。",
    tooLarge: (size, cells) => `这张图需要每个棋盘的距离，而 ${size} 的棋盘多得存不下。它只适用于 ${cells} 格以内。`,
  },

  summary: [
    ["广度优先", "先来的先扩展。解最短，但到处都找。"],
    ["双向搜索", "解最短，还避开了最大的那些层。"],
    ["查表", "搜索一次，回答所有问题。"],
    ["贪心", "h 最小的优先。解常常不是最短。"],
    ["A*", "g + h 最小的优先。只要 h 不高估，解就最短。"],
    ["IDA*", "解和 A* 一样短，却几乎不占内存。"],
  ],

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
    oldestFirst: "（最前的先扩展）",
    lowestFirst: (value) => `（${value} 小的在前）`,
    counted: (name, size) => `${name}：${n(size)}`,
    expanded: (expanded) => `已扩展 ${n(expanded)} 个`,
    foundSoFar: (found) => `已发现 ${n(found)} 个棋盘`,
    heldSoFar: (held) => `最多同时保存 ${n(held)} 个`,
    found: "发现的棋盘数",
    held: "最多同时保存的棋盘数",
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
    questions: "回答的问题数",
    costs: (whole, each, enough) =>
      `建表的线始终是 ${n(whole)} 个棋盘。搜索的线每个问题上升 ${n(each)}，在第 ${n(enough)} 个问题时超过它。`,
    needs: (cost) => `需要 ${cost} 步`,
    g: "g：已走的步数",
    h: "h：估计还剩的步数",
    trueLength: (least) => `真实长度：${least}`,
    alongSolution: "最短路径，从起点到目标 →",
    waits: (f) => ["▲ 这个棋盘在边界里", `f = ${f}`],
    rival: ["绕远到达", "目标"],
    truth: "h 没估到的部分",
    estimates: (pairs) => `最短路径上各棋盘的 h 与实际还剩的步数：${pairs}。`,
    sums: (sums, least, longer) =>
      `最短路径上各棋盘的 g + h：${sums}。都不超过 ${least}。${longer ? `绕远到达的目标是 ${longer} + 0。` : ""}`,
  },
};

export default words;
