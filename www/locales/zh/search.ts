// Simplified Chinese. The translation is model-made; `../en/search` is the source, and gives the types.

import type english from "../en/search";
import { CHINESE } from "../grammar";
import searches from "./algorithms";

const { n, BLANK_GOES } = CHINESE;

const PRESS_PLAY = "请按“播放”或“下一步”。";

const words: typeof english = {
  changePuzzle: "更换拼图",
  tryAgain: "重试",
  searches,
  algorithm: "算法",
  heuristic: "启发函数",
  order: "移动顺序",
  heuristics: {
    misplaced: "错位方块数",
    manhattan: "曼哈顿距离",
    "linear-conflict": "线性冲突",
    "pattern-db": "模式数据库",
  },
  rules: {
    title: "规则",
    names: {
      goalTest: "目标测试",
      duplicates: "重复棋盘",
      ties: "平局",
      countUndo: "计入撤回上一步的移动",
      depthLimit: "深度上限",
      weight: "h 的权重",
      width: "束宽",
    },
    values: {
      goalTest: { generated: "生成时", expanded: "取出扩展时" },
      duplicates: {
        seen: "丢弃所有见过的",
        closed: "丢弃已扩展的",
        visited: "每个棋盘只扩展一次",
        path: "丢弃祖先",
        parent: "只丢弃父节点",
        none: "全部保留",
      },
      ties: { "lowest-h": "h 最小，其次最早", oldest: "最早的优先", newest: "最新的优先" },
    },
    usual: "默认",
    usualIs: (value) => `${value}（默认）`,
    noLimit: "无",
    refusals: {
      depthLimit: "请输入非负整数；留空表示不限。",
      weight: "请输入不小于 1 的数，如 1.5。",
      width: "请输入不小于 1 的整数。",
    },
    conventions: "课程惯例",
    presets: {
      usual: "Eight 的默认规则",
      textbook: "教科书的搜索代价表",
      nilsson: "左、上、右、下（Nilsson）",
      columbia: "扩展时测试目标（哥伦比亚）",
      princeton: "不走回头路（普林斯顿）",
      closedOnly: "只与 CLOSED 表比较",
      closedSet: "带已扩展集合的图搜索",
      cycles: "避免环路的树搜索",
      tree: "纯树搜索",
    },
    ownRules: "自定义规则",
    forAll: "赛跑中的每种算法只遵循对它适用的规则。",
    fewer: "这里只显示对这种算法适用的规则。",
    unused: (names) => `已设置但对这种算法不适用：${names.join("、")}。`,
  },
  recording: "正在运行搜索…",
  quickHasNoTree: "逐行还原按固定规则摆放方块，没有搜索过程可看。请选择其他算法。",
  nothingToSearch: "没有需要搜索的内容。请移动或打乱方块。",
  partlyPlayed: (moves) => `从走了 ${n(moves)} 步之后的当前局面开始搜索。`,
  backToStart: "回到起点",
  racing: (speed) => `每秒播放 ${n(speed)} 步。暂停后可查看每一步。`,
  algorithmViews: { search: "搜索", compare: "比较" },
  scale: "视野",
  closeUp: "近看",
  farAway: "远看",
  follow: "跟随",
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "显示全部",
  treeName: "搜索树。用方向键在局面之间移动，用加号和减号缩放。",
  legend: {
    current: "当前",
    frontier: "待扩展",
    expanded: "已扩展",
    seen: "已见过",
    cutOff: "到达上限",
    overLimit: "超过上限",
    passed: "未选中",
    done: "已扩展或未选中",
    replaced: "已被更短的路径取代",
    path: "解",
  },
  dropped: { seen: "重复", cutOff: "剪枝", passed: "未选", replaced: "较长" },
  selected: "已选中",
  orderExpanded: "❶ 扩展的顺序",
  blankGoes: "→ 空格的移动",
  letters: { g: "g：已走的步数", both: "g：已走的步数；h：估计还剩的步数" },
  folded: "+n 已折叠",
  depth: (depth) => `深度 ${n(depth)}`,
  bound: (limit, isOnF, round) => `${round ? `第 ${round} 轮。` : ""}上限：${isOnF ? "f" : "深度"} ≤ ${n(limit)}`,
  inspect: (number, status, g, fromGoal) =>
    `${number ? `#${number}：` : ""}${status}。距${fromGoal ? "目标" : "起点"} ${n(g)} 步。`,
  working: {
    ways: {
      misplaced: "h 是不在原位的方块数：",
      manhattan: "h 是每个方块与其位置相差的行数和列数之和：",
      "linear-conflict": "h 是每个方块与其位置相差的行数和列数之和；每有一个方块必须离开所在行列让路，再加 2：",
      "pattern-db": "h 是每组方块所需步数之和，各组的步数由查表得到：",
    },
    invitation: "选中棋盘可查看 h 的算法",
    row: "同行",
    column: "同列",
    fromGoal: "在目标一侧，方块的位置指它在起点中的位置。",
  },
  loadBoard: "载入此局面",
  layers: "各层",
  farTitle(counted, by) {
    const boards = { stored: "已存", visited: "访问过的", round: "本轮访问过的", recorded: "记录结束时的" };
    const depth = counted === "stored" ? `距${by === "goal" ? "目标" : "起点"}的步数` : "深度";
    return `${boards[counted]}棋盘数（横轴：${by === "start" || by === "goal" ? depth : by}）`;
  },
  visitedTotal: (visited, held) => `访问了 ${n(visited)} 个；最多同时保存 ${n(held)} 个`,
  oneWay: (boards) => `灰色：单向广度优先要存 ${n(boards)} 个`,
  layerSize: (layer, boards, value) => `${value ? `${value} =` : "深度"} ${n(layer)}：${n(boards)} 个棋盘`,
  treeTotal: (name, boards) => `${name ? `${name}一侧` : "共计"}：${n(boards)}`,
  capped: (kept, total) => `共 ${n(total)} 步，只记录了前 ${n(kept)} 步。最后一步显示完整的计数。`,
  counts: { expanded: "已扩展", generated: "已生成", stored: "已存储", frontier: "OPEN 峰值" },
  countHelp: {
    expanded: "从队列取出并生成了邻居的棋盘",
    generated: "生成的邻居，除非规则要求，不含撤回上一步的移动",
    stored: "同时保存的棋盘数的最大值",
    frontier: "OPEN 表中同时等待扩展的棋盘数的最大值",
  },
  lists: {
    open: "OPEN",
    closed: "CLOSED",
    help: { open: "待扩展的棋盘，下一个排在最前", closed: "已扩展的棋盘，按先后顺序" },
    origin: (parent, arrow) => `由 #${parent} 经 ${arrow}`,
    waiting: (boards) => `${n(boards)} 个在等待`,
    done: (boards) => `${n(boards)} 个`,
  },
  pseudocode: "伪代码",
  code: {
    takeLowest: (value) => `取出 ${value} 最小的棋盘`,
    keepLowest: (width) => `每层只保留 h 最小的 ${n(width)} 个`,
    dropSeen: "若已见过则丢弃",
    dropUnlessShorter: "若已见过则丢弃，除非这次的 g 更小",
    dropExpanded: "若已扩展过则丢弃",
    skipExpanded: "若已扩展过则跳过",
    dropAncestor: "若是祖先则丢弃",
    dropUndo: "若是父节点则丢弃",
    dropAtDepth: (limit) => `若深度为 ${n(limit)} 且不是目标则丢弃`,
    skipAtDepth: (limit) => `若深度为 ${n(limit)} 则跳过`,
    skipAtLimit: "若已到上限则跳过",
    lastRound: (limit) => `上限 > ${n(limit)} 时放弃`,
    finish: { generated: "生成目标时停止", expanded: "取出目标时停止" },
  },
  ties: {
    "lowest-h": (value) => `${value} 相同时先取 h 较小的，再取等待最久的。`,
    oldest: (value) => `${value} 相同时，等待最久的先出。`,
    newest: (value) => `${value} 相同时，最新的先出。`,
  },
  moveOrder: (order, countsUndo) =>
    `按 ${[...order].join("\u00a0")} 的顺序尝试移动，${countsUndo ? "包括撤回上一步的移动" : "且不撤回上一步"}。`,
  narration: {
    start: {
      start: `目前只知道起点。${PRESS_PLAY}`,
      goal: `搜索从目标出发，为每个棋盘标上距离。${PRESS_PLAY}`,
      both: `一个搜索从起点出发，另一个从目标出发。${PRESS_PLAY}`,
    },
    takeEnd: (isTop, g, fromGoal) => `扩展${isTop ? "栈顶" : "队首"}棋盘，它距${fromGoal ? "目标" : "起点"} ${n(g)} 步`,
    takeLowest: (value, worked) => `扩展 ${value} 最小的棋盘（${worked}）`,
    takeNearest: (h) => `扩展看起来离目标最近的棋盘（h = ${h}）`,
    testedOnly: (boards) => `${n(boards)} 个到达上限的棋盘只测试、不扩展。`,
    skippedAsSeen: (boards) => `跳过了 ${n(boards)} 个已扩展过的棋盘。`,
    narrows: (kept, passed) => `束在 ${n(kept + passed)} 个棋盘中保留 ${n(kept)} 个。`,
    takeKept: (g, h) => `扩展了深度 ${n(g)} 余下的最佳棋盘（h = ${h}）`,
    standsAt: (h) => `扩展这个棋盘，寻找 h 小于 ${h} 的邻居`,
    pickSide: (isGoal, own, other) =>
      `${own === other ? `两个队列都有 ${n(own)} 个棋盘，${isGoal ? "目标" : "起点"}一侧先走` : `${isGoal ? "目标" : "起点"}一侧的队列较短（${n(own)} 对 ${n(other)}），轮到它`}。扩展它的队首棋盘`,
    newRound: (limit, isInformed) => `新的一轮开始，${isInformed ? "f " : "深度"}上限为 ${limit}。扩展起点`,
    expansion(lead, { kept, seen, cutOff, passed, shorter, touches, isOver }) {
      const parts = [
        kept && `${kept} 个是新的`,
        shorter && `${shorter} 个找到了更短的路径`,
        seen && `${seen} 个已见过`,
        cutOff && `${cutOff} 个${isOver ? "超过" : "到达"}上限`,
        passed && `${passed} 个未选中`,
      ];
      const generated = kept + shorter + seen + cutOff + passed;
      const fates =
        generated > kept ? `生成 ${generated} 个：${parts.filter(Boolean).join("，")}` : `生成 ${kept} 个新棋盘`;
      return `${lead}。${fates}。${touches ? "其中一个另一侧也有！" : ""}`;
    },
    walk: (left, letter) =>
      left
        ? `表中此处为 ${left}。第一个标着 ${left - 1} 的邻居在${BLANK_GOES[letter]}边，就走到那里。`
        : "表中此处为 0：这就是目标。",
    skipped: (steps) => `再过 ${n(steps)} 步：`,
    end: (length, why, least) =>
      `${n(length)} 步解出。${why ?? (least === length ? "这恰好是最短的，但只是运气" : `${least ? `最短只需 ${least} 步：` : ""}这种搜索找到一条路就停`)}。`,
    stopped: (limit, stored, bound, isMemory) =>
      `${limit}${bound ? `，只知道至少需要 ${bound} 步` : ""}。${isMemory ? `它保存了 ${n(stored)} 个棋盘，而 IDA* 只保存一条路径。` : "更好的启发函数能剪掉更多分支。"}`,
    exhausted: (limit, isSure) =>
      `深度上限 ${n(limit)} 以内已没有可扩展的棋盘。${isSure ? "所以任何解都比这更长。" : "这种搜索可能漏掉解，所以这不能证明什么。"}`,
    beamEnd: (length, least) =>
      `${n(length)} 步解出。${least && least < length ? `最短只需 ${least} 步：束舍弃了那条路上的棋盘` : `${least ? "这正是最短，但" : ""}束有可能舍弃最短路上的棋盘`}。`,
    beamLost: (length) => `束没有找到不长于逐行还原的解，所以答案就是逐行还原：${n(length)} 步。可在“规则”里加大束宽。`,
    stuck: (isPlateau, g, h) =>
      `走了 ${g} 步后卡在${isPlateau ? "平台上" : "局部极小值"}：此处 h 为 ${h}，${isPlateau ? "最好的邻居也一样" : "每个邻居都更大"}。它无法后退。`,
  },
};

export default words;
