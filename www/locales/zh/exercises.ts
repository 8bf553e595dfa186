import type english from "../en/exercises";
import { CHINESE, precisely } from "../grammar";

const { n } = CHINESE;

const oddOrEven = (value: number) => (value % 2 ? "奇数" : "偶数");

const words: typeof english = {
  exercises: {
    check: "检查答案",
    worksheet: "练习卷",
    predict: "预测下一个节点",
    program: "编写程序",
  },
  right: "✓ 正确",
  wrong: "✕ 不正确",
  undecided: "Eight 无法判断",
  checkTask: (board, goal) => `写出从 ${board} 到 ${goal} 空格的走法，或写“无解”。`,
  yourAnswer: "你的答案",
  answerExample: "ulld、上左左下、↑← 或 R2U3",
  emptyAnswer: "请先写出走法，或写“无解”。",
  check: "检查",
  checking: "正在检查…",
  watchIt: "观看这些步骤",
  firstWasted: (number) => `第 ${number} 步是最早走远的一步。`,
  verdicts: {
    shortest: (length) => `每一步都合法，到达了目标，而且 ${n(length)} 步已是最短。`,
    longer: (length, least) => `每一步都合法，也到达了目标，但不是最短：用了 ${n(length)} 步，而 ${least} 步就够了。`,
    solves: (length) => `用 ${n(length)} 步到达了目标。寻找更短答案的搜索超时了。`,
    unsolvable: () => "这个棋盘确实无解。",
    "wrongly-unsolvable": () => "这个棋盘是有解的。",
    "no-solution": () => "这个棋盘无解，任何走法都不对。",
    "opposite-letters": () => "只有把字母当作方块的方向才走得通。这里的字母表示空格的去向，请把 u 与 d、l 与 r 互换。",
    backwards: () => "只有倒着读才走得通。从目标沿父节点回溯得到的路径需要反转。",
    "from-goal": () => "方向反了：它是从目标走到起点。请先反转，再把 u 与 d、l 与 r 互换。",
    illegal: (_length, _least, illegal) => `第 ${illegal} 步不合法：空格走出了棋盘。`,
    "misses-goal": () => "每一步都合法，但最后没有到达目标。",
    "right-length": (length) => `最短解确实是 ${n(length)} 步。答案没有给出走法，所以只检查了步数。`,
    "wrong-length": (length, least) =>
      `答案没有给出走法，只给出了步数 ${n(length)}。最短解${least ? `是 ${n(least)} 步` : "不可能是这个步数"}。`,
    unproved: (length) => `答案没有给出走法，只给出了步数 ${n(length)}。寻找最短解的搜索超时了。`,
  },
  questionHelp: {
    paths: "按当前的大小和目标生成互不相同的棋盘。",
    search: "每套题一页：棋盘各不相同，搜索的工作量却相近。",
    estimates: "每套题有几个随机棋盘。答案会逐个方块列出各个 h 值是怎样加出来的。",
    parity: "每套题有几个随机棋盘。哪些有解由随机决定，从顺序上看不出来。",
  },
  unsolvableOnSheet: (boards) => `这份练习卷里有到不了目标的棋盘：${boards.join("；")}。请检查是不是有两个方块写反了。`,
  lastingLink: "本页的链接永远给出同样的棋盘。",
  question: "题型",
  questions: {
    solve: "求最短解",
    tree: "画出搜索树",
    lists: "列出 OPEN 表与 CLOSED 表",
    estimates: "计算 h 值",
    conflicts: "计算 h 值（含线性冲突）",
    solvable: "判断是否有解",
  },
  sheetFields: {
    puzzles: "题数",
    from: "最短步数，从",
    to: "到",
    variants: "套数",
    moves: "距目标的步数",
    expansions: "要写出的扩展次数",
    each: "每套的棋盘数",
  },
  tieFree: "没有平局",
  matching: "正在匹配棋盘…",
  keyNotReady: "各页还在计算中",
  sheetFaults: {
    "too-few-boards": (found) => `这些距离上只有 ${found} 个棋盘。请扩大范围或减少题数。`,
    "too-few-variants": (found) => `这个距离上只找到 ${found} 个棋盘。请改变距离或减少套数。`,
    "too-few-untied": (found, tried) =>
      `在这个距离上试了 ${n(tried)} 个棋盘，其中 ${n(found)} 个没有平局。请减少扩展次数或套数，或改变距离。`,
    "too-many-boards": (most) => `在这个大小下，一份试卷总共最多有 ${n(most)} 个棋盘。请减少套数或每套的棋盘数。`,
    "variants-too-hard": () => "棋盘离目标这么远时，这种搜索耗时太长。请减少步数，或换一种搜索。",
  },
  variantEffort: (least, most) =>
    least === most
      ? `每套题的完整搜索都扩展 ${n(most)} 个棋盘。`
      : `各套题的完整搜索扩展 ${n(least)} 到 ${n(most)} 个棋盘。`,
  variantTies: (tied) => (tied ? `其中 ${n(tied)} 套所问的步骤要靠平局规则决定。` : "所问的步骤都不涉及平局。"),
  variantsStraight: (straight) =>
    `其中 ${n(straight)} 套的搜索沿一条分支直走到底，不用 g 也一样。允许平局或换一个启发函数，也许能得到会折返的题。`,
  variant: (number) => `第 ${number} 套`,
  searchTask: {
    tree: (steps) => `画出 ${n(steps)} 次扩展之后的搜索树；若搜索提前结束，则画到结束为止。按扩展顺序给棋盘编号。`,
    lists: (steps) => `列出前 ${n(steps)} 次扩展中每次之后的 OPEN 表与 CLOSED 表；若搜索提前结束，则列到结束为止。`,
  },
  writeValues: (letters) => `在每个棋盘旁写出 ${letters}。`,
  blankMoves: "u、d、l、r 分别表示空格向上、下、左、右移动。",
  byTile: {
    tile: "方块",
    total: "合计",
    misplaced: "是否错位",
    distance: "距离",
    smaller: "其后较小的方块数",
  },
  onEstimates: {
    task: "对每个棋盘，计算下列估计值，并写出过程。",
    definitions:
      "每种启发函数 h 都是对到达目标所需步数的估计。不在目标位置上的方块叫作错位方块。曼哈顿距离是每个方块与其目标位置相差的行数和列数之和。空格一律不计。",
    conflictDefinition:
      "两个方块若都在它们应在的同一行或同一列，但先后颠倒，就构成线性冲突。对每一行和每一列，求出至少要移出几个方块才能消除其中的冲突。每移出一个，就在曼哈顿距离上加 2。",
    misplaced: "错位方块数：",
    manhattan: "曼哈顿距离：",
    withConflicts: "加上线性冲突：",
    noConflict: "没有线性冲突。",
    conflict: (tiles, isRow, cost) => `方块 ${tiles.join("、")} 在所在的${isRow ? "行" : "列"}中冲突，加 ${cost}。`,
    conflictSum: (sum) => `合计 ${sum}。`,
    trueDistance: (length) => `作为对照，最短解是 ${n(length)} 步。`,
    appraisal: (found, all) => `全部 ${n(all)} 个棋盘中，${n(found)} 个有线性冲突。`,
  },
  onParity: {
    task: "判断每个棋盘能否通过滑动方块到达目标。",
    advice: "请说明理由，不必给出走法。",
    prompt: "是否有解？",
    yes: "有解",
    no: "无解",
    definition: "跳过空格，把方块逐行读成一个序列。大数排在小数前面的一对叫作逆序对。",
    oddWidth:
      "棋盘宽度为奇数，所以任何移动都不改变逆序对数的奇偶性。棋盘有解，当且仅当它与目标的逆序对数同为奇数或同为偶数。",
    evenWidth:
      "棋盘宽度为偶数，所以要把逆序对数加上空格的行号。任何移动都不改变这个和的奇偶性。棋盘有解，当且仅当它的和与目标的和同为奇数或同为偶数。这里的行号自上而下从 0 算起。若从 1 算起或自下而上数，和会不同，但结论相同。",
    inversions: (isGoal, found, pairs) =>
      `${isGoal ? "目标" : "这个棋盘"}有 ${n(found)} 个逆序对${pairs.length > 0 ? `：${pairs.join(", ")}` : ""}。`,
    alone: (found) => `逆序对数是${oddOrEven(found)}。`,
    withRow: (found, row, sum) => `空格的行号是 ${row}，${n(found)} + ${row} = ${n(sum)} 是${oddOrEven(sum)}。`,
    verdict: (isSolvable) => (isSolvable ? "奇偶性与目标相同，所以有解。" : "奇偶性与目标不同，所以无解。"),
    appraisal: (found, all) => `全部 ${n(all)} 个棋盘中，${n(found)} 个有解。`,
  },
  lastRoundOnly: "若开始了新的一轮，只画最后一轮的树。",
  paperLink: "用此链接可重新生成本卷及答案：",
  makeSheet: "生成练习卷",
  sheetForOtherGoal: "下面的页面是按另一个目标生成的。要使用当前目标，请重新生成练习卷。",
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
    inBeam: (width, g, h) => `这个束在深度 ${n(g)} 最多扩展 ${n(width)} 个才往下，并先取 h 最小的，这里是 ${h}。`,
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
  admissible: (over, boards) =>
    over ? `✕ 不可采纳：在 ${n(boards)} 个棋盘中高估了 ${n(over)} 个` : `✓ 在全部 ${n(boards)} 个棋盘上可采纳`,
  consistent: (drops) =>
    drops ? `✕ 不一致：有 ${n(drops)} 次移动使它下降超过 1` : "✓ 一致：任何一步都不会使它下降超过 1",
  notZeroAtGoal: (value) => `✕ 不一致：它在目标处的值是 ${value}，而那里必须是 0`,
  valued: (value, distance) => `h = ${precisely(value)}，实需 ${distance}`,
  effort: (own, manhattan) =>
    `在 100 个固定种子的棋盘上，A* 用它平均扩展 ${n(Math.round(own))} 个棋盘，用曼哈顿距离则是 ${n(Math.round(manhattan))} 个。`,
  plotTitle: "你的估计与真实距离",
  plotNote: "色带从你的最低估计到最高估计，中间是平均值。可采纳的启发函数不会高过虚线。",
  trueDistance: "真实距离",
  perfectLine: "完美的估计",
  trace: {
    title: "检查搜索过程",
    task: (board, goal) =>
      `让你的程序从 ${board} 搜索到 ${goal}，每扩展一个棋盘就把它打印出来。Eight 会略过其他文字，并找出第一个违反规则的步骤。`,
    list: "你的程序的输出",
    held: (lines) => `已载入 ${n(lines)} 行的列表，可以检查。它太长，不予显示；粘贴另一份即可替换。`,
    empty: "请先粘贴程序的输出，或打开一个文件。",
    isStrict: "同时检查“规则”中的平局规则和移动顺序",
    rulings: {
      solved: ({ step, length }) =>
        `${n(step - 1)} 次扩展全部合法，找到了${length === null ? "" : ` ${n(length)} 步的`}解。`,
      parity: () => "你的程序未经搜索就判定这个棋盘无解，判断正确。",
      unreadable: () => "这段文字里没有由本题的方块组成的棋盘。Eight 查找了写成一行、列表和方阵的棋盘。",
      unproved: ({ step }) =>
        `到第 ${n(step)} 步时，搜索保存的重复棋盘太多，无法判断它取出的是哪一个。请在“规则”中设定平局规则，并勾选上面的选项。`,
      unsolved: ({ step }) => `${n(step - 1)} 次扩展全部合法。这种搜索到不了目标。`,
      "not-the-start": ({ step, board }) => `第 ${n(step)} 步取出了 ${board}，但应当取出起点。`,
      "out-of-turn": ({ step, taken, waiting }) =>
        `第 ${n(step)} 步取出了 ${taken} 的棋盘，而 ${waiting} 的棋盘还在等待。`,
      "wrong-tie": ({ step, taken }) => `第 ${n(step)} 步在 ${taken} 处打破平局时，违反了平局规则或移动顺序。`,
      repeated: ({ step, board, earlier }) => `第 ${n(step)} 步取出了 ${board}，但第 ${n(earlier)} 步已经扩展过它。`,
      "not-generated": ({ step, board }) => `第 ${n(step)} 步取出了 ${board}，但没有哪个已扩展的棋盘通向它。`,
      dropped: ({ step, board }) => `第 ${n(step)} 步取出了 ${board}，但它已超出上限，或已作为重复棋盘被丢弃。`,
      "past-the-goal": ({ step }) => `第 ${n(step)} 步出现在找到目标之后。`,
      "stops-early": ({ step, waiting }) => `搜索提前停止了：缺少第 ${n(step)} 步，${waiting} 的棋盘还排在目标之前。`,
    },
    slips: {
      "keeps-first-path": "忽略了通往已见棋盘的更短路径",
      "forgets-g": "漏掉了 g，只按 h 排序",
      "forgets-h": "漏掉了 h，只按 g 排序",
      "counts-blank": "把空格算进了 h",
    },
    cause: (slip) => `从列表看，你的搜索像是${slip}。`,
    setting: (name, value) => `把“${name}”设为“${value}”`,
    fits: (settings) => `你的列表符合另一套规则。要接受它，请${settings.join("，并")}。`,
    line: (line, isLast) => (isLast ? `最后一个棋盘在第 ${n(line)} 行。` : `这个棋盘在第 ${n(line)} 行。`),
    depth: (g) => `深度 ${n(g)}`,
    taken: (step) => `✕ 第 ${n(step)} 步`,
    waits: "✓ 在等待",
    tree: "这一步之前你的搜索树。灰色棋盘已扩展，数字是扩展顺序。",
    part: "只画出了通向所标棋盘的最后几步。",
  },
};

export default words;
